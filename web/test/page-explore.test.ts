import assert from "node:assert/strict";
import { test } from "node:test";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { packed, sees, useWorkbench } from "./page-helpers.ts";

const open = useWorkbench();

function explore(problem: string, input: string, options?: BrowserContextOptions): Promise<Page> {
  return open(`#v=1&problem=${problem}&view=explore&input=${packed(input)}`, options);
}

function cell(page: Page, index: number): Locator {
  return page.locator(".editors tbody td").nth(index);
}

function answers(page: Page, answer: string): Promise<void> {
  return sees(page, "[aria-busy=false] #explore-answer", new RegExp(`^${answer}$`));
}

test("the answer follows a click, a stroke, the keys, a resize and a paste", async () => {
  const page = await explore("rect", "000\n000");
  await answers(page, "0");
  await cell(page, 0).click();
  await answers(page, "1");
  await cell(page, 1).hover();
  await page.mouse.down();
  await cell(page, 2).hover();
  await page.mouse.up();
  await cell(page, 5).hover();
  await answers(page, "3");

  await cell(page, 0).click();
  for (const key of ["1", "ArrowDown", "Space", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await answers(page, "4");
  await page.click("#rows-0-fewer");
  await answers(page, "3");
  await page.reload();
  await answers(page, "3");

  await page.fill("#input-text", "[[1,1],[1]]");
  await page.locator("#input-error .notice").waitFor();
  await page.fill("#input-text", "[[1,1],[1,1],[1,1]]");
  await answers(page, "6");
  assert.equal(await page.locator(".editors tbody td").count(), 6);
  await page.frameLocator(".frame iframe:only-child").locator("svg:visible").first().waitFor();
});

/** Puts a finger on one cell, and moves it to another. `rest` is awaited before it moves. */
async function drag(page: Page, from: number, to: number, rest?: () => Promise<void>): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  const [start, end] = [await cell(page, from).boundingBox(), await cell(page, to).boundingBox()];
  assert.ok(start && end);
  const at = (part: number) => [{ x: start.x + (end.x - start.x) * part + 10, y: start.y + (end.y - start.y) * part + 10 }];
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  await rest?.();
  for (const part of [0.5, 1]) await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(part) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a finger taps, paints sideways or after a rest, and still scrolls", { timeout: 240_000 }, async () => {
  const page = await explore("rect", "00000\n".repeat(5), { hasTouch: true, isMobile: true, viewport: { width: 375, height: 700 } });
  const painted = () => page.locator(".editors tbody td[data-value='1']").count();
  await answers(page, "0");
  // The page's clock moves only when the test says so, or a slow machine would make a rest of every touch.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);

  await cell(page, 24).tap();
  await answers(page, "1");
  await drag(page, 0, 3);
  await answers(page, "4");
  await drag(page, 9, 19, () => page.clock.runFor(300));
  assert.deepEqual([await painted(), await page.evaluate(() => scrollY)], [8, 0]);

  await drag(page, 21, 1);
  while ((await page.evaluate(() => scrollY)) === 0) await page.waitForTimeout(20);
  assert.equal(await painted(), 8);
});

test("a safe's button is pointed at another, and stays on a safe that shrinks", async () => {
  const page = await explore("safe", "2\n1R 1L\n1U 1L");
  await answers(page, "2 2");
  await cell(page, 1).click();
  await cell(page, 3).click();
  await answers(page, "THIEF LOVE IT!");
  assert.equal(await cell(page, 1).textContent(), "1D");
  await page.click("#side-0-fewer");
  await answers(page, "1 1");
});

test("the key and the lock are edited apart", async () => {
  const page = await explore("lock", "[[0]], [[0,1],[1,1]]");
  await answers(page, "false");
  await page.getByRole("grid", { name: "Key" }).locator("tbody td").click();
  await answers(page, "true");
});
