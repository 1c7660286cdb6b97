// Explore: an input to edit, with its answer and trace following.

import type { Cells, Engine, Grid, InputSource, Problem, Refused, Solved } from "../engine/api.ts";
import { followInput, toView } from "./address.ts";
import { build, randomCells, resized, type Size, sizeOf } from "./cells.ts";
import { button, fill, make, messageOf, notice, textArea } from "./dom.ts";
import { showPage } from "./frame.ts";
import { GridEditor } from "./grid-editor.ts";
import { isDrawable, largestSide } from "./grid.ts";
import { keep, recall } from "./scratch.ts";
import { lang, t } from "./settings.ts";
import { linkButton } from "./sharing.ts";

/** What the engine said of an input, or why it could not be asked. */
type Reply = Solved | Pick<Refused, "kind" | "message">;

export class ExploreView {
  readonly element = make("main", { class: "explore" });
  readonly #engine: Engine;
  readonly #problem: Problem;
  readonly #editors = make("div", { class: "editors" });
  readonly #text = textArea("input-text", 3);
  readonly #error = make("div", { id: "input-error" });
  readonly #answer = make("output", { id: "explore-answer" });
  readonly #trace = make("div", { class: "frame" });
  readonly #output = make("section", { class: "output card", "aria-label": t("Answer and trace", "답과 풀이 과정") });
  #grids: Cells[] = [];
  /** The input that waits for the engine. A newer one takes its place, so painting builds up no queue. */
  #waiting: InputSource | null = null;
  /** Ends when the engine has answered the last input. Null while it has nothing to do. */
  #working: Promise<void> | null = null;

