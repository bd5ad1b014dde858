// Any puzzle, set out with the parts of its own game's board.

import { createBuilder } from "../math-maze/builder.js";
import { createLaying } from "../minus-plusus/laying.js";
import { h } from "../parts/dom.js";
import { _ } from "../words.js";
import { createQuestion } from "./question.js";

/** @typedef {import("../types.js").Stamped<import("../protocol.js").PuzzleScene>} Scene */

/** @param {import("../types.js").PanelTools} panel */
export function createPieces(panel) {
  const [dice, cards, question] = [
    createLaying(panel),
    createBuilder(panel),
    createQuestion(panel),
  ];
  const parts = [dice, cards, question];
  const entries = parts.map((part) => h("div", { class: "mg-entry" }, part.entry));
  let active = parts[0];
  /** Counts the puzzles that have been set out, for whichever pupil. */
  let number = 0;

  /** @param {Scene} scene @param {Scene | null} before @param {boolean} [away] Put them all away. */
  function draw(scene, before, away = false) {
    const { open, pieces } = scene;
    const fresh = scene.number !== before?.number || scene.pupil !== before.pupil;
    if (fresh) number++;
    const judged = scene.turn !== before?.turn;
    active = pieces.dice ? dice : pieces.cards ? cards : question;
    parts.forEach((part, place) => {
      part.element.hidden = part !== active || away;
      entries[place].hidden = part !== active || !open;
    });
    if (pieces.dice)
      dice.show(pieces.dice, { round: number, occasion: 0, open, tumble: !!before, judged });
    if (pieces.cards) cards.show(pieces.cards, number, judged, open);
    if (pieces.question) question.show(pieces.question, scene, fresh ? null : before);
  }

  return {
    element: h("div", { class: "mg-column" }, ...parts.map((part) => part.element)),
    entry: h("div", { class: "mg-entry" }, ...entries),
    keys: _(
      "Keys: type your answer and press Enter. Or Tab to the pieces, choose with the arrows and press Space.",
    ),
    draw,
    type: (/** @type {string} */ text) => active.type(text),
    what: () => active.what(),
    home: () => active.home(),
    key: (/** @type {KeyboardEvent} */ event) => active.key(event),
  };
}
