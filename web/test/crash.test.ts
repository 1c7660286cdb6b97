// Playwright takes the crash of any frame for that of the whole page, so it cannot watch this.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Engine } from "../src/engine/api.ts";
import { findProgram } from "./harness.ts";
import { type Launcher, runUnattended } from "./unattended.ts";

/** A small heap fills quickly. No other host is called, and no name is looked up. */
const FLAGS = [
  ...["--headless", "--no-sandbox", "--no-first-run", "--js-flags=--max-old-space-size=128"],
  ...["--disable-background-networking", "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
];

async function crashAndGoOn(engine: Engine): Promise<string[]> {
  const run = async (body: string) => {
    const code = `function solution(board) { ${body} }`;
    const outcome = await engine.run({ problem: "square", language: "javascript", code, on: { text: "[[1]]" }, lang: "en" });
    return outcome.kind === "judged" ? outcome.report.verdict : outcome.message.slice(0, 30);
  };
  // No guard sees a linked list grow.
  return [await run("let list = null; for (;;) list = { list, cells: Array(5000).fill(0.5) };"), await run("return 1;")];
}

test("the page outlives JavaScript that uses up all memory", { timeout: 240_000 }, async (t) => {
  const chromium = findProgram("chromium");
  assert.ok(chromium, "chromium is not on PATH");
  const launcher: Launcher = (profile) => [chromium, ...FLAGS, `--user-data-dir=${profile}`];
  assert.deepEqual(await runUnattended(launcher, crashAndGoOn, t.signal), ["The browser ran out of memory.", "AC"]);
});
