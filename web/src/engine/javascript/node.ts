// The Node that one run sees. It is made anew for each, so nothing done to it lasts.
import { isStdin } from "../../../../internal/run/runner/drivers/driver_call.cjs";
import type { Job } from "../messages.ts";
import { format, inspect } from "./inspect.ts";
import { Bytes, bytesOf, Emitter, LineReader, Stdin } from "./streams.ts";

type Task = (...values: unknown[]) => void;
type Encoding = string | { encoding?: string | null } | undefined;

export interface Host extends Pick<Job, "args" | "files"> {
  print(stream: 1 | 2, text: string): void;
  exit(status: number): never;
}

/** Makes the use of a member that we lack say so, which the engine then blames on the browser. */
function partial<T extends object>(name: string, members: T, lacking: string): T {
  for (const member of lacking.split(" ")) {
    Object.defineProperty(members, member, {
      configurable: true,
      get() {
        throw new Error(`NotInBrowser: ${name}.${member}`);
      },
    });
  }
  return members;
}

export class Node {
  readonly #host: Host;
  readonly #stdin: Stdin;
  /** What has yet to run, by id. Time is only pretended, so no timer is waited for. */
  readonly #tasks = new Map<number, { due: number; run: () => void }>();
  #lastId = 0;
  #clock = 0;
  readonly process: ReturnType<Node["makeProcess"]>;
  readonly require: (name: string) => unknown;

  constructor(input: string, host: Host) {
    this.#host = host;
    this.#stdin = new Stdin(input, (task) => this.#schedule(task));
    this.process = this.makeProcess();
    const made = new Map<string, unknown>();
    this.require = (name) => {
      const plain = name.replace(/^node:/, "");
      if (!made.has(plain)) made.set(plain, this.#makeModule(plain));
      return made.get(plain);
    };
  }

  #schedule(task: Task, delay = 0, values: unknown[] = [], id = ++this.#lastId): number {
    this.#tasks.set(id, { due: this.#clock + delay, run: () => task(...values) });
    return id;
  }

  /** Runs the task that is due first, and says whether there was one. */
  runNextTask(): boolean {
    const [first] = [...this.#tasks].sort(([, a], [, b]) => a.due - b.due);
    if (!first) return false;
    const [id, { due, run }] = first;
    this.#tasks.delete(id);
    this.#clock = due;
    run();
    return true;
  }

  globals() {
    const log = (stream: 1 | 2) => (...values: unknown[]) => this.#host.print(stream, `${format(...values)}\n`);
    const clear = (id: number) => void this.#tasks.delete(id);
    const ignore = () => undefined;
    return {
      global: globalThis,
      process: this.process,
      console: {
        ...{ log: log(1), info: log(1), debug: log(1), dir: log(1), table: log(1), error: log(2), warn: log(2), trace: log(2) },
        ...{ time: ignore, timeEnd: ignore, timeLog: ignore, assert: ignore, count: ignore, group: ignore, groupEnd: ignore, clear: ignore },
      },
      Buffer: partial(
        "Buffer",
        {
          from: bytesOf,
          alloc: (size: number) => new Bytes(size),
          allocUnsafe: (size: number) => new Bytes(size),
          concat: (parts: Bytes[]) => bytesOf(parts.flatMap((part) => [...part])),
        },
        "byteLength compare isBuffer allocUnsafeSlow",
      ),
      setTimeout: (task: Task, delay = 1, ...values: unknown[]) => this.#schedule(task, Math.max(delay, 1), values),
      setImmediate: (task: Task, ...values: unknown[]) => this.#schedule(task, 0, values),
      setInterval: (task: Task, delay = 1, ...values: unknown[]) => {
        const again = () => {
          this.#schedule(again, Math.max(delay, 1), [], id);
          task(...values);
        };
        const id = this.#schedule(again, Math.max(delay, 1));
        return id;
      },
      clearTimeout: clear,
      clearImmediate: clear,
      clearInterval: clear,
    };
  }

  #write(stream: 1 | 2, data: unknown): number {
    if (typeof data !== "string" && !(data instanceof Uint8Array)) {
      throw new TypeError(`The "chunk" argument must be of type string or an instance of Buffer. Received ${inspect(data)}`);
    }
    this.#host.print(stream, typeof data === "string" ? data : new TextDecoder().decode(data));
    return data.length;
  }

