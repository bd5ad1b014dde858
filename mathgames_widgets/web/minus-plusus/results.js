// Lists of statements: the rounds of a finished game, and what has been found in dive-in.

import { button, h, keyed } from "../parts/dom.js";
import { createStandings, who } from "../parts/standings.js";
import { WORDS } from "../wording.js";

/** @typedef {import("./types.js").MinusPlususScene} Scene */

/** @param {import("../types.js").Host} host */
export function createResults(host) {
  const rounds = createStandings();
  const found = h("ul", { class: "mg-found", "aria-label": WORDS.found });
  /** @type {Scene["players"]} */
  let players = [];

  /** @param {() => Scene["rounds"][number]} current */
  function row(current) {
    const { round, call, ask } = current();
    return h(
      "li",
      {},
      round ? h("small", {}, WORDS.round(round)) : "",
      call ? who(players[call.seat]) : "",
      call ? h("b", {}, call.text) : h("span", {}, WORDS.noScore),
      call ? h("strong", {}, `+${call.points}`) : "",
      ask ? button({ "aria-label": ask.label }, () => host.act(ask), WORDS.best) : "",
    );
  }

  /** @param {() => import("./types.js").Call} current */
  function chip(current) {
    return h("li", {}, current().text, " ", h("b", {}, `${current().points}`));
  }

  const keyOf = (/** @type {object} */ item) => JSON.stringify(item);
  const drawRounds = keyed(rounds, keyOf, row);
  const drawFound = keyed(found, keyOf, chip);
  return {
    rounds,
    found,
    /** @param {Scene} scene */
    draw(scene) {
      players = scene.players;
      rounds.hidden = !drawRounds(scene.rounds).length;
      found.hidden = !drawFound(scene.found).length;
    },
  };
}
