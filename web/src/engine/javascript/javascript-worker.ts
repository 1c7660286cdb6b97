// Runs JavaScript jobs as driver.cjs does under Node.
import { callEach, returnEntry } from "../../../../internal/run/runner/drivers/driver_call.cjs";
import type { Ending, Job, Ran } from "../messages.ts";
import { isStackOverflow, OUTSIDE, removeGlobals, say, serve, type Referee } from "../referee.ts";
import { inspect } from "./inspect.ts";
import { Node } from "./node.ts";

const FILE = "solution.js";
/** The lines that `new Function` puts before the code. */
const HEADER_LINES = 2;
/** Thrown through the learner's code to end it. */
const STOP = new Error("stopped");

/** So many small arrays in a queue take about the judge's memory. limits.go puts the number in words. */
const MOST_ITEMS = 10_000_000;

type Body = (this: unknown, ...moduleValues: unknown[]) => unknown;

const realTimeout = setTimeout.bind(globalThis);
const report = reportError.bind(globalThis);

/** A fixed piece of the kind of work that solutions do. It allocates little, as that is too unsteady to time. */
function work(): void {
  const row = new Int32Array(1000);
  for (let r = 0; r < 3000; r++) {
    for (let c = 1; c < row.length; c++) row[c] = Math.min(row[c] ?? 0, row[c - 1] ?? 0) + 1;
  }
}

let compiled: { text: string; body: Body } | undefined;

function compile(job: Job): Body {
  const ending = job.function && job.mode !== "compile" ? returnEntry(job.function) : "";
  const text = `${job.code.replace(/^#!/, "//")}${ending}\n//# sourceURL=${FILE}`;
  if (compiled?.text !== text) {
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- running the learner's code is the purpose
    compiled = { text, body: new Function("require", "module", "exports", "__filename", "__dirname", text) as Body };
  }
  return compiled.body;
}

/** A syntax error has no stack, but the browser names its line when it is reported. */
function describeSyntaxError(error: unknown, code: string): string {
  let line = 0;
  const note = (event: ErrorEvent) => {
    event.preventDefault();
    line = event.lineno - HEADER_LINES;
  };
  addEventListener("error", note, { once: true });
  report(error);
  const lines = code.trimEnd().split("\n");
  line = Math.min(line, lines.length);
  return line > 0 ? `${FILE}:${line}\n${lines[line - 1]}\n\n${String(error)}` : String(error);
}

