// One pupil at a glance: their name, how they are getting on, and a few words more.

import { button, h, setText } from "../parts/dom.js";

/** @param {() => void} press */
export function makeTile(press) {
  return button({ class: "mg-tile" }, press, h("b"), h("span"), h("small"));
}

/** @param {HTMLElement} node @param {string} state @param {string[]} lines */
export function updateTile(node, state, [standing, detail]) {
  node.dataset.state = state;
  setText(node.children[1], standing);
  setText(node.children[2], detail);
  node.title = detail;
}
