// A number line to look at, with one token or two.

import { h } from "../parts/dom.js";
import { createLine } from "../parts/number-line.js";

export function createDuelLine() {
  // A line has one token, so a second line lies on top of the first.
  const lines = [createLine(() => {}), createLine(() => {})];
  const element = h("div", { class: "mg-duel-line" }, ...lines.map((line) => line.element));
  return {
    element,
    /** @param {import("../protocol.js").ToolScene} scene */
    draw({ line: shown }) {
      element.hidden = !shown;
      if (!shown) return;
      const { tokens, ...marks } = shown;
      element.classList.toggle("mg-tied", tokens[0].at === tokens[1]?.at);
      lines.forEach((line, place) => {
        const token = tokens[place];
        line.element.hidden = !token;
        if (!token) return;
        line.element.dataset.colour = token.colour;
        line.allow(token.name, false);
        line.draw(marks);
        line.put(token.at);
      });
    },
    close() {
      for (const line of lines) line.close();
    },
  };
}
