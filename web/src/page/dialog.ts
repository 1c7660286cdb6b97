// Dialogs, and copying, which falls back on one.

import { announce, button, type Child, make, textBlock } from "./dom.ts";
import { t } from "./settings.ts";

/** The browser keeps the focus inside, closes it on Escape, and then gives the focus back. */
export function openDialog(title: string, width: "narrow" | "wide", ...content: Child[]): HTMLDialogElement {
  const dialog = make("dialog", { class: width, "aria-label": title });
  const close = button(t("Close", "닫기"), () => { dialog.close(); });
  dialog.append(make("header", {}, make("h2", {}, title), close), make("div", { class: "content" }, ...content));
  dialog.addEventListener("close", () => { dialog.remove(); });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A command for the terminal, ready to copy. */
export function commandBlock(command: string): HTMLElement {
  return make("div", { class: "command" }, textBlock(t("Command", "명령"), command), copyButton(t("Copy", "복사"), () => command));
}

/** Where the browser keeps its clipboard to itself, the text is shown, to be copied by hand. For null, nothing happens. */
export function copyButton(label: string, textNow: () => string | null, className = ""): HTMLButtonElement {
  const element = button(label, () => void copy(), { class: className });
  async function copy(): Promise<void> {
    const text = textNow();
    if (text === null) return;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      const field = make("textarea", { readonly: "", rows: 5, "aria-label": label }, text);
      openDialog(label, "narrow", make("p", {}, t("Copy this text.", "아래 내용을 복사하세요.")), field);
      field.focus();
      field.select();
      return;
    }
    element.textContent = t("Copied", "복사했습니다");
    announce(element.textContent);
    setTimeout(() => { element.textContent = label; }, 1500);
  }
  return element;
}
