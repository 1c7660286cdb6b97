// Playwright cannot drive Debian's Firefox.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Engine, RunRequest } from "../src/engine/api.ts";
import { findProgram } from "./harness.ts";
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

const firefox = findProgram("firefox-esr");
const skip = !firefox && !process.env.GRIDLOCK_ALL_TOOLCHAINS && "firefox-esr is not on PATH";

test("Firefox runs both languages", { skip, timeout: 240_000 }, async (t) => {
  assert.ok(firefox, "firefox-esr is not on PATH");
  const launcher: Launcher = (profile) => {
    const preferences = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
    writeFileSync(join(profile, "user.js"), preferences.join(""));
    return [firefox, "--headless", "--no-remote", "--profile", profile];
  };
  assert.deepEqual(await runUnattended(launcher, smoke, t.signal), ["4", "WA 7", "AC null", "WA 6", "stack"]);
});
