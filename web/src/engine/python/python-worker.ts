// Runs Python jobs, with the command's own drivers.
import type { PyodideInterface } from "pyodide";
import tracer from "../../../../internal/judge/recording/tracer.py";
import driver from "../../../../internal/run/runner/drivers/driver.py";
import variants from "../../../../internal/run/runner/drivers/driver_variants.py";
import site from "../../../../internal/judge/source/leetcode.py";
import type { Ending, Job, PythonFiles, Ran } from "../messages.ts";
import { isStackOverflow, OUTSIDE, removeGlobals, say, serve, type Interpreter, type Referee } from "../referee.ts";
import { boot } from "./boot.ts";
import browser from "./browser.py";
import { Checkpoint } from "./checkpoint.ts";

/** Room beyond the judge's limit, for the interpreter and for the steps in which its memory grows. */
const OWN_MEMORY = 128 << 20;
/** A worker never gives memory back, so one that has grown this far is replaced. */
const BLOATED = 256 << 20;
const SIGINT = 2;

/** Takes the fields of browser.py's Job. They pass as plain values, which need no proxy. */
type RunJob = (mode: string, code: string, name: string, site: string, request: string, brief: boolean, args: string) => string;

/** The functions of browser.py. */
interface Browser {
  work: () => void;
  reseed: () => void;
  connect: (start: () => void, isOver: () => boolean) => RunJob;
}

/** What we use of Emscripten's file system. */
interface Files {
  mkdirTree(path: string): void;
  writeFile(path: string, text: string): void;
}

function parseReply(reply: string): Pick<Ran, "ending" | "exit" | "samples" | "value"> {
  const [ending, exit, samples, ...value] = reply.split("\0");
  return { ending: ending as Ending, exit, samples, value: value.join("\0") };
}

class Python implements Interpreter {
  readonly usualMilliseconds = 28;
  readonly work: () => void;
  readonly #reseed: () => void;
  readonly #runJob: RunJob;
  readonly #checkpoint: Checkpoint;
  readonly #files: Files;
  #referee?: Referee;
  #profiling = false;
  /** How the last wish for more memory was refused, in this job. */
  #refusal?: Ending;
  #memory = 0;
  #mostMemory = Infinity;

  constructor(pyodide: PyodideInterface) {
    this.#captureOutput(pyodide);
    this.#capMemory();
    const modules = { driver, driver_variants: variants, gridlock_site: site, gridlock_tracer: tracer, gridlock_browser: browser };
    this.#files = pyodide.FS as Files;
    this.#files.mkdirTree("/gridlock");
    for (const [name, text] of Object.entries(modules)) this.#files.writeFile(`/gridlock/${name}.py`, text);
    const { work, reseed, connect } = pyodide.runPython(`import sys; sys.path.insert(0, "/gridlock"); __import__("gridlock_browser")`) as Browser;
    this.work = work;
    this.#reseed = reseed;
    this.#runJob = connect(() => this.#referee?.start(), () => this.#referee?.isOver() ?? false);
    this.#interruptWhenDue(pyodide);
    this.#checkpoint = new Checkpoint(pyodide);
    this.#reseed();
  }

  #captureOutput(pyodide: PyodideInterface): void {
    const writer = (stream: 1 | 2) => {
      const decoder = new TextDecoder();
      return {
        write: (bytes: Uint8Array) => {
          this.#referee?.print(stream, decoder.decode(bytes, { stream: true }));
          return bytes.length;
        },
      };
    };
    pyodide.setStdout(writer(1));
    pyodide.setStderr(writer(2));
  }

  /** When memory cannot grow, Python raises MemoryError. */
  #capMemory(): void {
    const { prototype } = WebAssembly.Memory;
    const grow = Reflect.get<WebAssembly.Memory, "grow">(prototype, "grow");
    const growWithinLimit = (memory: WebAssembly.Memory, pages: number) => {
      const size = memory.buffer.byteLength + pages * 65536;
      this.#refusal = size > this.#mostMemory ? "out-of-memory" : "starved";
      if (size > this.#mostMemory) throw new RangeError("over the memory limit");
      const before = grow.call(memory, pages);
      this.#refusal = undefined;
      this.#memory = size;
      return before;
    };
    prototype.grow = function (this: WebAssembly.Memory, pages: number) {
      return growWithinLimit(this, pages);
    };
  }

  /**
   * Every few steps, Python reads a cell to see whether another thread has sent it a signal.
   * Sharing such a cell needs special headers, so ours looks at the clock itself.
   */
  #interruptWhenDue(pyodide: PyodideInterface): void {
    let reads = 0;
    const signal = () => (++reads % 16 === 0 && (this.#referee?.isOver() || this.#profiling) ? SIGINT : 0);
    const cell = Object.defineProperty({}, 0, { get: signal, set: () => undefined });
    pyodide.setInterruptBuffer(cell as Int32Array);
  }

  reset(): boolean {
    if (!this.#checkpoint.restore()) return false;
    this.#reseed();
    return true;
  }

  run(job: Job, referee: Referee): ReturnType<Interpreter["run"]> {
    this.#referee = referee;
    this.#profiling = job.mode === "profile";
    this.#refusal = undefined;
    this.#mostMemory = job.mostMemory + OWN_MEMORY;
    try {
      for (const { path, text } of job.files ?? []) this.#files.writeFile(path, text);
      const args = job.args?.join("\n") ?? "";
      const reply = parseReply(this.#runJob(job.mode, job.code, job.function, job.site, job.request, job.brief, args));
      const ending = reply.ending === "finished" ? reply.ending : (this.#refusal ?? reply.ending);
      return Promise.resolve({ ran: { ...reply, ...referee.conclude(ending) }, usable: this.#memory < BLOATED && !this.#refusal });
    } catch (error) {
      // The interpreter itself has failed, and cannot go on.
      const overflowed = isStackOverflow(error);
      const ran = referee.conclude(overflowed ? "overflowed" : (this.#refusal ?? "broken"));
      ran.stderr = overflowed ? "RecursionError: stack overflow" : String(error);
      return Promise.resolve({ ran, usable: false });
    } finally {
      this.#referee = undefined;
      this.#profiling = false;
    }
  }
}

async function start(files: PythonFiles, port: MessagePort): Promise<void> {
  const { pyodide, made } = await boot(files);
  serve(port, new Python(pyodide));
  removeGlobals(OUTSIDE);
  say(port, { kind: "ready", snapshot: made });
}

onmessage = ({ data, ports: [port] }: MessageEvent<PythonFiles>) => {
  if (port) start(data, port).catch((error: unknown) => say(port, { kind: "failed", reason: String(error) }));
};
