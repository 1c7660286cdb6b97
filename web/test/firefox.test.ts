// Playwright cannot drive Debian's Firefox.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Engine, Folder, RunRequest } from "../src/engine/api.ts";
import { findProgram } from "./harness.ts";
import * as maze from "./maze.ts";
import { packed } from "./page-helpers.ts";
import { type Launcher, runUnattended } from "./unattended.ts";

/** They keep Firefox from calling any other host. */
const PREFERENCES = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "browser.aboutwelcome.enabled": false,
};

async function smoke(engine: Engine): Promise<string[]> {
  const run = async (language: RunRequest["language"], code: string, on: RunRequest["on"]) => {
    const outcome = await engine.run({ problem: "square", language, code, on, lang: "en" });
    if (outcome.kind === "no-verdict") return outcome.cause;
    return outcome.kind === "judged" ? `${outcome.report.verdict} ${outcome.report.got}` : JSON.stringify(outcome);
  };
  return [
    String((await engine.problems("ko")).length),
    await run("python", "def solution(board):\n    return 7", "examples"),
    await run("python", "input()\nprint(1)", { text: "[[1]]" }),
    await run("javascript", 'console.log(require("fs").readFileSync(0, "utf8").length)', { text: "[[1]]" }),
    await run("javascript", "function solution(board) { return solution(board) + 1; }", "examples"),
  ];
}

/** Goes through the page as a learner does, with a problem of their own. */
async function ownProblem(engine: Engine, [statement = "", reference = "", code = ""]: string[]): Promise<string[]> {
  async function find<Found extends HTMLElement>(selector: string): Promise<Found> {
    for (;;) {
      const found = document.querySelector<Found>(selector);
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
  (await find("#more-problems")).click();
  (await find<HTMLTextAreaElement>("#new-page")).value = statement;
  (await find<HTMLTextAreaElement>("#new-code")).value = reference;
  (await find("#make")).click();
  (await find("#confirm")).click();
  await find("#confirm:not(.primary)");
  location.hash = location.hash.replace("describe", `solve&language=python&code=${code}`);
  (await find("#check")).click();
  await find("#go-to-line");
  const found = [(await find(".verdict")).textContent, (await find(".blamed")).textContent.trim()];
  (await find("#step-failure")).click();
  await find("dialog .stepper");

  const name = Object.keys(localStorage).find((key) => key.startsWith("gridlock.problem.")) ?? "";
  const again = await engine.unzip(await engine.zip(JSON.parse(localStorage.getItem(name) ?? "") as Folder), "en");
  await navigator.serviceWorker.ready;
  return [...found, again.kind === "made" ? String(Object.keys(again.files).length) : again.message];
}

const firefox = findProgram("firefox-esr");
const skip = !firefox && !process.env.GRIDLOCK_ALL_TOOLCHAINS && "firefox-esr is not on PATH";

const launcher: Launcher = (profile) => {
  assert.ok(firefox, "firefox-esr is not on PATH");
  const preferences = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(profile, "user.js"), preferences.join(""));
  return [firefox, "--headless", "--no-remote", "--profile", profile];
};

test("Firefox runs both languages", { skip, timeout: 240_000 }, async (t) => {
  assert.deepEqual(await runUnattended(launcher, smoke, t.signal), ["4", "WA 7", "AC null", "WA 6", "stack"]);
});

test("in Firefox a pasted page leads to a marked line, the stepper and a zip", { skip, timeout: 240_000 }, async (t) => {
  const texts = [maze.pages.ko, maze.reference, packed(maze.takesFromTheWrongEnd)];
  assert.deepEqual(await runUnattended(launcher, ownProblem, t.signal, texts), ["✕WA: Wrong answer", "x, y = q.pop()", "7"]);
});
