// The saved games to choose from, and a way to bring in a file from anywhere else.

import { button, h, keyed } from "../parts/dom.js";
import { encoded } from "../parts/files.js";
import { createPages } from "../parts/pages.js";
import { _ } from "../words.js";

/** @typedef {import("../types.js").Stamped<import("../protocol.js").ReplayScene>} Scene */

/** @param {import("../types.js").PanelTools} panel */
export function createSavedGames(panel) {
  const list = h("div", { class: "mg-saved-games", role: "group", "aria-label": _("Saved games") });
  const picker = h("input", { type: "file", accept: ".json", hidden: "" });
  const other = button({}, () => picker.click(), _("Open another file"));
  const pages = createPages(list, 2);
  const element = h("div", { class: "mg-column" }, pages.element, other, picker);
  let mostBytes = 0;

  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    // Just enough for Python to see that it is too big.
    const data = await encoded(file.slice(0, mostBytes + 1)).catch(() => "");
    panel.send({ do: "upload", name: file.name, data });
    picker.value = ""; // or the same file could not be chosen twice
  });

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
