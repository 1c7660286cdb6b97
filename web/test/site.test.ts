import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { gist, release, run, startEngine } from "./engine-page.ts";
import { siteFolder, startWorkbench } from "./harness.ts";

/** What loads behind the first screen. */
const LATER = /^python|^engine\.wasm$/;

test("gzipped, the first screen is within 2.5 MB and the whole site within 12 MB", () => {
  const paths = readdirSync(siteFolder(), { recursive: true, encoding: "utf8" }).map((name) => join(siteFolder(), name));
  const files = paths.filter((path) => statSync(path).isFile());
  const total = (some: string[]) => some.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  const first = total(files.filter((path) => !LATER.test(basename(path))));
  assert.ok(first <= 2.5e6, `${first} bytes`);
  assert.ok(total(files) <= 12e6, `${total(files)} bytes`);
});

test("the statement needs neither the engine nor Python", async (t) => {
  const workbench = await startWorkbench();
  t.after(() => workbench.close());
  const context = await workbench.browser.newContext({ serviceWorkers: "block" });
  await context.route((url) => LATER.test(basename(url.pathname)), (route) => route.abort());
  const page = await context.newPage();
  await page.goto(workbench.url);
  const engine = await startEngine(page);
  const lesson = await engine.evaluate(async (engine) => (await engine.problems("en")) && engine.lesson("lock", "python", "en"));
  assert.match(lesson.statement, /key/);
});

/** Writes the site again under another version, as a new release would be. */
function nextRelease(): string {
  const folder = mkdtempSync(join(tmpdir(), "gridlock-site-"));
  cpSync(join(siteFolder(), release()), join(folder, "v-next"), { recursive: true });
  for (const name of ["index.html", "service-worker.js"]) {
    writeFileSync(join(folder, name), readFileSync(join(siteFolder(), name), "utf8").replaceAll(release(), "v-next"));
  }
  return folder;
}

const scriptOf = (page: Page) => page.evaluate(() => document.querySelector<HTMLScriptElement>("script[src$='main.js']")?.src ?? "");

test("an open page outlives its release, a reload gets the next, and the site works offline", async (t) => {
  const workbench = await startWorkbench();
  const next = nextRelease();
  t.after(() => workbench.close());
  t.after(() => rmSync(next, { recursive: true }));
  const page = await workbench.open();
  const engine = await startEngine(page);
  await engine.evaluate((engine) => engine.problems("en"));
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

  workbench.host.folder = next;
  const newer = await page.context().newPage();
  await newer.goto(workbench.url);
  // The kept page stands in while the host is slow.
  for (let tries = 0; tries < 10 && !(await scriptOf(newer)).includes("/v-next/"); tries++) await newer.reload();
  assert.match(await scriptOf(newer), /\/v-next\//);
  await newer.close();
  assert.equal(gist(await run(engine, "square", "javascript", "const solution = (board) => 1;", { text: "[[1]]" })), "AC");

  workbench.host.close();
  await page.reload();
  assert.ok((await scriptOf(page)).includes(release()));
  const offline = await startEngine(page);
  assert.equal(gist(await run(offline, "square", "python", "def solution(board): return 1", { text: "[[1]]" })), "AC");
  assert.equal(gist(await run(offline, "square", "javascript", "const solution = (board) => 1;", { text: "[[1]]" })), "AC");
});
