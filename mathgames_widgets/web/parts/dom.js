// Builds and updates nodes. Text is only ever set as text.

import { inStandardDigits, written } from "../words.js";

const BARE_MATHS = /^[\d\s+−×÷=<>≤≥()⁄★%…:]+$/;
const TERM = /[(−]*[\p{Nd}□](?:[\p{Nd}⁄.٫)\u200e]|,\d)*/u.source;
const SUM = new RegExp(`(${TERM}(?: [+−×÷·:=<>≤≥] ${TERM})+[,:!?]?)`, "u");

/** Text that is nothing but mathematics takes the notation. @template T @param {T} child */
const shown = (child) =>
  typeof child === "string" && BARE_MATHS.test(child) ? written(child) : child;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  // Jupyter looks for this on the focused node itself; without it, "dd" deletes the cell.
  if (node.matches("a, button, iframe, input, select, summary, textarea, [tabindex]")) {
    node.dataset.lmSuppressShortcuts = "true";
  }
  node.append(...children.map(shown));
  return node;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, `${value}`);
  node.append(...children.map((child) => (typeof child === "string" ? written(child) : child)));
  return node;
}

/** @param {string} path A line drawing on a 24 × 24 grid. */
export function icon(path) {
  const attributes = { class: "mg-icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: path }));
}

/**
 * @param {Record<string, string>} attributes
 * @param {(event: MouseEvent) => void} press
 * @param {(Node | string)[]} children
 */
export function button(attributes, press, ...children) {
  const node = h("button", { type: "button", class: "mg-button", ...attributes }, ...children);
  node.addEventListener("click", (event) => enabled(node) && press(event));
  return node;
}

/**
 * Not `disabled`, which would drop the focus and hand the keys to the notebook.
 * @param {Element} node
 * @param {boolean} on
 */
export function enable(node, on) {
  node.setAttribute("aria-disabled", `${!on}`);
}

/** @param {Element} node */
export function enabled(node) {
  return node.getAttribute("aria-disabled") !== "true";
}

/** @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== shown(text)) node.textContent = shown(text);
}

/** @param {Element} node */
export function inSight(node) {
  return node.getClientRects().length > 0 && getComputedStyle(node).visibility === "visible";
}

/**
 * The focused element, if it is inside the node. It may be in a shadow root.
 * @param {Element} node
 */
export function focusIn(node) {
  const { activeElement } = /** @type {Document} */ (node.getRootNode());
  return activeElement instanceof HTMLElement && node.contains(activeElement)
    ? activeElement
    : null;
}

/** On a keyboard with no Latin letters, the key's place stands in. @param {KeyboardEvent} event */
export function letterOf({ key, code }) {
  return /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace("Key", "");
}

/**
 * Keeps a parent's children in step with a list. A node lives as long as its key does.
 * @template Item
 * @template {HTMLElement} Child
 * @param {HTMLElement} parent
 * @param {(item: Item, place: number) => string | number} keyOf
 * @param {(current: () => Item) => Child} make
 * @param {(node: Child, item: Item, place: number) => void} [update]
 */
export function keyed(parent, keyOf, make, update = () => {}) {
  /** @type {Map<string | number, {node: Child, item: Item}>} */
  const known = new Map();
  return (/** @type {Item[]} */ items) => {
    const keys = items.map(keyOf);
    for (const [key, { node }] of known) {
      if (!keys.includes(key)) {
        node.remove();
        known.delete(key);
      }
    }
    return items.map((item, place) => {
      const key = keys[place];
      const current = () => known.get(key)?.item ?? item;
      const node = known.get(key)?.node ?? make(current);
      known.set(key, { node, item });
      if (parent.children[place] !== node)
        parent.insertBefore(node, parent.children[place] ?? null);
      update(node, item, place);
      return node;
    });
  };
}

/**
 * @param {Element} node
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} timing
 */
export function animate(node, frames, timing) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    node.animate(frames, { easing: "ease-out", fill: "backwards", ...timing });
  }
}

/**
 * Text, with its fractions stacked.
 * @param {string} text
 */
export function maths(text) {
  return inStandardDigits(text)
    .split(/((?:\d+|□)⁄(?:\d+|□))/)
    .map((piece, place) => {
      if (place % 2 === 0) return written(piece);
      const [top, bottom] = piece.split("⁄");
      const bar = h("span", { class: "mg-unseen" }, "⁄");
      return h("span", { class: "mg-fraction" }, h("span", {}, top), bar, h("span", {}, bottom));
    });
}

/** In figures. A fraction is stacked, so it is as wide as its longer half. @param {string} face */
export function widthOf(face) {
  const stacked = face.match(/^(.*?)(\d+)⁄(\d+)(.*)$/);
  if (!stacked) return face.length;
  const [, before, top, bottom, after] = stacked;
  return before.length + 0.75 * Math.max(top.length, bottom.length) + after.length;
}

/**
 * A sentence, in which each sum stays on one line if it can.
 * @param {string} text
 */
export function sentence(text) {
  return inStandardDigits(text)
    .split(SUM)
    .flatMap((piece, n) =>
      n % 2 ? h("span", { class: "mg-sum" }, ...maths(piece)) : maths(piece),
    );
}

/**
 * Does the same for words that are drawn already, and changes none of them.
 * @param {Element} node
 */
export function keepSumsWhole(node) {
  for (const child of [...node.childNodes]) {
    if (child instanceof HTMLElement) keepSumsWhole(child);
    else if (child instanceof Text && SUM.test(child.data)) {
      const pieces = child.data.split(SUM).map((piece) => new Text(piece));
      child.replaceWith(
        ...pieces.map((it, n) => (n % 2 ? h("span", { class: "mg-sum" }, it) : it)),
      );
    }
  }
}

/** As `setText`, for a sentence that may hold a sum. @param {Element} node @param {string} text */
export function setWords(node, text) {
  setText(node, text);
  if (!node.children.length) keepSumsWhole(node);
}
