// The row of a sheet's puzzles. A long sheet is shown a page at a time.

import { button, h, keyed, setText } from "../parts/dom.js";
import { createPages } from "../parts/pages.js";
import { _ } from "../words.js";

/** @typedef {import("../protocol.js").HomeworkScene} Scene */

const PAGE = 15;
const SIGNS = { right: "✓", missed: "✗", saved: "●", "": "" };

/** @param {(place: number) => void} go */
export function createRow(go) {
  const standings = {
    right: _("right"),
    missed: _("not right"),
    saved: _("answered"),
    "": _("to do"),
  };
  const list = h("div");
  const pages = createPages(list, PAGE);
  Object.assign(pages.element, { role: "group", ariaLabel: _("Puzzles") });
  pages.element.classList.add("mg-puzzles");
  const drawList = keyed(
    list,
    (/** @type {{place: number, mark: Scene["marks"][number], here: boolean}} */ { place }) =>
      place,
    (current) => button({}, () => go(current().place), `${current().place + 1}`, h("i")),
    (node, { place, mark, here }) => {
      node.ariaLabel = _("Puzzle {n}: {standing}", { n: place + 1, standing: standings[mark] });
      node.ariaCurrent = here ? "step" : null;
      node.dataset.mark = mark;
      setText(node.children[0], SIGNS[mark]);
    },
  );

  return {
    element: pages.element,
    /** @param {Scene} scene */
    draw({ marks, number }) {
      drawList(marks.map((mark, place) => ({ place, mark, here: place === number })));
      pages.show(number);
    },
  };
}
