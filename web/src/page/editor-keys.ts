// What stands around every editor.

import { button, make } from "./dom.ts";
import type { Editor } from "./editor.ts";
import { t } from "./settings.ts";

/** A phone has no Ctrl+Z. */
export function historyButtons(editor: Editor): HTMLElement[] {
  const redo = t("Redo", "되돌리기 취소");
  return [
    button(t("Undo", "되돌리기"), () => { editor.undo(); }, { id: "undo", class: "quiet" }),
    button("↷", () => { editor.redo(); }, { id: "redo", class: "quiet", "aria-label": redo, title: redo }),
  ];
}

export function keysHelp(more = ""): HTMLElement {
  return make("p", { id: "editor-keys" }, `${t("Esc, then Tab, leaves the editor.", "Esc 다음 Tab을 누르면 편집기에서 나갑니다.")} ${more}`);
}
