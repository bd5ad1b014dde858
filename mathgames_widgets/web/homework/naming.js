// Asks a pupil's name, and offers those that have worked here before.

import { button, h } from "../parts/dom.js";
import { _ } from "../words.js";

/** @param {(name: string, respell?: boolean) => void} choose */
export function createNaming(choose) {
  const box = h("input", {
    class: "mg-field",
    type: "text",
    maxlength: "100",
    autocomplete: "off",
    autocapitalize: "words",
    placeholder: _("First and last name"),
  });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) choose(box.value);
  });
  const start = button({ class: "mg-button mg-main" }, () => choose(box.value), _("Start"));
  const respell = button({}, () => choose(box.value, true), _("Fix the spelling of my name"));
  const known = h("div");
  const ask = h(
    "div",
    {},
    h("label", {}, h("b", {}, _("What is your name?")), box),
    start,
    respell,
  );
  let drawn = "";

  return {
    element: h("div", { class: "mg-naming" }, ask, known),
    box,
    /** @param {string[]} names @param {string} left Who has just got up. */
    draw(names, left) {
      respell.hidden = !left;
      if (drawn === JSON.stringify(names)) return;
      drawn = JSON.stringify(names);
      known.replaceChildren(
        ...names.map((name) => button({}, () => choose(name), _("I am {name}", { name }))),
      );
    },
  };
}
