// What a learner does on the page, for the page's tests.
import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import { startWorkbench, type Workbench } from "./harness.ts";

/** Starts a browser for one file of tests, and returns the way to open the page in it. */
export function useWorkbench(): (fragment?: string, options?: BrowserContextOptions) => Promise<Page> {
  let workbench: Workbench;
  before(async () => { workbench = await startWorkbench(); });
  after(() => workbench.close());
  afterEach(async () => {
    for (const context of workbench.browser.contexts()) await context.close();
    assert.deepEqual(workbench.faults.splice(0), []);
  });
  return async (fragment = "", options = {}) => {
    // Python takes seconds to start, so the tests begin in JavaScript.
    const origins = [{ origin: new URL(workbench.url).origin, localStorage: [{ name: "gridlock.setting.language", value: "javascript" }] }];
    const page = await workbench.open(fragment, { locale: "en-US", storageState: { cookies: [], origins }, ...options });
    await page.locator(".top").waitFor();
    return page;
  };
}

export async function write(page: Page, code: string): Promise<void> {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

export async function codeOf(page: Page): Promise<string> {
  await page.locator(".cm-content").waitFor();
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

/** Waits until an element holds a text. */
export function sees(page: Page, selector: string, text: string | RegExp): Promise<void> {
  return page.locator(selector, { hasText: text }).first().waitFor();
}

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

export async function choosePython(page: Page): Promise<void> {
  await press(page, "Python");
  await page.locator("#python[aria-pressed=true]").waitFor();
}

/** Spells a text as a link of version 1 does. Such links are out in the world, so this must never change. */
export function packed(text: string): string {
  return `${Buffer.byteLength(text)}.${Buffer.from(text).toString("base64url")}`;
}
