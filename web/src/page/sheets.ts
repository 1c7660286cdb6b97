// The tab's sheets.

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

/** Reacts to another tab's write. A null key means that the whole storage was cleared. */
export function followOtherTabs(key: string | null): void {
  for (const sheet of sheets.values()) {
    if (key === null || key === sheet.draft?.key) sheet.refresh();
  }
}

export function hasUnsavedSheets(): boolean {
  return [...sheets.values()].some((sheet) => sheet.unsaved);
}

/** Once a problem has changed, what was said of its solutions no longer holds. */
export function forgetResults(problem: string): void {
  for (const sheet of sheets.values()) {
    if (sheet.problem !== problem) continue;
    sheet.runner.stop();
    sheet.setResult(null);
  }
}
