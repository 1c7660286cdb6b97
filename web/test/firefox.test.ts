// Playwright cannot drive Debian's Firefox, so the page runs a script and reports back to its host.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import type { Engine, RunRequest } from "../src/engine/api.ts";
import { release } from "./engine-page.ts";
import { findProgram, host, siteFolder } from "./harness.ts";

/** They keep Firefox from calling any other host. */
const PREFERENCES = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "browser.aboutwelcome.enabled": false,
};

/** Runs in the page, and so can use nothing else of this file. */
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
  const folder = mkdtempSync(join(tmpdir(), "gridlock-firefox-"));
  const [site, profile] = [join(folder, "site"), join(folder, "profile")];
  cpSync(siteFolder(), site, { recursive: true });
  appendFileSync(
    join(site, "index.html"),
    `<script type="module">import { startEngine } from "./${release()}/engine.js";
    const result = await (${smoke.toString()})(startEngine()).catch(String);
    fetch("report?result=" + encodeURIComponent(JSON.stringify(result)));</script>`,
  );
  mkdirSync(profile);
  const preferences = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(profile, "user.js"), preferences.join(""));

  const served = await host();
  served.folder = site;
  const browser = spawn(firefox, ["--headless", "--no-remote", "--profile", profile, served.url], { stdio: "ignore", env: { ...process.env, HOME: folder } });
  const exited = once(browser, "exit");
  t.after(async () => {
    browser.kill();
    await exited;
    served.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  });
  const result = await new Promise<string>((resolve) => {
    served.onRequest = (url) => url.searchParams.has("result") && resolve(url.searchParams.get("result") ?? "");
  });
  assert.deepEqual(JSON.parse(result), ["4", "WA 7", "AC null", "WA 6", "stack"]);
});
