// What a change of view, language or theme must leave as it was.
import assert from "node:assert/strict";
import { test } from "node:test";
import { codeOf, packed, press, sees, useWorkbench, write } from "./page-helpers.ts";

const open = useWorkbench();
const phone = { hasTouch: true, isMobile: true, viewport: { width: 375, height: 700 } };

const right = `function solution(board) {
  const side = board.map((row) => [...row]);
  let best = 0;
  side.forEach((row, r) => row.forEach((one, c) => {
    if (one && r && c) row[c] = Math.min(row[c - 1], side[r - 1][c], side[r - 1][c - 1]) + 1;
    best = Math.max(best, row[c]);
  }));
  return best * best;
}`;

test("a check goes on through another view, problem and language, and speaks Korean", async () => {
  const page = await open();
  await write(page, right);
  await press(page, "Check");
  await sees(page, "#progress", "case");
  await page.click("#view-explore");
  await page.click("#problem-lock");
  await press(page, "한국어");
  await page.click("#problem-square");
  await page.click("#view-solve");
  await page.locator("#check").waitFor();
  assert.doesNotMatch(await page.innerText("#progress"), /[a-z]|중지/);
  await sees(page, ".verdict", "AC");
  assert.doesNotMatch(await page.innerText(".verdict"), /[a-z]/);
});

test("a check that another displaces says so", async () => {
  const page = await open();
  await write(page, "function solution(board) { for (;;); }");
  await press(page, "Check");
  await page.click("#problem-rect");
  await page.locator("#problem-rect[aria-current]").waitFor();
  await press(page, "Run examples");
  await page.click("#problem-square");
  await sees(page, "#progress", "Stopped, as another run began.");
});

test("a finger undoes the starter code", async () => {
  const page = await open("", phone);
  await write(page, "// precious");
  await page.getByRole("button", { name: "Starter code" }).tap();
  await page.getByRole("button", { name: "Start from this" }).first().tap();
  assert.match(await codeOf(page), /solution/);
  await page.tap("#undo");
  await page.reload();
  assert.equal(await codeOf(page), "// precious");
});

test("Explore keeps a long text and a faulty one", async () => {
  const page = await open(`#v=1&problem=square&view=explore&input=${packed("[[1]]")}`);
  for (const text of [`${"1".repeat(200)}\n`.repeat(110), "110\n11\n011"]) {
    await page.fill("#input-text", text);
    for (const change of [() => page.click("#theme"), () => page.click("#lang"), () => page.reload(), () => page.click("#lang")]) {
      await page.locator("#input-text").evaluate((field) => { field.dataset.old = "yes"; });
      await change();
      assert.equal(await page.locator("#input-text:not([data-old])").inputValue(), text);
    }
  }
  await sees(page, "#input-error", "line 2 (row 2");
});

test("an input of one's own outlasts a change of language", async () => {
  const page = await open("#v=1&problem=square&view=explore");
  await press(page, "Try my code on it");
  await page.fill("#own-text", "[[0]]");
  await press(page, "한국어");
  await sees(page, "#run-own", "실행");
  await press(page, "Python");
  await page.locator("#step-own").waitFor();
  assert.equal(await page.inputValue("#own-text"), "[[0]]");
});

test("code from a link is still there after Explore", async () => {
  const page = await open(`#v=1&problem=square&view=solve&language=javascript&code=${packed("// theirs")}`);
  for (const back of ["#view-solve", "text=Try my code on it"]) {
    await page.click("#view-explore");
    await page.locator(".editors tbody td").first().click();
    await page.click(back);
    assert.equal(await codeOf(page), "// theirs");
  }
});

test("a view is left while the engine still works on its edit", async () => {
  const page = await open("#v=1&problem=square&view=explore");
  // Both presses are made in one task, so the engine's reply always comes after them.
  const pressAtOnce = async (...labels: string[]) => {
    await page.locator(".editors td").first().waitFor();
    await page.evaluate((wanted) => {
      const controls = [...document.querySelectorAll<HTMLElement>("a, button")];
      for (const label of wanted) controls.find((control) => control.textContent === label)?.click();
    }, labels);
  };
  await pressAtOnce("All 1", "Solve");
  await page.locator("#check").waitFor();
  await page.click("#view-explore");
  assert.doesNotMatch(await page.inputValue("#input-text"), /0/);
  await pressAtOnce("All 0", "Try my code on it");
  assert.match(await page.inputValue("#own-text"), /^[^1]*0[^1]*$/);
});

test("a new view starts at its top, with the focus", async () => {
  const page = await open("#v=1&problem=lock&view=explore", phone);
  await page.locator("[role=grid]").first().waitFor();
  await page.getByRole("button", { name: "Try my code on it" }).tap();
  await page.locator("#check").waitFor();
  assert.deepEqual(await page.evaluate(() => [scrollY, document.activeElement?.matches(".lesson h1")]), [0, true]);
  await page.locator("#view-explore").press("Enter");
  await page.locator(".explore h1:focus").waitFor();
});
