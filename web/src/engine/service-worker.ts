// Keeps one whole release, so that the site works offline.
//
// Each release has a folder of its own, so a page can never get a file of another. A new service
// worker takes over as soon as it has its release whole. It also serves the files of earlier
// releases, as a page of one may be open, or on its way in.

/** The builder puts this before the script. */
declare const RELEASE: { version: string; files: string[] };

// TypeScript cannot load the types of a page and of a service worker together.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
};

const home = self.registration.scope;
// Several copies of the site may share an origin.
const family = `gridlock ${home} `;
const cacheName = family + RELEASE.version;
/** How long a poor connection may hold up a page of which there is a copy. */
const PATIENCE = 3000;

async function keepRelease(): Promise<void> {
  const page = await (await fetch(`${home}index.html`, { cache: "no-cache" })).text();
  if (!page.includes(RELEASE.version)) throw new Error("the host is between two releases");
  const cache = await caches.open(cacheName);
  await cache.addAll(RELEASE.files);
  await cache.put(home, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await self.skipWaiting();
}

/** The release before this one stays. Older ones go too, unless several pages are open, of which one may be that old. */
async function takeOver(): Promise<void> {
  await self.clients.claim();
  if ((await self.clients.matchAll()).length > 1) return;
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  let isNewest = true;
  for (const name of others.reverse()) {
    const isWhole = await caches.match(home, { cacheName: name });
    if (isWhole && isNewest) isNewest = false;
    else await caches.delete(name);
  }
}

/** The host's page comes first, so that a new release shows at once. */
async function newestPage(request: Request): Promise<Response> {
  const kept = await caches.match(home, { cacheName });
  if (!kept) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status >= 400 ? kept : response),
    () => kept,
  );
  return Promise.race([fresh, new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

async function keptFile(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (address === home || address === `${home}index.html`) event.respondWith(newestPage(event.request));
  else if (address.startsWith(`${home}v-`)) event.respondWith(keptFile(event.request));
});

export {};
