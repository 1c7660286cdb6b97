// A learner's own problems, from the pasted page on.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import type { Files, Report } from "../src/engine/api.ts";
import { buildProgram } from "./command.ts";
import * as maze from "./maze.ts";
import { choosePython, codeOf, packed, press, sees, useWorkbench, write } from "./page-helpers.ts";

const open = useWorkbench();
const key = "gridlock.problem.my-1";

const gap = {
  "problem.spec": "n:2..50\nnumbers[n]:0..99\ncall solution(numbers)\n",
  "reference.js": "const solution = (numbers) => Math.max(...numbers) - Math.min(...numbers);",
  "1.in": "[3, 9, 4]\n",
  "1.out": "6\n",
};

/** Opens a problem that is stored in version 1 of the format. Such are out in the world, so this must never change. */
async function openStored(files: Files, view: string, options?: BrowserContextOptions): Promise<Page> {
  const page = await open("", options);
  await page.evaluate(([key, text]) => { localStorage.setItem(key, text); }, [key, JSON.stringify({ version: 1, title: "Gap", files })] as const);
  await page.goto(`${page.url()}#v=1&problem=my-1&view=${view}`);
  await page.locator("#more-problems[aria-current]").waitFor();
  return page;
}

function fitsAcross(page: Page): Promise<boolean> {
  return page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
}

