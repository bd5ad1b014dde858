// Any puzzle, set out with the parts of its own game's board.

import { createBuilder } from "../math-maze/builder.js";
import { createLaying } from "../minus-plusus/laying.js";
import { h } from "../parts/dom.js";
import { createQuestion } from "./question.js";
import { PRACTICE } from "./wording.js";

/** @typedef {import("./types.js").PuzzleScene} Scene */

/** @param {import("../types.js").Host} host */
export function createPieces(host) {
  const [dice, cards, question] = [createLaying(host), createBuilder(host), createQuestion(host)];
  const parts = [dice, cards, question];
  const entries = parts.map((part) => h("div", { class: "mg-entry" }, part.entry));
  let active = parts[0];

  /** @param {Scene} scene @param {Scene | null} before @param {boolean} [away] Put them all away. */
  function draw(scene, before, away = false) {
    const { number, open } = scene;
    const judged = scene.turn !== before?.turn;
    active = scene.dice ? dice : scene.cards ? cards : question;
    parts.forEach((part, place) => {
      part.element.hidden = part !== active || away;
      entries[place].hidden = part !== active || !open;
    });
    if (scene.dice)
      dice.show(scene.dice, { round: number, occasion: 0, open, tumble: !!before, judged });
    if (scene.cards) cards.show(scene.cards, number, judged, open);
    if (scene.question) question.show(scene.question, scene, before);
  }

  return {
    element: h("div", { class: "mg-column" }, ...parts.map((part) => part.element)),
    entry: h("div", { class: "mg-entry" }, ...entries),
    keys: PRACTICE.keys,
    draw,
    type: (/** @type {string} */ text) => active.type(text),
    what: () => active.what(),
    home: () => active.home(),
    key: (/** @type {KeyboardEvent} */ event) => active.key(event),
  };
}
