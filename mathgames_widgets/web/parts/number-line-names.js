// What the places on a number line are called, and how a name is set in its drawing.

import { svg } from "./dom.js";

/** @typedef {import("../protocol.js").LineCut} Cut */

/** @type {Cut} */
export const WHOLES = { parts: 1, style: "decimal", point: "." };
/** The width of a digit, in ems. */
const DIGIT = 0.62;
const STACKED = /(\d+⁄\d+)/;

/** @param {number} number */
export function signed(number) {
  return `${number}`.replace("-", "−");
}

/** On a line of sixths the third tick is 3⁄6. @param {number} tick @param {Cut} cut */
export function named(tick, { parts, style, point }) {
  if (style === "decimal" || tick % parts === 0) return signed(tick / parts).replace(".", point);
  const wholes = Math.trunc(tick / parts);
  if (style === "mixed" && wholes) return `${signed(wholes)} ${Math.abs(tick % parts)}⁄${parts}`;
  return `${signed(tick)}⁄${parts}`;
}

/** Near enough, in ems, with its fractions stacked. @param {string} text */
export function nameWidth(text) {
  const flat = text.replace(/(\d+)⁄(\d+)/g, (__, a, b) => (a.length > b.length ? a : b));
  return DIGIT * (flat.length - 0.45 * (flat.match(/[ .,()]/g)?.length ?? 0));
}

/**
 * Centred on x. Its fractions are stacked, with their bars where a minus sign would be.
 * @param {string} text
 * @param {{x: number, y: number, class?: string}} at The y is that of its baseline.
 * @param {number} size As the style sheet gives it.
 */
export function drawName(text, at, size) {
  if (!STACKED.test(text)) return [svg("text", at, text)];
  let left = at.x - (size * nameWidth(text)) / 2;
  return text.split(STACKED).flatMap((piece, place) => {
    const wide = size * nameWidth(piece);
    const [x, bar] = [left + wide / 2, at.y - 0.32 * size];
    left += wide;
    if (place % 2 === 0) return piece.trim() ? [svg("text", { ...at, x }, piece.trim())] : [];
    const [top, bottom] = piece.split("⁄");
    return [
      svg("text", { ...at, x, y: bar - 0.18 * size }, top),
      svg("text", { ...at, x, y: bar + 0.9 * size }, bottom),
      svg("path", { class: "mg-divider", d: `M${left - wide + 0.08} ${bar}H${left - 0.08}` }),
    ];
  });
}
