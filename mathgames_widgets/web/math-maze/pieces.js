// The builder's pieces: how they look, and how they turn into text and back.

import { createCard } from "../parts/card.js";
import { dieShowing } from "../parts/die.js";
import { h, maths } from "../parts/dom.js";

/** @typedef {import("../types.js").Piece} Piece */

/** @type {Record<string, string>} */
const COLOURS = { card: "green", red: "red", result: "purple" };

/** @param {Piece} piece */
export function picture({ face, kind = "" }) {
  if (kind === "answer")
    return h("span", { class: "mg-answer" }, h("span", {}, ...maths(face || "?")));
  if (!COLOURS[kind]) return h("span", { class: "mg-tile" }, dieShowing(face));
  const card = createCard(face, COLOURS[kind]);
  card.classList.toggle("mg-result", kind === "result");
  return card;
}

/** A negative card is typed in brackets, so that its sign is not taken for minus. @param {string} face */
export const typedAs = (face) => (face.startsWith("−") ? `(${face})` : face);

/** @param {Piece[]} pieces */
export function write(pieces) {
  const text = pieces.map((piece) => piece.text ?? piece.face).join(" ");
  // Without brackets, 8 ÷ 1⁄3 could be read or heard as two divisions.
  return text.replace(/(?<=÷ )\d+⁄\d+/g, "($&)").replace(/(?<=\() | (?=[),])/g, "");
}

const AMOUNT = String.raw`\d+(?:[./⁄]\d+)?`;
/** In a sum, a minus after a number takes away. In a list of cards, it is part of the next. */
const [IN_A_SUM, IN_A_LIST] = [String.raw`(?<![\d)] ?)`, ""].map(
  (first) => new RegExp(String.raw`\(−${AMOUNT}\)|\(\d+[/⁄]\d+\)|(?:${first}−)?${AMOUNT}|\S`, "g"),
);

/** Equal fractions give the very same float. @param {string} face */
function worth(face) {
  const [top, bottom = 1] = face.replace("−", "-").split(/[/⁄]/).map(Number);
  return top / bottom;
}

/**
 * The pieces that a text names. A number that stands alone beside = is an answer, not a card.
 * @param {string} text
 * @param {Piece[]} stock The results and cards on offer.
 * @param {(text: string) => string[]} faces
 * @param {import("../protocol.js").CardPieces | null} building
 * @returns {Piece[]}
 */
export function match(text, stock, faces, building) {
  const spare = [...stock];
  /** A slash between two digits is kept, since it may be a bar. @param {string} word */
  const respelt = (word) =>
    word
      .split(/(⁄|(?<=\d)[/／∕](?=\d))/, 24)
      .map((part, n) => (n % 2 ? part.replace(/[／∕]/, "/") : faces(part).join("")))
      .join("");
  const plain = text.split(/\s+/, 40).map(respelt).join(" ");
  let count = 0;
  /** @param {string} face @param {string} kind */
  const loose = (face, kind) => ({ key: `typed ${count++} ${kind}`, face, kind });
  /** @param {string} number */
  const placeOf = (number) => spare.findIndex(({ face }) => worth(face) === worth(number));

  /** As Python reads it. @param {string} number */
  function divides(number) {
    if (!number.includes("/")) return false;
    if (!(worth(number) % 1)) return true;
    const held = number.split("/").every((half) => placeOf(half) >= 0);
    return placeOf(number) < 0 && (held || !building?.fractional);
  }

  /** @param {string} side @returns {Piece[]} */
  function lay(side) {
    const words = side.match(building?.task === "discard" ? IN_A_LIST : IN_A_SUM) ?? [];
    return words.flatMap((word) => {
      if (!/\d/.test(word)) return loose(word, "sign");
      const number = word.replace(/[()]/g, "");
      if (divides(number)) return lay(word.replace("/", " ÷ "));
      if (placeOf(number) >= 0) return spare.splice(placeOf(number), 1);
      const face = number.replace("/", "⁄");
      return { ...loose(face, "card"), text: typedAs(face), ghost: true };
    });
  }

  return plain.split(",").flatMap((step, n) => {
    const sides = step.split("=").map((side) => side.trim());
    const alone = (/** @type {string} */ side) => /^−?[\d./⁄ ]*$/.test(side);
    const answer = sides.length < 2 ? -1 : sides.findLastIndex(alone);
    const laid = sides.flatMap((side, place) => {
      const face = side.replace("/", "⁄");
      const pieces = place === answer ? [loose(face, "answer")] : lay(side);
      if (place === answer && face)
        spare.unshift({ ...loose(face, "result"), text: typedAs(face) });
      return place ? [loose("=", "sign"), ...pieces] : pieces;
    });
    return n ? [loose(",", "sign"), ...laid] : laid;
  });
}
