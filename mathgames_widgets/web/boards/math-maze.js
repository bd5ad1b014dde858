// The Math Maze board.

import { createBuilder } from "../math-maze/builder.js";
import { createProblem } from "../math-maze/problem.js";
import { createCard } from "../parts/card.js";
import { h, maths } from "../parts/dom.js";
import { mountGame } from "../parts/frame.js";
import { createRoot } from "../parts/root.js";
import { createStandings, who } from "../parts/standings.js";

/** @typedef {import("../types.js").Framed<import("../protocol.js").MathMazeScene>} Scene */

/**
 * @param {import("../types.js").PanelTools} panel
 * @returns {import("../types.js").Felt<Scene>}
 */
function createFelt(panel) {
  const [builder, problem, places] = [createBuilder(panel), createProblem(), createStandings()];
  const backs = Array.from({ length: 5 }, () => createCard("", "green"));
  const curtain = h("div", { class: "mg-curtain" }, ...backs);
  const others = h("div", { class: "mg-others" });

  /** @param {Scene} scene @param {Scene | null} before */
  function draw(scene, before) {
    problem.draw(scene.table, before?.table);
    builder.show(
      scene.builder,
      [scene.turns, scene.players, scene.undos],
      scene.turn !== before?.turn,
    );
    problem.element.hidden = scene.over;
    builder.element.hidden = !scene.builder;
    curtain.hidden = !scene.curtain;
    others.replaceChildren(
      ...scene.others.map(({ seat, cards }) =>
        h(
          "p",
          {},
          who(scene.players[seat]),
          ...cards.flatMap((card) => [" ", h("b", { "data-face": card }, ...maths(card))]),
        ),
      ),
    );
    others.hidden = !scene.others.length;
    places.replaceChildren(
      ...scene.places.map(({ seat, place, left }) =>
        h("li", {}, h("strong", {}, place), who(scene.players[seat]), h("span", {}, left)),
      ),
    );
    places.hidden = !scene.over;
  }

  const parts = [problem.element, curtain, builder.element, places];
  return { ...builder, element: h("div", { class: "mg-building" }, ...parts), aside: others, draw };
}

/** @param {HTMLElement} element @param {import("../types.js").Link<Scene>} link */
export function mount(element, link) {
  return mountGame(createRoot(element, link, "math-maze"), createFelt);
}
