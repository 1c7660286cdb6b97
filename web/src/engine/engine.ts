import type { Code, Engine, Lesson, Problem, PythonState, RunListener } from "./api.ts";
import { fetchJson, keepOffline } from "./assets.ts";
import { GoClient } from "./go-client.ts";
import { javaScriptRuntime } from "./javascript/runtime.ts";
import type { Call, Result } from "./messages.ts";
import { Pool } from "./pool.ts";
import { pythonRuntime } from "./python/runtime.ts";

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

export function startEngine(): Engine {
  const go = new GoClient();
  const pools = { python: new Pool(pythonRuntime()), javascript: new Pool(javaScriptRuntime()) };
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

  async function runCode({ problem, language, code, lang }: Code, how: Pick<Call, "method" | "input">, listener: RunListener): Promise<Result> {
    running?.abort();
    running = new AbortController();
    const signal = AbortSignal.any(listener.signal ? [running.signal, listener.signal] : [running.signal]);
    const pool = pools[language];
    go.load();
    if (language === "python") loadPython();
    const slowness = await unlessAborted(pool.slowness(), signal);
    return go.call({ ...how, problem, language, code, lang, slowness }, { ...listener, signal, workers: pool.take });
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
    loadPython,
    onPython(listener) {
      pythonListeners.push(listener);
      listener(pythonState);
    },
  };
}
