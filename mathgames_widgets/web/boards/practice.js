// Practice: a puzzle, the row of stars, the summary, and the map of skills.

import { createBar } from "../parts/bar.js";
import { h } from "../parts/dom.js";
import { mountGame } from "../parts/frame.js";
import { createPages } from "../parts/pages.js";
import { createRoot } from "../parts/root.js";
import { createStandings } from "../parts/standings.js";
import { createSkillMap } from "../practice/skill-map.js";
import { createPieces } from "../puzzles/pieces.js";
import { _ } from "../words.js";

/** @typedef {import("../types.js").Stamped<import("../protocol.js").PracticeScene>} Scene */

const MARKS = { star: "★", solved: "✓", skipped: "·", now: "?", "": "" };

/** @param {Scene["summary"][number]} row */
function skill({ skill, score, share }) {
  const bar = createBar(share);
  return h("li", { "data-colour": "green" }, h("b", {}, skill), bar, h("small", {}, score));
}

/**
 * @param {import("../types.js").PanelTools} panel
 * @returns {import("../types.js").Felt<Scene>}
 */
function createFelt(panel) {
  const pieces = createPieces(panel);
  const marks = h("div", { class: "mg-marks", role: "img" });
  const summary = createStandings();
  summary.ariaLabel = _("Your skills");

  const pages = createPages(summary, 8);
  const map = createSkillMap(panel);

  /** @param {Scene} scene @param {Scene | null} before */
  function draw(scene, before) {
    pieces.draw(scene, before, !!scene.map || (scene.summary.length > 0 && !scene.open));
    map.draw(scene.map);
    marks.hidden = !!scene.map;
    marks.replaceChildren(...scene.marks.map((mark) => h("b", { "data-mark": mark }, MARKS[mark])));
    const count = (/** @type {RegExp} */ kind) =>
      scene.marks.filter((mark) => kind.test(mark)).length;
    marks.ariaLabel = _("Puzzles done: {done}. Stars: {stars}.", {
      done: count(/^s/),
      stars: count(/star/),
    });
    summary.replaceChildren(...scene.summary.map(skill));
    pages.show();
  }

  const element = h(
    "div",
    { class: "mg-column" },
    pieces.element,
    pages.element,
    map.element,
    marks,
  );
  return { ...pieces, element, lists: [pages, map.pages], draw };
}

/** @param {HTMLElement} element @param {import("../types.js").Link<Scene>} link */
export function mount(element, link) {
  return mountGame(createRoot(element, link, "practice"), createFelt);
}
