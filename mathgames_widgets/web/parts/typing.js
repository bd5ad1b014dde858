// The box for typing a whole answer. It only matches characters to pieces: Python does the reading.

import { _ } from "../words.js";
import { button, focusIn, h, icon } from "./dom.js";
import { SPELLINGS } from "./spellings.js";

const MOST_PIECES = 24;
const spellings = new Map(Object.entries(SPELLINGS));

/**
 * @param {import("../types.js").PanelTools} panel
 * @param {() => void} [typed]
 */
export function createTyping(panel, typed = () => {}) {
  const box = h("input", {
    class: "mg-field",
    type: "text",
    placeholder: _("or type it"),
    "aria-label": _("Type your answer"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const clear = button({ "aria-label": _("Clear"), title: _("Clear") }, () => type(""));
  clear.append(icon("M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6"));
  const element = h("div", { class: "mg-typing" }, box, clear);

  /** Does what typing the text would. @param {string} text */
  function type(text) {
    box.value = text;
    changed();
  }

  function changed() {
    typed();
    panel.touched();
  }

  box.addEventListener("input", changed);
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      if (!event.repeat) panel.confirm();
    }
  });

  return {
    element,
    box,
    type,
    /** The digits and signs in a text, each in its standard spelling. @param {string} text */
    faces(text) {
      const marks = text.slice(0, 500).replace(/[\s\p{Cf}]/gu, "");
      /** @type {string[]} */
      const faces = [];
      for (let at = 0; at < marks.length && faces.length < MOST_PIECES; at++) {
        const pair = spellings.get(marks.slice(at, at + 2));
        const face = pair ?? spellings.get(marks[at]);
        if (pair) at++;
        if (face) faces.push(face);
      }
      return faces;
    },
    /** A box that cannot be used is not shown. @param {boolean} on */
    allow(on) {
      element.hidden = !on;
    },
    /** Typing anywhere on the board goes into the box. @param {KeyboardEvent} event */
    catchKey(event) {
      const meant = spellings.has(event.key) || event.key === "Backspace";
      if (meant && !element.hidden && !event.metaKey && !focusIn(box)) {
        box.focus({ preventScroll: true });
        box.setSelectionRange(box.value.length, box.value.length);
      }
    },
  };
}
