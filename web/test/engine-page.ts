// Calls the engine of the built site directly, without the page's controls.
import { readdirSync } from "node:fs";
import type { JSHandle, Page } from "playwright-core";
import type { CodeLanguage, Engine, Folder, Outcome, RunRequest } from "../src/engine/api.ts";
import { siteFolder } from "./harness.ts";

export function release(folder = siteFolder()): string {
  return readdirSync(folder).find((name) => name.startsWith("v-")) ?? "";
}

export function startEngine(page: Page): Promise<JSHandle<Engine>> {
  return page.evaluateHandle(async (path) => {
    const module = (await import(new URL(path, location.href).href)) as { startEngine(): Engine };
    return module.startEngine();
  }, `${release()}/engine.js`);
}

export function run(engine: JSHandle<Engine>, problem: string, language: CodeLanguage, code: string, on: RunRequest["on"]): Promise<Outcome> {
  const request: RunRequest = { problem, language, code, on, lang: "en" };
  return engine.evaluate((engine, request) => engine.run(request), request);
}

/** Checks only as far as the verdict. */
export function firstVerdict(engine: JSHandle<Engine>, problem: string, language: CodeLanguage, code: string, folder?: Folder): Promise<Outcome> {
  const request: RunRequest = { problem, folder, language, code, on: "check", lang: "en" };
  return engine.evaluate((engine, request) => {
    const stop = new AbortController();
    return new Promise<Outcome>((resolve, reject) => {
      engine.run(request, { signal: stop.signal, onVerdict: resolve }).then(resolve, reject);
    }).finally(() => stop.abort());
  }, request);
}

/** A verdict, or else why there is none. */
export function gist(outcome: Outcome): string {
  if (outcome.kind === "judged") return outcome.report.verdict;
  return outcome.kind === "no-verdict" ? outcome.cause : outcome.kind;
}