for (const [lang, wrongAnswer] of [["en", "WA: Wrong answer"], ["ko", "WA: 틀렸습니다"]] as const) {
  test(`a pasted page leads to a marked line, on a phone, in ${lang}`, async () => {
    const page = await open("", { locale: lang, hasTouch: true, viewport: { width: 375, height: 700 } });
    await page.addInitScript("navigator.storage.persist = async () => Boolean(document.body.dataset.asked = 'yes')");
    await page.tap("#more-problems");
    await page.fill("#new-page", maze.pages[lang]);
    await page.fill("#new-code", maze.reference);
    await page.tap("#new-python");
    await page.reload();
    assert.ok(await fitsAcross(page));
    await page.tap("#make");
    await page.locator("#confirm").waitFor();
    assert.equal(await page.getAttribute("body", "data-asked"), "yes");
    assert.equal(await page.locator(".sample textarea").first().inputValue(), maze.files["1.in"]);
    assert.match(await codeOf(page), /N:2\.\.100 M:2\.\.100 +# .*"2 ≤ N, M ≤ 100"/);
    assert.ok((await page.locator("#generated pre").count()) >= 3);
    assert.ok(await fitsAcross(page));

    await page.tap("#to-solve");
    await choosePython(page);
    await write(page, maze.takesFromTheWrongEnd);
    await page.tap("#check");
    await sees(page, ".verdict.differs", "DIFF");
    await page.tap("#review");
    await page.tap("#confirm");
    await page.locator("#confirm:not(.primary)").waitFor();
    await page.tap("#to-solve");
    await page.locator("#check").waitFor();
    assert.equal(await page.locator(".verdict").count(), 0);
    await page.tap("#check");
    await page.locator("#go-to-line").waitFor();
    assert.equal(await page.innerText(".verdict.bad"), `✕\n${wrongAnswer}`);
    assert.match(await page.innerText(".blamed"), /q\.pop\(\)/);
    assert.ok(await fitsAcross(page));
  });
}

for (const [site, text] of Object.entries({
  Programmers: "문제 설명\n가장 큰 차이를 구하세요.\n제한사항\n2 ≤ numbers의 길이 ≤ 50\n0 ≤ numbers의 원소 ≤ 99\n입출력 예\nnumbers\tresult\n[3, 9, 4]\t6\n",
  LeetCode: "Return the widest gap.\nExample 1:\nInput: numbers = [3,9,4]\nOutput: 6\nConstraints:\n2 <= numbers.length <= 50\n0 <= numbers[i] <= 99\n",
})) {
  test(`a function's page from ${site} leads to a marked line`, async () => {
    const page = await open("#v=1&view=problems");
    await page.fill("#new-page", text);
    await page.fill("#new-code", gap["reference.js"]);
    await page.click("#new-javascript");
    await page.click("#make");
    await page.click("#confirm");
    await page.locator("#confirm:not(.primary)").waitFor();
    assert.match(await codeOf(page), /n:2\.\.50 .*\nnumbers\[n\]:0\.\.99 /);
    await page.click("#to-solve");
    await page.locator("#check").waitFor();
    await write(page, "function solution(numbers) {\n  numbers.sort();\n  return numbers.at(-1) - numbers[0];\n}");
    await page.click("#check");
    await page.locator("#go-to-line").waitFor();
    assert.match(await page.innerText(".blamed"), /numbers\.sort\(\)/);
  });
}

test("a fault in the description is marked in place, and is kept until it is mended", async () => {
  const page = await openStored(gap, "describe");
  await page.locator("#to-solve").waitFor();
  await write(page, gap["problem.spec"].replace("[n]", "[m]"));
  await sees(page, "#description-fault", "problem.spec:2:9");
  assert.match(await page.innerText(".blamed"), /^numbers/);
  assert.match(await page.innerText(".cm-lintRange-error"), /^m/);
  await page.click("#view-solve");
  await page.reload();
  await sees(page, "#description-fault", "problem.spec:2:9");

  await write(page, gap["problem.spec"].replace("99", "5"));
  await sees(page, "#description-fault", "1.in");
  await page.locator(".sample textarea").first().fill("[3, 5]");
  await page.locator("#to-solve").click();
  await page.locator("#check").waitFor();
  await write(page, "const solution = (numbers) => 2;");
  await press(page, "Run examples");
  await sees(page, "#report .notice", "the reference gives");
});

test("an emptied reference keeps its field, a secret test has none, and an edit outlasts another tab's Delete", async () => {
  const page = await openStored({ ...gap, "secret/2.in": "[0, 77]\n" }, "describe");
  await page.getByLabel("reference.js").fill("");
  await page.reload();
  await page.getByLabel("reference.js").waitFor();
  assert.equal(await page.locator(".sample").count(), 1);
  const other = await page.context().newPage();
  await other.goto(page.url().replace("view=describe", "view=problems"));
  await press(other, "Delete");
  await page.getByLabel("reference.js").fill("// new");
  await other.locator("#open-my-1").waitFor();
  await press(other, "Undo");
  assert.match((await page.evaluate((key) => localStorage.getItem(key), key)) ?? "", /\/\/ new/);
});

test("a function is judged by its examples, one's own input, and a checker", async () => {
  const checker = "import sys\n_, output, answer = (open(path).read() for path in sys.argv[1:])\nsys.exit(int(abs(int(output)) != int(answer)))\n";
  const page = await openStored({ ...gap, "checker.py": checker }, "solve");
  assert.match(await codeOf(page), /solution\(numbers\)/);
  await write(page, "const solution = (numbers) => numbers[0] - numbers[1];");
  await press(page, "Run examples");
  await sees(page, ".verdict", "AC: Accepted, on 1 example only");
  await press(page, "My input");
  await page.fill("#own-text", "[1, 2, 7]");
  await press(page, "Run this input");
  await sees(page, ".verdict", "WA");
  await page.fill("#own-text", "[1, 200]");
  await press(page, "Run this input");
  await sees(page, "#report .notice", "200");
});

test("a problem is renamed, deleted with its drafts, and brought back", async () => {
  const page = await openStored(gap, "solve");
  await write(page, "// mine");
  await page.click("#more-problems");
  await press(page, "Rename");
  await page.fill("#new-title", "<b>간격</b>");
  await page.keyboard.press("Enter");
  await sees(page, "#open-my-1", "<b>간격</b>");
  const storage = () => page.evaluate(() => Object.entries(localStorage).sort());
  const before = await storage();
  await press(page, "Delete");
  assert.doesNotMatch(JSON.stringify(await storage()), /my-1/);
  await press(page, "Undo");
  assert.deepEqual(await storage(), before);
  await page.reload();
  await page.click("#open-my-1");
  assert.equal(await codeOf(page), "// mine");
});

test("a problem of a newer version is left as it is, and one that cannot be stored says so", async () => {
  const page = await open("#v=1&view=problems");
  const newer = '{"version":2,"title":"Gap","files":{}}';
  await page.evaluate(([key, text]) => { localStorage.setItem(key, text); }, [key, newer] as const);
  await page.reload();
  await sees(page, "#own-problems", "newer workbench");
  await page.evaluate(() => { Storage.prototype.setItem = () => { throw new Error("full"); }; });
  await page.goto(page.url().replace("view=problems", `view=solve&folder=${packed(JSON.stringify({ title: "Gap", files: gap }))}`));
  await page.click("#accept");
  await page.click("#view-describe");
  await sees(page, "#description-fault", "Not saved");
  assert.equal(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true }))), false);
  assert.equal(await page.evaluate((key) => localStorage.getItem(key), key), newer);
});

