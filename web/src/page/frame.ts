// Shows a page that the engine wrote, such as a trace.

import type { Page } from "../engine/api.ts";
import { make } from "./dom.ts";
import { theme } from "./settings.ts";

/** The workbench already shows the title and the answer. */
const embedded = "<style>main > h1, main > p:has(#answer) { display: none } main { padding: .25rem 1rem 1rem }</style>";

/** The first step only repeats the input, and the last shows the answer. */
const toLastStep = `<script>{
  const slider = document.getElementById("slider");
  if (slider) slider.value = slider.max;
  slider?.dispatchEvent(new Event("input"));
}</script>`;

/** The old page stays until the new one has loaded, so that nothing flickers. */
export function showPage(holder: HTMLElement, title: string, page: Page): void {
  const themed = page
    .replace("<html", `<html data-theme="${theme.value}"`)
    .replace("</head>", `${embedded}</head>`)
    .replace("</body>", `${toLastStep}</body>`);
  const frame = make("iframe", { title, class: "loading", sandbox: "allow-scripts", srcdoc: themed });
  frame.addEventListener("load", () => {
    while (frame.previousSibling) frame.previousSibling.remove();
    frame.classList.remove("loading");
  });
  holder.querySelector(".loading")?.remove();
  holder.append(frame);
}
