// Runs a program that exits as testlib's do, and exits as the package format asks: with 42 for right, and 43 for wrong.
const { spawnSync } = require("child_process");
const fs = require("fs");
const os = require("os");
const path = require("path");

/** @type {string} */
const source = PROGRAM_LINES.join("");
/** @type {boolean} */
const isChecker = IS_CHECKER === 1;

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "validator"));
const program = path.join(folder, "programENDING");
const given = path.join(folder, "given");
fs.writeFileSync(program, source);
fs.writeFileSync(given, fs.readFileSync(0));
// INPUT ANSWER FEEDBACK become INPUT OUTPUT ANSWER.
const args = isChecker ? [process.argv[2], given, process.argv[3]] : [];
const { status } = spawnSync(process.execPath, [program, ...args], { stdio: [fs.openSync(given, "r"), 1, 2] });
fs.rmSync(folder, { recursive: true });
if (status === 0) process.exit(42);
process.exit(!isChecker || status === 1 || status === 2 ? 43 : 3);
