// The builder's pieces: how they look, and how they turn into text and back.

import { createCard } from "../parts/card.js";
import { createDie, paintDie } from "../parts/die.js";
import { h, maths } from "../parts/dom.js";

/** @typedef {import("../types.js").Piece} Piece */

/** @type {Record<string, string>} */
const COLOURS = { card: "green", red: "red", result: "purple" };

/** @param {Piece} piece */
export function picture({ face, kind = "" }) {
  if (kind === "answer")
    return h("span", { class: "mg-answer" }, h("span", {}, ...maths(face || "?")));
  if (!COLOURS[kind]) {
    const tile = createDie();
    paintDie(tile, face);
    return h("span", { class: "mg-tile" }, tile);
  }
  const card = createCard(face, COLOURS[kind]);
  card.children[0].replaceChildren(...maths(face));
  card.classList.toggle("mg-result", kind === "result");
  return card;
}

/** @param {Piece[]} pieces */
export function write(pieces) {
  const text = pieces.map((piece) => piece.text ?? piece.face).join(" ");
  return text.replace(/(?<=\() | (?=[),])/g, "");
}

/**
 * The pieces that a text names. A number that stands alone beside = is an answer, not a card.
 * @param {string} text
 * @param {Piece[]} stock The results and cards on offer.
 * @param {(text: string) => string[]} faces
 * @returns {Piece[]}
 */
export function match(text, stock, faces) {
  const spare = [...stock];
  const plain = text
    .split(/\s+/, 40)
    .map((word) => faces(word).join(""))
    .join(" ");
  let count = 0;
  /** @param {string} face @param {string} kind */
  const loose = (face, kind) => ({ key: `typed ${count++} ${kind}`, face, kind });

  /** @param {string} side @returns {Piece[]} */
  function lay(side) {
    const words = side.match(/\(−?\d+(?:÷\d+)?\)|\d+|\S/g) ?? [];
    return words.flatMap((word) => {
      const found = spare.findIndex(({ text }) => faces(text ?? "").join("") === word);
      if (found >= 0) return spare.splice(found, 1);
      if (/^\d/.test(word)) return { ...loose(word, "card"), ghost: true };
      return word.length > 1
        ? lay([...word].join(" ").replace(/(?<=\d) (?=\d)/g, ""))
        : loose(word, "sign");
    });
  }

  return plain.split(",").flatMap((step, n) => {
    const sides = step.split("=").map((side) => side.trim());
    const alone = (/** @type {string} */ side) => /^−?\d*$/.test(side);
    const answer = sides.length < 2 ? -1 : sides.findLastIndex(alone);
    const laid = sides.flatMap((side, place) => {
      const pieces = place === answer ? [loose(side, "answer")] : lay(side);
      if (place === answer) spare.unshift({ ...loose(side, "result"), text: side });
      return place ? [loose("=", "sign"), ...pieces] : pieces;
    });
    return n ? [loose(",", "sign"), ...laid] : laid;
  });
}
