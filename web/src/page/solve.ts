// Solve: the problem, the editor and the result.

import type { CodeLanguage, Engine, Lesson, Problem, RunRequest } from "../engine/api.ts";
import { followInput } from "./address.ts";
import { button, choice, fill, make, textArea } from "./dom.ts";
import { historyButtons, keysHelp } from "./editor-keys.ts";
import { LessonPane } from "./lesson.ts";
import { resultView } from "./report.ts";
import { openStepper } from "./runner.ts";
import { keep, recall } from "./scratch.ts";
import { t } from "./settings.ts";
import { linkButton } from "./sharing.ts";
import { sheetNotice } from "./sheet-notice.ts";
import type { Result, Sheet } from "./sheet.ts";
import { chooseStarter, explainOtherLanguages } from "./solve-dialogs.ts";

/** The problems whose field for an input of one's own is open. */
const withOwnInput = new Set<string>();

export interface SolveOptions {
  engine: Engine;
  problem: Problem;
  lesson: Lesson;
  sheet: Sheet;
  /** An input from a link. It is shown, and not run. */
  input: string | undefined;
  onLanguage: (language: CodeLanguage) => void;
}

export class SolveView {
  readonly element = make("main", { class: "solve" });
  readonly #options: SolveOptions;
  readonly #lesson: LessonPane;
  readonly #notice = make("div", { id: "sheet-notice" });
  readonly #report = make("div", { id: "report" });
  readonly #results = make("section", { class: "results", tabindex: 0, "aria-label": t("Result", "결과") });
  /** What is on show, so that a keystroke which changes none of it redraws nothing. */
  #shown: { result?: Result | null; standing?: string; trouble?: string } = {};

