import assert from "node:assert/strict";
import { test } from "node:test";
import { choosePython, codeOf, press, sees, useWorkbench, write } from "./page-helpers.ts";

const open = useWorkbench();
const slip = `function solution(board) {
    const side = [0, ...board[0]].map(() => 0);
    let best = 0;
    for (const row of board) {
        const above = [...side];
        for (let c = 1; c < row.length; c++) {
            side[c] = row[c - 1] ? Math.min(above[c], above[c - 1], side[c - 1]) + 1 : 0;
            best = Math.max(best, side[c]);
        }
    }
    return best * best;
}`;

test("a wrong solution gets its counterexample, its line, and a fix that can be undone", async () => {
  const page = await open();
  await write(page, slip);
  await page.evaluate(() => {
    new MutationObserver(() => {
      if (document.querySelector("#go-to-line") && !document.querySelector("#fix")) document.body.dataset.lineCameFirst = "yes";
    }).observe(document.body, { childList: true, subtree: true });
  });
  await press(page, "Check");
  await page.locator("#fix").waitFor();
  assert.equal(await page.getAttribute("body", "data-line-came-first"), "yes");
  assert.deepEqual(await page.locator(".counterexample tbody td").allTextContents(), ["1"]);
  assert.equal(await page.textContent("#expected"), "1");
  assert.equal(await page.textContent("#got"), "0");
  assert.match(await page.innerText(".blamed"), /c < row.length/);

  await press(page, "한국어");
  await sees(page, ".finding.line", "여기를 조금 고치면");
  assert.doesNotMatch(await page.innerText(".verdict"), /Wrong/);
  await press(page, "English");

  await press(page, "Fix it for me");
  assert.match(await codeOf(page), /c <= row.length|c < row.length \+ 1/);
  assert.equal(await page.locator(".blamed").count(), 0);
  await press(page, "Undo the fix");
  assert.equal(await codeOf(page), slip);
  assert.equal(await page.locator(".blamed").count(), 1);

  await press(page, "Go to the line");
  await page.keyboard.type("#");
  await sees(page, ".stale", "has changed");
  assert.equal(await page.locator(".blamed, #fix").count(), 0);

  await page.getByRole("link", { name: "Open in Explore" }).click();
  await sees(page, "#explore-answer", /^1$/);
  assert.equal(await page.locator(".editors tbody td").count(), 1);
});

test("Stop ends an endless loop that prints, and the next run works", async () => {
  const page = await open();
  await write(page, "function solution(board) { for (;;) console.log('again'); }");
  // The page itself clicks Stop, as soon as it hears that the loop has run away once and is run again.
  // No later news can come between, however slow the machine is.
  await page.evaluate(() => {
    const progress = document.getElementById("progress") ?? document.body;
    new MutationObserver((_, observer) => {
      if (!/shrinking|whole time/.test(progress.textContent)) return;
      observer.disconnect();
      document.getElementById("stop")?.click();
    }).observe(progress, { childList: true });
  });
  await press(page, "Check");
  await page.locator("#progress:has-text('Stopped'), .verdict").first().waitFor();
  assert.equal(await page.textContent("#progress"), "Stopped.");
  assert.equal(await page.locator(".verdict").count(), 0);
  assert.equal(await page.isVisible("#stop"), false);
  await write(page, "function solution(board) { console.log('<b>hi</b>'); return 9; }");
  await press(page, "Run examples");
  await sees(page, ".cases", "Passed");
  await sees(page, "#report pre", "<b>hi</b>");
});

test("JavaScript that grows without end is stopped at its line, and the page lives", async () => {
  const page = await open();
  const search = "const queue = [[0, 0]];\nfor (let i = 0; i < queue.length; i++) for (const step of [1, -1])\n  queue.push([queue[i][0] + step, 0]);";
  for (const runaway of [search, "let text = '';\n\nwhile (true) text += 'x';", "const all = [];\nlet n = 0;\nfor (;;) all[n++] = n;"]) {
    await write(page, `function solution(board) { ${runaway} }`);
    await press(page, "Run examples");
    await page.locator(".verdict").waitFor();
    assert.match(await page.innerText("#report"), /line 3 adds to .* never ends/);
  }
  await write(page, "function solution(board) { return 9; }");
  await press(page, "Run examples");
  await sees(page, ".cases", "Passed");
});

test("only Python's editor says that Python is loading", async () => {
  const page = await open("", { serviceWorkers: "block" });
  await page.context().route("**/python.wasm", () => undefined); // it never comes
  await choosePython(page);
  await page.getByText("Python is loading").waitFor();
  await press(page, "JavaScript");
  await page.locator("#javascript[aria-pressed=true]").waitFor();
  assert.equal(await page.getByText("Python is loading").count(), 0);
});

