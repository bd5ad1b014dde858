// A quiz: one given puzzle at a time, with Sam's paper or the scales above it.

import { h, maths, setText } from "../parts/dom.js";
import { leadTo } from "../parts/leading.js";
import { createPanel } from "../parts/panel.js";
import { createPieces } from "../practice/pieces.js";
import { spoken } from "../wording.js";

/**
 * What classroom/lessons/scene.py sends. Its HTML is a solver's still, in which all text is escaped.
 * @typedef {import("../practice/types.js").PuzzleScene & {
 *   title: string, leads: boolean, progress: string, sam: string[], why: string,
 *   picture: {html: string, says: string},
 * }} Scene
 */

/**
 * @param {import("../types.js").Host} host
 * @returns {import("../types.js").Felt<Scene>}
 */
function createFelt(host) {
  const pieces = createPieces(host);
  const sam = h("div", { class: "mg-sam" });
  const picture = h("div", { class: "mg-scales", role: "img" });
  const progress = h("b");

  /** @param {Scene} scene @param {Scene | null} before */
  function draw(scene, before) {
    pieces.draw(scene, before);
    sam.replaceChildren(...scene.sam.map((line) => h("p", {}, ...maths(line))));
    picture.innerHTML = scene.picture.html;
    picture.ariaLabel = spoken(scene.picture.says);
    setText(progress, scene.progress);
  }

  const element = h("div", { class: "mg-column" }, sam, picture, pieces.element, progress);
  return { ...pieces, element, draw, words: (scene) => scene.sam.map((line) => `${line}.`) };
}

export default () => {
  let led = false; // only a quiz's first view, which is the highest on the page

  /** @param {import("../types.js").Mount} mount */
  function render(mount) {
    const panel = createPanel(mount, "quiz", createFelt);
    const why = h("div", { class: "mg-why" });
    panel.play.parentElement?.append(why);
    panel.start((scene, before) => {
      panel.root.ariaLabel = scene.title;
      if (scene.why !== before?.why) why.innerHTML = scene.why;
      if (scene.leads && !led) leadTo(panel.root);
      led = true;
    });
    return panel.kernel.close;
  }

  return { render };
};
