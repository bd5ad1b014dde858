// The count of what a class has found, and the wall of answers. Tap one for its steps.

import { createBar } from "../parts/bar.js";
import { animate, button, h, keyed, setText } from "../parts/dom.js";
import { roving } from "../parts/roving.js";
import { _, spoken } from "../words.js";

/** @typedef {import("../protocol.js").TallyScene} Tally */

/** @param {import("../types.js").PanelTools} panel */
export function createWall(panel) {
  const [count, bar] = [h("b"), createBar()];
  const meter = h("div", { class: "mg-tally" }, count, bar);
  const wall = h("div", { class: "mg-wall", role: "group", "aria-label": _("Answers") });
  const refreshTabStop = roving(wall);
  const drawWall = keyed(
    wall,
    (/** @type {Tally["wall"][number]} */ { place, text, found }) => `${place} ${text} ${found}`,
    (current) => {
      const { place, text, found } = current();
      const label = spoken(found ? text : _("{text}, which we missed", { text }));
      const attributes = { class: "mg-piece", "data-found": `${found}`, "aria-label": label };
      const chip = button(attributes, () => panel.send({ do: "explain", place }), text);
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
