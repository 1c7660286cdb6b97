// Where the reader is, and the ways to other views of the same problem.

import { fragmentOf, type Link, type ViewName } from "./link.ts";

/** The longest input that the address follows. */
const longestInput = 20_000;

let here: Link = { view: "problems" };
/** The address of the view on show. The bar has another from the moment that the reader leaves it. */
let shownAt = "";

export function arriveAt(link: Link): void {
  here = link;
  shownAt = location.hash;
}

/** Code that came in a link stays with the reader from view to view. */
export function toView(view: ViewName, input?: string): string {
  return fragmentOf({ problem: here.problem, view, shared: here.shared, input });
}

/** Changes the address of the view on show, unless the reader is already on the way to another. */
export function rewriteAddress(fragment: string): void {
  if (location.hash !== shownAt) return;
  try {
    history.replaceState(null, "", fragment);
    shownAt = location.hash;
  } catch {
    // Safari refuses more than a hundred changes in a few seconds. The next one catches up.
  }
}

/** Keeps the address from bringing back an input that has since been edited. */
export function followInput(input: string): void {
  rewriteAddress(toView(here.view, input.length <= longestInput ? input : undefined));
}