  constructor(options: SolveOptions) {
    const { problem, lesson, sheet } = options;
    this.#options = options;
    this.#lesson = new LessonPane(problem, lesson);
    const ownInput = this.#ownInput();
    fill(this.#results, ownInput, this.#report);
    const work = make("div", { class: "work card" },
      this.#editorBar(), this.#notice,
      make("div", { class: "editor" }, sheet.editor.element),
      keysHelp(t("Ctrl+Enter checks.", "Ctrl+Enter는 검사입니다.")),
      this.#runBar(ownInput), this.#results);
    work.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#run(event.shiftKey ? "examples" : "check");
    });
    fill(this.element, this.#lesson.element, work);
    sheet.editor.relabel();
    sheet.onChange = () => { this.#update(); };
    this.#update();
  }

  #editorBar(): HTMLElement {
    const { engine, problem, sheet, onLanguage } = this.#options;
    const language = (name: CodeLanguage, label: string): HTMLElement => choice(name, label, sheet.language === name, () => { onLanguage(name); });
    return make("div", { class: "toolbar" },
      make("div", { class: "segments", role: "group", "aria-label": t("Programming language", "프로그래밍 언어") },
        language("python", "Python"), language("javascript", "JavaScript"),
        button("Java, C++…", () => { explainOtherLanguages(engine, problem); }, { "aria-haspopup": "dialog" })),
      make("div", { class: "row" },
        ...historyButtons(sheet.editor),
        button(t("Starter code", "시작 코드"), () => { chooseStarter(problem, sheet); }, { class: "quiet", "aria-haspopup": "dialog" }),
        linkButton(() => ({ problem: problem.name, view: "solve", shared: { language: sheet.language, code: sheet.editor.code } }), "quiet")));
  }

  #runBar(ownInput: HTMLElement): HTMLElement {
    const { problem, sheet } = this.#options;
    const toggle = button(t("My input", "내 입력"), () => {
      ownInput.hidden = withOwnInput.delete(problem.name);
      if (!ownInput.hidden) withOwnInput.add(problem.name);
      toggle.ariaExpanded = String(!ownInput.hidden);
      ownInput.querySelector("textarea")?.focus();
    }, { id: "my-input", "aria-expanded": String(!ownInput.hidden), "aria-controls": ownInput.id });
    return make("div", { class: "toolbar run" },
      make("div", { class: "row" },
        button(t("Check", "검사하기"), () => { this.#run("check"); }, { id: "check", class: "primary", "aria-keyshortcuts": "Control+Enter" }),
        button(t("Run examples", "예제 실행"), () => { this.#run("examples"); }, { id: "examples", "aria-keyshortcuts": "Control+Shift+Enter" }),
        problem.answersAnyInput && toggle),
      sheet.runner.view());
  }

  #ownInput(): HTMLElement {
    const { engine, problem, sheet, input } = this.#options;
    const scratch = `input.${problem.name}`;
    if (input !== undefined) {
      keep(scratch, input);
      withOwnInput.add(problem.name);
    }
    const field = textArea("own-text", 2, recall(scratch) ?? problem.editions[0]?.sample);
    field.addEventListener("input", () => {
      keep(scratch, field.value);
      if (input !== undefined) followInput(field.value);
    });
    const label = problem.grids.length > 0
      ? t("Your input, as arrays or rows. The right answer is worked out for you.", "배열이나 행으로 입력하세요. 정답은 자동으로 구합니다.")
      : t("Your input, as the samples have it. The reference gives the answer.", "예제와 같은 형식으로 입력하세요. 정답은 기준 풀이로 구합니다.");
    return make("div", { id: "own-input", hidden: withOwnInput.has(problem.name) ? undefined : "" },
      make("label", { for: field.id }, label),
      field,
      make("div", { class: "row" },
        button(t("Run this input", "이 입력으로 실행"), () => { this.#run({ text: field.value }); }, { id: "run-own" }),
        sheet.language === "python" && button(t("Step through", "한 줄씩 실행"), () => {
          void sheet.runner.step(engine, problem, sheet.editor.code, { text: field.value });
        }, { id: "step-own" })));
  }

  #run(on: RunRequest["on"]): void {
    // The report is about to go, and with it the focus that it may hold.
    if (this.#report.contains(document.activeElement)) this.#results.focus({ preventScroll: true });
    const { engine, problem, sheet } = this.#options;
    void sheet.runner.run(engine, problem, on);
  }

  #update(): void {
    const { engine, problem, sheet } = this.#options;
    const before = this.#shown;
    const { result, standing } = sheet;
    const trouble = sheet.draft?.trouble ?? "none";
    this.#shown = { result, standing, trouble };
    if (trouble !== before.trouble) fill(this.#notice, sheetNotice(sheet));
    if (result === before.result && standing === before.standing) return;
    if (!result) {
      // After the first run the welcome would only flash by.
      fill(this.#report, before.result === undefined && welcome());
      return;
    }
    fill(this.#report, ...resultView(result, {
      problem,
      sheet,
      openHint: (step) => { this.#lesson.open(step); },
      stepThrough: (failure, code) => {
        if (failure.stepper) openStepper(failure.stepper);
        else void sheet.runner.step(engine, problem, code, { text: failure.input.text });
      },
    }));
    // On a phone the result begins below the fold. A learner who is typing is left alone.
    const isFirstNews = before.result === null && standing === "same";
    if (isFirstNews) this.#report.firstElementChild?.scrollIntoView({ block: "nearest" });
  }
}

function welcome(): HTMLElement {
  const step = (title: string, text: string): HTMLElement => make("li", {}, make("b", {}, title), make("span", {}, text));
  return make("ol", { class: "welcome" },
    step(t("Write", "코드 쓰기"), t("Your code runs in this browser, and is saved here as you type.", "코드는 이 브라우저 안에서 실행되고, 쓰는 대로 저장됩니다.")),
    step(t("Check", "검사하기"), t("If it is wrong, you get the smallest input that breaks it.", "틀렸다면 가장 작은 반례를 찾아 줍니다.")),
    step(t("Mend", "고치기"), t("Where it can, the workbench marks the line at fault.", "잘못된 줄을 찾으면 편집기에 표시해 줍니다.")));
}
