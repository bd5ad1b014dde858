// A bar that is filled as far as --mg-share says, from 0 to 1.

import { h } from "./dom.js";

export function createBar() {
  return h("span", { class: "mg-bar" }, h("i"));
}
