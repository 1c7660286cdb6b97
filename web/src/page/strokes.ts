// Turns a mouse, a pen or a finger into strokes. A click or a tap is a stroke of one cell.
//
// A finger must still scroll and zoom, also where a grid fills the screen. So it paints once it
// has rested for a moment, or if it sets off sideways over a grid that has nowhere to scroll that way.

/** Each gets the element under the pointer. */
export interface StrokeListener {
  begin(target: EventTarget | null): void;
  reach(target: Element | null): void;
}

/** How long a finger rests before it paints, in milliseconds. */
const REST = 250;
/** How far a finger may wander and still be at rest, in pixels. */
const WANDER = 8;

/** The grid's parent is the box in which it scrolls sideways. */
export function listenToStrokes(grid: HTMLElement, listener: StrokeListener): void {
  function reach({ clientX, clientY }: MouseEvent | Touch): void {
    const under = document.elementFromPoint(clientX, clientY);
    if (grid.contains(under)) listener.reach(under);
  }
  listenToMouse(grid, listener, reach);
  listenToFinger(grid, listener, reach);
}

/** A tap comes here too, as the browser follows it with a mouse's events. So does a screen reader's press. */
function listenToMouse(grid: HTMLElement, listener: StrokeListener, reach: (point: MouseEvent) => void): void {
  let isDown = false;
  grid.addEventListener("mousedown", (event) => {
    isDown = event.button === 0;
    if (isDown) listener.begin(event.target);
  });
  grid.addEventListener("mousemove", (event) => {
    isDown &&= event.buttons === 1;
    if (isDown) reach(event);
  });
  grid.addEventListener("mouseup", () => { isDown = false; });
}

function listenToFinger(grid: HTMLElement, listener: StrokeListener, reach: (point: Touch) => void): void {
  /** Where the finger came down, for as long as it may yet paint or scroll. */
  let undecided: Touch | undefined;
  let isPainting = false;
  let restTimer = 0;

  function decide(paints: boolean): void {
    clearTimeout(restTimer);
    isPainting = paints;
    if (paints && undecided) listener.begin(undecided.target);
    undecided = undefined;
  }

  grid.addEventListener("touchstart", ({ touches }) => {
    decide(false);
    if (touches.length > 1) return; // a pinch
    undecided = touches[0];
    restTimer = window.setTimeout(() => { decide(true); }, REST);
  }, { passive: true });

  grid.addEventListener("touchmove", (event) => {
    const finger = event.touches[0];
    if (!finger) return;
    if (undecided) {
      const across = Math.abs(finger.clientX - undecided.clientX);
      const down = Math.abs(finger.clientY - undecided.clientY);
      if (Math.max(across, down) <= WANDER) return;
      decide(across > down && !scrollsSideways(grid));
    }
    if (!isPainting) return;
    if (event.cancelable) event.preventDefault(); // or the page would scroll
    reach(finger);
  }, { passive: false });

  grid.addEventListener("touchend", (event) => {
    if (isPainting && event.cancelable) event.preventDefault(); // or it would count as a tap too
    decide(false);
  });
  grid.addEventListener("touchcancel", () => { decide(false); });
  // A long rest would open the browser's menu.
  grid.addEventListener("contextmenu", (event) => { if (isPainting) event.preventDefault(); });
}

function scrollsSideways({ parentElement: box }: HTMLElement): boolean {
  return box !== null && box.scrollWidth > box.clientWidth;
}
