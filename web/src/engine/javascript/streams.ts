// As much of Node's Buffer, streams and readline as solutions use to read their input.

type Listener = (...values: unknown[]) => void;

/** Runs a task after the code that is running now. */
export type Later = (task: () => void) => void;

export class Bytes extends Uint8Array {
  override toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

export function bytesOf(data: string | ArrayLike<number>): Bytes {
  return new Bytes(typeof data === "string" ? new TextEncoder().encode(data) : data);
}

export class Emitter {
  #listeners = new Map<string, Listener[]>();

  on(event: string, listener: Listener): this {
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), listener]);
    return this;
  }

  addListener(event: string, listener: Listener): this {
    return this.on(event, listener);
  }

  once(event: string, listener: Listener): this {
    const single: Listener = (...values) => {
      this.off(event, single);
      listener.apply(this, values);
    };
    return this.on(event, single);
  }

  off(event: string, listener: Listener): this {
    this.#listeners.set(event, this.#listeners.get(event)?.filter((other) => other !== listener) ?? []);
    return this;
  }

  removeListener(event: string, listener: Listener): this {
    return this.off(event, listener);
  }

  removeAllListeners(event?: string): this {
    if (event) this.#listeners.delete(event);
    else this.#listeners.clear();
    return this;
  }

  emit(event: string, ...values: unknown[]): void {
    for (const listener of this.#listeners.get(event) ?? []) listener.apply(this, values);
  }
}

/** Node reads a file in pieces of this size, and a solution that takes one for the whole is wrong. */
const CHUNK = 64 << 10;

export class Stdin extends Emitter {
  readonly fd = 0;
  #unread: string;
  #decodes = false;
  #flowing = false;
  readonly #later: Later;

  constructor(text: string, later: Later) {
    super();
    this.#unread = text;
    this.#later = later;
  }

  /** Takes text that has not been read. An input is ASCII, so a character is a byte. */
  take(most = Infinity): string {
    const taken = this.#unread.slice(0, most);
    this.#unread = this.#unread.slice(taken.length);
    return taken;
  }

  read(): string | Bytes | null {
    const text = this.take(CHUNK);
    if (!text) return null;
    return this.#decodes ? text : bytesOf(text);
  }

  setEncoding(): this {
    this.#decodes = true;
    return this;
  }

  override on(event: string, listener: Listener): this {
    if (event === "data" || event === "readable") this.#flow();
    return super.on(event, listener);
  }

  resume(): this {
    this.#flow();
    return this;
  }

  pause(): this {
    return this;
  }

  destroy(): this {
    return this.removeAllListeners();
  }

  #flow(): void {
    if (this.#flowing) return;
    this.#flowing = true;
    const next = () => {
      if (!this.#unread) {
        this.emit("end");
        return this.emit("close");
      }
      const before = this.#unread.length;
      this.emit("readable");
      const chunk = this.#unread.length === before ? this.read() : null;
      if (chunk) this.emit("data", chunk);
      this.#later(next);
    };
    this.#later(next);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string | Bytes> {
    await new Promise<void>((resolve) => this.#later(resolve));
    for (let chunk = this.read(); chunk; chunk = this.read()) yield chunk;
  }
}

/** What readline.createInterface returns. */
export class LineReader extends Emitter {
  #closed = false;
  #asked?: (line: string) => void;
  readonly #print: (text: string) => void;

  constructor(stdin: Stdin, print: (text: string) => void) {
    super();
    this.#print = print;
    let unfinished = "";
    stdin.on("data", (chunk) => {
      if (this.#closed) return;
      const lines = (unfinished + String(chunk)).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) this.#deliver(line);
    });
    stdin.on("end", () => {
      if (unfinished && !this.#closed) this.#deliver(unfinished);
      this.close();
    });
  }

  #deliver(line: string): void {
    const asked = this.#asked;
    this.#asked = undefined;
    if (asked) asked(line);
    else this.emit("line", line);
  }

  question(prompt: string, answer?: (line: string) => void): Promise<string> {
    this.#print(prompt);
    return new Promise((resolve) => (this.#asked = answer ?? resolve));
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator](): AsyncGenerator<string> {
    const lines: string[] = [];
    let wake: () => void = () => undefined;
    this.on("line", (line) => {
      lines.push(String(line));
      wake();
    });
    this.on("close", () => wake());
    const isClosed = () => this.#closed;
    return (async function* () {
      while (lines.length > 0 || !isClosed()) {
        if (lines.length === 0) await new Promise<void>((resolve) => (wake = resolve));
        yield* lines.splice(0);
      }
    })();
  }
}
