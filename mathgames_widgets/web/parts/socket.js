// The place where a piece waits until it is tapped or dragged onto the rail.

import { button, icon } from "./dom.js";
import { draggable } from "./drag.js";

/**
 * @param {ReturnType<typeof import("./rail.js").createRail>} rail
 * @param {() => import("../types.js").Piece} piece
 * @param {HTMLElement} picture
 */
export function createSocket(rail, piece, picture) {
  const socket = button(
    { class: "mg-piece mg-socket" },
    () => rail.toggle(piece(), socket),
    picture,
  );
  draggable(socket, picture, { move: rail.hover, drop: (at) => rail.drop(piece(), at) });
  return socket;
}

/**
 * A round button that turns something round.
 * @param {string} label
 * @param {() => void} turn
 */
export function createTurner(label, turn) {
  const attributes = { class: "mg-button mg-turn", "aria-label": label, title: label };
  return button(attributes, turn, icon("M4 8h15l-4-4M20 16H5l4 4"));
}
