import type { Code, CodeLanguage, Engine, Files, Lesson, Problem, PythonState, RunListener } from "./api.ts";
import { fetchJson, keepOffline } from "./assets.ts";
import { fromBase64, toBase64 } from "./base64.ts";
import { frameRuntime } from "./frames.ts";
import { GoClient } from "./go-client.ts";
import type { Call, Result } from "./messages.ts";
import { Pool } from "./pool.ts";
import { javascript, python } from "./runtimes.ts";

/** How long the first screen has the network to itself. */
const HEAD_START = 1000;

function expected<T>(value: T | undefined, result: Result): T {
  if (value === undefined) throw new Error(result.refused?.message ?? "the engine gave no answer");
  return value;
}

/** Waits for a promise, but no longer than until the signal. */
async function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  signal.throwIfAborted();
  await Promise.race([promise, new Promise((resolve) => signal.addEventListener("abort", resolve))]);
  signal.throwIfAborted();
  return promise;
}

/** Those of the code, and of its folder's programs. */
function languagesOf({ language, folder }: Code): Set<CodeLanguage> {
  const languages = new Set([language]);
  for (const path of Object.keys(folder?.files ?? {})) {
    if (/\.py$/i.test(path)) languages.add("python");
    if (/\.c?js$/i.test(path)) languages.add("javascript");
  }
  return languages;
}

export function startEngine(): Engine {
  const go = new GoClient();
  const pools = { python: new Pool(frameRuntime(python)), javascript: new Pool(frameRuntime(javascript)) };
  const pythonListeners: ((state: PythonState) => void)[] = [];
  let pythonState: PythonState = "idle";
  let running: AbortController | undefined;

  function setPython(state: PythonState): void {
    if (state === pythonState) return;
    pythonState = state;
    for (const listener of pythonListeners) listener(state);
  }

  function loadTheRest(): void {
    go.load();
    keepOffline();
  }

  function loadPython(): void {
    if (pythonState === "ready") return;
    setPython("loading");
    pools.python.slowness().then(
      () => setPython("ready"),
      () => setPython("failed"),
    );
  }

  async function runCode(request: Code, how: Pick<Call, "method" | "input">, listener: RunListener): Promise<Result> {
    running?.abort();
    running = new AbortController();
    const signal = AbortSignal.any(listener.signal ? [running.signal, listener.signal] : [running.signal]);
    go.load();
    const slowness: Call["slowness"] = {};
    for (const needed of languagesOf(request)) {
      if (needed === "python") loadPython();
      slowness[needed] = await unlessAborted(pools[needed].slowness(), signal);
    }
    const { problem, folder, language, code, lang } = request;
    return go.call({ ...how, ...folder, problem, language, code, lang, slowness }, { ...listener, signal, workers: pools });
  }

  return {
    async problems(lang) {
      const problems = await fetchJson<Problem[]>(`problems-${lang}.json`);
      setTimeout(loadTheRest, HEAD_START);
      return problems;
    },
    lesson: (problem, language, lang) => fetchJson<Lesson>(`lesson-${problem}-${language}-${lang}.json`),
    async solve(problem, input, lang) {
      const result = await go.call({ method: "solve", problem, input, lang });
      return expected(result.solved ?? result.refused, result);
    },
    async run(request, listener = {}) {
      const { on } = request;
      const result = await runCode(request, typeof on === "string" ? { method: on } : { method: "input", input: on }, listener);
      return expected(result.judged ?? result.noVerdict ?? result.refused, result);
    },
    async step(request, signal) {
      const result = await runCode(request, { method: "step", input: request.input }, { signal });
      return expected(result.stepped ?? result.noVerdict ?? result.refused, result);
    },
    practice: (problem) => fetchJson<Files>(`files-${problem}.json`),
    async make(request) {
      const result = await go.call({ method: "make", ...request });
      return expected(result.made ?? result.refused, result);
    },
    async describe(folder, lang) {
      const result = await go.call({ method: "describe", ...folder, lang });
      return expected(result.described ?? result.refused, result);
    },
    async zip(folder) {
      const result = await go.call({ method: "zip", ...folder });
      const { name, data } = expected(result.zipped, result);
      return new File([fromBase64(data)], name, { type: "application/zip" });
    },
    async unzip(file, lang) {
      const zip = toBase64(new Uint8Array(await file.arrayBuffer()));
      const result = await go.call({ method: "unzip", title: file.name.replace(/\.zip$/i, ""), zip, lang });
      return expected(result.made ?? result.refused, result);
    },
    loadPython,
    onPython(listener) {
      pythonListeners.push(listener);
      listener(pythonState);
    },
  };
}
