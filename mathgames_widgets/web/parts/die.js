// How a die looks, and how it tumbles.

import { animate, h, maths, svg, widthOf } from "./dom.js";

/** Which cells of a 3 × 3 grid hold a pip, for 1 to 9. */
const PIPS = "4 26 246 0268 02468 023568 0234568 01235678 012345678".split(" ");

/** @param {string} face */
export function kindOf(face) {
  if (/^\d+$/.test(face)) return "digit";
  if (/^[+−×÷]$/.test(face)) return "sign";
  return /^[=<>≤≥]$/.test(face) ? "relation" : "other";
}

export function createDie() {
  return h("span", { class: "mg-die", "aria-hidden": "true" });
}

/**
 * @param {HTMLElement} die
 * @param {string} face
 * @param {boolean} [pips]
 */
export function paintDie(die, face, pips = false) {
  if (die.dataset.face === face) return;
  Object.assign(die.dataset, { face, kind: kindOf(face) });
  const cells = pips && PIPS[Number(face) - 1];
  if (cells) {
    const dots = [...cells].map(Number).map((cell) => {
      return svg("circle", { cx: 3 + (cell % 3) * 3, cy: 3 + Math.floor(cell / 3) * 3, r: 1.1 });
    });
    die.replaceChildren(svg("svg", { viewBox: "0 0 12 12" }, ...dots));
  } else {
    const print = h("span", {}, ...maths(face));
    print.style.fontSize = `${Math.min(face.includes("⁄") ? 1.4 : 1.75, 4 / widthOf(face))}em`;
    die.replaceChildren(print);
  }
}

/** A die that keeps one face. @param {string} face @param {boolean} [pips] */
export function dieShowing(face, pips) {
  const die = createDie();
  paintDie(die, face, pips);
  return die;
}

/**
 * Throws a die in from the left. Only its picture moves, so it can be tapped at once.
 * @param {HTMLElement} die
 * @param {number} place
 * @param {string} [landing] Where it lands before it slides home, as a CSS translation.
 */
export function tumble(die, place, landing = "0 0") {
  const spin = 360 + ((place * 137) % 200);
  const frames = [
    { translate: "-7em -2em", rotate: `${-spin}deg`, scale: 0.5, opacity: 0 },
    { translate: "-2em 0.6em", rotate: `${-spin / 3}deg`, scale: 1.15, opacity: 1, offset: 0.3 },
    { translate: landing, rotate: "0deg", scale: 1, offset: 0.6 },
    { translate: landing, offset: 0.72, easing: "ease-in-out" },
    { translate: "0 0", rotate: "0deg", scale: 1, opacity: 1 },
  ];
  animate(die, frames, { duration: 850, delay: place * 20, easing: "linear" });
}
