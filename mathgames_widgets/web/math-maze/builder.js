// Builds an expression from cards: the hand, the rail, the keypad and the text box, kept alike.

import { h, maths } from "../parts/dom.js";
import { createKeypad } from "../parts/keypad.js";
import { createRail } from "../parts/rail.js";
import { createTurner } from "../parts/socket.js";
import { createTyping } from "../parts/typing.js";
import { _ } from "../words.js";
import { createHand } from "./hand.js";
import { match, picture, typedAs, write } from "./pieces.js";

/** @typedef {import("../types.js").Piece} Piece */
/** @typedef {import("../protocol.js").CardPieces} Building */

/** @param {string} kind @param {string} face @returns {Piece} */
const fixed = (kind, face) => ({
  key: `${kind} `,
  kind,
  face,
  text: kind === "red" ? typedAs(face) : face,
});

/** @param {import("../types.js").PanelTools} panel */
export function createBuilder(panel) {
  /** @type {Building | null} */
  let building = null;
  /** @type {Piece[]} */
  let stock = [];
  /** The rail before the latest move. @type {Piece[]} */
  let earlier = [];
  let drawn = "";

  const editable = () => Boolean(building && building.task !== "look");
  const rail = createRail({ empty: _("Your cards go here"), picture, snaps: () => false, changed });
  const hand = createHand(rail);
  const typing = createTyping(panel, () => show(named(typing.box.value)));
  const named = (/** @type {string} */ text) => match(text, stock, typing.faces, building);
  let keypad = createKeypad("", answer);
  const swap = createTurner(_("Swap the cards round"), () => {
    const [left, sign, right, ...rest] = rail.pieces();
    if (right) changed([right, sign, left, ...rest]);
  });
  const steps = h("ol", { class: "mg-steps-made", "aria-label": _("Your steps") });
  const row = h("div", { class: "mg-rail-row" }, rail.element, swap);

  /** @param {Piece[]} pieces @param {string[]} [faults] */
  function show(pieces, faults = []) {
    const ghosts = pieces.some((piece) => piece.ghost && faults.includes(piece.face));
    const at_fault = pieces.flatMap(({ face, ghost, kind }, place) =>
      faults.includes(face) && kind !== "answer" && (ghost || !ghosts) ? place : [],
    );
    rail.show(pieces, { at_fault });
    earlier = pieces;
    hand.draw(editable());
    keypad.hidden = !editable() || building?.task === "discard" || pieces.at(-1)?.kind !== "answer";
    swap.hidden = !(building?.problem?.turnable && pieces.length > 2);
  }

  /** @param {Piece[]} pieces */
  function changed(pieces) {
    const tidy = building?.problem ? asProblem(pieces, building.problem) : withAnswerGap(pieces);
    show(tidy);
    typing.box.value = write(tidy);
    panel.say(typing.box.value || _("empty"));
    panel.touched();
  }

  /** A last = is followed by a gap for the answer, and the gap goes when the = does. @param {Piece[]} pieces */
  function withAnswerGap(pieces) {
    const kept = pieces.filter(
      ({ kind, face }, n) =>
        kind !== "answer" ||
        (pieces[n - 1]?.face === "=" && (face || !pieces[n + 1])) ||
        (!n && pieces[1]?.face === "="),
    );
    return kept.at(-1)?.face === "=" ? [...kept, fixed("answer", "")] : kept;
  }

  /**
   * A creator only picks the green card and its side; the rest of the problem is laid for them.
   * @param {Piece[]} pieces
   * @param {NonNullable<Building["problem"]>} problem
   */
  function asProblem(pieces, { red, sign, turnable }) {
    const greens = pieces.filter(({ kind, ghost }) => kind === "card" && !ghost);
    const green = greens.find((card) => !earlier.includes(card)) ?? greens[0];
    if (!green) return [];
    const cards = [fixed("red", red), green];
    if (turnable && pieces.indexOf(green) < pieces.findIndex(({ kind }) => kind === "red"))
      cards.reverse();
    const given = earlier.includes(green) && pieces.find(({ kind }) => kind === "answer");
    return [
      cards[0],
      fixed("sign", sign),
      cards[1],
      fixed("equals", "="),
      given || fixed("answer", ""),
    ];
  }

  /** @param {(answer: string) => string} edit */
  function answer(edit) {
    const pieces = rail.pieces();
    const typed = edit(pieces.at(-1)?.face ?? "").slice(0, 24);
    changed([...pieces.slice(0, -1), fixed("answer", typed)]);
  }

  return {
    element: h("div", { class: "mg-column" }, steps, row, keypad, hand.element),
    entry: typing.element,
    keys: _(
      "Keys: type your answer and press Enter. Or Tab to the cards, choose with the arrows and press Space. Shift and an arrow moves a piece along the row.",
    ),
    type: typing.type,
    what: () => typing.box.value,
    home: () => (editable() ? typing.box : null),
    key: typing.catchKey,
    /**
     * @param {Building | null} next
     * @param {unknown} occasion The rail is cleared when this changes, even if the cards do not.
     * @param {boolean} judged Whether Python has just answered.
     * @param {boolean} [open] False leaves the pieces where they lie, for looking at.
     */
    show(next, occasion, judged, open = true) {
      building = open || !next ? next : { ...next, task: "look" };
      rail.allow(editable());
      typing.allow(editable());
      const { at_fault = [], ...position } = next ?? {};
      const key = JSON.stringify([position, occasion]);
      if (key !== drawn) {
        const of = (/** @type {"results" | "cards"} */ list, /** @type {string} */ kind) =>
          (next?.[list] ?? []).map((piece, n) => ({ ...piece, kind, key: `${kind} ${n} ` }));
        const held = [...of("results", "result"), ...of("cards", "card")];
        stock = next?.problem ? [fixed("red", next.problem.red), ...held] : held;
        const old = keypad;
        keypad = createKeypad(next?.problem?.keys ?? "−⁄", answer);
        old.replaceWith(keypad);
        hand.set(held, next?.signs ?? []);
        steps.replaceChildren(...(next?.steps ?? []).map((step) => h("li", {}, ...maths(step))));
        steps.hidden = !steps.hasChildNodes();
        row.hidden = !editable() && !next?.laid;
        typing.box.value = editable() ? (next?.laid ?? "") : "";
        show(named(next?.laid ?? ""));
      } else if (judged) {
        show(rail.pieces(), at_fault);
      }
      drawn = key;
    },
  };
}
