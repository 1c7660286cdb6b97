// Which view a link leads to.

import type { CodeLanguage, Engine, Lesson, Problem } from "../engine/api.ts";
import { rewriteAddress } from "./address.ts";
import { DescribeView } from "./describe.ts";
import { ExploreView } from "./explore.ts";
import { InvitationView, problemLike } from "./invitation.ts";
import { isOwn, ownProblem } from "./library.ts";
import { damaged, fragmentOf, type Link } from "./link.ts";
import { ProblemsView } from "./problems.ts";
import { codeLanguage, lang, t } from "./settings.ts";
import { sheetFor } from "./sheets.ts";
import { SolveView } from "./solve.ts";

export interface View {
  readonly element: HTMLElement;
  /** Called after another tab has changed one of the learner's own problems. */
  onProblemsChanged?(): void;
}

export interface Site {
  engine: Engine;
  problems: Problem[];
  /** Shows the view anew. */
  refresh: () => void;
}

/** Returns the link as this browser can follow it, or throws an error for the reader. */
export function settle(link: Link, problems: Problem[]): Link {
  if (link.folder) {
    const known = problemLike(link.folder);
    return known ? { problem: known, view: "solve", shared: link.shared } : link;
  }
  if (link.view === "problems") return { view: "problems" };
  if (isOwn(link.problem)) {
    if (ownProblem(link.problem)) return { ...link, view: link.view === "describe" ? "describe" : "solve" };
    throw new Error(t(
      "That problem is not in this browser. To share one, use its \"Copy a link\", and not the address bar.",
      "이 브라우저에는 없는 문제입니다. 문제를 공유하려면 주소창의 주소 대신 \"링크 복사\"를 쓰세요."));
  }
  const problem = problems.find(({ name }) => name === link.problem);
  if (!problem) throw damaged();
  return { ...link, view: link.view === "explore" && !problem.practice ? "explore" : "solve" };
}

/** Takes a link that is settled. It returns a function, so that a view which is no longer wanted is never built. */
export async function prepare(link: Link, site: Site): Promise<() => View> {
  const { engine, problems } = site;
  const { problem: name, folder } = link;
  if (folder) return () => new InvitationView(folder, link);
  if (name === undefined) return () => new ProblemsView(engine, problems);
  const language = link.shared?.language ?? codeLanguage.value;
  const problem = problems.find((listed) => listed.name === name);
  if (problem && link.view === "explore") return () => new ExploreView(engine, problem, link.input);
  if (problem) return solveView(problem, await engine.lesson(name, language, lang.value), language, link, site);

  // A problem with a fault cannot be solved, and its description shows why.
  const own = ownProblem(name);
  const described = own && link.view === "solve" && await engine.describe(own, lang.value);
  if (described && described.kind === "described") return solveView({ ...described.problem, name }, described.lesson, language, link, site);
  link.view = "describe";
  return () => {
    rewriteAddress(fragmentOf(link));
    return new DescribeView(engine, name);
  };
}

function solveView(problem: Problem, lesson: Lesson, language: CodeLanguage, link: Link, { engine, refresh }: Site): () => View {
  function onLanguage(chosen: CodeLanguage): void {
    if (chosen === language) return;
    codeLanguage.set(chosen);
    if (link.shared) location.hash = fragmentOf({ problem: problem.name, view: "solve" });
    else refresh();
  }
  return () => {
    if (language === "python") engine.loadPython();
    const sheet = sheetFor(problem, language, link.shared?.code);
    return new SolveView({ engine, problem, lesson, sheet, input: link.input, onLanguage });
  };
}
