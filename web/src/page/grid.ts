// Draws grids as tables.

import type { Cells, Input, ProblemName } from "../engine/api.ts";
import { sizeOf } from "./cells.ts";
import { make } from "./dom.ts";
import { t } from "./settings.ts";

/** A larger grid is shown only as text. */
export const largestSide = 50;

export function isDrawable(grids: Cells[]): boolean {
  return grids.length > 0 && grids.map(sizeOf).every(({ rows, cols }) => Math.max(rows, cols) <= largestSide);
}

export function gridName(problem: ProblemName, index: number): string {
  if (problem === "lock") return index === 0 ? t("Key", "열쇠") : t("Lock", "자물쇠");
  return problem === "safe" ? t("Buttons", "버튼") : t("Board", "보드");
}

/** The safe's statement counts from 1. The others are arrays. */
export function firstIndex(problem: ProblemName): number {
  return problem === "safe" ? 1 : 0;
}

export function paintCell(cell: HTMLElement, value: string): void {
  cell.textContent = value;
  cell.dataset.value = value;
}

export function gridTable(problem: ProblemName, name: string, cells: Cells): HTMLTableElement {
  const first = firstIndex(problem);
  const { rows, cols } = sizeOf(cells);
  const numbers = Array.from({ length: cols }, (_, col) => make("th", { scope: "col" }, String(first + col)));
  const body = cells.map((line, row) => make("tr", {}, make("th", { scope: "row" }, String(first + row)), ...line.map((value) => {
    const cell = make("td");
    paintCell(cell, value);
    return cell;
  })));
  const density = Math.max(rows, cols) > 8 ? "dense" : "";
  return make("table", { class: `grid ${problem} ${density}`, "aria-label": name },
    make("thead", {}, make("tr", {}, make("td", { role: "presentation" }), ...numbers)),
    make("tbody", {}, ...body));
}

/** An input to look at. */
export function inputFigures(problem: ProblemName, { grids }: Input): HTMLElement | null {
  if (!isDrawable(grids)) return null;
  const figures = grids.map((cells, index) => {
    const name = gridName(problem, index);
    return make("figure", {}, grids.length > 1 && make("figcaption", {}, name), gridTable(problem, name, cells));
  });
  return make("div", { class: "grids", tabindex: 0, role: "group", "aria-label": t("Input", "입력") }, ...figures);
}
