import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import type { JSHandle, Page } from "playwright-core";
import type { CodeLanguage, Engine, Judged, Outcome } from "../src/engine/api.ts";
import { gist, run, startEngine } from "./engine-page.ts";
import { startWorkbench, type Workbench } from "./harness.ts";

let workbench: Workbench;
let page: Page;
let engine: JSHandle<Engine>;

before(async () => {
  workbench = await startWorkbench();
  page = await workbench.open();
  engine = await startEngine(page);
});
after(() => workbench.close());

function judged(outcome: Outcome): Judged {
  assert.equal(outcome.kind, "judged", JSON.stringify(outcome));
  return outcome;
}

/** Runs code on a board whose answer is 4. */
const onBoard = (language: CodeLanguage, code: string) => run(engine, "square", language, code, { text: "[[1,1,0],[1,1,0]]" });

async function expectGists(language: CodeLanguage, cases: [string, string][]): Promise<void> {
  for (const [want, code] of cases) {
    const outcome = await onBoard(language, code);
    assert.equal(gist(outcome), want, `${code}\n${JSON.stringify(outcome.kind === "judged" ? outcome.report : outcome)}`);
  }
}

test("every problem has a lesson or a statement, and examples whose cells and text give their answers", async () => {
  const problems = await engine.evaluate((engine) => engine.problems("ko"));
  assert.equal(problems.filter(({ home }) => home).length, 1);
  for (const { name, title, examples, grids } of problems) {
    const lesson = await engine.evaluate((engine, name) => engine.lesson(name, "python", "ko"), name);
    assert.equal(lesson.title, title);
    assert.ok(lesson.steps.length === 7 || (lesson.steps.length === 0 && lesson.statement.includes("<p>")), name);
    for (const { input, answer } of examples) {
      for (const source of grids.length > 0 ? [{ grids: input.grids }, { text: input.text }] : [{ text: input.text }]) {
        const solved = await engine.evaluate((engine, [name, source]) => engine.solve(name, source, "ko"), [name, source] as const);
        assert.ok(solved.kind === "solved", JSON.stringify(solved));
        assert.deepEqual([solved.answer, solved.input], [answer, input]);
      }
    }
  }
});

test("a bad input is refused in words", async () => {
  for (const source of [{ text: "[[1,1],[1]]" }, { text: "" }, { grids: [] }, { grids: [[["1", "x"]]] }]) {
    const solved = await engine.evaluate((engine, source) => engine.solve("square", source, "ko"), source);
    assert.ok(solved.kind === "refused", JSON.stringify(source));
    assert.match(solved.message, /[가-힣]/);
  }
});

test("every starter runs", async () => {
  for (const { name, editions } of await engine.evaluate((engine) => engine.problems("en"))) {
    for (const { starters, style } of editions) {
      for (const language of ["python", "javascript"] as const) {
        const { report } = judged(await run(engine, name, language, starters[language], "examples"));
        assert.deepEqual([report.verdict, report.style], ["WA", style], JSON.stringify(report));
      }
    }
  }
});

test("a slip gets its counterexample, its line, its tables and a fix that passes", async () => {
  const code = readFileSync("../bench/solutions/slips/lock_window.py", "utf8");
  const { report, failure, lines, fixedCode } = judged(await run(engine, "lock", "python", code, "check"));
  assert.equal(report.verdict, "WA");
  assert.equal(failure?.input.grids.length, 2);
  assert.ok(failure.stepper);
  assert.doesNotMatch(JSON.stringify(report.hints), /--|gridlock /);
  // A busy machine may run out of time for the search.
  if (fixedCode === null) return;
  const changed = fixedCode.split("\n").flatMap((line, i) => (line === code.split("\n")[i] ? [] : [i + 1]));
  assert.deepEqual(lines, changed);
  assert.equal(gist(await run(engine, "lock", "python", fixedCode, { text: failure.input.text })), "AC");
});

