// A card that asks one thing before any board is shown: a box, its button, and buttons to choose from.

import { h } from "../parts/dom.js";

/** @param {(typed: string) => void} answered */
export function createAsking(answered) {
  const [heading, label] = [h("h2"), h("span")];
  const says = h("p", { class: "mg-alarm", role: "alert" });
  const box = h("input", { class: "mg-field", autocomplete: "off", maxlength: "100" });
  const go = h("button", { class: "mg-button mg-main" });
  const form = h("form", {}, h("label", {}, label, box), go);
  const picks = h("div", { class: "mg-roll" });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    answered(box.value);
  });
  const element = h("div", { class: "mg-host mg-door" }, heading, says, form, picks);
  return { element, heading, label, says, box, go, form, picks };
}
