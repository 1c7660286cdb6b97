// Runs the named tests, or all of them, one file at a time. Node 20 cannot read TypeScript itself.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const isFlag = (argument) => argument.startsWith("--");
const flags = process.argv.slice(2).filter(isFlag);
const named = process.argv.slice(2).filter((argument) => !isFlag(argument));
const all = readdirSync("test").filter((name) => name.endsWith(".test.ts"));
const entryPoints = named.length > 0 ? named : all.map((name) => `test/${name}`);

const outdir = "node_modules/.tests"; // from where the packages can be imported
await build({ entryPoints, outdir, bundle: true, packages: "external", platform: "node", format: "esm", sourcemap: "inline", outExtension: { ".js": ".mjs" } });
const files = entryPoints.map((path) => `${outdir}/${basename(path, ".ts")}.mjs`);
const options = ["--enable-source-maps", "--test", "--test-concurrency=1", "--test-reporter=spec", ...flags];
process.exit(spawnSync(process.execPath, [...options, ...files], { stdio: "inherit" }).status ?? 1);
