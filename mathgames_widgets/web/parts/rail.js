// The rail on which an answer is laid out. Tap, drag and keys all end in `place` or `remove`.

import { _, spoken } from "../words.js";
import { animate, button, enable, focusIn, h } from "./dom.js";
import { draggable, within } from "./drag.js";
import { keepToOneLine } from "./equation.js";
import { arrowOf, roving } from "./roving.js";

/** @typedef {import("../types.js").Piece} Piece */

/**
 * @param {object} kind
 * @param {string} kind.empty What an empty rail says.
 * @param {(piece: Piece) => HTMLElement} kind.picture
 * @param {(one: Piece, next: Piece) => boolean} kind.snaps Whether neighbours join up.
 * @param {(pieces: Piece[]) => void} kind.changed Called when the child moves a piece.
 */
export function createRail({ empty, picture, snaps, changed }) {
  const attributes = {
    class: "mg-rail",
    role: "group",
    "aria-label": _("Your answer"),
    tabindex: "-1",
  };
  const element = h("div", { ...attributes, "data-empty": empty });
  const refreshTabStop = roving(element);
  /** @type {Piece[]} */
  let pieces = [];
  /** @type {Map<string, HTMLElement>} */
  let nodes = new Map();
  let editable = false;

  /** @param {Piece} piece */
  function make(piece) {
    const face = picture(piece);
    const label = _("Take back {face}", { face: spoken(piece.face) });
    const node = button({ class: "mg-piece", "aria-label": label }, () => remove(piece.key), face);
    node.classList.toggle("mg-ghost", Boolean(piece.ghost));
    draggable(node, face, { move: hover, drop: (at) => drop(piece, at) });
    node.addEventListener("keydown", (event) => {
      const step = arrowOf(event);
      if (editable && event.shiftKey && step) {
        event.preventDefault();
        place(piece, Math.max(0, placeOf(piece.key) + (step > 0 ? 2 : -1)));
      }
    });
    return node;
  }

  /** @param {string} key */
  function placeOf(key) {
    return pieces.findIndex((piece) => piece.key === key);
  }

  /**
   * Shows these pieces, with those at fault marked.
   * @param {Piece[]} next
   * @param {{tone?: string, at_fault?: number[]}} [verdict]
   */
  function show(next, { tone = "", at_fault = [] } = {}) {
    const focused = focusIn(element);
    const focusedPlace = [...nodes.values()].indexOf(focused ?? element);
    const id = (/** @type {Piece} */ piece) => piece.key + piece.face;
    nodes = new Map(next.map((piece) => [id(piece), nodes.get(id(piece)) ?? make(piece)]));
    pieces = next;
    /** @type {HTMLElement[]} */
    const groups = [];
    const row = [...nodes.values()];
    row.forEach((node, place) => {
      if (!place || !snaps(pieces[place - 1], pieces[place])) groups.push(h("span"));
      groups.at(-1)?.append(node);
      node.classList.toggle("mg-fault", at_fault.includes(place));
      enable(node, editable);
    });
    element.replaceChildren(...groups);
    keepToOneLine(
      element,
      // An answer stands on a line that is longer than it is.
      pieces.map(({ face, kind }) => (kind === "answer" ? ` ${face} ` : face)),
    );
    for (const node of element.querySelectorAll(".mg-fault > *")) {
      animate(node, { rotate: ["0deg", "-8deg", "8deg", "0deg"] }, { duration: 350 });
    }
    element.dataset.tone = tone;
    // Regrouping drops the focus, so give it back, or to a neighbour.
    const heir = row[Math.min(focusedPlace, row.length - 1)] ?? element;
    if (focused) (focused.isConnected ? focused : heir).focus({ preventScroll: true });
    refreshTabStop();
  }

  /**
   * @param {Piece} piece
   * @param {number} [gap] Counted before the piece leaves its old place.
   * @param {Element} [from] Where it flies in from.
   */
  function place(piece, gap = pieces.length, from) {
    const others = (/** @type {Piece[]} */ some) => some.filter(({ key }) => key !== piece.key);
    show([...others(pieces.slice(0, gap)), piece, ...others(pieces.slice(gap))]);
    changed(pieces);
    const face = [...nodes.values()][placeOf(piece.key)].children[0];
    if (from) {
      const [start, end] = [from.getBoundingClientRect(), face.getBoundingClientRect()];
      const translate = [`${start.x - end.x}px ${start.y - end.y}px`, "0 0"];
      animate(face, { translate }, { duration: 170 });
    }
  }

  /** @param {string} key */
  function remove(key) {
    show(pieces.filter((piece) => piece.key !== key));
    changed(pieces);
  }

  /** The gap that the pointer is over, if it is near the rail. @param {PointerEvent | null} at */
  function gapAt(at) {
    if (!at || !within(element, at, 14)) return null;
    const boxes = [...nodes.values()].map((node) => node.getBoundingClientRect());
    const y = Math.min(Math.max(at.clientY, boxes[0]?.top ?? 0), boxes.at(-1)?.bottom ?? 0);
    const passed = (/** @type {DOMRect} */ box) =>
      y > box.bottom || (y >= box.top && at.clientX > box.x + box.width / 2);
    return boxes.filter(passed).length;
  }

  /** @param {PointerEvent | null} at */
  function hover(at) {
    const gap = gapAt(at);
    element.classList.toggle("mg-over", gap !== null);
    [...nodes.values()].forEach((node, place) => {
      node.classList.toggle("mg-gap", place === gap);
    });
  }

  /** @param {Piece} piece @param {PointerEvent} at */
  function drop(piece, at) {
    const gap = gapAt(at);
    if (gap === null) remove(piece.key);
    else place(piece, gap);
  }

  return {
    element,
    pieces: () => pieces,
    show,
    hover,
    drop,
    /** Lays a piece at the end, or takes it back. @param {Piece} piece @param {Element} from */
    toggle(piece, from) {
      if (placeOf(piece.key) < 0) place(piece, pieces.length, from);
      else remove(piece.key);
    },
    /** @param {boolean} on */
    allow(on) {
      editable = on;
      element.classList.toggle("mg-open", on);
      for (const node of nodes.values()) enable(node, on);
    },
  };
}
