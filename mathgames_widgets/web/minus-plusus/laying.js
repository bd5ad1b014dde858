// Lays dice out: the tray, the rail and the text box, which always say the same thing.

import { dieShowing, kindOf } from "../parts/die.js";
import { h } from "../parts/dom.js";
import { createRail } from "../parts/rail.js";
import { createTyping } from "../parts/typing.js";
import { _ } from "../words.js";
import { createTray } from "./tray.js";

/** @typedef {import("../protocol.js").DicePieces} Rolled */
/** @typedef {import("../types.js").Piece} Piece */

const RELATION = "relation";

/** @param {Piece} one @param {Piece} next */
const snaps = (one, next) => kindOf(one.face) === "digit" && kindOf(next.face) === "digit";

/** @param {Piece[]} pieces */
const write = (pieces) =>
  pieces.map((piece, n) => (n && !snaps(pieces[n - 1], piece) ? " " : "") + piece.face).join("");

/** @param {Piece} piece */
const picture = ({ face }) => dieShowing(face);

/** @param {import("../types.js").PanelTools} panel */
export function createLaying(panel) {
  /** @type {Piece[]} */
  let dice = [];
  /** The two ways that the relation die can be read. */
  let relations = ["=", "="];
  let editable = false;

  const rail = createRail({ empty: _("Your dice go here"), picture, snaps, changed });
  const tray = createTray(rail, turnRound);
  const typing = createTyping(panel, () => lay(typing.box.value));
  let drawn = { roll: "", occasion: "", rail: "" };

  /** @param {Piece[]} pieces */
  function changed(pieces) {
    typing.box.value = write(pieces);
    tray.draw(editable);
    panel.say(typing.box.value || _("empty"));
    panel.touched();
  }

  function turnRound() {
    const die = dice[dice.length - 1];
    die.face = relations[1 - relations.indexOf(die.face)];
    rail.show(rail.pieces().map((piece) => (piece.key === RELATION ? { ...die } : piece)));
    changed(rail.pieces());
    panel.say(typing.box.value || die.face);
  }

  /**
   * Lays out the dice that a text names. One that is not there shows as a ghost.
   * @param {string} text
   * @param {Rolled["rail"]} [verdict]
   */
  function lay(text, verdict) {
    // Dice already on the rail come first, so that twins do not swap places.
    const laid = (/** @type {Piece} */ die) =>
      rail.pieces().findIndex(({ key }) => key === die.key) >>> 0;
    const spare = dice.toSorted((one, other) => laid(one) - laid(other));
    const faces = typing.faces(text).filter((face) => face !== ",");
    const pieces = faces.map((face, place) => {
      const shows = (/** @type {Piece} */ die) =>
        die.key === RELATION ? relations.includes(face) : die.face === face;
      const found = spare.findIndex(shows);
      if (found < 0) return { key: `ghost ${place} `, face, ghost: true };
      return { ...Object.assign(spare.splice(found, 1)[0], { face }) };
    });
    rail.show(pieces, verdict ?? {});
    tray.draw(editable);
  }

  /**
   * @param {Rolled} rolled
   * @param {object} now
   * @param {unknown} now.round The dice are set out anew when this changes, even with the same faces.
   * @param {unknown} now.occasion The rail is cleared when this changes.
   * @param {boolean} now.open Whether the child may lay out.
   * @param {boolean} now.tumble Whether new dice are thrown in.
   * @param {boolean} now.judged Whether Python has just answered.
   */
  function show(
    { faces, relation, turned, rail: verdict },
    { round, occasion, open, tumble, judged },
  ) {
    editable = open;
    rail.allow(open);
    typing.allow(open);
    const before = drawn;
    const roll = JSON.stringify([round, faces, relation]);
    drawn = {
      roll,
      occasion: JSON.stringify([roll, open, occasion]),
      rail: JSON.stringify(verdict),
    };
    if (roll !== before.roll) {
      relations = [relation, turned];
      dice = [
        ...faces.map((face, n) => ({ key: `die ${n} `, face })),
        { key: RELATION, face: relation },
      ];
      tray.set(dice, relation !== turned);
      if (tumble) tray.tumble();
    }
    const sameAgain = judged && verdict?.text === typing.box.value;
    if (sameAgain || drawn.occasion !== before.occasion || drawn.rail !== before.rail) {
      typing.box.value = open ? (verdict?.text ?? "") : "";
      lay(verdict?.text ?? "", verdict);
    }
  }

  return {
    element: h("div", { class: "mg-column" }, tray.element, rail.element),
    rail: rail.element,
    entry: typing.element,
    keys: _(
      "Keys: type your answer and press Enter. Or Tab to the dice, choose with the arrows and press Space. Shift and an arrow moves a die along the row.",
    ),
    show,
    type: typing.type,
    what: () => typing.box.value,
    busy: () => editable && typing.box.value.trim() !== "",
    home: () => (editable ? typing.box : null),
    key: typing.catchKey,
  };
}
