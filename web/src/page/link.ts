// The page's address. All of it is in the fragment, which a browser never sends to the host:
//
//   #v=1&problem=NAME&view=solve&language=python&code=LENGTH.BASE64URL
//   #v=1&problem=NAME&view=explore&input=LENGTH.BASE64URL
//   #v=1&view=solve&folder=LENGTH.BASE64URL

import type { CodeLanguage, Folder } from "../engine/api.ts";
import { fromBase64, toBase64 } from "../engine/base64.ts";
import { asFolder } from "./library.ts";
import { t } from "./settings.ts";

const version = "1";
const views = ["solve", "explore", "describe", "problems"] as const;
const languages = ["python", "javascript"] as const;

export type ViewName = (typeof views)[number];

export interface Link {
  view: ViewName;
  /** Absent for the list of problems, and beside a folder. */
  problem?: string;
  /** Somebody's own problem, whole. */
  folder?: Folder;
  input?: string;
  shared?: { language: CodeLanguage; code: string };
}

export function damaged(): Error {
  return new Error(t("This link is cut short or damaged. Ask for the whole of it.", "링크가 잘렸거나 손상되었습니다. 전체 링크를 다시 받아 주세요."));
}

/** The length comes first, because chat programs cut long links. */
function pack(text: string): string {
  const bytes = new TextEncoder().encode(text);
  return `${bytes.length}.${toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

function unpack(packed: string): string {
  const [length, base64 = ""] = packed.split(".");
  try {
    const bytes = fromBase64(base64.replaceAll("-", "+").replaceAll("_", "/"));
    if (String(bytes.length) === length) return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Reported below, like a wrong length.
  }
  throw damaged();
}

function oneOf<Value extends string>(allowed: readonly Value[], given: string | null): Value {
  const value = allowed.find((candidate) => candidate === given);
  if (!value) throw damaged();
  return value;
}

export function fragmentOf(link: Link): string {
  const fields = new URLSearchParams({ v: version });
  if (link.problem !== undefined) fields.set("problem", link.problem);
  fields.set("view", link.view);
  if (link.input !== undefined) fields.set("input", pack(link.input));
  if (link.shared) {
    fields.set("language", link.shared.language);
    fields.set("code", pack(link.shared.code));
  }
  // Last, so that a link which is cut anywhere lacks a part of it.
  if (link.folder) fields.set("folder", pack(JSON.stringify(link.folder)));
  return `#${fields.toString()}`;
}

/** Returns null for an address that has no fragment, and throws an error for the reader if that cannot be read. */
export function parseFragment(fragment: string): Link | null {
  if (fragment.length <= 1) return null;
  const fields = new URLSearchParams(fragment.slice(1));
  if (Number(fields.get("v")) > Number(version)) {
    throw new Error(t("This link comes from a newer workbench. Reload the page to get it.", "더 새로운 버전에서 만든 링크입니다. 페이지를 새로 고쳐 보세요."));
  }
  oneOf([version], fields.get("v"));
  const link: Link = { view: oneOf(views, fields.get("view")), problem: fields.get("problem") ?? undefined };
  const input = fields.get("input");
  if (input !== null) link.input = unpack(input);
  const code = fields.get("code");
  if (code !== null || fields.has("language")) {
    link.shared = { language: oneOf(languages, fields.get("language")), code: unpack(code ?? "") };
  }
  const folder = fields.get("folder");
  if (folder !== null) {
    link.folder = asFolder(unpack(folder)) ?? undefined;
    if (!link.folder) throw damaged();
  }
  return link;
}
