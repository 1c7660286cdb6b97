// The bar at the top: the problems, the two views, the language and the theme.

import type { Problem } from "../engine/api.ts";
import { button, make } from "./dom.ts";
import { shortTitle } from "./lesson.ts";
import { fragmentOf, type Link } from "./link.ts";
import { lang, t, theme } from "./settings.ts";

function tab(id: string, label: string, link: Link, current: boolean): HTMLElement {
  return make("a", { id, href: fragmentOf(link), "aria-current": current ? "page" : undefined }, label);
}

export function header(problems: Problem[], { problem, view }: Link, onSetting: (changed: "lang" | "theme") => void): HTMLElement {
  const otherLang = lang.value === "ko" ? "en" : "ko";
  const dark = button(make("span", { class: "theme-icon" }), () => {
    theme.set(theme.value === "dark" ? "light" : "dark");
    dark.ariaPressed = String(theme.value === "dark");
    onSetting("theme");
  }, { id: "theme", class: "quiet", "aria-label": t("Dark theme", "어두운 화면"), title: t("Dark theme", "어두운 화면"), "aria-pressed": String(theme.value === "dark") });
  return make("header", { class: "top" },
    make("span", { class: "brand" }, "gridlock"),
    make("nav", { class: "problems", "aria-label": t("Problems", "문제 목록") },
      ...problems.map((each) => tab(`problem-${each.name}`, shortTitle(each), { problem: each.name, view }, each.name === problem))),
    make("nav", { class: "segments", "aria-label": t("Views", "화면") },
      tab("view-solve", t("Solve", "풀기"), { problem, view: "solve" }, view === "solve"),
      tab("view-explore", t("Explore", "탐색"), { problem, view: "explore" }, view === "explore")),
    make("div", { class: "settings" },
      button(t("한국어", "English"), () => {
        lang.set(otherLang);
        onSetting("lang");
      }, { id: "lang", class: "quiet", lang: otherLang }),
      dark));
}
