import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";
import { packed, sees, useWorkbench } from "./page-helpers.ts";

const open = useWorkbench();

function explore(problem: string, input: string): Promise<Page> {
  return open(`#v=1&problem=${problem}&view=explore&input=${packed(input)}`);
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
