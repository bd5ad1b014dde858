// The list on the felt at the end of a game.

import { WORDS } from "../wording.js";
import { h } from "./dom.js";
import { token } from "./seats.js";

export function createStandings() {
  return h("ol", { class: "mg-rounds", "aria-label": WORDS.results, tabindex: "0" });
}

/** @param {import("../types.js").Scene["players"][number]} player */
export function who(player) {
  return h("span", { class: "mg-who" }, token(player), player.name);
}
