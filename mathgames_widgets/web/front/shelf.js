// The saved games to choose from, and a way to bring in a file from anywhere else.

import { button, h, keyed } from "../parts/dom.js";
import { encoded } from "../parts/files.js";
import { plain } from "./easel.js";
import { FRONT } from "./wording.js";

/** @typedef {import("./types.js").ReplayScene} Scene */

/** @param {import("../types.js").Host} host */
export function createShelf(host) {
  const list = h("div", { class: "mg-shelf", role: "group", "aria-label": FRONT.savedGames });
  const picker = h("input", { type: "file", accept: ".json", hidden: "" });
  const other = button({}, () => picker.click(), FRONT.otherFile);
  const element = h("div", { class: "mg-column" }, list, other, picker);
  let mostBytes = 0;

  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    // Just enough for Python to see that it is too big.
    const data = await encoded(file.slice(0, mostBytes + 1)).catch(() => "");
    host.act(plain({ do: "upload", name: file.name, data }));
    picker.value = ""; // or the same file could not be chosen twice
  });

  const draw = keyed(
    list,
    (/** @type {Scene["shelf"][number]} */ game) => game.name + game.about,
    (current) => {
      const words = [h("b", {}, current().name), " ", h("small", {}, current().about)];
      return button({}, () => host.act(plain(current().send)), ...words);
    },
  );

  return {
    element,
    /** @returns {HTMLElement | null} */
    home: () => list.querySelector("button"),
    /** @param {Scene} scene */
    draw(scene) {
      mostBytes = scene.most_bytes;
      element.hidden = !scene.choosing;
      draw(scene.shelf);
    },
  };
}
