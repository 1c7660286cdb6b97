// Takes an interpreter back to how it was before any code ran. That takes milliseconds,
// where a new worker takes a third of a second.
//
// All of Python's state lies in its WebAssembly memory, so a copy of that is enough, on two
// conditions. No Python object may reach JavaScript after the copy, as its proxy would outlive
// it. And the files, which JavaScript keeps, must be as they were.
import type { PyodideInterface } from "pyodide";

/** What we use of Emscripten, which Pyodide is built with. */
interface Emscripten {
  /** The memory. It is replaced whenever that grows. */
  HEAPU8: Uint8Array;
  FS: {
    /** The number that the next new file or folder will get. */
    nextInode: number;
    /** The open files, by descriptor. */
    streams: ({ path: string } | null)[];
    cwd(): string;
  };
}

export class Checkpoint {
  readonly #emscripten: Emscripten;
  readonly #memory: Uint8Array;
  readonly #files: string;

  constructor(pyodide: PyodideInterface) {
    this.#emscripten = (pyodide as PyodideInterface & { _module: Emscripten })._module;
    this.#memory = this.#emscripten.HEAPU8.slice();
    this.#files = this.#describeFiles();
  }

  /** Goes back, and says whether it could. Python must not be running. */
  restore(): boolean {
    if (this.#describeFiles() !== this.#files) return false;
    this.#emscripten.HEAPU8.set(this.#memory);
    return true;
  }

  /** The description changes when code makes a file, leaves one open, closes one of ours or changes folder. */
  #describeFiles(): string {
    const { FS } = this.#emscripten;
    const open = FS.streams.flatMap((stream, descriptor) => (stream ? [descriptor, stream.path] : []));
    return JSON.stringify([FS.nextInode, FS.cwd(), open]);
  }
}
