// The workers that run the learner's code. Without special headers a page cannot interrupt
// a worker, so one that overruns is replaced, and a spare is always kept warm.
import { once } from "./assets.ts";
import type { FromWorker, Job, Ran, ToWorker } from "./messages.ts";

/** How long a job may take before its clock starts, and how long a worker has to stop by itself. */
const LOAD_TIME = 3000;
const GRACE = 700;

/** A worker that has started, and waits for jobs. */
export interface Sandbox {
  port: MessagePort;
  end(): void;
  /** Says whether the worker's process is gone, as when it has used up all memory. */
  hasCrashed?(): Promise<boolean>;
  /** Says whether another worker's crash has taken this one along. */
  isLost?(): boolean;
}

export type Runtime = () => Promise<Sandbox>;

/** Waits for a worker's next message, which must be of a kind. */
export function receive<Kind extends FromWorker["kind"]>(port: MessagePort, kind: Kind): Promise<Extract<FromWorker, { kind: Kind }>> {
  return new Promise((resolve, reject) => {
    port.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === kind) resolve(data as Extract<FromWorker, { kind: Kind }>);
      else reject(new Error(data.kind === "failed" ? data.reason : data.kind));
    };
  });
}

export class Pool {
  #spare?: Promise<Sandbox>;
  readonly #start: Runtime;

  constructor(start: Runtime) {
    this.#start = start;
  }

  /** Loads the runtime, and says how many times longer code takes here than under the command. */
  readonly slowness = once(async () => {
    const sandbox = await this.#start();
    sandbox.port.postMessage("measure" satisfies ToWorker);
    const { slowness } = await receive(sandbox.port, "measured");
    this.#spare = Promise.resolve(sandbox);
    return slowness;
  });

  /** Each lease begins with a worker that has run nobody's code. */
  lease(): Lease {
    return new Lease(() => {
      const taken = this.#spare?.then((spare) => (spare.isLost?.() ? this.#start() : spare), this.#start) ?? this.#start();
      this.#spare = taken.then(this.#start);
      this.#spare.catch(() => undefined); // whoever takes it tries again
      return taken;
    });
  }
}

/** The jobs of one run, one at a time. */
export class Lease {
  readonly #take: Runtime;
  #sandbox?: Promise<Sandbox>;
  #spoiled = false;
  #ended = false;
  #queue: Promise<unknown> = Promise.resolve();
  #watchdog?: number;

  constructor(take: Runtime) {
    this.#take = take;
  }

  run(job: Job): Promise<Ran> {
    const ran = this.#queue
      .then(() => this.#runNow(job))
      .catch((error: unknown): Ran => {
        this.#discard();
        return { ending: "broken", milliseconds: 0, stderr: String(error) };
      });
    this.#queue = ran;
    return ran;
  }

  end(): void {
    this.#ended = true;
    clearTimeout(this.#watchdog);
    this.#discard();
  }

  #discard(): void {
    this.#sandbox?.then((sandbox) => sandbox.end()).catch(() => undefined);
    this.#sandbox = undefined;
    this.#spoiled = false;
  }

  async #runNow(job: Job): Promise<Ran> {
    if (this.#ended) throw new Error("stopped");
    if (job.alone && this.#spoiled) this.#discard();
    const sandbox = await (this.#sandbox ??= this.#take());
    this.#spoiled ||= job.spoils && job.mode !== "compile";
    const answer = await this.#ask(sandbox, job);
    if (answer?.usable) return answer.ran;
    const crashed = !answer && (await sandbox.hasCrashed?.());
    this.#discard();
    return answer?.ran ?? { ending: crashed ? "starved" : "timed-out", milliseconds: job.milliseconds };
  }

  /** Gives nothing if the worker overruns. */
  #ask({ port }: Sandbox, job: Job): Promise<Extract<FromWorker, { kind: "ran" }> | undefined> {
    return new Promise((resolve, reject) => {
      const giveUpAfter = (milliseconds: number) => {
        clearTimeout(this.#watchdog);
        // The second timer lets in an answer that came while the page was busy.
        this.#watchdog = window.setTimeout(() => (this.#watchdog = window.setTimeout(() => resolve(undefined), 20)), milliseconds);
      };
      port.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (data.kind === "started") return giveUpAfter(job.milliseconds + GRACE);
        clearTimeout(this.#watchdog);
        if (data.kind === "ran") resolve(data);
        else reject(new Error(data.kind === "failed" ? data.reason : data.kind));
      };
      giveUpAfter(job.milliseconds + LOAD_TIME);
      port.postMessage(job satisfies ToWorker);
    });
  }
}
