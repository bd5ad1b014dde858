// The middle of the table: the red card, the function bar, and the problem that they made.

import { createCard, flip } from "../parts/card.js";
import { animate, h, maths } from "../parts/dom.js";
import { _, spoken } from "../words.js";

/** @typedef {import("../types.js").Framed<import("../protocol.js").MathMazeScene>["table"]} Table */

export function createProblem() {
  const element = h("div", { class: "mg-problem", role: "img" });

  /** @param {Table} table @param {Table} [before] */
  function draw(table, before) {
    if (JSON.stringify(table) === JSON.stringify(before)) return;
    const red = createCard(table.red, "red");
    const green = table.green ? createCard(table.green, "green") : "";
    const face = [h("b", {}, table.sign || "?"), h("small", {}, table.word || _("bar"))];
    const bar = h("span", { class: "mg-function" }, ...face);
    const answer = table.answer ? h("strong", {}, ...maths(`= ${table.answer}`)) : "";
    element.replaceChildren(...(table.red_first ? [red, bar, green] : [green, bar, red]), answer);
    element.ariaLabel = [
      _("Red card {red}", { red: spoken(table.red) }),
      table.word,
      table.green && _("green card {green}", { green: spoken(table.green) }),
      table.answer && _("answer {answer}", { answer: spoken(table.answer) }),
    ]
      .filter(Boolean)
      .join(", ");
    if (!before) return;
    if (table.red !== before.red || (before.green && !table.green)) flip(red);
    if (green && !before.green) flip(green);
    if (table.sign && !before.sign) {
      const transform = ["translateY(-1.5em) rotateX(-900deg)", "translateY(0) rotateX(0deg)"];
      animate(bar, { transform }, { duration: 700 });
    }
  }

  return { element, draw };
}
