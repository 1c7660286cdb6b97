// The pages that the command's `--draw` and `learn --html` write, on a phone's screen.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import type { Page } from "playwright-core";
import { buildProgram } from "./command.ts";
import { startWorkbench, type Workbench } from "./harness.ts";

const program = buildProgram();
const folder = mkdtempSync(join(tmpdir(), "gridlock-pages-"));
let workbench: Workbench;

before(async () => {
  workbench = await startWorkbench();
  workbench.host.folder = folder;
});
after(async () => {
  await workbench.close();
  rmSync(folder, { recursive: true });
  assert.deepEqual(workbench.faults, []);
});

/** Opens what the command writes. The last argument is the flag that takes the file. */
function pageOf(...args: string[]): Promise<Page> {
  execFileSync(program, [...args, join(folder, "index.html"), "--lang", "en"], { stdio: "ignore" });
  return workbench.open("", { viewport: { width: 375, height: 700 }, permissions: ["clipboard-read", "clipboard-write"] });
}

test("a lock opens unsolved, and after Turn the arrows move the key", async () => {
  const page = await pageOf("lock", "../examples/lock.txt", "--draw");
  assert.equal(await page.isVisible("#solved"), false);
  await page.click("#turn");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await page.textContent("#place"), await page.inputValue("#slider")], ["0, 1", "0"]);
  await page.click("#best");
  assert.equal(await page.isVisible("#solved"), true);
});

test("a key that must overlap opens nothing off the lock", async () => {
  const page = await pageOf("lock", "[[1]], [[1,1],[1,1]]", "--must-overlap", "--draw");
  await page.click("#left");
  assert.deepEqual([await page.isVisible("#solved"), await page.isVisible("#apart")], [false, true]);
});

test("Next brings its step into sight, and after Back the slider agrees with the step", async () => {
  const page = await pageOf("lock", "../examples/lock.txt", "--draw");
  await page.evaluate(() => scrollBy(0, 200));
  await page.keyboard.press("ArrowRight");
  const [bar, step] = [await page.locator("#steps nav").boundingBox(), await page.locator("#frames > section:visible").boundingBox()];
  assert.ok(bar && step && step.y >= bar.y + bar.height - 1, JSON.stringify([bar, step]));

  await page.goto("about:blank");
  await page.goBack();
  assert.match((await page.textContent("#position")) ?? "", new RegExp(`^${Number(await page.inputValue("#slider")) + 1} /`));
});

test("a lesson's code is copied by keyboard", async () => {
  const page = await pageOf("learn", "square", "--html");
  await page.locator(".code button").first().press("Enter");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^4 4\n0111\n/);
});

test("a tall lock's counts stay in sight while its key moves", async () => {
  const rows = (side: number) => JSON.stringify(Array(side).fill(Array(side).fill(0)));
  const page = await pageOf("lock", `${rows(3)}, ${rows(20)}`, "--draw");
  for (const size of [{ width: 375, height: 500 }, { width: 1280, height: 720 }]) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    for (const key of "r" + "s".repeat(18) + "w".repeat(18)) {
      await page.keyboard.press(key);
      const [status, handle] = [await page.locator("#status").boundingBox(), await page.locator("#handle").boundingBox()];
      assert.ok(status && handle && status.y >= -1 && handle.y >= status.y + status.height - 1 && handle.y + handle.height <= size.height + 1, JSON.stringify([status, handle]));
    }
  }
});

test("no label of a large safe is cut", async () => {
  for (const kind of ["path", "snake", "two-cycles", "random"]) {
    const file = join(folder, "safe.txt");
    writeFileSync(file, execFileSync(program, ["gen", "safe", "--kind", kind, "--size", "300"]));
    const page = await pageOf("safe", file, "--draw");
    const [count, cut] = await page.evaluate(() => {
      for (const frame of document.querySelectorAll<HTMLElement>("#frames > section")) frame.hidden = false;
      const labels = [...document.querySelectorAll(".art text")];
      const isCut = (label: Element) => {
        const [own, holder] = [label.getBoundingClientRect(), label.closest(".art")?.getBoundingClientRect()];
        return !holder || own.left < holder.left - 1 || own.right > holder.right + 1;
      };
      return [labels.length, labels.filter(isCut).map((label) => label.textContent)] as const;
    });
    assert.ok(count > 100);
    assert.deepEqual(cut.slice(0, 5), [], kind);
  }
});
