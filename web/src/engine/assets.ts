/** The address of one of the site's files. They all lie beside the page's script. */
export function assetUrl(name: string): URL {
  return new URL(name, import.meta.url);
}

export async function fetchAsset(name: string): Promise<Blob> {
  const response = await fetch(assetUrl(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.blob();
}

export async function fetchJson<T>(name: string): Promise<T> {
  const blob = await fetchAsset(name);
  return JSON.parse(await blob.text()) as T;
}

/** Remembers what `load` gives, but tries again after a failure. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () =>
    (loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}

/** Lets the site work offline. A browser that refuses, as over plain HTTP, still has the rest. */
export function keepOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.register(assetUrl("../service-worker.js")).catch(() => undefined);
}