  private makeProcess() {
    const output = (fd: 1 | 2) => {
      const write = (data: unknown, ...rest: unknown[]) => {
        this.#write(fd, data);
        const done = rest.at(-1);
        if (typeof done === "function") this.#schedule(done as Task);
        return true;
      };
      return Object.assign(new Emitter(), { fd, write, end: (data: unknown = "") => write(data) });
    };
    const process = Object.assign(new Emitter(), {
      ...{ platform: "linux", env: {}, argv: ["node", "solution.js", ...(this.#host.args ?? [])], exitCode: 0, cwd: () => "/" },
      ...{ stdin: this.#stdin, stdout: output(1), stderr: output(2) },
      openStdin: () => this.#stdin.resume(),
      exit: (status?: number): never => this.#host.exit(status ?? process.exitCode),
      nextTick: (task: Task, ...values: unknown[]) => void Promise.resolve().then(() => task(...values)),
    });
    return partial("process", process, "hrtime memoryUsage cpuUsage uptime binding version versions execArgv execPath");
  }

  #makeModule(name: string): unknown {
    const join = (...parts: string[]) => parts.join("/").replace(/\/+/g, "/");
    switch (name) {
      case "fs":
        return this.#makeFs();
      case "readline":
      case "readline/promises": {
        const createInterface = (options?: { output?: unknown }) => new LineReader(this.#stdin, (text) => void (options?.output && this.#write(1, text)));
        return partial(name, { createInterface }, "promises Interface emitKeypressEvents");
      }
      case "process":
        return this.process;
      case "os":
        return partial(name, { EOL: "\n", platform: () => "linux", type: () => "Linux" }, "cpus homedir tmpdir totalmem");
      case "path":
        return partial(name, { join, resolve: join }, "dirname basename extname parse normalize relative");
      case "util":
        return partial(name, { format, inspect: (value: unknown) => inspect(value) }, "promisify isDeepStrictEqual types inherits");
    }
    throw new Error(`Cannot find module '${name}'`);
  }

  #makeFs() {
    const mustBeStdin = (path: unknown) => {
      if (!isStdin(path)) throw new Error(`ENOENT: no such file or directory, open '${String(path)}'`);
    };
    const readFileSync = (path: unknown, options?: Encoding) => {
      const named = this.#host.files?.find((file) => file.path === path);
      if (named) return (typeof options === "string" ? options : options?.encoding) ? named.text : bytesOf(named.text);
      mustBeStdin(path);
      const decodes = typeof options === "string" || options?.encoding;
      return decodes ? this.#stdin.take() : bytesOf(this.#stdin.take());
    };
    const writeSync = (to: unknown, data: unknown) => {
      if (to === 1 || to === "/dev/stdout") return this.#write(1, data);
      if (to === 2 || to === "/dev/stderr") return this.#write(2, data);
      throw new Error("NotInBrowser: fs.writeFileSync");
    };
    const fs = {
      ...{ readFileSync, writeSync, writeFileSync: writeSync, existsSync: isStdin },
      readFile: (path: unknown, ...rest: unknown[]) => {
        const done = rest.pop() as Task;
        this.#schedule(() => done(null, readFileSync(path, rest[0] as Encoding)));
      },
      readSync: (fd: unknown, into: Uint8Array, offset = 0, length = into.length - offset) => {
        mustBeStdin(fd);
        const bytes = bytesOf(this.#stdin.take(length));
        into.set(bytes, offset);
        return bytes.length;
      },
      createReadStream: (path: unknown, options?: Encoding) => {
        mustBeStdin(path);
        return typeof options === "string" || options?.encoding ? this.#stdin.setEncoding() : this.#stdin;
      },
    };
    return partial("fs", fs, "promises open openSync closeSync read statSync fstatSync appendFileSync writeFile createWriteStream");
  }
}
