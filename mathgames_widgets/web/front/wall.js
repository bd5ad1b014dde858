// The count of what a class has found, and the wall of answers. Tap one for its steps.

import { createBar } from "../parts/bar.js";
import { animate, button, h, keyed, setText } from "../parts/dom.js";
import { roving } from "../parts/roving.js";
import { spoken } from "../wording.js";
import { plain } from "./easel.js";
import { FRONT } from "./wording.js";

/** @typedef {import("./types.js").Tally} Tally */

/** @param {import("../types.js").Host} host */
export function createWall(host) {
  const [count, bar] = [h("b"), createBar()];
  const meter = h("div", { class: "mg-tally" }, count, bar);
  const wall = h("div", { class: "mg-wall", role: "group", "aria-label": FRONT.answers });
  const refreshTabStop = roving(wall);
  const drawWall = keyed(
    wall,
    (/** @type {Tally["wall"][number]} */ { place, text, found }) => `${place} ${text} ${found}`,
    (current) => {
      const { place, text, found } = current();
      const label = spoken(found ? text : FRONT.missed(text));
      const attributes = { class: "mg-piece", "data-found": `${found}`, "aria-label": label };
      const chip = button(attributes, () => host.act(plain({ do: "explain", place })), text);
      animate(chip, { opacity: [0, 1] }, { duration: 300 });
      return chip;
    },
    (chip, { marked }) => chip.setAttribute("aria-current", `${marked}`),
  );

  return {
    meter,
    element: wall,
    /** @param {Tally | null} tally */
    draw(tally) {
      meter.hidden = !tally;
      wall.hidden = !tally?.wall.length;
      setText(count, tally?.text ?? "");
      meter.style.setProperty("--mg-share", `${tally?.share ?? 0}`);
      drawWall(tally?.wall ?? []);
      refreshTabStop();
    },
  };
}
