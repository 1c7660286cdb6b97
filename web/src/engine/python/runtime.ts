import { fetchAsset, once } from "../assets.ts";
import type { PythonFiles } from "../messages.ts";
import { receive, type Runtime } from "../pool.ts";

/** Starts Pyodide in workers. Its files are fetched and compiled once, for all of them. */
export function pythonRuntime(): Runtime {
  const load = once(async () => {
    const [script, wasm, library] = await Promise.all([
      fetchAsset("python-worker.js"),
      fetchAsset("python.wasm").then(async (blob) => WebAssembly.compile(await blob.arrayBuffer())),
      fetchAsset("python-library.zip"),
    ]);
    // A worker that is made from a blob is held to the page's content security policy.
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const files: PythonFiles = { wasm, library };
    return { url, files };
  });

  return async () => {
    const { url, files } = await load();
    const worker = new Worker(url, { type: "module" });
    const { port1: port, port2 } = new MessageChannel();
    const end = () => {
      worker.terminate();
      port.close();
    };
    try {
      worker.postMessage(files, [port2]);
      const failure = new Promise<never>((_, reject) => {
        worker.onerror = (event) => {
          event.preventDefault();
          reject(new Error(event.message));
        };
      });
      const { snapshot } = await Promise.race([receive(port, "ready"), failure]);
      if (snapshot) files.snapshot = new Blob([snapshot as Uint8Array<ArrayBuffer>]);
      return { port, end };
    } catch (error) {
      end();
      throw error;
    }
  };
}
