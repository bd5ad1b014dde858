// The real-table helper: pieces are tapped in, and then their answers are revealed.

import { h } from "../parts/dom.js";
import { createRoot } from "../parts/root.js";
import { createDuelLine } from "../projector/duel-line.js";
import { createSpread } from "../projector/spread.js";
import { createTapping } from "../projector/tapping.js";
import { createTool } from "../projector/tool.js";
import { _ } from "../words.js";

/** @typedef {import("../types.js").Stamped<import("../protocol.js").RealTableScene>} Scene */

/** @param {HTMLElement} element @param {import("../types.js").Link<Scene>} link */
export function mount(element, link) {
  const board = createRoot(element, link, "real-table");
  const [spread, line] = [createSpread(), createDuelLine()];

  /**
   * @param {import("../types.js").PanelTools} panel
   * @returns {import("../types.js").Felt<Scene>}
   */
  function createFelt(panel) {
    const tapping = createTapping(panel);
    const { typing } = tapping;
    return {
      element: h("div", { class: "mg-column" }, tapping.element, spread.element, line.element),
      entry: typing.element,
      keys: _(
        "Keys: type the pieces, with spaces between cards, and press Enter to go on. Or Tab to them, choose with the arrows and press Space.",
      ),
      draw(scene) {
        for (const part of [tapping, spread, line]) part.draw(scene);
        tapping.element.hidden = !scene.choosing;
        typing.allow(scene.choosing);
      },
      what: tapping.texts,
      home: () => (typing.element.hidden ? null : typing.box),
      key: typing.catchKey,
    };
  }

  const tool = createTool(board, createFelt);
  tool.start();
  tool.onClose(line.close);
  return tool.close;
}
