// Replay: a saved game, one turn at a time.

import { createDuelLine } from "../front/duel-line.js";
import { createEasel } from "../front/easel.js";
import { createShelf } from "../front/shelf.js";
import { createSpread } from "../front/spread.js";
import { FRONT } from "../front/wording.js";
import { h } from "../parts/dom.js";
import { createSeats, token } from "../parts/seats.js";

/** @typedef {import("../front/types.js").ReplayScene} Scene */

/** @param {Scene["deeds"][number]} deed @param {Scene} scene */
function drawDeed({ seat, text, right }, { players }) {
  const attributes = { role: "img", "aria-label": right ? FRONT.right : FRONT.wrong };
  const mark = right === null ? "" : h("b", attributes, right ? "✓" : "✗");
  return h("li", {}, token(players[seat]), mark, h("span", {}, text));
}

/** @param {import("../types.js").Mount} mount */
function render(mount) {
  const [spread, line, seats] = [createSpread(), createDuelLine(), createSeats()];

  /**
   * @param {import("../types.js").Host} host
   * @returns {import("../types.js").Felt<Scene>}
   */
  function createFelt(host) {
    const shelf = createShelf(host);
    const deeds = h("ul", { class: "mg-deeds" });
    const parts = [shelf.element, deeds, spread.element, line.element];
    return {
      element: h("div", { class: "mg-column" }, ...parts),
      keys: FRONT.replayKeys,
      draw(scene) {
        for (const part of [shelf, spread, line, seats]) part.draw(scene);
        deeds.replaceChildren(...scene.deeds.map((deed) => drawDeed(deed, scene)));
        deeds.hidden = !scene.deeds.length || Boolean(scene.line);
      },
      home: shelf.home,
    };
  }

  const easel = createEasel(mount, "replay", createFelt);
  easel.strip.prepend(seats.element);
  easel.start();
  return () => {
    line.close();
    easel.kernel.close();
  };
}

export default { render };
