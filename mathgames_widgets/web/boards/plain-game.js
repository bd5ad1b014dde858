// The board of a game that brings none of its own: its prompt, its buttons and a box to type in.

import { h } from "../parts/dom.js";
import { mountGame } from "../parts/frame.js";
import { createRoot } from "../parts/root.js";
import { createTyping } from "../parts/typing.js";
import { _ } from "../words.js";

/** @typedef {import("../types.js").Framed} Scene */

/**
 * @param {import("../types.js").PanelTools} panel
 * @returns {import("../types.js").Felt<Scene>}
 */
function createFelt(panel) {
  const typing = createTyping(panel);
  return {
    element: h("div"),
    entry: typing.element,
    keys: _("Keys: type your answer and press Enter, or Tab to a button."),
    draw(scene, before) {
      typing.allow(scene.actions.some((action) => action.fill));
      if (scene.turn !== before?.turn) typing.box.value = "";
    },
    type: typing.type,
    what: () => typing.box.value,
    home: () => (typing.element.hidden ? null : typing.box),
    key: typing.catchKey,
  };
}

/** @param {HTMLElement} element @param {import("../types.js").Link<Scene>} link */
export function mount(element, link) {
  return mountGame(createRoot(element, link, "plain-game"), createFelt);
}
