// Runs a script in the site without Playwright: the page runs it by itself, and reports back to its host.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdirSync, mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Engine } from "../src/engine/api.ts";
import { release } from "./engine-page.ts";
import { host, siteFolder } from "./harness.ts";

/** Prepares an empty profile folder, and gives the browser's program and its arguments before the address. */
export type Launcher = (profile: string) => [string, ...string[]];

/** It runs in the page, and so can use nothing else of its file. */
export type Script = (engine: Engine, texts: string[]) => Promise<string[]>;

/** The signal ends the wait for the script. */
export async function runUnattended(launcher: Launcher, script: Script, signal: AbortSignal, texts: string[] = []): Promise<unknown> {
  const folder = mkdtempSync(join(tmpdir(), "gridlock-browser-"));
  const [site, profile] = [join(folder, "site"), join(folder, "profile")];
  mkdirSync(profile);
  cpSync(siteFolder(), site, { recursive: true });
  appendFileSync(
    join(site, "index.html"),
    `<script type="module">import { startEngine } from "./${release()}/engine.js";
    const result = await (${script.toString()})(startEngine(), ${JSON.stringify(texts)}).catch(String);
    fetch("report?result=" + encodeURIComponent(JSON.stringify(result)));</script>`,
  );
  const served = await host();
  served.folder = site;
  const [program, ...flags] = launcher(profile);
  const browser = spawn(program, [...flags, served.url], { stdio: "ignore", env: { ...process.env, HOME: folder } });
  const exited = once(browser, "exit");
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(new Error("the page never reported")));
      served.onRequest = (url) => {
        const result = url.searchParams.get("result");
        if (result) resolve(JSON.parse(result));
      };
    });
  } finally {
    browser.kill();
    await exited;
    served.close();
    // The browser's children may still write. Unlike rmSync, each retry of rm lists the folder anew.
    await rm(folder, { recursive: true, force: true, maxRetries: 10 });
  }
}
