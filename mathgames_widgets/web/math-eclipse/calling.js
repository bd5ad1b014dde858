// A call in the class challenge: a sum from the token's place, with a key for each move of a die.

import { button, h, keyed, setText } from "../parts/dom.js";
import { createLine } from "../parts/number-line.js";
import { signed } from "../parts/number-line-names.js";
import { roving } from "../parts/roving.js";
import { createTyping } from "../parts/typing.js";
import { _, spoken } from "../words.js";

/** @typedef {import("../protocol.js").QuestionPieces} Pieces */

/** @param {import("../types.js").PanelTools} panel */
export function createCalling(panel) {
  const line = createLine(() => {});
  const sum = h("p", { class: "mg-call" });
  const keys = h("div", { class: "mg-moves", role: "group", "aria-label": _("Dice") });
  const typing = createTyping(panel, () => setText(sum, typing.box.value || `${start} …`));
  const refreshTabStop = roving(keys);
  let [start, shown, judged] = ["", "", false];

  const drawKeys = keyed(
    keys,
    (/** @type {Pieces["choices"][number]} */ { label }) => label,
    (current) => {
      const { label } = current();
      return button({ "aria-label": spoken(label) }, () => add(label), label);
    },
  );

  /** After a wrong call, the next key begins a new one. @param {string} move */
  function add(move) {
    typing.type(`${(!judged && typing.box.value) || start} ${move}`);
    judged = false;
    panel.say(typing.box.value);
  }
  typing.box.addEventListener("input", () => (judged = false));

  const paper = h("div", { class: "mg-calling-line", "data-colour": "blue" }, line.element);
  return {
    element: h("div", { class: "mg-column" }, paper, h("div", { class: "mg-calling" }, sum, keys)),
    entry: h("div", { class: "mg-entry" }, typing.element),
    type: typing.type,
    what: () => typing.box.value,
    home: () => typing.box,
    key: typing.catchKey,
    close: line.close,
    /** @param {Pieces} pieces @param {unknown} occasion A new one clears the call. @param {boolean} answered */
    show(pieces, occasion, answered) {
      if (!pieces.line) return;
      const { token, ...marks } = pieces.line;
      start = signed(token ?? 0);
      drawKeys(pieces.choices);
      refreshTabStop();
      line.allow(_("Token"), false);
      line.draw(marks);
      line.put(token ?? 0);
      if (shown !== JSON.stringify(occasion)) typing.type("");
      if (answered) judged = true;
      shown = JSON.stringify(occasion);
    },
  };
}
