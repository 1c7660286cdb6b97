// The learner's own problems. Each is one entry of localStorage:
//
//   gridlock.problem.my-ID   {"version":1,"title":"…","files":{"problem.spec":"…"}}

import type { Files, Folder } from "../engine/api.ts";

const version = 1;
const prefix = "gridlock.problem.";

/** Those that the storage has refused. They last as long as the tab. */
const unsaved = new Map<string, Folder>();

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function isFiles(value: unknown): value is Files {
  return typeof value === "object" && value !== null && !Array.isArray(value) && Object.values(value).every((text) => typeof text === "string");
}

/** Reads a folder from JSON. It returns null for one that is damaged, or of another version. */
export function asFolder(json: string): Folder | null {
  const value = parse(json);
  if (typeof value !== "object" || value === null || ("version" in value && value.version !== version)) return null;
  if (!("title" in value && "files" in value) || typeof value.title !== "string" || !isFiles(value.files)) return null;
  return { title: value.title, files: value.files };
}

/** Returns the entries whose keys start so. A storage that is turned off has none. */
function entries(start: string): [string, string][] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(start)).map((key) => [key, localStorage.getItem(key) ?? ""]);
  } catch {
    return [];
  }
}

export function isOwn(name: string | undefined): name is `my-${string}` {
  return name?.startsWith("my-") ?? false;
}

/** Whether a folder's file is for no student's eyes. */
export function isSecret(path: string): boolean {
  return /(^|\/)secret\//i.test(path);
}

export function ownNames(): string[] {
  return [...new Set([...entries(prefix).map(([key]) => key.slice(prefix.length)), ...unsaved.keys()])];
}

/** The text as it is stored, also where it cannot be read. */
export function storedText(name: string): string | undefined {
  return entries(prefix + name).find(([key]) => key === prefix + name)?.[1];
}

export function ownProblem(name: string): Folder | null {
  return unsaved.get(name) ?? asFolder(storedText(name) ?? "");
}

export function isUnsaved(name: string): boolean {
  return unsaved.has(name);
}

export function hasUnsavedProblems(): boolean {
  return unsaved.size > 0;
}

/** Whether a key of the storage is that of a problem. */
export function isProblemKey(key: string | null): boolean {
  return key === null || key.startsWith(prefix);
}

export function saveProblem(name: string, { title, files }: Folder): void {
  try {
    localStorage.setItem(prefix + name, JSON.stringify({ version, title, files }));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, { title, files });
  }
}

/** Adds a problem, and returns its name. */
export function addProblem(folder: Folder): string {
  const name = `my-${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;
  saveProblem(name, folder);
  keepStorage();
  return name;
}

/** Deletes a problem with its drafts, and returns the function that brings back what has not been written again since. */
export function deleteProblem(name: string): () => void {
  const folder = ownProblem(name);
  const removed = [...entries(prefix + name).filter(([key]) => key === prefix + name), ...entries(`gridlock.draft.${name}.`)];
  for (const [key] of removed) localStorage.removeItem(key);
  unsaved.delete(name);
  return () => {
    if (folder && !ownProblem(name)) saveProblem(name, folder);
    for (const [key, text] of removed) {
      if (localStorage.getItem(key) === null && (key !== prefix + name || !folder)) localStorage.setItem(key, text);
    }
  };
}

let hasAsked = false;

/** Safari clears a site's storage after a week without a visit, unless it has agreed to keep it. */
export function keepStorage(): void {
  if (hasAsked || !("storage" in navigator)) return;
  hasAsked = true;
  navigator.storage.persist().catch(() => undefined);
}
