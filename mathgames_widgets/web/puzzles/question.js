// A short question: faces or a number line to look at, answered by a choice, a keypad or the token.

import { dieShowing } from "../parts/die.js";
import { button, enable, h, maths } from "../parts/dom.js";
import { keepToOneLine } from "../parts/equation.js";
import { createKeypad } from "../parts/keypad.js";
import { createLine, createNudges } from "../parts/number-line.js";
import { signed } from "../parts/number-line-names.js";
import { withWhat } from "../parts/panel.js";
import { createTyping } from "../parts/typing.js";
import { _, signFor, spoken, written } from "../words.js";

/** @typedef {import("../types.js").Stamped<import("../protocol.js").PuzzleScene>} Scene */

/** @param {import("../types.js").PanelTools} panel */
export function createQuestion(panel) {
  const rows = h("div", { class: "mg-faces", role: "img" });
  const line = createLine((value) => change(signed(value)));
  const nudges = createNudges(line.nudge);
  const sheet = h("div", { class: "mg-paper", "data-colour": "blue" }, line.element);
  const given = h("p", { class: "mg-given" });
  const answering = h("div", { class: "mg-answering" });
  const typing = createTyping(panel, typed);
  /** @type {import("../protocol.js").QuestionPieces} */
  let asked = { rows: [], line: null, choices: [], keypad: null };
  let open = false;
  const moving = () => open && asked.keypad === null && !asked.choices.length;

  /** @param {string} text */
  function write(text) {
    typing.box.value = text.replace(/./g, signFor);
    given.textContent = written(text) || "?";
  }

  /** @param {string} text */
  function change(text) {
    write(text);
    panel.touched();
  }

  function typed() {
    const text = typing.faces(typing.box.value).join("");
    given.textContent = written(text.replace("÷", "⁄")) || "?";
    if (moving() && /^−?\d+$/.test(text)) line.put(Number(text.replace("−", "-")));
  }

  /** @param {string} face */
  const die = (face) => dieShowing(face, Boolean(asked.line));

  /** @param {Scene} scene */
  function setOut({ answer }) {
    rows.replaceChildren(...asked.rows.flat().map(die));
    keepToOneLine(rows, asked.rows.flat());
    rows.ariaLabel = spoken(asked.rows.flat().join(" "));
    rows.hidden = !asked.rows.length;
    const choices = asked.choices.map(({ value, label }) => {
      const choose = (/** @type {MouseEvent} */ event) =>
        event.detail > 1 || panel.send(withWhat(answer.send, value));
      return button(
        { "aria-label": spoken(label), "data-what": `${value}` },
        choose,
        h("span", {}, ...maths(label)),
      );
    });
    // The group takes the focus, so that a second Enter chooses nothing.
    const group = {
      class: "mg-choices",
      role: "group",
      "aria-label": _("Choose an answer"),
      tabindex: "-1",
    };
    const keypad = createKeypad(asked.keypad ?? "", (edit) => {
      change(edit(typing.box.value).slice(0, 12));
      panel.say(typing.box.value);
    });
    if (choices.length) answering.replaceChildren(h("div", group, ...choices));
    else answering.replaceChildren(...(asked.keypad === null ? [nudges.element] : [given, keypad]));
  }

  /** @param {typeof asked} question @param {Scene} scene @param {Scene | null} before */
  function show(question, scene, before) {
    const missed = scene.misses !== before?.misses;
    // Choosing other puzzles swaps this one for another of the same number.
    const swapped =
      scene.open && !scene.misses && JSON.stringify(question) !== JSON.stringify(asked);
    const isNew = scene.number !== before?.number || swapped;
    // A guess that is marked wrong, or an answer that is taken back, is asked for afresh.
    const afresh = isNew || missed || !open || !scene.open;
    [asked, open] = [question, scene.open];
    if (isNew) setOut(scene);
    if (afresh) write(open ? "" : scene.typed);
    typing.allow(open && !question.choices.length);
    nudges.allow(open);
    answering.querySelector(".mg-keypad")?.toggleAttribute("hidden", !open);
    for (const choice of answering.querySelectorAll("[data-what]")) {
      enable(choice, open);
      choice.ariaPressed = `${choice.getAttribute("data-what") === scene.typed}`;
    }
    sheet.hidden = !question.line;
    if (!question.line) return;
    const { token, ...marks } = question.line;
    line.token.hidden = token === null;
    line.allow(_("Token"), moving());
    line.draw(marks, !isNew && missed);
    if (afresh) line.put(token ?? 0);
  }

  return {
    element: h("div", { class: "mg-column" }, rows, sheet, answering),
    entry: typing.element,
    show,
    type: typing.type,
    what: () => typing.box.value,
    /** @returns {HTMLElement | null} */
    home: () =>
      open
        ? (answering.querySelector(".mg-choices") ?? (moving() ? line.token : typing.box))
        : null,
    /** @param {KeyboardEvent} event */
    key(event) {
      if (event.key === "Enter" && event.target === line.token) panel.confirm();
      else typing.catchKey(event);
    },
  };
}
