// A problem that has come in a link. It is only shown, until the reader adds it to their own.

import type { Folder } from "../engine/api.ts";
import { button, make, notice, textBlock } from "./dom.ts";
import { addProblem, ownNames, ownProblem } from "./library.ts";
import { fragmentOf, type Link } from "./link.ts";
import { t } from "./settings.ts";

const mostFiles = 30;
const longestShown = 20_000;

function spell({ title, files }: Folder): string {
  return JSON.stringify([title, Object.entries(files).sort()]);
}

/** Returns the name of the learner's own problem that is just like a folder, if they have one. */
export function problemLike(folder: Folder): string | undefined {
  return ownNames().find((name) => {
    const own = ownProblem(name);
    return own && spell(own) === spell(folder);
  });
}

export class InvitationView {
  readonly element: HTMLElement;

  constructor(folder: Folder, { shared }: Link) {
    const add = button(t("Add to my problems", "내 문제에 추가"), () => {
      location.replace(fragmentOf({ problem: addProblem(folder), view: "solve", shared }));
    }, { id: "accept", class: "primary" });
    // Tests may be many, so they come last.
    const isTest = (path: string): number => Number(/\.(in|out|ans)$/.test(path));
    const files = Object.entries(folder.files).sort(([a], [b]) => isTest(a) - isTest(b));
    this.element = make("main", { class: "single" }, make("section", { class: "card pane" },
      make("h1", {}, folder.title),
      notice("info", t(
        "This problem came in a link, and nothing of it has run. Its reference runs only when you check code, and can reach neither your drafts nor the network.",
        "링크로 받은 문제이고, 아직 아무것도 실행하지 않았습니다. 기준 풀이는 코드를 검사할 때만 실행되며, 내 코드나 네트워크에는 접근할 수 없습니다."), add),
      ...files.slice(0, mostFiles).map(([path, text]) => make("details", { open: path.endsWith(".md") ? "" : undefined },
        make("summary", {}, path), textBlock(path, text.slice(0, longestShown))))));
  }
}
