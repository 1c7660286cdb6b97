// Shows what a run found.

import type { Failure, GivenCase, Judged, NoVerdict, Outcome, Problem, Report, Verdict } from "../engine/api.ts";
import { toView } from "./address.ts";
import { commandBlock, copyButton } from "./dialog.ts";
import { button, type Child, make, notice, textBlock } from "./dom.ts";
import { inputFigures } from "./grid.ts";
import { isOwn } from "./library.ts";
import { lang, t } from "./settings.ts";
import type { Result, Sheet } from "./sheet.ts";

/** What a report's buttons need from the view around it. */
export interface ReportContext {
  problem: Problem;
  sheet: Sheet;
  openHint: (step: number) => void;
  stepThrough: (failure: Failure, code: string) => void;
}

function inReadersLanguage({ outcome, lang: ranIn }: Result): Outcome {
  return ranIn === lang.value ? outcome : (outcome.translation ?? outcome);
}

/** A difference is no verdict, and must not look like one. */
const looks: Partial<Record<Verdict, [tone: string, sign: string]>> = { AC: ["good", "✓"], DIFF: ["differs", "≠"] };

function reviewLink({ name }: Problem): Child {
  return isOwn(name) && make("a", { id: "review", class: "button", href: toView("describe") }, t("Review the problem", "문제 확인하기"));
}

export function resultView(result: Result, context: ReportContext): Child[] {
  const outcome = inReadersLanguage(result);
  if (outcome.kind === "refused") return [notice("warning", outcome.message, reviewLink(context.problem))];
  if (outcome.kind === "no-verdict") return [noVerdictView(outcome)];
  const { report, failure } = outcome;
  const passed = report.verdict === "AC";
  const showsCases = result.on !== "check" && report.given;
  const [tone, sign] = looks[report.verdict] ?? ["bad", "✕"];
  return [
    make("h2", { class: `verdict ${tone}` }, make("span", { "aria-hidden": "true" }, sign), outcome.headline),
    report.verdict === "DIFF" && notice("info", t(
      "This is no verdict. Your code and the reference differ, but on an input that the problem may not allow. Compare it with the statement.",
      "틀렸다는 판정은 아닙니다. 기준 풀이와 결과가 다르지만, 문제의 조건에 맞는 입력인지는 확실하지 않습니다. 지문과 비교해 보세요."), reviewLink(context.problem)),
    context.sheet.standing === "changed" && make("p", { class: "stale" },
      t("The code has changed since this run.", "이 결과가 나온 뒤로 코드가 바뀌었습니다.")),
    make("div", { class: "findings" },
      failure && counterexample(failure, outcome, result, context),
      make("div", { class: "causes" },
        lineFinding(outcome, result, context),
        report.pattern && finding(t("When it fails", "틀리는 조건"), make("p", { id: "pattern" }, report.pattern.text)),
        showsCases && casesTable(showsCases, result.on !== "examples"),
        report.verdict === "CE" && output(t("Error", "오류"), report.stderr),
        ...advice(outcome, context),
        passed && !showsCases && context.problem.grids.length > 0 && make("p", {}, t(
          "Well done. The last hints show another way to write it, and the mistakes that you avoided.",
          "잘했습니다. 마지막 힌트에서 다른 풀이와 흔한 실수도 살펴보세요.")),
        passed && showsCases && make("p", { class: "faint" }, t(
          "A few inputs prove little. Check tries many more.", "입력 몇 개만으로는 알 수 없습니다. 검사하기를 누르면 훨씬 많은 입력으로 확인합니다.")))),
  ];
}

export function noVerdictView({ message, command }: NoVerdict): HTMLElement {
  return make("div", { class: "no-verdict" },
    make("h2", { class: "verdict" }, make("span", { "aria-hidden": "true" }, "i"), t("No verdict in the browser", "브라우저에서는 판정할 수 없습니다")),
    make("p", {}, message),
    command && commandBlock(command));
}

function finding(title: string, ...content: Child[]): HTMLElement {
  return make("section", { class: "finding" }, make("h3", {}, title), ...content);
}

function output(title: string, text: string | undefined): Child {
  return text && finding(title, textBlock(title, text));
}

function counterexampleTitle({ inOrder, minimal }: Failure, verdict: Verdict): string {
  if (verdict === "DIFF") return t("An input on which they differ", "결과가 다른 입력");
  if (inOrder) return t("Inputs to run in this order; the last one fails", "이 순서로 실행하면 마지막 입력에서 틀립니다");
  return minimal ? t("Smallest failing input", "가장 작은 반례") : t("Failing input", "반례");
}

function counterexample(failure: Failure, { report }: Judged, result: Result, context: ReportContext): HTMLElement {
  const { input } = failure;
  const figures = inputFigures(context.problem, input);
  const title = counterexampleTitle(failure, report.verdict);
  const preview = input.text.length > 2000 ? `${input.text.slice(0, 2000)}…` : input.text;
  const isVerdict = report.verdict !== "DIFF";
  const answers = make("dl", { class: "answers" },
    make("div", { class: isVerdict ? "good" : "" },
      make("dt", {}, isVerdict ? t("Expected", "기댓값") : t("The reference", "기준 풀이")), make("dd", { id: "expected" }, failure.expected)),
    make("div", { class: isVerdict ? "bad" : "differs" }, make("dt", {}, t("Got", "결괏값")), make("dd", { id: "got" }, failure.got)));
  const isShownWhole = context.problem.grids.length > 0 ? figures !== null : preview === input.text;
  const canOpen = isShownWhole && !failure.inOrder;
  const canStep = canOpen && context.sheet.language === "python";
  const view = finding(title,
    make("div", { class: "case" }, figures ?? (preview && textBlock(title, preview)), answers),
    !input.text && report.replay && make("div", {},
      make("p", {}, t("It is too large to show. This command writes it:", "너무 커서 보여 줄 수 없습니다. 다음 명령으로 만들 수 있습니다.")), commandBlock(report.replay)),
    input.text && make("div", { class: "row" },
      canStep && button(t("Step through", "한 줄씩 실행"), () => { context.stepThrough(failure, result.code); }, { id: "step-failure" }),
      canOpen && figures && make("a", { id: "explore-failure", class: "button", href: toView("explore", input.text) },
        t("Open in Explore", "탐색에서 열기")),
      copyButton(t("Copy", "복사"), () => input.text)),
    result.on === "check" && output(t("Your prints", "내 코드의 출력"), report.prints),
    result.on === "check" && output(t("Error", "오류"), report.stderr));
  view.classList.add("counterexample");
  return view;
}

