// A board's own keys, such as a buzzer's, reach it before anyone has clicked on it.

import { letterOf } from "../parts/dom.js";

const TAKES_KEYS = ".mathgames, input, select, textarea, [contenteditable], dialog, [role=menu]";

/** Returns the function that stops it. @param {HTMLElement} el */
export function claimKeys(el) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const target = /** @type {Element} */ (event.composedPath()[0]);
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest?.(TAKES_KEYS)) return;
    const root = /** @type {HTMLElement | null} */ (el.querySelector(".mathgames"));
    const claimed = `[aria-keyshortcuts="${CSS.escape(letterOf(event))}"]`;
    if (!root?.querySelector(claimed) || !inTheWindow(root)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    root.focus({ preventScroll: true });
    root.dispatchEvent(new KeyboardEvent("keydown", event));
  }

  addEventListener("keydown", press, true); // on the window, so that it comes before the notebook
  return () => removeEventListener("keydown", press, true);
}

/** @param {HTMLElement} node */
function inTheWindow(node) {
  const { top, bottom } = node.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}
