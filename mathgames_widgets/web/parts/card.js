// How a card looks, and how it turns over.

import { animate, h, maths, widthOf } from "./dom.js";

/**
 * @param {string} face What it shows; nothing for its back.
 * @param {string} colour One of the players' colours.
 */
export function createCard(face, colour) {
  const print = h("span", {}, ...maths(face));
  print.style.fontSize = `calc(var(--mg-die, 3.5em) * ${Math.min(0.54, 1 / widthOf(face))})`;
  const attributes = { "data-face": face, "data-colour": colour, "aria-hidden": "true" };
  return h("span", { class: "mg-card", ...attributes }, print);
}

/** @param {HTMLElement} card @param {number} [delay] */
export function flip(card, delay = 0) {
  const transform = ["perspective(20em) rotateY(90deg)", "perspective(20em) rotateY(0deg)"];
  animate(card, { transform }, { duration: 320, delay });
}
