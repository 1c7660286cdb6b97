// Makes elements. Texts enter the page only as text nodes, never as markup.

/** What an element may hold. The empty values let a caller write `condition && element`. */
export type Child = Node | string | false | null | undefined;

type Attributes = Record<string, string | number | undefined>;

function present(children: Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

/** Replaces an element's content. The focus passes to the new control that has the old one's id. */
export function fill(element: Element, ...children: Child[]): void {
  const focused = element.contains(document.activeElement) ? document.activeElement?.id : undefined;
  element.replaceChildren(...present(children));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

export function button(label: Child, onClick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = make("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", () => {
    if (element.ariaDisabled !== "true") onClick();
  });
  return element;
}

/** One of a row of buttons, of which one is chosen. */
export function choice(id: string, label: string, chosen: boolean, onClick: () => void): HTMLButtonElement {
  return button(label, onClick, { id, "aria-pressed": String(chosen) });
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function setEnabled(element: HTMLButtonElement, enabled: boolean): void {
  element.ariaDisabled = String(!enabled);
}

/** A block of text that may scroll, so the keyboard must be able to reach it. */
export function textBlock(label: string, ...text: Child[]): HTMLElement {
  return make("pre", { tabindex: 0, role: "group", "aria-label": label }, ...text);
}

/** A box that says something beside the main flow, with what can be done about it. */
export function notice(tone: "info" | "warning", text: string, ...actions: Child[]): HTMLElement {
  return make("div", { class: `notice ${tone}`, role: tone === "warning" ? "alert" : "note" },
    make("p", {}, text),
    actions.some(Boolean) && make("div", { class: "row" }, ...actions));
}

/** Tells a screen reader what has just happened. */
export function announce(text: string): void {
  const region = document.getElementById("announcer");
  if (region) region.textContent = text;
}

export function download(file: File): void {
  const address = URL.createObjectURL(file);
  make("a", { href: address, download: file.name }).click();
  setTimeout(() => { URL.revokeObjectURL(address); }, 60_000);
}

/** A field for code or input, in which a browser corrects nothing. */
export function textArea(id: string, rows: number, text = ""): HTMLTextAreaElement {
  const field = make("textarea", { id, rows, spellcheck: "false", autocapitalize: "off", autocorrect: "off" });
  field.value = text;
  return field;
}

export function labelled(label: string, field: HTMLElement): HTMLElement {
  return make("div", { class: "field" }, make("label", { for: field.id }, label), field);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