  constructor(engine: Engine, problem: Problem, input: string | undefined) {
    this.#engine = engine;
    this.#problem = problem;
    this.#text.setAttribute("aria-describedby", "input-error");
    this.#text.addEventListener("input", () => { this.#textChanged(); });
    this.#editors.addEventListener("paste", (event) => {
      event.preventDefault();
      this.#load(event.clipboardData?.getData("text") ?? "");
    });
    fill(this.#output, make("p", { class: "answer" }, make("label", { for: "explore-answer" }, t("Answer", "답")), this.#answer), this.#trace);
    fill(this.element, this.#inputPane(), this.#output);
    this.#load(input ?? recall(`explore.${problem.name}`) ?? problem.examples[0]?.input.text ?? "");
  }

  #inputPane(): HTMLElement {
    const { name, examples, grids } = this.#problem;
    const hasGrids = grids.length > 0;
    const hasButtons = grids.some((grid) => grid.cell === "button");
    const hasOnlyBits = hasGrids && !hasButtons;
    const help = hasButtons
      ? t("Choose a button, then the button that it should point at. Keys: arrows and Space.", "버튼을 고른 다음, 그 버튼이 가리킬 버튼을 고르세요. 방향키와 스페이스 키도 됩니다.")
      : t("Click a cell to flip it, or drag to paint; with a finger, hold first. Keys: arrows and Space.",
        "칸을 누르면 0과 1이 바뀌고, 끌면 칠해집니다. 손가락으로는 잠깐 누른 뒤 움직이세요. 방향키와 스페이스 키도 됩니다.");
    const textLabel = hasGrids
      ? t("As text. Paste arrays, rows or a judge's example.", "텍스트로 입력: 배열, 행, 채점 사이트의 예제를 붙여 넣으세요.")
      : t("Type an input, or paste a judge's example.", "입력을 쓰거나 채점 사이트의 예제를 붙여 넣으세요.");
    return make("section", { class: "input card", "aria-label": t("Input", "입력") },
      make("h1", {}, this.#problem.title),
      hasGrids && make("p", { id: "grid-help", class: "faint" }, help),
      make("div", { class: "row" },
        ...examples.map((example, i) => button(t(`Example ${i + 1}`, `예제 ${i + 1}`), () => { this.#load(example.input.text); })),
        hasGrids && button(t("Random", "무작위"), () => { this.#replaceAll(randomCells); }),
        hasOnlyBits && button(t("All 0", "모두 0"), () => { this.#replaceAll((size) => build(size, () => "0")); }),
        hasOnlyBits && button(t("All 1", "모두 1"), () => { this.#replaceAll((size) => build(size, () => "1")); })),
      hasGrids && this.#editors,
      make("label", { for: "input-text" }, textLabel),
      this.#text, this.#error,
      make("div", { class: "row" },
        button(t("Try my code on it", "내 코드에 넣어 보기"), () => { void this.#tryCode(); }),
        linkButton(() => ({ problem: name, view: "explore", input: this.#text.value }))));
  }

  async #tryCode(): Promise<void> {
    // The text follows the cells only once the engine has answered.
    await this.#working;
    if (this.element.isConnected) location.hash = toView("solve", this.#text.value);
  }

  #load(text: string): void {
    this.#text.value = text;
    this.#textChanged();
  }

  #textChanged(): void {
    this.#remember();
    this.#solve({ text: this.#text.value });
  }

  #replaceAll(cells: (size: Size, grid: Grid) => Cells): void {
    if (this.#grids.length > 0) this.#setGrids(this.#problem.grids.map((grid, index) => cells(sizeOf(this.#grids[index] ?? []), grid)));
  }

  #setGrids(grids: Cells[]): void {
    this.#drawGrids(grids);
    this.#solve({ grids });
  }

  #drawGrids(grids: Cells[]): void {
    this.#grids = grids;
    if (!isDrawable(grids)) {
      fill(this.#editors, notice("info", t(
        `A side of over ${largestSide} cells is too long to edit here. Edit the text below.`,
        `한 변이 ${largestSide}칸을 넘으면 격자로 고칠 수 없습니다. 아래 텍스트를 고치세요.`)));
      return;
    }
    const hadFocus = this.#editors.querySelector("td:focus") !== null;
    fill(this.#editors, ...this.#problem.grids.map((grid, index) => {
      const cells = grids[index] ?? [];
      const editor = new GridEditor(grid, cells, (changed) => {
        this.#grids = this.#grids.with(index, changed);
        this.#solve({ grids: this.#grids });
      });
      return make("div", { role: "group", "aria-label": grid.name },
        make("div", { class: "row" }, make("h2", {}, grid.name), ...this.#sizers(grid, index, sizeOf(cells))),
        make("div", { class: "scroll" }, editor.element));
    }));
    if (hadFocus) this.#editors.querySelector<HTMLElement>("td[tabindex='0']")?.focus();
  }

  /** A square grid stays so, unless it was pasted otherwise. */
  #sizers(grid: Grid, index: number, { rows, cols }: Size): HTMLElement[] {
    const resize = (size: Size): void => { this.#setGrids(this.#grids.with(index, resized(this.#grids[index] ?? [], size, grid))); };
    if (grid.square && rows === cols) {
      return [sizer(`side-${index}`, t("Side", "한 변"), rows, (side) => { resize({ rows: side, cols: side }); })];
    }
    return [
      sizer(`rows-${index}`, t("Rows", "행"), rows, (count) => { resize({ rows: count, cols }); }),
      sizer(`cols-${index}`, t("Columns", "열"), cols, (count) => { resize({ rows, cols: count }); }),
    ];
  }

  #solve(source: InputSource): void {
    this.#waiting = source;
    this.#working ??= this.#work();
  }

  async #work(): Promise<void> {
    this.#output.ariaBusy = "true";
    while (this.#waiting) {
      const source = this.#waiting;
      this.#waiting = null;
      const result = await this.#engine.solve(this.#problem.name, source, lang.value)
        .catch((error: unknown): Reply => ({ kind: "refused", message: messageOf(error) }));
      if (!this.#waiting) this.#show(source, result);
    }
    this.#output.ariaBusy = "false";
    this.#working = null;
  }

  #show(source: InputSource, result: Reply): void {
    const refused = result.kind === "refused";
    this.#text.ariaInvalid = String(refused);
    this.#trace.hidden = refused;
    this.#answer.textContent = refused ? "?" : result.answer;
    fill(this.#error, refused && notice("warning", result.message));
    if (refused) return;
    showPage(this.#trace, t("How the answer is found", "풀이 과정"), result.trace);
    if ("text" in source) return this.#drawGrids(result.input.grids);
    this.#text.value = result.input.text;
    this.#remember();
  }

  /** The text is kept as it stands, whether or not it can be read. */
  #remember(): void {
    keep(`explore.${this.#problem.name}`, this.#text.value);
    if (this.element.isConnected) followInput(this.#text.value);
  }
}

function sizer(id: string, label: string, value: number, onChange: (value: number) => void): HTMLElement {
  const step = (by: number, sign: string, action: string): HTMLElement => button(sign, () => { onChange(value + by); }, {
    id: `${id}-${by > 0 ? "more" : "fewer"}`,
    "aria-label": `${label} ${value}: ${action}`,
    "aria-disabled": String(value + by < 1 || value + by > largestSide),
  });
  return make("span", { class: "sizer" },
    make("span", { class: "faint" }, label), step(-1, "−", t("one fewer", "줄이기")), make("b", {}, String(value)), step(1, "+", t("one more", "늘리기")));
}
