// The command, which the workbench is compared with, and the solutions that both judge.
import { execFile, execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { CodeLanguage, ProblemName, Report } from "../src/engine/api.ts";

export interface Solution {
  /** Such as "slips/lock_window.py". */
  name: string;
  problem: ProblemName;
  language: CodeLanguage;
  code: string;
}

const SOLUTIONS = "../bench/solutions";

export function solutionsIn(...folders: string[]): Solution[] {
  return folders.flatMap((folder) =>
    readdirSync(`${SOLUTIONS}/${folder}`)
      .filter((file) => /\.(py|js)$/.test(file))
      .map((file) => ({
        name: `${folder}/${file}`,
        problem: file.split("_")[0] as ProblemName,
        language: file.endsWith(".py") ? "python" : "javascript",
        code: readFileSync(`${SOLUTIONS}/${folder}/${file}`, "utf8"),
      })),
  );
}

/** Builds the command, and returns its path. */
export function buildProgram(): string {
  const program = resolve("node_modules/.tests/gridlock.exe");
  execFileSync("go", ["build", "-o", program, "../cmd/gridlock"]);
  return program;
}

/** Builds the command, and returns a function that checks a solution as far as the verdict. */
export function buildCommand(): (solution: Solution) => Promise<Report> {
  const program = buildProgram();
  return ({ problem, name }) =>
    new Promise((resolve, reject) => {
      execFile(program, ["check", problem, `${SOLUTIONS}/${name}`, "--json", "--diagnose", "0"], (_, stdout, stderr) => {
        if (stdout) resolve(JSON.parse(stdout) as Report);
        else reject(new Error(stderr));
      });
    });
}
