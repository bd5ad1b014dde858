// Practice: a puzzle, the row of stars, and the summary by skill.

import { createBar } from "../parts/bar.js";
import { h } from "../parts/dom.js";
import { mountBoard } from "../parts/frame.js";
import { createStandings } from "../parts/standings.js";
import { createPieces } from "../practice/pieces.js";
import { PRACTICE } from "../practice/wording.js";

/** @typedef {import("../practice/types.js").PracticeScene} Scene */

const MARKS = { star: "★", solved: "✓", skipped: "·", now: "?", "": "" };

/** @param {Scene["summary"][number]} row */
function skill({ skill, score, share }) {
  const bar = createBar(share);
  return h("li", { "data-colour": "green" }, h("b", {}, skill), bar, h("small", {}, score));
}

/**
 * @param {import("../types.js").Host} host
 * @returns {import("../types.js").Felt<Scene>}
 */
function createFelt(host) {
  const pieces = createPieces(host);
  const marks = h("div", { class: "mg-marks", role: "img" });
  const summary = createStandings();
  summary.ariaLabel = PRACTICE.skills;

  /** @param {Scene} scene @param {Scene | null} before */
  function draw(scene, before) {
    pieces.draw(scene, before, scene.over);
    marks.replaceChildren(...scene.marks.map((mark) => h("b", { "data-mark": mark }, MARKS[mark])));
    const count = (/** @type {RegExp} */ kind) =>
      scene.marks.filter((mark) => kind.test(mark)).length;
    marks.ariaLabel = PRACTICE.progress(count(/^s/), count(/star/));
    summary.replaceChildren(...scene.summary.map(skill));
    summary.hidden = !scene.summary.length;
  }

  const element = h("div", { class: "mg-column" }, pieces.element, summary, marks);
  return { ...pieces, element, draw };
}

export default {
  /** @param {import("../types.js").Mount} mount */
  render: (mount) => mountBoard(mount, "practice", createFelt),
};
