// The tab's sheets, and the watch that keeps them from being lost.

import type { CodeLanguage, Problem } from "../engine/api.ts";
import { Sheet } from "./sheet.ts";

const sheets = new Map<string, Sheet>();

/** Returns the learner's own sheet, or with `shared` the sheet of that code from a link. */
export function sheetFor(problem: Problem, language: CodeLanguage, shared?: string): Sheet {
  const key = JSON.stringify([problem.name, language, shared]);
  const starter = problem.editions[0]?.starters[language] ?? "";
  const sheet = sheets.get(key) ?? new Sheet(problem.name, language, shared === undefined ? { starter } : { shared });
  sheets.set(key, sheet);
  sheet.offerStarter(starter);
  return sheet;
}

export function guardSheets(): void {
  // A null key means that the whole storage was cleared.
  addEventListener("storage", ({ key }) => {
    for (const sheet of sheets.values()) {
      if (key === null || key === sheet.draft?.key) sheet.refresh();
    }
  });
  addEventListener("beforeunload", (event) => {
    if ([...sheets.values()].some((sheet) => sheet.unsaved)) event.preventDefault();
  });
}
