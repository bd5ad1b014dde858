// A quiz: one given puzzle at a time, with Sam's paper or the scales above it.

import { h, maths, setText } from "../parts/dom.js";
import { createPanel } from "../parts/panel.js";
import { createRoot } from "../parts/root.js";
import { createPieces } from "../puzzles/pieces.js";
import { spoken } from "../words.js";

/** @typedef {import("../types.js").Stamped<import("../protocol.js").QuizScene>} Scene */

/**
 * @param {import("../types.js").PanelTools} panel
 * @returns {import("../types.js").Felt<Scene>}
 */
function createFelt(panel) {
  const pieces = createPieces(panel);
  const sam = h("div", { class: "mg-sam" });
  const picture = h("div", { class: "mg-scales", role: "img" });
  const progress = h("b");

  /** @param {Scene} scene @param {Scene | null} before */
  function draw(scene, before) {
    pieces.draw(scene, before);
    sam.replaceChildren(...scene.sam.map((line) => h("p", {}, ...maths(line))));
    picture.innerHTML = scene.scales; // a solver's still, in which all text is escaped
    picture.ariaLabel = spoken(scene.faces);
    setText(progress, scene.progress);
  }

  const element = h("div", { class: "mg-column" }, sam, picture, pieces.element, progress);
  return { ...pieces, element, draw, words: (scene) => scene.sam.map((line) => `${line}.`) };
}

/** @param {HTMLElement} element @param {import("../types.js").Link<Scene>} link */
export function mount(element, link) {
  const panel = createPanel(createRoot(element, link, "quiz"), createFelt);
  const why = h("div", { class: "mg-why" });
  panel.body.append(why);
  panel.start((scene, before) => {
    panel.root.ariaLabel = scene.title;
    if (scene.why !== before?.why) why.innerHTML = scene.why;
  });
  if (panel.scene().leads) link.offer?.(panel.root, "lesson");
  return panel.close;
}
