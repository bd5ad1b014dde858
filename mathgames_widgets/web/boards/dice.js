// Dice on their own, with a Roll button.

import { createDie, paintDie, tumble } from "../parts/die.js";
import { button, h } from "../parts/dom.js";
import { connect } from "../parts/kernel.js";
import { createRoot } from "../parts/root.js";
import { spoken, WORDS } from "../wording.js";

/** @param {import("../types.js").Mount} mount */
function render(mount) {
  const { model } = mount;
  const { root, body, say } = createRoot(mount, "dice");
  const kernel = connect(model);
  /** @type {boolean[]} */
  const pips = model.get("_pips");
  const dice = pips.map(createDie);
  const felt = h("div", { class: "mg-felt", role: "img" }, ...dice);
  const roll = () => kernel.send({ do: "roll", turn: model.get("_throws") });
  root.ariaLabel = WORDS.dice;
  body.append(felt, button({ class: "mg-button mg-main" }, roll, WORDS.roll), kernel.alarm);

  function draw() {
    /** @type {(number | string)[]} */
    const value = model.get("value");
    const faces = value.map((face) =>
      typeof face === "number" ? `${face}`.replace("-", "−") : face,
    );
    faces.forEach((face, n) => {
      paintDie(dice[n], face, pips[n]);
    });
    felt.ariaLabel = spoken(faces.join(", "));
    return faces.join(", ");
  }

  model.on("change:value", () => say(draw()));
  model.on("change:_throws", () => {
    say(draw());
    dice.forEach((die, n) => {
      tumble(die, n);
    });
  });
  draw();
  return kernel.close;
}

export default { render };
