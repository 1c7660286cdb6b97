// What both kinds of worker do around the learner's code: they hold it to its limits, and keep its output.
import { type Ending, type FromWorker, type Job, loadsFirst, type Ran, type ToWorker } from "./messages.ts";

// Taken now, as the learner's code could replace them.
const now = performance.now.bind(performance);
const { min, max } = Math;

const HEAD = 64 << 10;
const TAIL = 8 << 10;
/** How much is kept of a function's prints on the learner's own input. */
const LONG_HEAD = 1 << 20;

/** The start and the end of a stream. */
class Capture {
  size = 0;
  #head = "";
  #tail = "";
  readonly #keep: number;

  constructor(keep: number) {
    this.#keep = keep;
  }

  add(text: string): void {
    const room = max(this.#keep - this.#head.length, 0);
    this.size += text.length;
    this.#head += text.slice(0, room);
    this.#tail += text.slice(room);
    if (this.#tail.length > 2 * TAIL) this.#tail = this.#tail.slice(-TAIL);
  }

  toString(): string {
    const dropped = this.size > this.#head.length + this.#tail.length;
    return this.#head + (dropped ? "\n…\n" : "") + this.#tail;
  }
}

/** Watches one job. */
export class Referee {
  readonly #job: Job;
  readonly #port: MessagePort;
  readonly #stdout: Capture;
  readonly #stderr = new Capture(HEAD);
  #began = now();
  #deadline: number;
  /** The first limit that was reached. It stands, whatever the code does then. */
  #stopped?: Ending;

  constructor(job: Job, port: MessagePort) {
    this.#job = job;
    this.#port = port;
    const prints = job.allPrints ? LONG_HEAD : HEAD;
    this.#stdout = new Capture(job.function ? prints : job.mostOutput); // a program's output is judged whole
    // Compiling the code, and making its input, must not use up a short limit.
    this.#deadline = this.#began + max(job.milliseconds, 500);
  }

  /** Starts the clock. */
  start(): void {
    if (loadsFirst(this.#job)) say(this.#port, { kind: "started" });
    this.#began = now();
    this.#deadline = this.#began + this.#job.milliseconds;
  }

  stop(ending: Ending): void {
    this.#stopped ??= ending;
  }

  isOver(): boolean {
    if (now() > this.#deadline) this.stop("timed-out");
    return this.#stopped !== undefined;
  }

  print(stream: 1 | 2, text: string): void {
    (stream === 1 ? this.#stdout : this.#stderr).add(text);
    if (this.#stdout.size > this.#job.mostOutput || this.#stderr.size > this.#job.mostErrors) this.stop("flooded");
  }

  conclude(ending: Ending): Ran {
    if (ending === "finished") this.isOver();
    return {
      ending: this.#stopped ?? ending,
      milliseconds: now() - this.#began,
      stdout: this.#stdout.toString(),
      stderr: this.#stderr.toString(),
      printed: this.#stdout.size + this.#stderr.size,
    };
  }
}

export function say(port: MessagePort, message: FromWorker): void {
  port.postMessage(message);
}

export interface Interpreter {
  /** A fixed piece of work, to measure the browser's speed by. */
  work(): void;
  /** What that takes under the command on a judge-like machine: see docs/workbench.md. */
  usualMilliseconds: number;
  /** Undoes all that jobs have done, and says whether it could. */
  reset?(): boolean;
  run(job: Job, referee: Referee): Promise<{ ran: Ran; usable: boolean }>;
}

/** Does the work over and over, and says how many times longer than usual each round took. */
function measure(interpreter: Interpreter): number[] {
  interpreter.work(); // the first round also compiles it
  const rounds = [];
  for (const end = now() + 150; rounds.length < 3 || now() < end; ) {
    const began = now();
    interpreter.work();
    rounds.push((now() - began) / interpreter.usualMilliseconds);
  }
  return rounds;
}

/** Runs a batch as far as its first case that is not plainly right. */
async function countRight(job: Job, port: MessagePort, interpreter: Interpreter): Promise<FromWorker> {
  const began = now();
  let right = 0;
  let usable = true;
  for (const { request, answer } of job.batch ?? []) {
    const single = { ...job, request, milliseconds: job.milliseconds - (now() - began) };
    const outcome = await interpreter.run(single, new Referee(single, port));
    const got = job.function ? outcome.ran.value : outcome.ran.stdout;
    usable = outcome.usable;
    if (!usable || outcome.ran.ending !== "finished" || got?.trim() !== answer) break;
    right++;
  }
  return { kind: "ran", ran: { ending: "finished", milliseconds: now() - began, right }, usable };
}

export function serve(port: MessagePort, interpreter: Interpreter): void {
  const answer = async (message: ToWorker): Promise<FromWorker> => {
    // The best round is the browser's speed, and the mean shows how busy the machine is just now.
    if (message === "measure") return { kind: "measured", slowness: min(...measure(interpreter)) };
    if (message === "reset") return { kind: "reset", isClean: interpreter.reset?.() ?? false };
    if (message.batch) return countRight(message, port, interpreter);
    if (message.mode === "pace") {
      const rounds = measure(interpreter);
      const slowness = rounds.reduce((sum, round) => sum + round) / rounds.length;
      return { kind: "ran", ran: { ending: "finished", milliseconds: 0, slowness }, usable: true };
    }
    return { kind: "ran", ...(await interpreter.run(message, new Referee(message, port))) };
  };
  port.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    answer(data).then(
      (reply) => say(port, reply),
      (error: unknown) => say(port, { kind: "failed", reason: String(error) }),
    );
  };
}

/** Chromium and Safari throw a RangeError, and Firefox an InternalError. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /Maximum call stack|too much recursion|too many (function )?arguments/.test(error.message);
}

/** Takes some of the worker's globals away, also from its prototypes. */
export function removeGlobals(names: string[]): void {
  for (let owner: object | null = globalThis; owner; owner = Object.getPrototypeOf(owner) as object | null) {
    for (const name of names) Reflect.deleteProperty(owner, name);
  }
}

/** What would let code reach the network, the site's storage or other pages. */
export const OUTSIDE = [
  ...["fetch", "XMLHttpRequest", "WebSocket", "WebSocketStream", "WebTransport", "EventSource", "importScripts"],
  ...["indexedDB", "caches", "navigator", "webkitRequestFileSystem", "webkitRequestFileSystemSync"],
  ...["BroadcastChannel", "Worker", "Notification", "postMessage", "close"],
];
