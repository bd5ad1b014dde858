// Dice on their own, with a Roll button.

import { createDie, paintDie, tumble } from "../parts/die.js";
import { button, h } from "../parts/dom.js";
import { createRoot } from "../parts/root.js";
import { _, spoken } from "../words.js";

/** @typedef {import("../types.js").Stamped<import("../protocol.js").DiceScene>} Scene */

/** @param {HTMLElement} element @param {import("../types.js").Link<Scene>} link */
export function mount(element, link) {
  const { root, body, alarm, say, send, watch, close } = createRoot(element, link, "dice");
  const dice = link.scene().pips.map(createDie);
  const felt = h("div", { class: "mg-felt", role: "img" }, ...dice);
  const roll = button({ class: "mg-button mg-main" }, () => send({ do: "roll" }), _("Roll"));
  root.ariaLabel = _("Dice");
  body.append(felt, roll, alarm);

  watch(({ faces, pips, throws }, before) => {
    const thrown = before && throws !== before.throws;
    dice.forEach((die, n) => {
      paintDie(die, faces[n], pips[n]);
      if (thrown) tumble(die, n);
    });
    felt.ariaLabel = spoken(faces.join(", "));
    if (thrown || (before && `${faces}` !== `${before.faces}`)) say(faces.join(", "));
  });
  return close;
}
