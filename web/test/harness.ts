// Serves the built site under a sub-path, as a plain static host would, and opens it in Chromium.
//
//   go run ./web -out /tmp/site
//   cd web && GRIDLOCK_SITE=/tmp/site npm test -- test/engine.test.ts
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join } from "node:path";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";

const SUB_PATH = "/some/class/";
const TYPES: Partial<Record<string, string>> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export function siteFolder(): string {
  const folder = process.env.GRIDLOCK_SITE;
  if (!folder) throw new Error("set GRIDLOCK_SITE to the folder that `go run ./web -out` wrote");
  return folder;
}

export function findProgram(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

export interface Host {
  url: string;
  /** What is served. A test may change it, as a new release would. */
  folder: string;
  onRequest?: (url: URL) => void;
  /** After this, only the browser's own copy of the site is left. */
  close(): void;
}

export async function host(): Promise<Host> {
  const server = createServer((request, response) => {
    const url = new URL(request.url ?? "", served.url);
    served.onRequest?.(url);
    const path = url.pathname;
    const name = path.slice(SUB_PATH.length) || "index.html";
    const found = path.startsWith(SUB_PATH) ? readFile(join(served.folder, name)) : Promise.reject(new Error(path));
    found.then(
      (data) => response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(data),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const served: Host = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    folder: siteFolder(),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return served;
}

export interface Workbench {
  url: string;
  host: Host;
  browser: Browser;
  /** Opens the site in a profile of its own. The suffix, such as "#square", follows the address. */
  open(suffix?: string, options?: BrowserContextOptions): Promise<Page>;
  /** Uncaught errors, and requests to other origins, of every page that `open` gave. */
  faults: string[];
  close(): Promise<void>;
}

export async function startWorkbench(): Promise<Workbench> {
  const executablePath = findProgram("chromium");
  if (!executablePath) throw new Error("chromium is not on PATH");
  const served = await host();
  const browser = await chromium.launch({ executablePath });
  const faults: string[] = [];
  return {
    url: served.url,
    host: served,
    browser,
    faults,
    async open(suffix = "", options = {}) {
      const context = await browser.newContext(options);
      context.setDefaultTimeout(120_000); // the machine may be busy
      context.on("weberror", (fault) => faults.push(String(fault.error())));
      context.on("request", (request) => {
        const url = request.url();
        if (url.startsWith("http") && !url.startsWith(served.url)) faults.push(`asked for ${url}`);
      });
      const page = await context.newPage();
      await page.goto(served.url + suffix);
      return page;
    },
    async close() {
      await browser.close();
      served.close();
    },
  };
}
