// One's own problem, to look over and amend: its samples, its description, and inputs that follow from that.
// Each keystroke is saved.

import type { Described, Engine, Files, Folder, Refused } from "../engine/api.ts";
import { toView } from "./address.ts";
import { button, type Child, fill, labelled, make, messageOf, notice, textArea, textBlock } from "./dom.ts";
import { historyButtons, keysHelp } from "./editor-keys.ts";
import { Editor } from "./editor.ts";
import { isSecret, ownProblem, saveProblem } from "./library.ts";
import { notesOf } from "./new-problem.ts";
import { unsavedNotice } from "./problems.ts";
import { recall } from "./scratch.ts";
import { lang, t } from "./settings.ts";
import { forgetResults } from "./sheets.ts";

const descriptionFile = "problem.spec";
const guessedLine = /^[ \t]*guessed[ \t]*(#.*)?(\n|$)/gm;
const mostSamples = 10;
const longestSample = 8000;
/** How long the typing must rest before the description is read, in milliseconds. */
const pause = 300;

/** The usual forms. docs/folders.md has them all. */
function forms(): [string, string][] {
  return [
    ["n:1..100 m:n..1e9", t("Two numbers on a line", "한 줄에 수 두 개")],
    ["a[n]:0..9 distinct sorted", t("n numbers on a line", "한 줄에 수 n개")],
    ["g[n][m]:{0,1} joined", t("n lines of m values, without spaces", "공백 없이 값 m개씩 n줄")],
    ["s:/[a-z]{1,n}/", t("A string", "문자열")],
    ["m times: a:1..n b:1..n", t("A line, m times", "같은 형식의 줄 m개")],
    ["where g[0][0] == 1", t("A rule, as in Python", "조건(Python 식)")],
    ["where connected(n, a, b)", t("Also tree, simple and acyclic", "tree, simple, acyclic도 있습니다")],
    ["output tolerance 1e-6", t("Or: output any-order", "순서가 상관없으면 output any-order")],
  ];
}

/** A description or an answer that is emptied is taken out, and so is a sample that has neither of its texts. */
function withFile(files: Files, path: string, text: string): Files {
  const changed = { ...files, [path]: text };
  if (!text.trim() && /\.(spec|out|ans)$/.test(path)) Reflect.deleteProperty(changed, path);
  const stem = path.replace(/\.(in|out|ans)$/, "");
  const hasAnswer = `${stem}.out` in changed || `${stem}.ans` in changed;
  if (!hasAnswer && changed[`${stem}.in`]?.trim() === "") Reflect.deleteProperty(changed, `${stem}.in`);
  return changed;
}

function findings({ inputs, notes }: Described): Child[] {
  const title = t("Some inputs that follow from it", "이 설명으로 만든 입력");
  return [
    inputs.length > 0 && make("h2", {}, title),
    make("div", { id: "generated", class: "generated" }, ...inputs.map((input) => textBlock(title, input))),
    ...notes.map((note) => notice("warning", note)),
  ];
}

export class DescribeView {
  readonly element = make("main", { class: "describe" });
  readonly #engine: Engine;
  readonly #name: string;
  readonly #editor: Editor;
  /** Those of the other files, by their paths. */
  readonly #fields = new Map<string, HTMLTextAreaElement>();
  readonly #fault = make("div", { id: "description-fault" });
  readonly #findings = make("div", { id: "description-findings" });
  readonly #next = make("div", { class: "next" });
  /** As this view last saw it. If another tab deletes the problem, an edit here brings it back. */
  #folder: Folder;
  #timer = 0;
  /** Counts the readings, so that a slow one cannot cover a later one. */
  #readings = 0;

  constructor(engine: Engine, name: string) {
    this.#engine = engine;
    this.#name = name;
    this.#folder = ownProblem(name) ?? { title: "", files: {} };
    const { title, files } = this.#folder;
    const notes = recall(notesOf(name));
    this.#editor = new Editor(files[descriptionFile] ?? "", "description", () => { this.#save(descriptionFile, this.#editor.code); });
    fill(this.element,
      make("section", { class: "card pane" },
        make("h1", {}, title),
        notes && notice("info", notes),
        ...this.#samples(files),
        make("div", { class: "row heading" }, make("h2", {}, t("Description of the input", "입력 설명")), ...historyButtons(this.#editor)),
        make("p", { class: "faint" }, t(
          "A line for each line of the input. The comment after # gives its source. Compare it with the statement, and amend what is wrong.",
          "입력 한 줄을 설명 한 줄로 적습니다. # 뒤는 추측한 근거입니다. 지문과 비교해 보고 틀린 곳을 고치세요.")),
        make("div", { class: "editor" }, this.#editor.element), keysHelp(), this.#fault, this.#findings,
        make("details", {}, make("summary", {}, t("How to write it", "쓰는 법")),
          make("dl", { class: "forms" }, ...forms().flatMap(([form, meaning]) => [make("dt", {}, make("code", {}, form)), make("dd", {}, meaning)]))),
        this.#next),
      make("section", { class: "card pane sources" }, ...this.#sources(files)));
    void this.#read();
  }

  onProblemsChanged(): void {
    this.#folder = ownProblem(this.#name) ?? this.#folder;
    const { files } = this.#folder;
    this.#editor.replace(files[descriptionFile] ?? "");
    for (const [path, field] of this.#fields) field.value = files[path] ?? "";
    void this.#read();
  }

  #field(path: string, text: string, mostRows: number): HTMLTextAreaElement {
    const rows = Math.min(Math.max(text.trimEnd().split("\n").length, 2), mostRows);
    const field = textArea(`file-${this.#fields.size}`, rows, text);
    field.addEventListener("input", () => { this.#save(path, field.value); });
    this.#fields.set(path, field);
    return field;
  }

  #samples(files: Files): Child[] {
    const inputs = Object.keys(files).filter((path) => path.endsWith(".in") && !isSecret(path) && (files[path] ?? "").length <= longestSample);
    inputs.sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
    return [
      inputs.length > 0 && make("h2", {}, t("Samples", "예제")),
      ...inputs.slice(0, mostSamples).map((input) => {
        const stem = input.slice(0, -".in".length);
        const output = `${stem}.ans` in files ? `${stem}.ans` : `${stem}.out`;
        return make("div", { class: "pair sample" }, ...[input, output].map((path) => labelled(path, this.#field(path, files[path] ?? "", 6))));
      }),
    ];
  }

  #sources(files: Files): HTMLElement[] {
    const paths = Object.keys(files).filter((path) => /\.(md|py|js)$/.test(path));
    return paths.map((path) => {
      const label = path.endsWith(".md") ? t(`The statement (${path})`, `지문(${path})`) : path;
      return labelled(label, this.#field(path, files[path] ?? "", 18));
    });
  }

  /** It starts from what is stored now, so that another tab's change to another file stays. */
  #save(path: string, text: string): void {
    const { title, files } = ownProblem(this.#name) ?? this.#folder;
    this.#folder = { title, files: withFile(files, path, text) };
    saveProblem(this.#name, this.#folder);
    forgetResults(this.#name);
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => void this.#read(), pause);
  }

  async #read(): Promise<void> {
    const turn = ++this.#readings;
    const read = await this.#engine.describe(this.#folder, lang.value)
      .catch((error: unknown): Refused => ({ kind: "refused", message: messageOf(error), line: 0, column: 0, needsSample: false }));
    if (turn !== this.#readings) return;
    const fault = read.kind === "refused" ? read : null;
    this.#editor.markFault(fault);
    fill(this.#fault, fault && notice("warning", fault.message), unsavedNotice(this.#engine, this.#name));
    fill(this.#findings, ...(read.kind === "described" ? findings(read) : []));
    fill(this.#next, read.kind === "described" && this.#standing(read));
  }

  /** The line "guessed" is the whole difference, as under the command. */
  #standing({ inputs, guessed, problem }: Described): HTMLElement {
    const editor = this.#editor;
    const solve = make("a", { id: "to-solve", class: "button", href: toView("solve") }, t("Check my code", "내 코드 검사하러 가기"));
    if (!problem.answersAnyInput) return notice("info", t("Without a reference that runs here, only the samples run.", "여기서 실행되는 기준 풀이가 없으면 예제만 실행됩니다."), solve);
    if (inputs.length === 0) return notice("info", t("Without a description, only the samples run.", "입력 설명이 없으면 예제만 실행됩니다."), solve);
    if (guessed) {
      return notice("info", t(
        "This is only a guess. Until you confirm it, code that differs from the reference gets DIFF, and no verdict.",
        "아직 추측일 뿐입니다. 확정하기 전에는 기준 풀이와 결과가 달라도 틀렸다고 판정하지 않고 DIFF로만 알려 줍니다."),
      button(t("It is right: confirm it", "이대로 확정하기"), () => { editor.replace(editor.code.replace(guessedLine, "")); }, { id: "confirm", class: "primary" }), solve);
    }
    return notice("info", t("Confirmed. Code that fails on such an input gets a verdict.", "확정했습니다. 이제 기준 풀이와 결과가 다르면 오답으로 판정합니다."),
      solve, button(t("Make it a guess again", "다시 추측으로 돌리기"), () => { editor.replace(`${editor.code.trimEnd()}\nguessed\n`); }, { id: "confirm" }));
  }
}
