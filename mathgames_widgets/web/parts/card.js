// How a card looks, and how it turns over.

import { animate, h } from "./dom.js";

/**
 * @param {string} face What it shows; nothing for its back.
 * @param {string} colour One of the players' colours.
 */
export function createCard(face, colour) {
  const print = h("span", {}, face);
  print.style.fontSize = `${Math.min(1.9, 4.2 / face.length)}em`;
  const attributes = { "data-face": face, "data-colour": colour, "aria-hidden": "true" };
  return h("span", { class: "mg-card", ...attributes }, print);
}

/** @param {HTMLElement} card @param {number} [delay] */
export function flip(card, delay = 0) {
  const transform = ["perspective(20em) rotateY(90deg)", "perspective(20em) rotateY(0deg)"];
  animate(card, { transform }, { duration: 320, delay });
}
