// The bar at the top: the problems, the views of one, the language and the theme.

import type { Problem } from "../engine/api.ts";
import { toView } from "./address.ts";
import { button, make } from "./dom.ts";
import { isOwn } from "./library.ts";
import { fragmentOf, type Link, type ViewName } from "./link.ts";
import { lang, t, theme } from "./settings.ts";

function tab(id: string, label: string, href: string, current: boolean): HTMLElement {
  return make("a", { id, href, "aria-current": current ? "page" : undefined }, label);
}

function problemTabs(problems: Problem[], { problem, view }: Link): HTMLElement[] {
  const builtIn = problems.filter(({ practice }) => !practice);
  const more = builtIn.length < problems.length ? t("More problems", "문제 더 보기") : t("My problems", "내 문제");
  return [
    ...builtIn.map(({ name, title }) =>
      tab(`problem-${name}`, title, fragmentOf({ problem: name, view: view === "explore" ? view : "solve" }), name === problem)),
    tab("more-problems", more, fragmentOf({ view: "problems" }), !builtIn.some(({ name }) => name === problem)),
  ];
}

function viewTabs(problems: Problem[], link: Link): HTMLElement | false {
  const viewTab = (view: ViewName, label: string): HTMLElement => tab(`view-${view}`, label, toView(view), link.view === view);
  const isBuiltIn = problems.some(({ name, practice }) => name === link.problem && !practice);
  return (isBuiltIn || isOwn(link.problem)) && make("nav", { class: "segments", "aria-label": t("Views", "화면") },
    viewTab("solve", t("Solve", "풀기")),
    isBuiltIn ? viewTab("explore", t("Explore", "탐색")) : viewTab("describe", t("Input", "입력 설명")));
}

export function header(problems: Problem[], link: Link, onSetting: (changed: "lang" | "theme") => void): HTMLElement {
  const otherLang = lang.value === "ko" ? "en" : "ko";
  const dark = button(make("span", { class: "theme-icon" }), () => {
    theme.set(theme.value === "dark" ? "light" : "dark");
    dark.ariaPressed = String(theme.value === "dark");
    onSetting("theme");
  }, { id: "theme", class: "quiet", "aria-label": t("Dark theme", "어두운 화면"), title: t("Dark theme", "어두운 화면"), "aria-pressed": String(theme.value === "dark") });
  return make("header", { class: "top" },
    make("span", { class: "brand" }, "gridlock"),
    make("nav", { class: "problems", "aria-label": t("Problems", "문제 목록") }, ...problemTabs(problems, link)),
    viewTabs(problems, link),
    make("div", { class: "settings" },
      button(t("한국어", "English"), () => {
        lang.set(otherLang);
        onSetting("lang");
      }, { id: "lang", class: "quiet", lang: otherLang }),
      dark));
}
