// What passes between the page, the Go engine (web/internal/engine) and the workers that run code.
import type { CodeLanguage, Described, Folder, InputSource, Judged, Lang, Made, MakeRequest, NoVerdict, Refused, Solved, Stepped, Text } from "./api.ts";

/** Each method takes only the fields that it needs. */
export interface Call extends Partial<Folder & MakeRequest> {
  method: "solve" | "check" | "examples" | "input" | "step" | "make" | "describe" | "zip" | "unzip";
  lang?: Lang;
  problem?: string;
  input?: InputSource;
  slowness?: Partial<Record<CodeLanguage, number>>;
  /** In base64. */
  zip?: string;
}

/** One field is set. */
export interface Result {
  solved?: Solved;
  judged?: Judged;
  stepped?: Stepped;
  described?: Described;
  made?: Made;
  /** The data is in base64. */
  zipped?: { name: string; data: string };
  refused?: Refused;
  noVerdict?: NoVerdict;
}

/** The id is that of a call, but with `ran` that of a job. */
export type ToGo = { id: number } & ({ call: Call } | { cancel: true } | { ran: Ran });

/** One field is set beside the id. An error without an id is the end of the engine. */
export interface FromGo {
  id?: number;
  ready?: true;
  result?: Result;
  error?: string;
  progress?: Text;
  early?: Judged;
  job?: Job;
}

/** One run of the learner's code. */
export interface Job {
  id: number;
  language: CodeLanguage;
  /** Whether the code is a folder's own, such as its reference. That shares no worker with a solution. */
  trusted: boolean;
  /** "pace" runs no code, but measures the present speed. */
  mode: "compile" | "run" | "watch" | "profile" | "pace";
  code: string;
  /** The function to call, or "" for a program. */
  function: string;
  /** The version of Python for which the code gets LeetCode's surroundings, or "". */
  site: string;
  /** The bytes that the judge allows the code's own data. */
  mostMemory: number;
  /** As package protocol spells it; for "watch", the tracer's job as JSON. */
  request: string;
  milliseconds: number;
  /** The limits on standard output and error, in bytes. */
  mostOutput: number;
  mostErrors: number;
  allPrints: boolean;
  /** Nobody will read the message of a crash. */
  brief: boolean;
  /** It needs a worker that no job has made dirty. */
  needsClean: boolean;
  /** It may change its worker in a way that the next job would see. */
  dirties: boolean;
  /** For a checker or a generator: its arguments, and the files that they name. */
  args?: string[];
  files?: { path: string; text: string }[];
  /** Cases to run in place of the request, until one does not give its answer. They share the time. */
  batch?: { request: string; answer: string }[];
}

/**
 * Whether a job does work of unknown length before its clock starts, so that the worker says "started" then.
 * A program's clock starts at once, and it is spared the message, which costs as much as a small case.
 */
export function loadsFirst(job: Job): boolean {
  if (job.batch) return false;
  return job.mode !== "run" || job.function !== "";
}

/**
 * "out-of-memory" is the judge's limit. "starved" and "overflowed" are the browser's, on
 * memory and on the stack. "broken" is any other failure of the runtime.
 */
export type Ending = "finished" | "failed" | "timed-out" | "flooded" | "out-of-memory" | "starved" | "overflowed" | "broken";

export interface Ran {
  ending: Ending;
  milliseconds: number;
  /** What the function returned, as the drivers spell it; for "watch", the recording. */
  value?: string;
  stdout?: string;
  stderr?: string;
  /** The bytes on both streams, also those that were dropped. */
  printed?: number;
  exit?: string;
  /** For "profile": a line's number and a weight, on each line. */
  samples?: string;
  /** For "starved": the line on which JavaScript was stopped for making something too large. */
  grewOnLine?: number;
  /** For a batch: how many of its first cases gave their answers. */
  right?: number;
  /** For "pace": how many times longer code takes now than under the command. */
  slowness?: number;
}

/** What a worker says through its port. */
export type FromWorker =
  | { kind: "ready"; snapshot?: Uint8Array }
  | { kind: "measured"; slowness: number }
  | { kind: "reset"; isClean: boolean }
  | { kind: "started" }
  | { kind: "ran"; ran: Ran; usable: boolean }
  | { kind: "failed"; reason: string };

export type ToWorker = Job | "measure" | "reset";

/** The first message to a Python worker, which asks the network for nothing. */
export interface PythonFiles {
  wasm: WebAssembly.Module;
  library: Blob;
  /** The memory of an interpreter that has started. From it, another starts many times sooner. */
  snapshot?: Blob;
}
