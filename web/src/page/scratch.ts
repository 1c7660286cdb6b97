// Texts that belong to this tab, such as an input that is being tried. They outlast a view and a reload.

/** Those that the storage has refused. */
const unsaved = new Map<string, string>();

export function recall(name: string): string | undefined {
  try {
    return unsaved.get(name) ?? sessionStorage.getItem(`gridlock.scratch.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(name: string, text: string): void {
  try {
    sessionStorage.setItem(`gridlock.scratch.${name}`, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

/** Makes a field start from what it last held, and keep what is typed. */
export function kept<Field extends HTMLInputElement | HTMLTextAreaElement>(name: string, field: Field): Field {
  field.value = recall(name) ?? field.value;
  field.addEventListener("input", () => { keep(name, field.value); });
  return field;
}

/** Whether a reload would lose something. */
export function hasUnsavedScratch(): boolean {
  return unsaved.size > 0;
}