/** Gives the message, and the learner's own frames as Node shows them. */
function describe(error: unknown): string {
  if (!(error instanceof Error)) return `Uncaught ${inspect(error)}`;
  const frames = [...(error.stack ?? "").matchAll(/^(?:\s*at )?(?:(\S+?)(?: \(|@))?.*?solution\.js:(\d+):(\d+)/gm)].slice(0, 10);
  const show = ([, name = "eval", line, column]: RegExpMatchArray) => {
    const place = `${FILE}:${Number(line) - HEADER_LINES}:${column}`;
    return /eval$|anonymous/.test(name) ? `    at ${place}` : `    at ${name} (${place})`;
  };
  return [String(error), ...frames.map(show)].join("\n");
}

function countItems(value: unknown): number {
  if (typeof value === "string" || Array.isArray(value)) return value.length;
  return value instanceof Set || value instanceof Map ? value.size : 0;
}

/** Lets every promise that can settle do so. */
const settle = (() => {
  const { port1, port2 } = new MessageChannel();
  return () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
})();

/** One run of the code. The first way in which it ends is the one that counts. */
class Run {
  readonly #job: Job;
  readonly #referee: Referee;
  readonly #node: Node;
  #end?: Pick<Ran, "ending" | "value" | "exit" | "grewOnLine">;
  #exiting = false;
  #ticks = 0;

  constructor(job: Job, referee: Referee) {
    this.#job = job;
    this.#referee = referee;
    this.#node = new Node(job.function ? "" : job.request, {
      args: job.args,
      files: job.files,
      print: (stream, text) => {
        if (this.#end) throw STOP;
        referee.print(stream, text);
        this.#inTime();
      },
      exit: (status) => {
        this.#exit(status);
        throw STOP;
      },
    });
  }

  /** The engine puts a call of this into each loop: see guard.go. */
  #inTime(): true {
    if ((++this.#ticks & 255) === 0 && this.#referee.isOver()) this.#end ??= { ending: "failed" };
    if (this.#end) throw STOP;
    return true;
  }

  /** And a call of this before each statement that may make something larger: see growth.go. */
  #fits(value: unknown, line: number): true {
    if (countItems(value) <= MOST_ITEMS) return true;
    this.#end ??= { ending: "starved", grewOnLine: line };
    throw STOP;
  }

  #exit(status: number): void {
    if (this.#exiting) return;
    this.#exiting = true;
    this.#node.process.emit("exit", status);
    this.#end ??= { ending: status || this.#job.function ? "failed" : "finished", exit: status ? `exit status ${status}` : "" };
  }

  fail(error: unknown): void {
    if (this.#end) return;
    // Firefox throws the bare words.
    const starved = error === "out of memory" || (error instanceof RangeError && error.message.includes("allocation failed"));
    const ending: Ending = isStackOverflow(error) ? "overflowed" : starved ? "starved" : "failed";
    this.#end = { ending };
    this.#referee.print(2, describe(error));
  }

  #load(): unknown {
    const module = { exports: {} };
    const require = Object.assign(this.#node.require, { main: this.#job.function ? undefined : module });
    Object.assign(globalThis, this.#node.globals(), {
      $inTime: () => this.#inTime(),
      $fits: (value: unknown, line: number) => this.#fits(value, line),
    });
    return compile(this.#job).call(module.exports, require, module, module.exports, `/${FILE}`, "/");
  }

  #call(): void {
    const solution = this.#load() as (...args: unknown[]) => unknown;
    const value = callEach(solution, this.#job.request, () => this.#referee.start(), inspect);
    this.#end ??= { ending: "finished", value };
  }

  async #feed(): Promise<void> {
    this.#referee.start();
    this.#load();
    const usesPromises = /\b(?:async|Promise|then|nextTick|queueMicrotask)\b/.test(this.#job.code);
    do {
      if (usesPromises) await settle();
    } while (!this.#end && !this.#referee.isOver() && this.#node.runNextTask());
    // A rejection that nobody handles is told a little later.
    if (usesPromises) await new Promise((resolve) => realTimeout(resolve));
    if (!this.#end) this.#exit(this.#node.process.exitCode);
  }

  async complete(): Promise<Ran> {
    try {
      if (this.#job.function) this.#call();
      else await this.#feed();
    } catch (error) {
      this.fail(error);
    }
    return { ...this.#end, ...this.#referee.conclude(this.#end?.ending ?? "failed") };
  }
}

function checkSyntax(job: Job): Ran {
  try {
    compile(job);
    return { ending: "finished", milliseconds: 0 };
  } catch (error) {
    return { ending: "failed", milliseconds: 0, stderr: describeSyntaxError(error, job.code) };
  }
}

function start(port: MessagePort): void {
  // The last three are names that a solution may give to a variable without declaring it.
  removeGlobals([...OUTSIDE, "name", "location", "origin"]);
  const usualGlobals = new Set(Object.keys(globalThis));
  let current: Run | undefined;
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    if (event.reason !== STOP) current?.fail(event.reason);
  });
  serve(port, {
    work,
    usualMilliseconds: 6,
    async run(job, referee) {
      if (job.mode === "compile") return { ran: checkSyntax(job), usable: true };
      current = new Run(job, referee);
      const ran = await current.complete();
      // A variable that was never declared would outlive the case.
      for (const name of Object.keys(globalThis)) if (!usualGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
      return { ran, usable: true };
    },
  });
  say(port, { kind: "ready" });
}

onmessage = ({ ports: [port] }) => port && start(port);
