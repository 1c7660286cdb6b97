// How long a wrong Python solution waits for its counterexample, here and under the command:
//
//   GRIDLOCK_SITE=DIR npm test -- test/speed.bench.ts
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { buildCommand, buildProgram, solutionsIn } from "./command.ts";
import { firstVerdict, startEngine } from "./engine-page.ts";
import { startWorkbench } from "./harness.ts";
import * as maze from "./maze.ts";

async function bestOfTwo(work: () => Promise<unknown>): Promise<number> {
  let best = Infinity;
  for (let i = 0; i < 2; i++) {
    await sleep(1000); // a learner takes longer than the spare worker needs to start
    const began = performance.now();
    await work();
    best = Math.min(best, performance.now() - began);
  }
  return best;
}

const check = buildCommand();
const workbench = await startWorkbench();
const engine = await startEngine(await workbench.open());
await firstVerdict(engine, "square", "python", "def solution(board): return 0");

const program = buildProgram();
const folder = mkdtempSync(join(tmpdir(), "gridlock-maze-"));
for (const [name, text] of Object.entries(maze.files)) writeFileSync(join(folder, name), text);
for (const name of ["takesFromTheWrongEnd", "onlyDownAndRight"] as const) {
  writeFileSync(join(folder, "mine.py"), maze[name]);
  const command = await bestOfTwo(() => Promise.resolve(spawnSync(program, ["check", folder, join(folder, "mine.py"), "--diagnose", "0"])));
  const browser = await bestOfTwo(() => firstVerdict(engine, "my-maze", "python", maze[name], { title: "maze", files: maze.files }));
  console.log(`maze, ${name.padEnd(26)} command ${command.toFixed(0)} ms, browser ${browser.toFixed(0)} ms: ${(browser / command).toFixed(2)}`);
}
rmSync(folder, { recursive: true });

const ratios: number[] = [];
for (const solution of solutionsIn("slips", "ideas").filter(({ language }) => language === "python")) {
  const command = await bestOfTwo(() => check(solution));
  const browser = await bestOfTwo(() => firstVerdict(engine, solution.problem, "python", solution.code));
  ratios.push(browser / command);
  console.log(`${solution.name.padEnd(32)} command ${command.toFixed(0)} ms, browser ${browser.toFixed(0)} ms`);
}
ratios.sort((a, b) => a - b);
console.log(`browser/command: median ${ratios[ratios.length >> 1]?.toFixed(2)}, worst ${ratios.at(-1)?.toFixed(2)}; load ${loadavg()[0]?.toFixed(1)}`);
await workbench.close();
