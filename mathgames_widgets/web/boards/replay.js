// Replay: a saved game, one turn at a time.

import { h } from "../parts/dom.js";
import { createRoot } from "../parts/root.js";
import { createSeats, token } from "../parts/seats.js";
import { createDuelLine } from "../projector/duel-line.js";
import { createSavedGames } from "../projector/saved-games.js";
import { createSpread } from "../projector/spread.js";
import { createTool } from "../projector/tool.js";
import { _ } from "../words.js";

/** @typedef {import("../types.js").Stamped<import("../protocol.js").ReplayScene>} Scene */

/** @param {Scene["deeds"][number]} deed @param {Scene} scene */
function drawDeed({ seat, text, right }, { players }) {
  const attributes = { role: "img", "aria-label": right ? _("Right:") : _("Not right:") };
  const mark = right === null ? "" : h("b", attributes, right ? "✓" : "✗");
  return h("li", {}, token(players[seat]), mark, h("span", {}, text));
}

/** @param {HTMLElement} element @param {import("../types.js").Link<Scene>} link */
export function mount(element, link) {
  const board = createRoot(element, link, "replay");
  const [spread, line, seats] = [createSpread(), createDuelLine(), createSeats()];

  /**
   * @param {import("../types.js").PanelTools} panel
   * @returns {import("../types.js").Felt<Scene>}
   */
  function createFelt(panel) {
    const games = createSavedGames(panel);
    const deeds = h("ul", { class: "mg-deeds" });
    const parts = [games.element, deeds, spread.element, line.element];
    return {
      element: h("div", { class: "mg-column" }, ...parts),
      keys: _(
        "Keys: Tab to a button and press Enter. The list of turns goes straight to any turn.",
      ),
      draw(scene) {
        for (const part of [games, spread, line, seats]) part.draw(scene);
        deeds.replaceChildren(...scene.deeds.map((deed) => drawDeed(deed, scene)));
        deeds.hidden = !scene.deeds.length || Boolean(scene.line);
      },
      lists: [games.pages],
      home: games.home,
    };
  }

  const tool = createTool(board, createFelt);
  tool.strip.before(seats.element);
  tool.start();
  tool.onClose(line.close);
  return tool.close;
}
