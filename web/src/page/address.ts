// Where the reader is, and the ways to other views of the same problem.

import { fragmentOf, type Link, type ViewName } from "./link.ts";

/** The longest input that the address follows. */
const longestInput = 20_000;

let here: Link = { view: "problems" };

export function arriveAt(link: Link): void {
  here = link;
}

/** Code that came in a link stays with the reader from view to view. */
export function toView(view: ViewName, input?: string): string {
  return fragmentOf({ problem: here.problem, view, shared: here.shared, input });
}

/** Keeps the address from bringing back an input that has since been edited. */
export function followInput(input: string): void {
  try {
    history.replaceState(null, "", toView(here.view, input.length <= longestInput ? input : undefined));
  } catch {
    // Safari refuses more than a hundred changes in a few seconds. The next one catches up.
  }
}
