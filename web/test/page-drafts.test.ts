import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { choosePython, codeOf, packed, press, sees, useWorkbench, write } from "./page-helpers.ts";

const open = useWorkbench();
const key = "gridlock.draft.square.javascript";

function stored(page: Page): Promise<string | null> {
  return page.evaluate((name) => localStorage.getItem(name), key);
}

async function reloadWith(page: Page, text: string): Promise<void> {
  await page.evaluate(({ key, text }) => { localStorage.setItem(key, text); }, { key, text });
  await page.reload();
}

function warnsOnLeaving(page: Page): Promise<boolean> {
  return page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

async function goTo(page: Page, problem: string): Promise<void> {
  await page.click(`#problem-${problem}`);
  await page.locator(`#problem-${problem}[aria-current]`).waitFor();
}

test("each problem and language keeps its draft over a reload", async () => {
  const page = await open();
  await write(page, "// 정사각형");
  assert.equal(await stored(page), '{"version":1,"code":"// 정사각형"}');
  await goTo(page, "lock");
  await write(page, "// lock");
  await choosePython(page);
  await write(page, "# lock");
  assert.equal(await warnsOnLeaving(page), false);
  await page.reload();
  assert.equal(await codeOf(page), "# lock");
  await press(page, "JavaScript");
  await sees(page, ".cm-content", "// lock");
  await goTo(page, "square");
  assert.equal(await codeOf(page), "// 정사각형");
});

test("a newer version's draft is never overwritten, and a damaged one is shown", async () => {
  const page = await open();
  const newer = '{"version":2,"files":["mine"]}';
  await reloadWith(page, newer);
  await sees(page, "#sheet-notice", "newer");
  await write(page, "// over it");
  assert.equal(await stored(page), newer);
  await page.evaluate((name) => { localStorage.setItem(name, '{"version":1,"code":"half of'); }, key);
  const second = await page.context().newPage();
  await second.goto(page.url());
  assert.match(await codeOf(second), /half of/);
});

test("two tabs never overwrite each other in silence", async () => {
  const first = await open();
  const second = await first.context().newPage();
  await second.goto(first.url());
  await codeOf(second);
  await write(first, "// first");
  await sees(second, ".cm-content", "// first");

  await write(second, "// second");
  await sees(first, "#sheet-notice", "Another tab");
  await write(first, "// first, again");
  assert.match((await stored(first)) ?? "", /second/);
  assert.equal(await warnsOnLeaving(first), true);

  await press(first, "Keep this one");
  assert.match((await stored(first)) ?? "", /first, again/);
  await sees(second, "#sheet-notice", "Another tab");
  await press(second, "Take the other tab's");
  assert.equal(await codeOf(second), "// first, again");
  await second.keyboard.press("ControlOrMeta+z");
  assert.equal(await codeOf(second), "// second");
});

test("a full storage is reported, and the code can be downloaded", async () => {
  const page = await open();
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
  await write(page, "// precious");
  await sees(page, "#sheet-notice", "Not saved");
  await goTo(page, "lock");
  assert.equal(await warnsOnLeaving(page), true);
  await goTo(page, "square");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download this code")]);
  assert.equal(Buffer.concat(await (await file.createReadStream()).toArray()).toString(), "// precious");

  await page.evaluate(() => { localStorage.removeItem("filler"); });
  await write(page, "// saved now");
  assert.equal(await page.textContent("#sheet-notice"), "");
  assert.match((await stored(page)) ?? "", /saved now/);
});

test("a storage that is turned off is reported", async () => {
  const page = await open();
  await page.addInitScript("Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })");
  await page.reload();
  await sees(page, "#sheet-notice", "Not saved");
});

test("code from a link neither runs nor replaces the draft", async () => {
  const page = await open();
  await write(page, "// mine");
  const theirs = "function solution(board) { return 9; } // 남의 코드";
  await page.goto(`${page.url()}#v=1&problem=square&view=solve&language=javascript&code=${packed(theirs)}`);
  await page.reload();
  await sees(page, "#sheet-notice", "came in a link");
  assert.equal(await codeOf(page), theirs);
  assert.equal(await page.isVisible(".welcome"), true);
  assert.equal(await page.isVisible("#stop"), false);
  await write(page, "// theirs, edited");
  assert.equal(await stored(page), '{"version":1,"code":"// mine"}');
  await page.getByRole("link", { name: "Back to my draft" }).click();
  await sees(page, ".cm-content", "// mine");
});

test("a copied link carries the code, and one that is cut or newer says so", async () => {
  const page = await open("", { permissions: ["clipboard-read", "clipboard-write"] });
  await write(page, "// 보낼 코드 ???>>>");
  await press(page, "Copy a link");
  await sees(page, "#announcer", "Copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.endsWith(`#v=1&problem=square&view=solve&language=javascript&code=${packed("// 보낼 코드 ???>>>")}`), link);
  await page.goto(link.slice(0, -4));
  await sees(page, ".complaint", "cut short");
  await page.goto(link.replace("v=1", "v=2"));
  await sees(page, ".complaint", "newer");
});

// The first release wrote these very texts, so they must never change.
test("the drafts and links of version 1 open whole", async () => {
  const page = await open();
  const code = "# 한글\tand \"quotes\" \\ 😀\n\nprint(input())";
  await page.evaluate(() => {
    localStorage.setItem("gridlock.draft.safe.python", '{"version":1,"code":"# 한글\\tand \\"quotes\\" \\\\ 😀\\n\\nprint(input())"}');
    localStorage.setItem("gridlock.setting.language", "python");
  });
  await page.goto(`${page.url()}#v=1&problem=safe&view=solve`);
  await page.reload();
  assert.equal(await codeOf(page), code);
  const address = page.url().replace(/#.*/, "");
  await page.goto(`${address}#v=1&problem=square&view=solve&language=python&code=4.cGFzcw`);
  await sees(page, ".cm-content", /^pass$/);
  await page.goto(`${address}#v=1&problem=square&view=explore&input=5.W1sxXV0`);
  await sees(page, "#explore-answer", /^1$/);
  await page.goto(`${address}#v=1&problem=rect&view=solve&input=5.W1sxXV0`);
  assert.equal(await page.inputValue("#own-text"), "[[1]]");
});
