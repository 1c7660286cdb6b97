// Runs edited texts of a JavaScript solution, with the arguments of driver.cjs.
// Each request starts with a text in hexadecimal, and a space. A case lasts until
// the event loop is empty, so a program may read its input through events.
"use strict";
const fs = require("fs");
const { Readable } = require("stream");
const driver = require("./driver.cjs");

const { writeSync } = fs;
const EXIT = Symbol("exit");
let serial = 0;
let compiled = { hex: "", load: null };
/** The case under way. Once it is over, whatever it still prints is dropped. */
let current = { reply: "", over: false };

/** @param {number} fd @param {string | Uint8Array} data */
function write(fd, data) {
  const bytes = Buffer.from(data);
  for (let at = 0; at < bytes.length; ) at += writeSync(fd, bytes, at);
}

/** @param {string} hex @returns {() => Promise<Function>} */
function loaderOf(hex) {
  const text = Buffer.from(hex, "hex").toString();
  if (!driver.source.endsWith(".mjs")) return driver.loader(text);
  // A module runs once for each address.
  return async () => (await import(`data:text/javascript,${encodeURIComponent(`${text}\n//${serial++}`)}`)).gridlockSolution;
}

/** @param {unknown} error */
function fail(error) {
  if (error === EXIT || current.over) return;
  write(2, `${error?.message ?? error}\n`);
  current = { reply: "fail", over: true };
}

/** @param {number} [status] @returns {never} */
function exit(status) {
  if (status || driver.mode === "call") fail("exit");
  current.over = true;
  throw EXIT;
}

/** @param {Buffer} input */
function offer(input) {
  let stream;
  const stdin = () => (stream ??= Object.assign(Readable.from([input], { objectMode: false }), { fd: 0 }));
  Object.defineProperty(process, "stdin", { get: stdin, configurable: true });
}

/** @param {string} line */
async function begin(line) {
  const space = line.indexOf(" ");
  const [hex, request] = [line.slice(0, space), line.slice(space + 1)];
  if (hex !== compiled.hex) compiled = { hex, load: loaderOf(hex) };
  offer(Buffer.from(driver.mode === "feed" ? request.replace(/\//g, "\n") : ""));
  const value = await driver.run(compiled.load, request);
  if (!current.over) current.reply = `done ${value}`;
}

function serve() {
  const requests = driver.requests();
  const globals = new Set(Object.keys(globalThis));
  const realExit = process.exit;
  const print = (data, ...rest) => {
    const isMark = data[0] === "\0";
    if (isMark || (driver.mode === "feed" && !current.over)) write(1, data);
    if (typeof rest[rest.length - 1] === "function") process.nextTick(rest[rest.length - 1]);
    return true;
  };
  if (driver.mode === "call") console.log = console.error = () => {};
  const usualConsole = { ...console };

  const next = () => {
    for (const name of Object.keys(globalThis)) if (!globals.has(name)) delete globalThis[name];
    Object.assign(console, usualConsole);
    Object.assign(process, { exit, exitCode: undefined });
    process.stdout.write = print;
    const line = requests.next();
    if (line.done) realExit.call(process, 0);
    current = { reply: "done ", over: false };
    setImmediate(() => begin(line.value).catch(fail));
  };
  process.on("uncaughtException", fail);
  process.on("unhandledRejection", fail);
  process.on("beforeExit", () => {
    if (process.exitCode) fail("exit");
    write(1, `\0gridlock ${current.reply}\n`);
    if (current.reply === "fail") write(2, "\0gridlock fail\n");
    next();
  });
  next();
}

driver.start(serve);
