// A row of pieces is one Tab stop, and the arrow keys move along it.

import { focusIn } from "./dom.js";

/** @param {KeyboardEvent} event */
export function arrowOf({ key }) {
  return { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key] ?? 0;
}

/**
 * Returns a function to call when the pieces have changed.
 * @param {HTMLElement} row
 */
export function roving(row) {
  const pieces = () =>
    /** @type {HTMLElement[]} */ ([...row.querySelectorAll(".mg-piece:not([hidden])")]);

  function refresh() {
    const all = pieces();
    const stop =
      all.find((piece) => piece === focusIn(row)) ?? all.find((piece) => !piece.tabIndex);
    for (const piece of all) piece.tabIndex = piece === (stop ?? all[0]) ? 0 : -1;
  }

  row.addEventListener("focusin", refresh);
  row.addEventListener("keydown", (event) => {
    if (!arrowOf(event) || event.shiftKey) return;
    event.preventDefault();
    const all = pieces();
    const place = all.indexOf(/** @type {HTMLElement} */ (event.target));
    all.at((place + arrowOf(event)) % all.length)?.focus();
  });
  return refresh;
}
