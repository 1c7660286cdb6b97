// Shows one frame at a time. Without scripts they all stand in a row.
(() => {
  "use strict";
  const frames = [...document.querySelectorAll("#frames > section")];
  const slider = /** @type {HTMLInputElement} */ (document.getElementById("slider"));
  const [previous, next, position] = ["previous", "next", "position"].map((id) => document.getElementById(id));
  let shown = 0;

  /** @param {number} index */
  function show(index) {
    shown = Math.max(0, Math.min(index, frames.length - 1));
    frames.forEach((frame, i) => (frame.hidden = i !== shown));
    slider.value = String(shown);
    position.textContent = `${shown + 1} / ${frames.length}`;
    previous.setAttribute("aria-disabled", String(shown === 0));
    next.setAttribute("aria-disabled", String(shown === frames.length - 1));
  }

  previous.addEventListener("click", () => show(shown - 1));
  next.addEventListener("click", () => show(shown + 1));
  slider.addEventListener("input", () => show(Number(slider.value)));
  document.addEventListener("keydown", (event) => {
    const to = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: frames.length }[event.key];
    if (to === undefined || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    show(to);
  });
  document.querySelector("nav").hidden = false;
  show(0);
})();
