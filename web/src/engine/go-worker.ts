// Starts the Go engine, and passes its messages on: jobs to the workers that run code, and the rest to the page.
import "go-runtime";
import { Lease } from "./lease.ts";
import { borrow } from "./lending.ts";
import type { FromGo, Job, ToGo } from "./messages.ts";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Takes a line of JSON. */
type Receiver = (message: string) => void;

/** A call that runs code has a line on which to borrow workers, and those that it has so far. */
interface Borrower {
  line: MessagePort;
  leases: Map<string, Lease>;
}

/** By the id of the call. */
const borrowers = new Map<number, Borrower>();
let engine: Receiver | undefined;

function toEngine(message: ToGo): void {
  engine?.(JSON.stringify(message));
}

function toPage(message: FromGo): void {
  postMessage(message);
}

function leaseFor({ line, leases }: Borrower, { language, trusted }: Job): Lease {
  const key = `${language} ${trusted}`;
  const lease = leases.get(key) ?? new Lease(() => borrow(line, language));
  leases.set(key, lease);
  return lease;
}

function fromEngine(text: string): void {
  const message = JSON.parse(text) as FromGo & { id: number };
  const { id, job, result, error } = message;
  const borrower = borrowers.get(id);
  if (job) {
    if (borrower) void leaseFor(borrower, job).run(job).then((ran) => toEngine({ id: job.id, ran }));
    return;
  }
  if (result ?? error) {
    for (const lease of borrower?.leases.values() ?? []) lease.end();
    borrowers.delete(id);
  }
  toPage(message);
}

onmessage = ({ data, ports: [line] }: MessageEvent<ToGo>) => {
  if (line) borrowers.set(data.id, { line, leases: new Map() });
  toEngine(data);
};

/** web/wasm/main.go calls this once, with its own receiver, and gets ours. */
function connectEngine(receiver: Receiver): Receiver {
  engine = receiver;
  toPage({ ready: true });
  return fromEngine;
}

async function run(): Promise<never> {
  const response = await fetch("engine.wasm");
  if (!response.ok) throw new Error(`engine.wasm: ${response.status}`);
  const go = new Go();
  // Not as a stream, which would need the host to know the type of a .wasm file.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
  Object.assign(globalThis, { connectEngine });
  await go.run(instance);
  throw new Error("the engine has stopped");
}

run().catch((error: unknown) => toPage({ error: String(error) }));
