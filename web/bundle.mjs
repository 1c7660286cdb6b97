// Bundles the scripts and the styles: node bundle.mjs FOLDER WASM_EXEC. `go run ./web` calls it.
import { readdirSync } from "node:fs";
import { build } from "esbuild";

const [outdir, wasmExec] = process.argv.slice(2);
const common = { outdir, bundle: true, minify: true, target: "es2022", charset: "utf8", logLevel: "warning", entryNames: "[name]" };
const styles = readdirSync(".").filter((name) => name.endsWith(".css"));

await Promise.all([
  build({ ...common, format: "esm", entryPoints: ["src/page/main.ts", "src/engine/engine.ts", ...styles] }),
  build({
    ...common,
    format: "iife",
    entryPoints: ["src/engine/go-worker.ts", "src/engine/javascript/javascript-worker.ts", "src/engine/service-worker.ts"],
    alias: { "go-runtime": wasmExec },
  }),
  build({
    ...common,
    format: "esm",
    entryPoints: ["src/engine/python/python-worker.ts"],
    loader: { ".py": "text" },
    external: ["node:*", "ws"], // Pyodide imports them only under Node
  }),
]);
