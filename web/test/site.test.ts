import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, test, type TestContext } from "node:test";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { gist, release, run, startEngine } from "./engine-page.ts";
import { siteFolder, startWorkbench, type Workbench } from "./harness.ts";
import { codeOf, packed, press, sees, write } from "./page-helpers.ts";

// A second build, which is a teacher's.
const next = mkdtempSync(join(tmpdir(), "gridlock-site-"));
execFileSync("go", ["run", "./web", "-out", next, "-practice", "examples"], { cwd: ".." });
after(() => rmSync(next, { recursive: true }));

/** What loads behind the first screen. */
const LATER = /^python|^engine\.wasm$/;

test("gzipped, a teacher's first screen is within 0.5 MB and the whole site within 12 MB", async (t) => {
  const total = (paths: string[]) => paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(next, path))).length, 0);
  const all = readdirSync(next, { recursive: true, encoding: "utf8" }).filter((path) => statSync(join(next, path)).isFile());
  assert.ok(total(all) <= 12e6, `${total(all)} bytes`);

  const workbench = await startWorkbench();
  t.after(() => workbench.close());
  workbench.host.folder = next;
  const asked = new Set(["index.html"]);
  workbench.host.onRequest = (url) => asked.add(basename(url.pathname));
  const page = await workbench.open("", { serviceWorkers: "block" });
  await page.click("#open-practice-streak");
  await page.locator("#check").waitFor();
  const first = all.filter((path) => asked.has(basename(path)) && !LATER.test(basename(path)));
  assert.ok(first.length >= 5 && total(first) <= 0.5e6, `${total(first)} bytes in ${first.join(" ")}`);

  await write(page, readFileSync("../examples/streak/mine.py", "utf8"));
  await press(page, "Check");
  await sees(page, ".verdict", "WA");
  await page.locator(".blamed").first().waitFor();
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

const scriptOf = (page: Page) => page.evaluate(() => document.querySelector<HTMLScriptElement>("script[src$='main.js']")?.src ?? "");

const isKept = (page: Page, folder: string) =>
  page.evaluate(async (version) => {
    const { active, installing, waiting } = await navigator.serviceWorker.ready;
    const cacheName = (await caches.keys()).find((name) => name.endsWith(version));
    return active?.state === "activated" && !installing && !waiting && Boolean(cacheName && (await caches.match("./", { cacheName })));
  }, release(folder));

/** Returns once the first release is kept whole. */
async function visitWithADraft(t: TestContext): Promise<{ workbench: Workbench; page: Page }> {
  const workbench = await startWorkbench();
  t.after(() => workbench.close());
  const page = await workbench.open("#v=1&problem=square&view=solve");
  await write(page, "# my draft");
  while (!(await isKept(page, siteFolder()))) await page.waitForTimeout(200);
  return { workbench, page };
}

test("an open page outlives its release, and after one visit the next works offline, with the drafts", async (t) => {
  const { workbench, page } = await visitWithADraft(t);

  workbench.host.folder = next;
  const newer = await page.context().newPage();
  await newer.goto(page.url());
  // The kept page stands in while the host is slow.
  for (let tries = 0; tries < 10 && !(await scriptOf(newer)).includes(release(next)); tries++) await newer.reload();
  while (!(await isKept(newer, next))) await newer.waitForTimeout(200);
  workbench.host.close();
  assert.equal(gist(await run(await startEngine(page), "square", "javascript", "const solution = (board) => 1;", { text: "[[1]]" })), "AC");
  await page.close();

  await newer.reload();
  assert.ok((await scriptOf(newer)).includes(release(next)));
  assert.equal(await codeOf(newer), "# my draft");
  await write(newer, "def solution(board): return 9");
  await press(newer, "Run examples");
  await sees(newer, ".cases", "Passed");
});

test("a visit that is cut off before the next release is whole leaves the last one working", async (t) => {
  const { workbench, page } = await visitWithADraft(t);
  workbench.host.folder = next;
  await page.reload();
  await codeOf(page);
  workbench.host.close();
  await page.reload();
  assert.equal(await codeOf(page), "# my draft");
  await page.goto(`${workbench.url}#v=1&problem=square&view=explore&input=${packed("[[1]]")}`);
  await sees(page, "#explore-answer", "1");
});