test("a link holds the problem without its secrets, shows it as text, and runs nothing unasked", async () => {
  const files = { ...gap, "problem.md": "<img src=x onerror=\"document.title='hit'\">", "secret/2.in": "[0, 77]\n" };
  const sender = await openStored(files, "solve", { permissions: ["clipboard-read", "clipboard-write"] });
  await write(sender, "// sent");
  await press(sender, "Copy a link");
  await sees(sender, "#announcer", "Copied");
  const fragment = new URL(await sender.evaluate(() => navigator.clipboard.readText())).hash;

  const page = await open(fragment, { serviceWorkers: "block" });
  const asked: string[] = [];
  page.context().on("request", (request) => asked.push(request.url()));
  await sees(page, "main", "nothing of it has run");
  assert.doesNotMatch((await page.textContent("main")) ?? "", /secret/);
  assert.equal(await page.evaluate(() => localStorage.length), 1);
  await page.click("#accept");
  assert.equal(await codeOf(page), "// sent");
  await sees(page, ".lesson", "<img src=x");
  assert.equal(await page.locator("main img:not(.cm-widgetBuffer)").count(), 0);
  assert.deepEqual(asked.filter((url) => /javascript-worker|python-worker/.test(url)), []);

  await page.goto(page.url().replace(/#.*/, fragment));
  await sees(page, "#sheet-notice", "came in a link");
  await page.click("#more-problems");
  await page.locator(".entries li").waitFor();
  await page.goto(page.url().replace(/#.*/, fragment.slice(0, -9)));
  await sees(page, ".complaint", "cut short");
  await page.goto(sender.url());
  await sees(page, ".complaint", "not in this browser");
});

test("a saved zip is a folder that the command reads, and opens again", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "gridlock-zip-"));
  t.after(() => { rmSync(folder, { recursive: true }); });
  const page = await openStored(gap, "problems");
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a zip")]);
  const zip = join(folder, saved.suggestedFilename());
  await saved.saveAs(zip);
  execFileSync("python3", ["-m", "zipfile", "-e", zip, folder]);
  writeFileSync(join(folder, "mine.js"), "const solution = (numbers) => 6;");
  const { stdout } = spawnSync(buildProgram(), ["check", "Gap", "mine.js", "--json", "--diagnose", "0"], { cwd: folder, encoding: "utf8" });
  assert.equal((JSON.parse(stdout) as Report).verdict, "WA");

  await page.setInputFiles("#zip-file", zip);
  await page.locator("#to-solve").waitFor();
  const stored = await page.evaluate(() => Object.entries<string>(localStorage).filter(([name]) => name.startsWith("gridlock.problem.")));
  assert.deepEqual(stored.map(([, text]) => JSON.parse(text) as unknown), Array(2).fill({ version: 1, title: "Gap", files: gap }));
});
