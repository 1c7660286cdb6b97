// A draft is the learner's code for one problem and language, kept in localStorage.
// It is written only over what this tab last saw there, so that no other tab's work is lost.

const version = 1;

/** Why the code in the editor is not in the storage. */
export type Trouble =
  | "refused" // The storage is full or turned off.
  | "newer" // A later version of the workbench wrote the draft.
  | "conflict"; // Another tab wrote the draft.

/** Returns the code, or null if the format is unknown. Damaged text is returned whole, to be rescued by hand. */
function decode(stored: string): string | null {
  let value: unknown;
  try {
    value = JSON.parse(stored);
  } catch {
    return stored;
  }
  if (typeof value !== "object" || value === null || !("version" in value)) return stored;
  if (value.version !== version) return null;
  return "code" in value && typeof value.code === "string" ? value.code : stored;
}

export class Draft {
  readonly key: string;
  /** What this tab holds, or null if the learner has written nothing yet. */
  code: string | null = null;
  trouble: Trouble | null = null;
  /** Whether the learner has changed the code in this tab. */
  #edited = false;
  /** The stored text as this tab last read or wrote it. */
  #seen: string | null = null;

  constructor(problem: string, language: string) {
    this.key = `gridlock.draft.${problem}.${language}`;
    this.takeStored();
  }

  /** Whether closing the tab would lose something. */
  get unsaved(): boolean {
    return this.#edited && this.trouble !== null;
  }

  /** The code in the storage now, which is another tab's during a conflict. */
  get storedCode(): string | null {
    const stored = this.#read();
    return stored === null ? null : decode(stored);
  }

  save(code: string): void {
    this.code = code;
    this.#edited = true;
    this.#write();
  }

  /** Reacts to another tab's write. A tab in which nothing was typed just follows. */
  refresh(): void {
    if (this.#edited) this.#write();
    else this.takeStored();
  }

  /** Settles a conflict in favour of the other tab. */
  takeStored(): void {
    this.trouble = null;
    this.#seen = this.#read();
    const code = this.#seen === null ? null : decode(this.#seen);
    if (code === null && this.#seen !== null) this.trouble = "newer";
    this.code = code ?? this.code;
    this.#edited = false;
  }

  /** Settles a conflict in favour of this tab. */
  keepMine(): void {
    this.#seen = this.#read();
    this.#write();
  }

  #read(): string | null {
    try {
      return localStorage.getItem(this.key);
    } catch {
      this.trouble = "refused";
      return null;
    }
  }

  #write(): void {
    const stored = this.#read();
    const text = JSON.stringify({ version, code: this.code });
    if (stored !== null && decode(stored) === null) {
      this.trouble = "newer";
      return;
    }
    const anotherTabWrote = stored !== null && stored !== this.#seen && stored !== text;
    if (anotherTabWrote) {
      this.trouble = "conflict";
      return;
    }
    try {
      localStorage.setItem(this.key, text);
      this.#seen = text;
      this.trouble = null;
    } catch {
      this.trouble = "refused";
    }
  }
}
