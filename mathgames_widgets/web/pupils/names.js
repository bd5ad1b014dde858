// Names as things to press.

import { button, h, icon } from "../parts/dom.js";
import { _ } from "../words.js";

const COLOURS = ["blue", "red", "green", "purple", "orange", "pink", "teal", "brown"];
const FEW = 12;
const IN_A_ROW = 4;

/** A child who barely reads finds their name by its letter and its colour. @param {string} name */
function token(name) {
  const letters = [...name];
  const sum = letters.reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  const look = { "data-colour": COLOURS[sum % COLOURS.length], "aria-hidden": "true" };
  return h("i", look, letters[0].toUpperCase());
}

/** @param {{shown: string, detail?: string, label: string, press: (click: MouseEvent) => void}[]} picks */
export function namesToPress(picks) {
  const buttons = picks.map(({ shown, detail = "", label, press }) =>
    button(
      { "aria-label": label },
      press,
      token(shown),
      h("span", {}, shown, h("small", {}, detail)),
    ),
  );
  return h("div", { class: `mg-picks${picks.length > FEW ? " mg-many" : ""}` }, ...buttons);
}

/**
 * For the new-game form. A few names stand in a row, and a whole class folds out over the form.
 * @param {string[]} names @param {(name: string) => void} join
 */
export function createKnown(names, join) {
  const many = names.length > IN_A_ROW;
  const picks = names.map((name) => ({ shown: name, label: name, press: () => pick(name) }));
  const all = h("div", { class: many ? "mg-fold-out" : "" }, namesToPress(picks));
  const open = button(
    {},
    () => fold(false),
    icon("M8 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21c0-9 16-9 16 0"),
    _("Find your name"),
  );
  if (many) all.append(button({}, () => fold(true), _("Cancel")));
  [all.hidden, open.hidden] = [many, !many];

  /** @param {boolean} away */
  function fold(away) {
    [all.hidden, open.hidden] = [away, !away];
    (away ? open : all.querySelector("button"))?.focus({ preventScroll: true });
  }

  /** @param {string} name */
  function pick(name) {
    join(name);
    if (many) fold(true);
  }

  return h("div", { class: "mg-known" }, open, all);
}
