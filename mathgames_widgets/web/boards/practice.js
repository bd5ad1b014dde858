// Practice: each puzzle is set out with the parts of its own game's board.

import { createBuilder } from "../math-maze/builder.js";
import { createLaying } from "../minus-plusus/laying.js";
import { h } from "../parts/dom.js";
import { mountBoard } from "../parts/frame.js";
import { createStandings } from "../parts/standings.js";
import { createQuestion } from "../practice/question.js";
import { PRACTICE } from "../practice/wording.js";

/** @typedef {import("../practice/types.js").PracticeScene} Scene */

const MARKS = { star: "★", solved: "✓", skipped: "·", now: "?", "": "" };

/** @param {Scene["summary"][number]} row */
function skill({ skill, score, share }) {
  const bar = h("span", { class: "mg-bar" }, h("i"));
  bar.style.setProperty("--mg-share", `${share}`);
  return h("li", { "data-colour": "green" }, h("b", {}, skill), bar, h("small", {}, score));
}

/**
 * @param {import("../types.js").Host} host
 * @returns {import("../types.js").Felt<Scene>}
 */
function createFelt(host) {
  const [dice, cards, question] = [createLaying(host), createBuilder(host), createQuestion(host)];
  const parts = [dice, cards, question];
  const entries = parts.map((part) => h("div", { class: "mg-entry" }, part.entry));
  const marks = h("div", { class: "mg-marks", role: "img" });
  const summary = createStandings();
  summary.ariaLabel = PRACTICE.skills;
  let active = parts[0];

  /** @param {Scene} scene @param {Scene | null} before */
  function draw(scene, before) {
    const { number, open } = scene;
    const judged = scene.turn !== before?.turn;
    active = scene.dice ? dice : scene.cards ? cards : question;
    parts.forEach((part, place) => {
      part.element.hidden = part !== active || scene.over;
      entries[place].hidden = part !== active || !open;
    });
    if (scene.dice)
      dice.show(scene.dice, { round: number, occasion: 0, open, tumble: !!before, judged });
    if (scene.cards) cards.show(scene.cards, number, judged, open);
    if (scene.question) question.show(scene.question, scene, before);

    marks.replaceChildren(...scene.marks.map((mark) => h("b", { "data-mark": mark }, MARKS[mark])));
    const count = (/** @type {RegExp} */ kind) =>
      scene.marks.filter((mark) => kind.test(mark)).length;
    marks.ariaLabel = PRACTICE.progress(count(/^s/), count(/star/));
    summary.replaceChildren(...scene.summary.map(skill));
    summary.hidden = !scene.summary.length;
  }

  return {
    element: h("div", { class: "mg-column" }, ...parts.map((part) => part.element), summary, marks),
    entry: h("div", { class: "mg-entry" }, ...entries),
    keys: PRACTICE.keys,
    draw,
    what: () => active.what(),
    busy: () => false,
    home: () => active.home(),
    key: (event) => active.key(event),
  };
}

export default {
  /** @param {import("../types.js").Mount} mount */
  render: (mount) => mountBoard(mount, "practice", createFelt),
};
