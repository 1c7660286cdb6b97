// The two kinds of worker that run code.
import { fetchAsset } from "./assets.ts";
import type { WorkerKind } from "./frames.ts";

/** JavaScript's memory cannot be capped, and a worker that uses it all up takes its process along. */
export const javascript: WorkerKind = {
  type: "classic",
  isApart: true,
  load: async () => ({ script: await fetchAsset("javascript-worker.js") }),
};

/** Pyodide is compiled once, and a compiled module can only be shared within an origin. */
export const python: WorkerKind = {
  type: "module",
  isApart: false,
  async load() {
    const [script, wasm, library] = await Promise.all([
      fetchAsset("python-worker.js"),
      fetchAsset("python.wasm").then(async (blob) => WebAssembly.compile(await blob.arrayBuffer())),
      fetchAsset("python-library.zip"),
    ]);
    return { script, files: { wasm, library } };
  },
  onReady({ snapshot }, files) {
    if (snapshot && files) files.snapshot = new Blob([snapshot as Uint8Array<ArrayBuffer>]);
  },
};
