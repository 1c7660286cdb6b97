// The code editor: CodeMirror, with a mark for the lines that a report blames.

import { indentWithTab, isolateHistory, redo, undo } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python, pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { CodeLanguage } from "../engine/api.ts";
import { lang, t } from "./settings.ts";

const blame = StateEffect.define<number[]>();
const blamedLine = Decoration.line({ class: "blamed" });

/** Any edit removes the marks: the report spoke of other code. */
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(current, change) {
    const { doc } = change.state;
    for (const effect of change.effects) {
      if (!effect.is(blame)) continue;
      const lines = effect.value.filter((line) => line >= 1 && line <= doc.lines);
      return Decoration.set(lines.map((line) => blamedLine.range(doc.line(line).from)), true);
    }
    return change.docChanged ? Decoration.none : current;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The colours are variables, so that they follow the page's theme. */
const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--code-keyword)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--code-number)" },
  { tag: [tags.string, tags.regexp], color: "var(--code-string)" },
  { tag: tags.comment, color: "var(--faint)" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.className], color: "var(--code-call)" },
]);

const koreanPhrases = {
  "Find": "찾기", "Replace": "바꾸기", "next": "다음", "previous": "이전", "all": "모두", "match case": "대소문자 구분",
  "regexp": "정규식", "by word": "단어 단위", "replace": "바꾸기", "replace all": "모두 바꾸기", "close": "닫기",
  "Go to line": "줄로 이동", "go": "이동", "Fold line": "접기", "Unfold line": "펼치기", "unfold": "펼치기",
  "folded code": "접힌 코드", "Completions": "자동 완성",
};

/** What is edited: code, or a problem's description, whose rules and comments read as Python's do. */
type Content = CodeLanguage | "description";

const syntaxes: Record<Content, () => Extension> = { python, javascript, description: () => [pythonLanguage, EditorView.lineWrapping] };

function labels(content: Content): Extension {
  const label = content === "description" ? t("Description of the input", "입력 설명") : t("Your code", "내 코드");
  return [
    EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": "editor-keys" }),
    EditorState.phrases.of(lang.value === "ko" ? koreanPhrases : {}),
  ];
}

export class Editor {
  readonly #view: EditorView;
  readonly #labels = new Compartment();
  readonly #content: Content;

  constructor(code: string, content: Content, onChange: () => void) {
    this.#content = content;
    this.#view = new EditorView({
      doc: code,
      extensions: [
        // The page runs the code on these keys, so they must not also insert a line.
        Prec.highest(keymap.of([{ key: "Mod-Enter", run: () => true, shift: () => true }])),
        // Escape and then Tab always leaves, also where Escape first closes a list of completions.
        Prec.highest(EditorView.domEventObservers({
          keydown(event, view) {
            if (event.key === "Escape") view.setTabFocusMode(10_000);
          },
        })),
        basicSetup,
        keymap.of([indentWithTab]),
        syntaxes[content](),
        indentUnit.of("    "),
        syntaxHighlighting(colours),
        marks,
        this.#labels.of(labels(content)),
        EditorView.updateListener.of((update) => {
          if (update.docChanged) onChange();
        }),
      ],
    });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  /** Replaces the code, as one step that Ctrl+Z undoes. What is the same at both ends stays, and so does the scroll. */
  replace(code: string): void {
    const before = this.code;
    const after = this.#view.state.toText(code).toString();
    if (before === after) return;
    const shorter = Math.min(before.length, after.length);
    let head = 0;
    while (head < shorter && before[head] === after[head]) head++;
    let tail = 0;
    while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
    this.#view.dispatch({
      changes: { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) },
      annotations: isolateHistory.of("full"),
    });
  }

  /** Marks lines, counted from 1, in place of those marked before. */
  mark(lines: number[]): void {
    this.#view.dispatch({ effects: blame.of(lines) });
  }

  /** Marks a fault's line, and underlines the word at its column. With null it takes the last one away. */
  markFault(fault: { line: number; column: number; message: string } | null): void {
    const { state } = this.#view;
    if (!fault || fault.line < 1 || fault.line > state.doc.lines) {
      this.#view.dispatch(setDiagnostics(state, []), { effects: blame.of([]) });
      return;
    }
    const line = state.doc.line(fault.line);
    const from = Math.min(line.from + Math.max(fault.column - 1, 0), line.to);
    const to = from + state.sliceDoc(from, line.to).search(/\s|$/);
    this.#view.dispatch(setDiagnostics(state, [{ from, to, severity: "error", message: fault.message }]), { effects: blame.of([fault.line]) });
  }

  undo(): void {
    undo(this.#view);
  }

  redo(): void {
    redo(this.#view);
  }

  /** Scrolls the editor alone to a line, so that the page stays where the learner is reading. */
  reveal(line: number): void {
    const { top, bottom } = this.#view.lineBlockAt(this.#startOf(line));
    const box = this.#view.scrollDOM;
    const inSight = top >= box.scrollTop && bottom + 8 <= box.scrollTop + box.clientHeight;
    if (!inSight) box.scrollTop = top - box.clientHeight / 2;
  }

  goTo(line: number): void {
    this.#view.dispatch({ selection: { anchor: this.#startOf(line) }, scrollIntoView: true });
    this.focus();
  }

  focus(): void {
    this.#view.focus();
  }

  relabel(): void {
    this.#view.dispatch({ effects: this.#labels.reconfigure(labels(this.#content)) });
  }

  #startOf(line: number): number {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    return from + text.length - text.trimStart().length;
  }
}
