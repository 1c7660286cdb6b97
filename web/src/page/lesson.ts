// The statement, and the hints that unfold one at a time.

import type { Lesson, Problem } from "../engine/api.ts";
import { copyButton } from "./dialog.ts";
import { button, fill, make } from "./dom.ts";
import { t } from "./settings.ts";

/** How many hints of each problem have been unfolded in this visit. */
const unfolded = new Map<string, number>();

/** The page's only markup. The engine writes it with Go's html/template, which keeps a user's statement text. */
function lessonHTML(html: string): HTMLElement {
  const element = make("div");
  element.innerHTML = html;
  for (const block of element.querySelectorAll("pre")) block.before(copyButton(t("Copy", "복사"), () => block.textContent));
  return element;
}

export class LessonPane {
  readonly element = make("section", { class: "lesson card", tabindex: 0, "aria-label": t("Problem", "문제") });
  readonly #hints = make("div", { class: "hints" });
  readonly #more = make("div", { class: "more" });
  readonly #problem: Problem;
  readonly #lesson: Lesson;

  constructor(problem: Problem, lesson: Lesson) {
    this.#problem = problem;
    this.#lesson = lesson;
    // In a layer, the page's own rules win over the lesson's.
    const style = make("style", {}, `@layer shared { ${lesson.css} }`);
    const judges = new Set(problem.editions.filter((edition) => edition.number > 0).map(editionName));
    fill(this.element, style,
      make("h1", {}, problem.title),
      make("ul", { class: "chips" }, ...[...judges].map((judge) => make("li", {}, judge))),
      lessonHTML(lesson.statement),
      lesson.steps.length > 0 && make("h2", {}, t("Hints", "힌트")),
      lesson.steps.length > 0 && make("p", { class: "faint" }, t("Each gives away a little more. Try by yourself first.", "하나씩 열 때마다 풀이가 조금씩 더 드러납니다. 먼저 스스로 풀어 보세요.")),
      this.#hints, this.#more);
    this.#unfoldTo(unfolded.get(problem.name) ?? 0);
  }

  /** Opens a hint, counted from 1. Those before it become available, but stay folded. */
  open(step: number): void {
    this.#unfoldTo(step);
    const hint = this.#hints.children[step - 1];
    if (!(hint instanceof HTMLDetailsElement)) return;
    hint.open = true;
    hint.querySelector("summary")?.focus({ preventScroll: true });
    hint.scrollIntoView({ block: "start" });
  }

  #unfoldTo(count: number): void {
    const { steps } = this.#lesson;
    for (const step of steps.slice(this.#hints.children.length, count)) {
      this.#hints.append(make("details", {}, make("summary", {}, step.title), lessonHTML(step.html)));
    }
    const shown = this.#hints.children.length;
    unfolded.set(this.#problem.name, shown);
    const place = `${shown + 1}/${steps.length}`;
    fill(this.#more, shown < steps.length && button(t(`Show hint ${place}`, `힌트 ${place} 보기`), () => { this.open(shown + 1); }, { id: "next-hint" }));
  }
}

export function editionName({ judge, number }: Problem["editions"][number]): string {
  if (judge === "") return t("A program", "프로그램");
  const names = { programmers: t("Programmers", "프로그래머스"), boj: t("BOJ", "백준"), leetcode: "LeetCode" };
  return number > 0 ? `${names[judge]} ${number}` : t(`Like ${names[judge]}`, `${names[judge]} 형식`);
}
