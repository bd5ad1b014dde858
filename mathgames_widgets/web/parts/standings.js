// The list on the felt at the end of a game.

import { _ } from "../words.js";
import { h } from "./dom.js";
import { token } from "./seats.js";

export function createStandings() {
  return h("ol", { class: "mg-rounds", "aria-label": _("Results") });
}

/** @param {import("../types.js").Framed["players"][number]} player */
export function who(player) {
  return h("span", { class: "mg-who" }, token(player), player.name);
}
