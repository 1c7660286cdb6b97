// The workers that run the learner's code. Without special headers a page cannot interrupt
// a worker, so one that overruns is replaced, and a spare is always kept warm.
import type { CodeLanguage } from "./api.ts";
import { once } from "./assets.ts";
import type { FromWorker, ToWorker } from "./messages.ts";

/** A worker that has started, and waits for jobs. */
export interface Sandbox {
  port: MessagePort;
  end(): void;
  /** Says whether the worker's process is gone, as when it has used up all memory. */
  hasCrashed(): Promise<boolean>;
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

export type Pools = Record<CodeLanguage, Pool>;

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

  /** Gives a worker that has run nobody's code, and starts the next spare. */
  readonly take: Runtime = () => {
    const taken = this.#spare?.then((spare) => (spare.isLost?.() ? this.#start() : spare), this.#start) ?? this.#start();
    this.#spare = taken.then(this.#start);
    this.#spare.catch(() => undefined); // whoever takes it tries again
    return taken;
  };
}
