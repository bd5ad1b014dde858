// Lists of statements: the rounds of a finished game, and what has been found in dive-in.

import { button, h, keyed } from "../parts/dom.js";
import { createPages } from "../parts/pages.js";
import { createStandings, who } from "../parts/standings.js";
import { _ } from "../words.js";

/** @typedef {import("../types.js").Framed<import("../protocol.js").MinusPlususScene>} Scene */

/** @param {import("../types.js").PanelTools} panel */
export function createResults(panel) {
  const rounds = createStandings();
  const found = h("ul", { class: "mg-found", "aria-label": _("Found so far") });
  /** @type {Scene["players"]} */
  let players = [];

  /** @param {() => Scene["rounds"][number]} current */
  function row(current) {
    const { round, call, ask } = current();
    return h(
      "li",
      {},
      round ? h("small", {}, _("Round {round}", { round })) : "",
      call ? who(players[call.seat]) : "",
      call ? h("b", {}, call.text) : h("span", {}, _("no score")),
      call ? h("strong", {}, `+${call.points}`) : "",
      ask ? button({ "aria-label": ask.label }, () => panel.send(ask.send), _("Best")) : "",
    );
  }

  /** @param {() => import("../protocol.js").Laid} current */
  function chip(current) {
    return h("li", {}, current().text, " ", h("b", {}, `${current().points}`));
  }

  const keyOf = (/** @type {object} */ item) => JSON.stringify(item);
  const drawRounds = keyed(rounds, keyOf, row);
  const drawFound = keyed(found, keyOf, chip);
  const lists = [createPages(found, 4), createPages(rounds, 2)];
  return {
    lists,
    /** @param {Scene} scene */
    draw(scene) {
      players = scene.players;
      drawRounds(scene.rounds);
      drawFound(scene.found);
      lists[0].show(scene.found.length);
      lists[1].show();
    },
  };
}
