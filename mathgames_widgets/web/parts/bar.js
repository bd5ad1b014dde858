// A bar that is filled as far as --mg-share says, from 0 to 1.

import { h } from "./dom.js";

/** @param {number} [share] Left out, it takes that of the nodes around it. */
export function createBar(share) {
  const bar = h("span", { class: "mg-bar" }, h("i"));
  if (share !== undefined) bar.style.setProperty("--mg-share", `${share}`);
  return bar;
}
