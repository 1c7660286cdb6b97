// A problem or code on its way out of the browser: as a link, or as a zip.

import type { Engine, Folder, Problem } from "../engine/api.ts";
import { copyButton, openDialog } from "./dialog.ts";
import { button, download, messageOf, notice } from "./dom.ts";
import { isOwn, isSecret, ownProblem } from "./library.ts";
import { fragmentOf, type Link } from "./link.ts";
import { t } from "./settings.ts";

/** Browsers take addresses of a megabyte. */
const longestLink = 1_000_000;

/** Enough of a problem to find its files. One's own needs only its name. */
type Named = Pick<Problem, "name"> & Partial<Pick<Problem, "folder" | "practice">>;

/** Returns the files of a problem that is not built in. */
export async function folderOf(engine: Engine, { name, folder = name, practice }: Named): Promise<Folder | undefined> {
  if (practice) return { title: folder, files: await engine.practice(name) };
  return isOwn(name) ? (ownProblem(name) ?? undefined) : undefined;
}

/** Nobody else's browser has one's own problem, so its link holds all of it that is not secret. */
function forOthers(link: Link): Link {
  const own = isOwn(link.problem) && ownProblem(link.problem);
  if (!own) return link;
  const files = Object.entries(own.files).filter(([path]) => !isSecret(path));
  return { ...link, problem: undefined, folder: { title: own.title, files: Object.fromEntries(files) } };
}

export function linkButton(link: () => Link, className = ""): HTMLButtonElement {
  const label = t("Copy a link", "링크 복사");
  return copyButton(label, () => {
    const address = new URL(fragmentOf(forOthers(link())), location.href).href;
    if (address.length <= longestLink) return address;
    openDialog(label, "narrow", notice("warning", t("This is too large for a link. Send it as a file.", "링크에 담기에는 너무 큽니다. 파일로 보내세요.")));
    return null;
  }, className);
}

export function zipButton(engine: Engine, problem: Named): HTMLButtonElement {
  const label = t("Save as a zip", "zip으로 저장");
  async function save(): Promise<void> {
    const folder = await folderOf(engine, problem);
    if (folder) download(await engine.zip(folder));
  }
  return button(label, () => {
    save().catch((error: unknown) => openDialog(label, "narrow", notice("warning", messageOf(error))));
  });
}
