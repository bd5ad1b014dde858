// The saved games to choose from, and a way to bring in a file from anywhere else.

import { button, h, keyed } from "../parts/dom.js";
import { createPicker } from "../parts/files.js";
import { createPages } from "../parts/pages.js";
import { _ } from "../words.js";

/** @typedef {import("../types.js").Stamped<import("../protocol.js").ReplayScene>} Scene */

/** @param {import("../types.js").PanelTools} panel */
export function createSavedGames(panel) {
  const list = h("div", { class: "mg-saved-games", role: "group", "aria-label": _("Saved games") });
  const picker = createPicker(
    () => mostBytes + 1, // just enough for Python to see that it is too big
    (name, data) => panel.send({ do: "upload", name, data }),
  );
  const other = button({}, () => picker.click(), _("Open another file"));
  const pages = createPages(list, 2);
  const element = h("div", { class: "mg-column" }, pages.element, other, picker);
  let mostBytes = 0;

  const draw = keyed(
    list,
    (/** @type {Scene["games"][number]} */ game) => game.name + game.about,
    (current) => {
      const words = [h("b", {}, current().name), " ", h("small", {}, current().about)];
      return button({}, () => panel.send(current().send), ...words);
    },
  );

  return {
    element,
    pages,
    /** @returns {HTMLElement | null} */
    home: () => list.querySelector("button:not([hidden])"),
    /** @param {Scene} scene */
    draw(scene) {
      mostBytes = scene.most_bytes;
      element.hidden = !scene.choosing;
      draw(scene.games);
      pages.show();
    },
  };
}