test("one's own input is run, or refused with the reason", async () => {
  const page = await open();
  await write(page, "function solution(board) { return board.length * board[0].length; }");
  await press(page, "My input");
  await page.fill("#own-text", "11\n11");
  await press(page, "Run this input");
  await sees(page, ".cases", "Passed");
  await page.fill("#own-text", "11\n1");
  await press(page, "Run this input");
  await sees(page, "#report .notice", /row|line/);
  assert.equal(await page.locator(".verdict").count(), 0);
});

test("Python is stepped through, and a module that the browser lacks gives no verdict", async () => {
  const page = await open();
  await choosePython(page);
  await write(page, "def solution(board):\n    mine = [[7, 8], [9, 10]]\n    mine[0][0] = 77\n    return 0\n");
  await press(page, "My input");
  await press(page, "Step through");
  await page.locator("dialog .stepper").waitFor();
  await page.keyboard.press("End");
  await sees(page, "dialog .tables", "77");
  await page.keyboard.press("Escape");

  await write(page, "import numpy\ndef solution(board):\n    return 0\n");
  await press(page, "Check");
  await sees(page, ".no-verdict", "gridlock check");
  assert.equal(await page.locator(".verdict.bad, .blamed").count(), 0);
});

test("a headline says what ran, and what is shown below it", async () => {
  const page = await open("#v=1&problem=lock&view=solve");
  await write(page, "function solution(key, lock) { return true; }");
  await press(page, "Run examples");
  await sees(page, ".verdict", "AC: Accepted, on 1 example only");
  await write(page, "function solution(key, lock) { return false; }");
  await press(page, "Check");
  await sees(page, ".verdict", "WA: Wrong answer, on an input shrunk from example 1");
});

test("at 1280 px, long lines are whole in the fix and in the stepper", async () => {
  const page = await open("", { viewport: { width: 1280, height: 720 } });
  await choosePython(page);
  const name = "the_side_of_the_largest_square_that_ends_here";
  await write(page, `def solution(board):
    ${name} = [[0] * (len(board[0]) + 1) for _ in range(len(board) + 1)]
    for r, row in enumerate(board):
        for c, one in enumerate(row):
            ${name}[r + 1][c + 1] = one and max(${name}[r][c], ${name}[r + 1][c], ${name}[r][c + 1]) + 1
    return max(map(max, ${name})) ** 2`);
  await press(page, "Check");
  await press(page, "Fix it for me");
  const overflow = (selector: string) => page.locator(selector).evaluate((box) => box.scrollWidth - box.clientWidth);
  assert.deepEqual([await overflow(".diff pre"), await overflow(".results")], [0, 0]);
  await page.click("#step-failure");
  assert.deepEqual([await overflow(".stepper .source"), await overflow("dialog .content")], [0, 0]);

  await page.keyboard.press("Escape");
  await write(page, "def solution(board):\n\u00a0\u00a0\u00a0\u00a0return 9");
  await press(page, "Run examples");
  await sees(page, "#report", "no-break spaces");
  await press(page, "Make them plain");
  assert.equal(await codeOf(page), "def solution(board):\n    return 9");
});

test("hints unfold one at a time, and other languages get the command", async () => {
  const page = await open();
  for (const shown of [0, 1, 2]) {
    assert.equal(await page.locator(".hints details").count(), shown);
    await page.click("#next-hint");
  }
  await press(page, "Java, C++…");
  await sees(page, "dialog", "gridlock check square");
});

test("the keyboard indents in the editor, leaves it, and checks", async () => {
  const page = await open();
  await write(page, "function solution(board) { return -1; }");
  await page.keyboard.press("Tab");
  const code = await codeOf(page);
  assert.match(code, /^ {4}function/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement?.id), "check");
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+Enter");
  await sees(page, "#announcer", "WA");
  assert.equal(await codeOf(page), code);
});

test("every view fits a phone, in Korean and in the dark", async () => {
  const page = await open("", { locale: "ko-KR", colorScheme: "dark", viewport: { width: 375, height: 700 } });
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  await sees(page, "#check", "검사하기");
  for (const view of ["view-solve", "view-explore"]) {
    for (const id of [view, "problem-lock", "problem-safe", "problem-square", "problem-rect"]) {
      await page.click(`#${id}`);
      await page.locator(`#${id}[aria-current]`).waitFor();
      await page.locator(".cm-content, [role=grid]").first().waitFor();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375, `${view} ${id}`);
    }
  }
  await press(page, "English");
  await page.reload();
  await sees(page, "#view-solve", "Solve");
});
