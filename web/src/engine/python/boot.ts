import { loadPyodide, type PyodideInterface } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { PythonFiles } from "../messages.ts";

/** These are slow to import, and so belong in the snapshot. */
const PRELOADED = `import ast, atexit, bisect, collections, copy, datetime, faulthandler, functools, heapq, itertools, json, linecache
import math, operator, random, re, signal, statistics, string, threading, traceback, typing`;

/** Starts an interpreter from the files at hand. Without a snapshot among them, it makes one. */
export async function boot({ wasm, library, snapshot }: PythonFiles): Promise<{ pyodide: PyodideInterface; made?: Uint8Array }> {
  // Pyodide has no option for taking its files from memory, so these two stand in for the network.
  globalThis.fetch = () => Promise.resolve(new Response(library));
  WebAssembly.instantiateStreaming = async (_, imports) => ({ module: wasm, instance: await WebAssembly.instantiate(wasm, imports) });

  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: `${location.origin}/`,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot?.arrayBuffer(),
  });
  if (snapshot) return { pyodide };
  pyodide.runPython(PRELOADED);
  return { pyodide, made: pyodide.makeMemorySnapshot() };
}