/** The line at fault, and the fix, which stays out of sight until it is asked for. */
function lineFinding({ lines, report, fixedCode }: Judged, result: Result, { sheet }: ReportContext): Child {
  const [first] = lines;
  if (first === undefined && fixedCode === null) return null;
  const title = first === undefined ? t("The fix", "수정") : t(`${lines.length > 1 ? "Lines" : "Line"} ${lines.join(", ")}`, `${lines.join(", ")}번째 줄`);
  const { editor, standing } = sheet;
  const view = finding(title,
    report.where && make("p", {}, report.where.text),
    standing === "fixed" && diffView(report),
    make("div", { class: "row" },
      standing === "same" && first !== undefined && button(t("Go to the line", "그 줄로 가기"), () => { editor.goTo(first); }, { id: "go-to-line" }),
      standing === "same" && fixedCode !== null && button(t("Fix it for me", "대신 고쳐 주기"), () => { editor.replace(fixedCode); }, { id: "fix" }),
      standing === "fixed" && button(t("Undo the fix", "수정 되돌리기"), () => { editor.replace(result.code); }, { id: "fix" })));
  view.classList.add("line");
  return view;
}

function diffView({ fix }: Report): HTMLElement {
  const lines = (fix ?? "").split("\n");
  const changed = lines.slice(lines.findIndex((line) => line.startsWith("@@"))).filter((line) => /^[-+]/.test(line));
  const indent = Math.min(...changed.map((line) => line.slice(1).search(/\S|$/)));
  const rows = changed.map((line) => make(line.startsWith("+") ? "ins" : "del", {}, `${line.charAt(0)} ${line.slice(1 + indent)}`));
  const title = t("Fixed. See why it works, and check again.", "고쳤습니다. 왜 맞는지 생각해 보고 다시 검사하세요.");
  return make("div", { class: "diff" }, make("p", { role: "status" }, title), textBlock(t("The fix", "수정"), ...rows));
}

function advice({ report, mistakeTitles, lessonStep }: Judged, context: ReportContext): Child[] {
  const next = context.sheet.standing === "same" && report.hints.find((hint) => hint.id === "next");
  const hints = report.hints.filter((hint) => hint.id !== "next" && hint.id !== "unproven");
  const mistakes = hints.filter((hint) => hint.id in mistakeTitles);
  const others = hints.filter((hint) => !(hint.id in mistakeTitles));
  return [
    ...mistakes.map(({ id, text }) => finding(t(`Mistake: ${mistakeTitles[id]}`, `실수: ${mistakeTitles[id]}`), make("p", {}, text))),
    report.growth && finding(t("How the time grows", "시간이 늘어나는 정도"), make("p", {}, report.growth.text)),
    others.length > 0 && finding(t("Also noticed", "더 살펴볼 점"), ...others.map(({ text }) => make("p", {}, text))),
    context.sheet.standing === "same" && hints.some(({ id }) => id === "odd-spaces") && make("div", { class: "row" },
      button(t("Make them plain", "보통 공백으로 바꾸기"), () => { makeSpacesPlain(context.sheet); }, { id: "plain-spaces" })),
    report.warnings.length > 0 && finding(t("Warnings", "주의"), ...report.warnings.map(({ text }) => make("p", {}, text))),
    next && make("p", { class: "faint" }, t(`Next: ${next.text}`, `다음 할 일: ${next.text}`)),
    lessonStep > 0 && make("div", { class: "row" },
      button(t(`Read hint ${lessonStep}`, `힌트 ${lessonStep} 읽기`), () => { context.openHint(lessonStep); }, { id: "read-hint" })),
  ];
}

function makeSpacesPlain({ editor }: Sheet): void {
  editor.replace(editor.code.replace(/\p{Zs}/gu, " ").replaceAll("\u200b", ""));
}

function casesTable(cases: GivenCase[], ownInput: boolean): HTMLElement {
  const name = (index: number): string => (ownInput ? t("My input", "내 입력") : t(`Example ${index + 1}`, `예제 ${index + 1}`));
  const heads = [t("Case", "케이스"), t("Result", "결과"), t("Expected", "기댓값"), t("Got", "결괏값")];
  const rows = cases.map((given, index) => make("tr", {},
    make("th", { scope: "row" }, name(index)),
    make("td", { class: looks[given.verdict]?.[0] ?? "bad" }, given.verdict === "AC" ? t("Passed", "통과") : given.verdict),
    make("td", {}, given.expected),
    make("td", {}, given.got ?? t("none", "없음"))));
  return make("div", {},
    make("table", { class: "cases" }, make("tr", {}, ...heads.map((head) => make("th", { scope: "col" }, head))), ...rows),
    ...cases.flatMap((given, index) => [
      output(t(`${name(index)}: your prints`, `${name(index)}: 내 코드의 출력`), given.prints),
      output(t(`${name(index)}: error`, `${name(index)}: 오류`), given.stderr),
    ]));
}
