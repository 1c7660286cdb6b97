// Gives the jobs of one call to a worker, and holds it to their time. This runs beside the Go
// engine and not in the page, as a check makes thousands of jobs and each thread on the way delays them.
import { type FromWorker, type Job, loadsFirst, type Ran, type ToWorker } from "./messages.ts";
import type { Runtime, Sandbox } from "./pool.ts";

/** How long a job may take before its clock starts, and how long a worker has to stop by itself. */
const LOAD_TIME = 3000;
const GRACE = 700;
/** How often a worker is looked at during a long job. A crash sends no message. */
const PULSE = 1500;

type Answer = Extract<FromWorker, { kind: "ran" }>;

const CRASHED: Answer = { kind: "ran", ran: { ending: "starved", milliseconds: 0 }, usable: false };

/** A worker may still be busy with what a job left behind, and then never answers. */
function resets({ port }: Sandbox): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(resolve, GRACE, false);
    port.onmessage = ({ data }: MessageEvent<FromWorker>) => resolve(data.kind === "reset" && data.isClean);
    port.postMessage("reset" satisfies ToWorker);
  });
}

/** Runs jobs one at a time. */
export class Lease {
  readonly #take: Runtime;
  #sandbox?: Promise<Sandbox>;
  #dirty = false;
  #ended = false;
  #queue: Promise<unknown> = Promise.resolve();
  #watchdog?: number;
  #pulse?: number;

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
    clearInterval(this.#pulse);
    clearTimeout(this.#watchdog);
    this.#discard();
  }

  #discard(): void {
    this.#sandbox?.then((sandbox) => sandbox.end()).catch(() => undefined);
    this.#sandbox = undefined;
    this.#dirty = false;
  }

  /** Has the worker undo what its jobs have done, or else replaces it. */
  async #clean(): Promise<void> {
    const sandbox = await this.#sandbox;
    if (sandbox && (await resets(sandbox))) this.#dirty = false;
    else this.#discard();
  }

  async #runNow(job: Job): Promise<Ran> {
    if (job.needsClean && this.#dirty) await this.#clean();
    if (this.#ended) throw new Error("stopped");
    const sandbox = await (this.#sandbox ??= this.#take());
    this.#dirty ||= job.dirties && job.mode !== "compile";
    const answer = await this.#ask(sandbox, job).finally(() => clearInterval(this.#pulse));
    if (answer?.usable) return answer.ran;
    const crashed = !answer && (await sandbox.hasCrashed());
    this.#discard();
    if (crashed) return CRASHED.ran;
    return answer?.ran ?? { ending: "timed-out", milliseconds: job.milliseconds };
  }

  /** Gives nothing if the worker overruns. */
  #ask(sandbox: Sandbox, job: Job): Promise<Answer | undefined> {
    const { port } = sandbox;
    return new Promise((resolve, reject) => {
      const lookForCrash = async () => {
        if (await sandbox.hasCrashed()) resolve(CRASHED);
      };
      if (job.milliseconds > PULSE) this.#pulse = self.setInterval(() => void lookForCrash(), PULSE);
      const giveUpAfter = (milliseconds: number) => {
        clearTimeout(this.#watchdog);
        // The second timer lets in an answer that came while the page was busy.
        this.#watchdog = self.setTimeout(() => (this.#watchdog = self.setTimeout(() => resolve(undefined), 20)), milliseconds);
      };
      port.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (data.kind === "started") return giveUpAfter(job.milliseconds + GRACE);
        clearTimeout(this.#watchdog);
        if (data.kind === "ran") resolve(data);
        else reject(new Error(data.kind === "failed" ? data.reason : data.kind));
      };
      giveUpAfter(job.milliseconds + (loadsFirst(job) ? LOAD_TIME : GRACE));
      port.postMessage(job satisfies ToWorker);
    });
  }
}
