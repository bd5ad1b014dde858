// The Minus-Plusus board.

import { createBuzzers } from "../minus-plusus/buzzers.js";
import { createLaying } from "../minus-plusus/laying.js";
import { createResults } from "../minus-plusus/results.js";
import { createBell } from "../parts/clock.js";
import { h } from "../parts/dom.js";
import { mountBoard } from "../parts/frame.js";

/** @typedef {import("../minus-plusus/types.js").MinusPlususScene} Scene */

/**
 * @param {import("../types.js").Host} host
 * @returns {import("../types.js").Felt<Scene>}
 */
function createFelt(host) {
  const [laying, buzzers, results] = [createLaying(host), createBuzzers(host), createResults(host)];
  const bell = createBell();
  const parts = [bell.element, laying.element, buzzers.element, results.found, results.rounds];

  /** @param {Scene} scene @param {Scene | null} before */
  function draw(scene, before) {
    const { dice, phase, builder, over } = scene;
    laying.show(dice, {
      round: scene.round,
      occasion: [builder, phase, scene.found.length],
      open: builder !== null,
      tumble: Boolean(before) && phase === "searching",
      judged: scene.turn !== before?.turn,
    });
    buzzers.draw(
      scene.buzzers.map((each) => ({ ...each, colour: scene.players[each.seat].colour })),
    );
    results.draw(scene);
    const onPaper = scene.dive_in && phase === "searching" && builder === null;
    laying.rail.hidden = !dice.rail && (onPaper || !buzzers.element.hidden);
    laying.element.hidden = over && !dice.rail;
    laying.entry.hidden = over;
    bell.element.hidden = phase !== "entering";
    if (scene.dive_in && before?.phase === "searching" && (over || phase === "entering"))
      bell.ring();
  }

  return {
    ...laying,
    element: h("div", { class: "mg-column" }, ...parts),
    draw,
    key(event) {
      buzzers.key(event);
      laying.key(event);
    },
  };
}

export default {
  /** @param {import("../types.js").Mount} mount */
  render: (mount) => mountBoard(mount, "minus-plusus", createFelt),
};
