// A sheet is one piece of code: its editor, its draft, and what its last run showed.
// Sheets last as long as the tab, so a look at another problem loses neither the undo history, unsaved code nor a check under way.

import type { CodeLanguage, Lang, Outcome, RunRequest } from "../engine/api.ts";
import { Draft } from "./draft.ts";
import { Editor } from "./editor.ts";
import { Runner } from "./runner.ts";

export interface Result {
  /** What ran, and on what. */
  code: string;
  on: RunRequest["on"];
  lang: Lang;
  outcome: Outcome;
}

/** How the editor's code stands to the code that ran. */
export type Standing = "same" | "fixed" | "changed";

export class Sheet {
  readonly problem: string;
  readonly language: CodeLanguage;
  readonly editor: Editor;
  /** Null for code from a link, which is never stored. */
  readonly draft: Draft | null;
  readonly runner: Runner = new Runner(this);
  result: Result | null = null;
  /** Called after the code, the draft's state or the result has changed. */
  onChange: () => void = () => undefined;
  readonly #firstCode: string;
  /** Whether the editor is being set to code that must not be saved. */
  #loading = false;

  constructor(problem: string, language: CodeLanguage, source: { starter: string } | { shared: string }) {
    this.problem = problem;
    this.language = language;
    this.draft = "starter" in source ? new Draft(problem, language) : null;
    const code = "starter" in source ? (this.draft?.code ?? source.starter) : source.shared;
    this.editor = new Editor(code, language, () => { this.#edited(); });
    this.#firstCode = this.editor.code;
  }

  get fileName(): string {
    return `${this.problem}.${this.language === "python" ? "py" : "js"}`;
  }

  /** Whether closing the tab would lose something. */
  get unsaved(): boolean {
    return this.draft ? this.draft.unsaved : this.editor.code !== this.#firstCode;
  }

  get standing(): Standing {
    const { code } = this.editor;
    if (!this.result || this.result.code === code) return "same";
    const { outcome } = this.result;
    return outcome.kind === "judged" && outcome.fixedCode === code ? "fixed" : "changed";
  }

  setResult(result: Result | null): void {
    this.result = result;
    const [first] = this.#markLines();
    this.onChange();
    if (first) this.editor.reveal(first);
  }

  /** Shows this starter if nothing has been written yet. Its comments follow the page's language. */
  offerStarter(starter: string): void {
    if (this.draft?.code === null) this.#load(starter);
  }

  /** Reacts to another tab's write. */
  refresh(): void {
    this.draft?.refresh();
    this.#load(this.draft?.code);
  }

  takeOtherTabs(): void {
    this.draft?.takeStored();
    this.#load(this.draft?.code);
  }

  /** The other tab's code passes through the editor first, so that Ctrl+Z still reaches it. */
  keepMine(): void {
    const mine = this.editor.code;
    this.#load(this.draft?.storedCode);
    this.draft?.keepMine();
    this.#load(mine);
  }

  #load(code: string | null | undefined): void {
    this.#loading = true;
    this.editor.replace(code ?? this.editor.code);
    this.#loading = false;
    this.onChange();
  }

  #edited(): void {
    if (!this.#loading) this.draft?.save(this.editor.code);
    if (this.result && this.standing === "same") this.#markLines();
    this.onChange();
  }

  /** Marks the blamed lines, but only on the very code that ran. */
  #markLines(): number[] {
    const outcome = this.result?.outcome;
    const lines = outcome?.kind === "judged" && this.standing === "same" ? outcome.lines : [];
    this.editor.mark(lines);
    return lines;
  }
}
