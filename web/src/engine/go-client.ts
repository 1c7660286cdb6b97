import { assetUrl } from "./assets.ts";
import type { RunListener } from "./api.ts";
import { lend } from "./lending.ts";
import type { Call, FromGo, Result, ToGo } from "./messages.ts";
import type { Pools } from "./pool.ts";

export interface CallListener extends RunListener {
  /** Where a call that runs code gets its workers. */
  workers?: Pools;
}

interface Pending extends CallListener {
  resolve: (result: Result) => void;
  reject: (reason: unknown) => void;
}

/** The page's end of the Go engine. If the engine fails, the next call starts another. */
export class GoClient {
  #worker?: Worker;
  /** What waits for the engine to load, until it has. */
  #unsent?: [ToGo, MessagePort[]][];
  #pending = new Map<number, Pending>();
  #lastId = 0;

  load(): void {
    this.#worker ??= this.#start();
  }

  async call(call: Call, listener: CallListener = {}): Promise<Result> {
    const { signal, workers } = listener;
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    const ended = new AbortController();
    const cancel = () => {
      this.#send({ id, cancel: true });
      this.#pending.get(id)?.reject(signal?.reason);
    };
    signal?.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#pending.set(id, { ...listener, resolve, reject });
        this.load();
        this.#send({ id, call }, workers ? [lend(workers, ended.signal)] : []);
      });
    } finally {
      ended.abort();
      this.#pending.delete(id);
      signal?.removeEventListener("abort", cancel);
    }
  }

  #start(): Worker {
    const worker = new Worker(assetUrl("go-worker.js"));
    worker.onmessage = (event: MessageEvent<FromGo>) => this.#receive(event.data);
    worker.onerror = (event) => this.#fail(event.message || "the engine could not be loaded");
    this.#unsent = [];
    return worker;
  }

  #send(message: ToGo, ports: MessagePort[] = []): void {
    if (this.#unsent) this.#unsent.push([message, ports]);
    else this.#worker?.postMessage(message, ports);
  }

  #receive(message: FromGo): void {
    if (message.ready) {
      const unsent = this.#unsent ?? [];
      this.#unsent = undefined;
      for (const waiting of unsent) this.#send(...waiting);
      return;
    }
    if (message.id === undefined) return this.#fail(message.error);
    const pending = this.#pending.get(message.id);
    const { result, error, progress, early } = message;
    if (result) pending?.resolve(result);
    if (error) pending?.reject(new Error(error));
    if (progress) pending?.onProgress?.(progress);
    if (early) pending?.onVerdict?.(early);
  }

  #fail(reason?: string): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const pending of this.#pending.values()) pending.reject(new Error(reason));
  }
}
