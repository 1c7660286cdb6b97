// Starts the workbench, and shows the view that the address names.

import "./style/index.css";
import type { Problem } from "../engine/api.ts";
import { startEngine } from "../engine/engine.ts";
import { arriveAt } from "./address.ts";
import { button, fill, make, messageOf, notice } from "./dom.ts";
import { header } from "./header.ts";
import { hasUnsavedProblems, isProblemKey } from "./library.ts";
import { type Link, parseFragment } from "./link.ts";
import { hasUnsavedScratch } from "./scratch.ts";
import { lang, t, theme } from "./settings.ts";
import { followOtherTabs, hasUnsavedSheets } from "./sheets.ts";
import { prepare, settle, type View } from "./views.ts";

const app = document.getElementById("app") ?? document.body;
const engine = startEngine();
let shown: { link: Link; view: View } | undefined;
/** Counts the calls of `show`, so that a slow one cannot cover a later one. */
let shows = 0;

function applySettings(): void {
  document.documentElement.lang = lang.value;
  document.documentElement.dataset.theme = theme.value;
}

function onSetting(changed: "lang" | "theme"): void {
  applySettings();
  // A trace takes its theme as it loads. All else follows by CSS.
  if (changed === "lang" || shown?.link.view === "explore") refresh();
}

/** A teacher's site opens on its list of problems. */
function homeLink(problems: Problem[]): Link {
  if (problems.some(({ practice }) => practice)) return { view: "problems" };
  return { problem: problems.find(({ home }) => home)?.name, view: "solve" };
}

function readAddress(problems: Problem[]): { link: Link; complaint?: string } {
  try {
    return { link: settle(parseFragment(location.hash) ?? homeLink(problems), problems) };
  } catch (error) {
    return { link: homeLink(problems), complaint: messageOf(error) };
  }
}

/** A new view starts at its top, for the eye and for the keyboard. */
function goToStart({ element }: View): void {
  const heading = element.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

async function show(): Promise<void> {
  const turn = ++shows;
  const problems = await engine.problems(lang.value);
  const address = location.hash;
  const { link, complaint } = readAddress(problems);
  const build = await prepare(link, { engine, problems, refresh });
  if (turn !== shows) return;
  if (address !== location.hash) return show();
  const before = shown?.link;
  arriveAt(link);
  const view = build();
  shown = { link, view };
  document.title = `${view.element.querySelector("h1")?.textContent} · gridlock`;
  fill(app, header(problems, link, onSetting), complaint && make("div", { class: "complaint" }, notice("warning", complaint)), view.element);
  if (before && (before.problem !== link.problem || before.view !== link.view)) goToStart(view);
}

function refresh(): void {
  show().catch((error: unknown) => {
    const text = t("The workbench could not be loaded. Your drafts are untouched.", "페이지를 불러오지 못했습니다. 저장된 코드는 그대로 있습니다.");
    fill(app, make("main", { class: "splash" },
      notice("warning", `${text} (${messageOf(error)})`, button(t("Try again", "다시 시도"), () => { location.reload(); }))));
  });
}

applySettings();
engine.onPython((state) => { document.documentElement.dataset.python = state; });
addEventListener("storage", ({ key }) => {
  followOtherTabs(key);
  if (isProblemKey(key)) shown?.view.onProblemsChanged?.();
});
addEventListener("beforeunload", (event) => {
  if (hasUnsavedSheets() || hasUnsavedProblems() || hasUnsavedScratch()) event.preventDefault();
});
addEventListener("hashchange", refresh);
refresh();
