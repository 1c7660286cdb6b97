// The reader's preferences. Losing one costs a click, so a storage that refuses is passed over.

function remembered<Value extends string>(name: string, allowed: readonly Value[]): Value | undefined {
  try {
    const stored = localStorage.getItem(`gridlock.setting.${name}`);
    return allowed.find((value) => value === stored);
  } catch {
    return undefined;
  }
}

/** A choice among a few values, which survives a reload. */
class Setting<Value extends string> {
  readonly #name: string;
  value: Value;

  constructor(name: string, allowed: readonly Value[], fallback: NoInfer<Value>) {
    this.#name = name;
    this.value = remembered(name, allowed) ?? fallback;
  }

  set(value: Value): void {
    this.value = value;
    try {
      localStorage.setItem(`gridlock.setting.${this.#name}`, value);
    } catch {
      // It still holds for this visit.
    }
  }
}

export const lang = new Setting("lang", ["en", "ko"], navigator.language.startsWith("ko") ? "ko" : "en");
export const theme = new Setting("theme", ["light", "dark"], matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
export const codeLanguage = new Setting("language", ["python", "javascript"], "python");

/** Picks the text in the reader's language, as msg.T does in Go. */
export function t(english: string, korean: string): string {
  return lang.value === "ko" ? korean : english;
}
