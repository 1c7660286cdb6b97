// Says why a sheet's code is not being saved, and what can be done about it.

import { button, download, make, notice } from "./dom.ts";
import { fragmentOf } from "./link.ts";
import { t } from "./settings.ts";
import type { Sheet } from "./sheet.ts";

export function sheetNotice(sheet: Sheet): HTMLElement | null {
  const save = button(t("Download this code", "이 코드 내려받기"), () => { download(new File([sheet.editor.code], sheet.fileName)); });
  if (!sheet.draft) {
    const back = make("a", { class: "button", href: fragmentOf({ problem: sheet.problem, view: "solve" }) }, t("Back to my draft", "내 코드로 돌아가기"));
    return notice("info", t(
      "This code came in a link. Read it before you run it. Your own draft is untouched, and changes here are not saved.",
      "링크로 받은 코드입니다. 읽어 본 뒤에 실행하세요. 내가 쓰던 코드는 그대로 있고, 여기서 고친 내용은 저장되지 않습니다."), back, save);
  }
  switch (sheet.draft.trouble) {
    case null:
      return null;
    case "refused":
      return notice("warning", t(
        "Not saved: this browser's storage is full or turned off. Download your code before you leave.",
        "저장하지 못했습니다. 브라우저 저장 공간이 가득 찼거나 꺼져 있습니다. 나가기 전에 코드를 내려받으세요."), save);
    case "newer":
      return notice("warning", t(
        "A newer workbench saved a draft here. It is left as it is, so what you type now is not saved. Reload the page to get it.",
        "더 새로운 버전에서 저장한 코드가 있습니다. 그 코드를 덮어쓰지 않으려고 지금 쓰는 내용은 저장하지 않습니다. 페이지를 새로 고쳐 보세요."), save);
    case "conflict":
      return notice("warning", t(
        "Another tab changed this draft, so this one is not saved. Choose one; \"Undo\" brings back the other.",
        "다른 탭에서 코드가 바뀌어 이 탭의 코드는 저장되지 않았습니다. 하나를 고르세요. \"되돌리기\"를 누르면 다른 쪽이 돌아옵니다."),
      button(t("Keep this one", "이 탭의 코드 쓰기"), () => { sheet.keepMine(); sheet.editor.focus(); }),
      button(t("Take the other tab's", "다른 탭의 코드 가져오기"), () => { sheet.takeOtherTabs(); sheet.editor.focus(); }),
      save);
  }
}
