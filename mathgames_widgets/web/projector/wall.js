// The count of what a class has found, and the wall of answers. Tap one for its steps.

import { createBar } from "../parts/bar.js";
import { animate, button, h, keyed, setText } from "../parts/dom.js";
import { createPages } from "../parts/pages.js";
import { roving } from "../parts/roving.js";
import { _, spoken } from "../words.js";

/** @typedef {import("../protocol.js").TallyScene} Tally */

/** @param {import("../types.js").PanelTools} panel */
export function createWall(panel) {
  const [count, bar] = [h("b"), createBar()];
  const meter = h("div", { class: "mg-tally" }, count, bar);
  const wall = h("div", { class: "mg-wall", role: "group", "aria-label": _("Answers") });
  const pages = createPages(wall, 6);
  const refreshTabStop = roving(wall);
  pages.element.addEventListener("click", refreshTabStop);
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
    pages,
    /** @param {Tally | null} tally */
    draw(tally) {
      meter.hidden = !tally;
      setText(count, tally?.text ?? "");
      meter.style.setProperty("--mg-share", `${tally?.share ?? 0}`);
      const answers = tally?.wall ?? [];
      drawWall(answers);
      const marked = answers.findIndex((answer) => answer.marked);
      pages.show(marked < 0 ? answers.length : marked);
      refreshTabStop();
    },
  };
}
