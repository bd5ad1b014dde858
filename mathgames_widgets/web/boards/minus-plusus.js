// The Minus-Plusus board.

import { createBuzzers } from "../minus-plusus/buzzers.js";
import { createLaying } from "../minus-plusus/laying.js";
import { createResults } from "../minus-plusus/results.js";
import { createBell } from "../parts/clock.js";
import { h } from "../parts/dom.js";
import { mountGame } from "../parts/frame.js";
import { createRoot } from "../parts/root.js";

/** @typedef {import("../types.js").Framed<import("../protocol.js").MinusPlususScene>} Scene */

/**
 * @param {import("../types.js").PanelTools} panel
 * @returns {import("../types.js").Felt<Scene>}
 */
function createFelt(panel) {
  const [laying, buzzers, results] = [
    createLaying(panel),
    createBuzzers(panel),
    createResults(panel),
  ];
  const bell = createBell();
  const { lists } = results;
  const parts = [bell, laying, buzzers, ...lists].map((part) => part.element);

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
    bell.element.hidden = phase !== "entering";
    if (scene.dive_in && before?.phase === "searching" && (over || phase === "entering"))
      bell.ring();
  }

  return {
    ...laying,
    element: h("div", { class: "mg-column" }, ...parts),
    lists,
    draw,
    key(event) {
      buzzers.key(event);
      laying.key(event);
    },
  };
}

/** @param {HTMLElement} element @param {import("../types.js").Link<Scene>} link */
export function mount(element, link) {
  return mountGame(createRoot(element, link, "minus-plusus"), createFelt);
}
