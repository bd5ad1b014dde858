// The cards in the hand, and the signs beside them. A sign can be used again and again.

import { flip } from "../parts/card.js";
import { enable, h } from "../parts/dom.js";
import { roving } from "../parts/roving.js";
import { createSocket } from "../parts/socket.js";
import { _, spoken } from "../words.js";
import { picture } from "./pieces.js";

/** @typedef {import("../types.js").Piece} Piece */

/** @param {ReturnType<typeof import("../parts/rail.js").createRail>} rail */
export function createHand(rail) {
  const cards = h("div", { class: "mg-held", role: "group", "aria-label": _("Your cards") });
  const signs = h("div", { role: "group", "aria-label": _("Signs") });
  const tabStops = [roving(cards), roving(signs)];
  /** @type {Piece[]} */
  let held = [];
  let laidSigns = 0;

  /** @param {Piece} piece @param {number} place */
  function card(piece, place) {
    const socket = createSocket(rail, () => piece, picture(piece));
    const gaps = { face: spoken(piece.face) };
    socket.ariaLabel = piece.kind === "result" ? _("result {face}", gaps) : _("card {face}", gaps);
    const fan = (place - (held.length - 1) / 2) * Math.min(2, 12 / held.length);
    socket.style.setProperty("--mg-tilt", `${fan}deg`);
    return socket;
  }

  /** @param {string} face */
  function sign(face) {
    const fresh = () => ({ key: `sign ${laidSigns++} `, face, kind: "sign" });
    const socket = createSocket(rail, fresh, picture(fresh()));
    socket.ariaLabel = spoken(face);
    return socket;
  }

  return {
    element: h("div", { class: "mg-hand" }, cards, signs),
    /** @param {Piece[]} pieces @param {string[]} faces */
    set(pieces, faces) {
      const known = held.map(({ kind, face }) => `${kind}${face}`);
      held = pieces;
      const sockets = held.map(card);
      cards.replaceChildren(...sockets);
      signs.replaceChildren(...faces.map(sign));
      for (const refresh of tabStops) refresh();
      held.forEach(({ kind, face }, place) => {
        const seen = known.indexOf(`${kind}${face}`);
        if (seen >= 0) known.splice(seen, 1);
        else flip(/** @type {HTMLElement} */ (sockets[place].firstChild), Math.min(place, 8) * 40);
      });
    },
    /** @param {boolean} editable */
    draw(editable) {
      const laid = rail.pieces().map(({ key }) => key);
      [...cards.children].forEach((socket, place) => {
        socket.ariaPressed = `${laid.includes(held[place].key)}`;
        enable(socket, editable);
      });
      signs.hidden = !editable || !signs.hasChildNodes();
    },
  };
}