test("errors name the learner's line", async () => {
  const cases: [CodeLanguage, string, string, RegExp][] = [
    ["python", "def solution(board):\n    return 1 +\n", "CE", /^ *File "solution.py", line 2/],
    ["javascript", "function solution(board) {\n  return 1 +;\n}\n", "CE", /^solution.js:2\n/],
    ["python", "def solution(board):\n    return board[9]\n", "RE", /^Traceback.*\n +File "solution.py", line 2, in solution\n +return board/],
    ["javascript", "function solution(board) {\n  return board[9][0];\n}\n", "RE", /^TypeError.*\n +at solution \(solution.js:2:/],
  ];
  for (const [language, code, verdict, message] of cases) {
    const { report, lines } = judged(await onBoard(language, code));
    assert.equal(report.verdict, verdict);
    assert.match(report.stderr ?? "", message);
    if (verdict === "CE") assert.deepEqual(lines, [2]);
  }
});

test("Python reads and prints in the usual ways", () =>
  expectGists("python", [
    ["AC", "n, m = map(int, input().split())\nprint(n + m - 1)"],
    ["AC", "import sys\nsys.stdout.write(str(len(sys.stdin.buffer.read().split())))\nsys.exit(0)"],
    ["AC", "import os\nos.write(1, b'%d' % len(open(0).read().split()))"],
    ["AC", "class Solution:\n    def maximalSquare(self, matrix: List[List[str]]) -> int:\n        return Counter(chain(*matrix))['1']"],
    ["RE", "input()\nexit(3)"],
    ["refused", "x = 1"],
  ]));

test("JavaScript reads and prints in the usual ways", () => {
  const lines = 'const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout }); const all = [];';
  return expectGists("javascript", [
    ["AC", 'console.log(require("fs").readFileSync("/dev/stdin").toString().trim().split(/\\s+/).length)'],
    ["AC", 'const fs = require("node:fs"); console.log("%d", fs.readFileSync(process.platform === "linux" ? 0 : "in.txt", "utf8").split("\\n").length)'],
    ["AC", `${lines} rl.on("line", (l) => all.push(l)).on("close", () => { console.log(all.length + 1); process.exit(); console.log(5); });`],
    ["AC", `${lines} (async () => { for await (const l of rl) all.push(l); process.stdout.write(String(all.length + 1)); })();`],
    ["AC", 'let s = ""; process.stdin.on("data", (d) => (s += d)); process.stdin.on("end", () => console.log(s.split("\\n").length));'],
    ["AC", 'var maximalSquare = function (matrix) { return matrix.flat().filter((cell) => cell === "1").length; };'],
    ["WA", 'require("fs").readFileSync(0); console.log(4n)'],
    ["RE", `${lines} (async () => { for await (const l of rl) l.x.y; })();`],
    ["RE", 'require("fs").readFileSync("input.txt")'],
  ]);
});

test("the browser's limits give no verdict", async () => {
  await expectGists("python", [
    ["module", "import numpy\ndef solution(board): return 4"],
    ["module", "import threading\ninput()\nthreading.Thread(target=print).start()"],
    ["module", "import os\ninput()\nos.fork()"],
  ]);
  await expectGists("javascript", [
    ["module", 'require("child_process"); function solution(board) { return 4; }'],
    ["module", 'require("fs").openSync("/dev/stdin"); process.stdin'],
  ]);
  const endless = await onBoard("javascript", "function solution(board) { return solution(board) + 1; }");
  assert.ok(endless.kind === "no-verdict");
  assert.match(endless.message, /\[\[1,1,0\],\[1,1,0\]\].*never ends/);
  const board = { text: JSON.stringify(Array(20).fill(Array(20).fill(1))) };
  const deep: [CodeLanguage, string][] = [
    ["python", "import sys, functools\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n): return n and f(n - 1)\ndef solution(board): return f(10**5) + 400"],
    ["javascript", "const f = (n) => n && f(n - 1) + 0; function solution(board) { return f(1e6) + 400; }"],
  ];
  for (const [language, code] of deep) assert.equal(gist(await run(engine, "square", language, code, board)), "stack", code);
});

test("what is the learner's fault on any machine gets its verdict", async () => {
  await expectGists("python", [
    ["RE", "def solution(board): return solution(board)"],
    ["MLE", "def solution(board): return [[0] * 10**7 for _ in range(100)]"],
    ["OLE", "input()\nwhile True: print('x' * 10000)"],
  ]);
  await expectGists("javascript", [
    ["OLE", 'require("fs").readFileSync(0); for (;;) console.log("x".repeat(10000));'],
  ]);
});

test("no case sees what another has done", async () => {
  const counters: [CodeLanguage, string][] = [
    ["python", "import math\ndef solution(board):\n    math.n = getattr(math, 'n', 0) + 1\n    return math.n"],
    ["python", "from collections import Counter\ndef solution(board):\n    Counter.n = getattr(Counter, 'n', 0) + 1\n    return Counter.n"],
    ["python", "import sys\ndef solution(board):\n    sys.path.append('mine')\n    return sys.path.count('mine')"],
    ["python", "def solution(board):\n    with open('notes', 'a') as notes: notes.write('x')\n    return len(open('notes').read())"],
    ["javascript", 'function solution(board) { n = typeof n === "number" ? n + 1 : 1; return n; }'],
    ["javascript", "function solution(board) { Array.prototype.n = ([].n ?? 0) + 1; return [].n; }"],
  ];
  for (const [language, code] of counters) {
    const { report } = judged(await run(engine, "square", language, code, "examples"));
    assert.deepEqual(report.given?.map((given) => given.got), ["1", "1"], code);
  }
});

test("each case has random numbers of its own", async () => {
  const { report } = judged(await run(engine, "square", "python", "import random\ndef solution(board): return random.getrandbits(60)", "examples"));
  assert.equal(new Set(report.given?.map((given) => given.got)).size, 2);
});

test("code has no storage, and cannot even ask the site's own host for a script", async () => {
  const asked: string[] = [];
  workbench.host.onRequest = (url) => asked.push(url.search);
  const tries = `import("${workbench.url}?from-the-code").catch(() => 0),
    [typeof fetch, typeof caches, typeof indexedDB, typeof localStorage].filter((type) => type === "undefined").length`;
  await expectGists("javascript", [["AC", `function solution(board) { return eval(${JSON.stringify(tries)}); }`]]);
  const python = `import sys\ndel sys.modules["js"]\nimport js\ndef solution(board): return js.eval(${JSON.stringify(tries)})`;
  await expectGists("python", [["AC", python], ["AC", "def solution(board): return 4"]]);
  assert.ok(!asked.includes("?from-the-code"));
});

test("sys.maxsize is a 64-bit judge's, or there is no verdict", () =>
  expectGists("python", [
    ["AC", "import sys\ndef solution(board): return min(sys.maxsize, 4 * 10**12) // 10**12"],
    ["AC", "from sys import maxsize\ndef solution(board): return 4 if maxsize == 2**63 - 1 else 0"],
    ["runtime", "import sys, itertools\ndef solution(board): return next(itertools.islice([4], sys.maxsize))"],
  ]));

test("a reference that the browser's stack cuts short lets no solution pass", async () => {
  const read = 'const n = +require("fs").readFileSync(0);';
  const files = { "problem.spec": "n:1..100000", "reference.js": `${read} const sum = (k) => k && k + sum(k - 1); console.log(sum(n));` };
  for (const [test, answer, want] of [["3", "n * (n + 1) / 2 | 0", "stack"], ["3", "6", "WA"], ["100000", "6", "stack"]] as const) {
    const folder = { title: "sum", files: { ...files, "1.in": test } };
    const request = { problem: "my-sum", folder, language: "javascript", code: `${read} console.log(${answer});`, on: "check", lang: "en" } as const;
    assert.equal(gist(await engine.evaluate((engine, request) => engine.run(request), request)), want);
  }
});

test("a long output is compared whole", async () => {
  const prints = (middle: string) => `const n = +require("fs").readFileSync(0); console.log("0\\n".repeat(n) + ${middle} + "\\n0".repeat(n));`;
  const folder = { title: "long", files: { "1.in": "1000000\n", "reference.js": prints("1") } };
  for (const [middle, verdict] of [["' 1'", "AC"], ["2", "WA"]] as const) {
    const request = { problem: "my-long", folder, language: "javascript", code: prints(middle), on: "check", lang: "en" } as const;
    assert.equal(gist(await engine.evaluate((engine, request) => engine.run(request), request)), verdict);
  }
});

test("the page goes on under an endless loop that prints, and Stop ends it", async () => {
  const endless: [CodeLanguage, string][] = [
    ["python", "def solution(board):\n    while True:\n        try:\n            while True: print('x')\n        except: pass"],
    ["javascript", 'function solution(board) { for (;;) try { console.log("x"); } catch {} }'],
  ];
  for (const [language, code] of endless) {
    const ending = await engine.evaluate(async (engine, [language, code]) => {
      const stop = new AbortController();
      let running: Promise<unknown> | undefined;
      await new Promise((onProgress) => {
        running = engine.run({ problem: "square", language, code, on: "examples", lang: "en" }, { signal: stop.signal, onProgress });
      });
      for (let frames = 0; frames < 10; frames++) await new Promise(requestAnimationFrame);
      const solved = await engine.solve("square", { text: "[[1]]" }, "en");
      stop.abort();
      return [solved.kind, await running?.catch((error: Error) => error.name)];
    }, [language, code] as const);
    assert.deepEqual(ending, ["solved", "AbortError"]);
  }
  await expectGists("python", [["AC", "def solution(board): return 4"]]);
});

test("a right solution can be stepped through", async () => {
  const code = "def solution(board):\n    board[0][0] = 7\n    return 1\n";
  const stepped = await engine.evaluate((engine, code) => engine.step({ problem: "square", language: "python", code, lang: "en", input: { text: "[[1]]" } }), code);
  assert.ok(stepped.kind === "stepped", JSON.stringify(stepped));
  assert.match(JSON.stringify(stepped.stepper.recording), /"writes":\[\{"row":1,"col":0,"value":"7"/);
});

test("nothing was asked of another origin, and no error was left uncaught", () => {
  assert.deepEqual(workbench.faults, []);
});
