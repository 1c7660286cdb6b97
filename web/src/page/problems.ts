// The list of problems that are not built in: a teacher's, and the learner's own.

import type { Engine, Folder, Problem } from "../engine/api.ts";
import { openDialog } from "./dialog.ts";
import { announce, button, type Child, download, fill, labelled, make, notice } from "./dom.ts";
import { deleteProblem, isUnsaved, ownNames, ownProblem, saveProblem, storedText } from "./library.ts";
import { fragmentOf } from "./link.ts";
import { newProblemForm } from "./new-problem.ts";
import { t } from "./settings.ts";
import { linkButton, zipButton } from "./sharing.ts";

/** What this tab has deleted, and can bring back. */
const deleted = new Map<string, { title: string; restore: () => void }>();

function problemLink(name: string, title: string): HTMLElement {
  return make("a", { id: `open-${name}`, href: fragmentOf({ problem: name, view: "solve" }) }, title);
}

export function unsavedNotice(engine: Engine, name: string): Child {
  return isUnsaved(name) && notice("warning", t(
    "Not saved: this browser's storage is full or turned off. Save the problem as a zip before you leave.",
    "저장하지 못했습니다. 브라우저 저장 공간이 가득 찼거나 꺼져 있습니다. 나가기 전에 문제를 zip으로 저장하세요."), zipButton(engine, { name }));
}

export class ProblemsView {
  readonly element = make("main", { class: "list" });
  readonly #engine: Engine;
  readonly #own = make("div", { id: "own-problems" });

  constructor(engine: Engine, problems: Problem[]) {
    this.#engine = engine;
    const practice = problems.filter((problem) => problem.practice);
    const mine = t("My problems", "내 문제");
    fill(this.element,
      make("section", { class: "card pane" },
        make("h1", {}, practice.length > 0 ? t("Practice problems", "연습 문제") : mine),
        practice.length > 0 && make("ul", { id: "practice", class: "entries" }, ...practice.map(({ name, title }) => make("li", {}, problemLink(name, title)))),
        practice.length > 0 && make("h2", {}, mine),
        this.#own),
      newProblemForm(engine));
    this.onProblemsChanged();
  }

  onProblemsChanged(): void {
    const entries = ownNames().map((name) => ({ name, folder: ownProblem(name) }));
    entries.sort((a, b) => (a.folder?.title ?? "").localeCompare(b.folder?.title ?? "", undefined, { numeric: true }));
    fill(this.#own,
      ...[...deleted].map(([name, { title, restore }]) => notice("info", t(`Deleted, with its drafts: ${title}`, `코드와 함께 삭제했습니다: ${title}`),
        button(t("Undo", "되돌리기"), () => { this.#restore(name, restore); }, { id: `restore-${name}` }))),
      make("ul", { class: "entries" }, ...entries.map(({ name, folder }) => (folder ? this.#entry(name, folder) : this.#unreadable(name)))),
      make("p", { class: "faint" }, entries.length === 0
        ? t("None yet. Any problem will do, if you have its page and a solution that works.", "아직 없습니다. 문제 페이지와 맞는 풀이 하나만 있으면 어떤 문제든 추가할 수 있습니다.")
        : t("They are kept in this browser only, and a browser may clear its storage. A zip is a copy that lasts.", "이 브라우저에만 저장되며, 브라우저가 저장 공간을 비울 수도 있습니다. 오래 두려면 zip으로 저장하세요.")));
  }

  #entry(name: string, { title }: Folder): HTMLElement {
    return make("li", {}, problemLink(name, title),
      make("div", { class: "row", role: "group", "aria-label": title },
        button(t("Rename", "이름 바꾸기"), () => { this.#rename(name, title); }, { id: `rename-${name}`, "aria-haspopup": "dialog" }),
        linkButton(() => ({ problem: name, view: "solve" })),
        zipButton(this.#engine, { name }),
        this.#deleteButton(name, title)),
      unsavedNotice(this.#engine, name));
  }

  #unreadable(name: string): HTMLElement {
    const save = button(t("Download it as it is", "그대로 내려받기"), () => { download(new File([storedText(name) ?? ""], `${name}.json`)); });
    return make("li", {}, notice("warning", t(
      "This problem is damaged, or a newer workbench saved it. It is left as it is. Reload the page to get the newest workbench.",
      "손상되었거나 더 새로운 버전에서 저장한 문제여서 그대로 두었습니다. 페이지를 새로 고쳐 보세요."), save, this.#deleteButton(name, name)));
  }

  #deleteButton(name: string, title: string): HTMLElement {
    return button(t("Delete", "삭제"), () => {
      deleted.set(name, { title, restore: deleteProblem(name) });
      this.onProblemsChanged();
      document.getElementById(`restore-${name}`)?.focus();
    });
  }

  #restore(name: string, restore: () => void): void {
    restore();
    deleted.delete(name);
    this.onProblemsChanged();
    document.getElementById(`open-${name}`)?.focus();
    announce(t("It is back.", "되돌렸습니다."));
  }

  #rename(name: string, title: string): void {
    const field = make("input", { id: "new-title", value: title, required: "", pattern: ".*\\S.*", maxlength: 200 });
    const form = make("form", {}, labelled(t("Name", "이름"), field), make("button", { class: "primary" }, t("Save", "저장")));
    const dialog = openDialog(t("Rename", "이름 바꾸기"), "narrow", form);
    field.focus();
    field.select();
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const folder = ownProblem(name);
      if (folder) saveProblem(name, { ...folder, title: field.value.trim() });
      dialog.close();
      this.onProblemsChanged();
    });
  }
}
