// The rolled dice: the signs gathered round the relation, and the digits below.

import { createDie, kindOf, paintDie, tumble } from "../parts/die.js";
import { enable, h } from "../parts/dom.js";
import { roving } from "../parts/roving.js";
import { createSocket, createTurner } from "../parts/socket.js";
import { _, spoken } from "../words.js";

/** @typedef {import("../types.js").Piece} Piece */

/**
 * @param {ReturnType<typeof import("../parts/rail.js").createRail>} rail
 * @param {() => void} turnRound
 */
export function createTray(rail, turnRound) {
  const [signs, digits] = [h("div"), h("div")];
  const element = h(
    "div",
    { class: "mg-tray", role: "group", "aria-label": _("Dice") },
    signs,
    digits,
  );
  const turn = createTurner(_("Turn the sign round"), turnRound);
  const refreshTabStop = roving(element);
  /** @type {{piece: Piece, socket: HTMLElement, die: HTMLElement}[]} */
  let places = [];

  /** @param {Piece} piece @param {number} place */
  function make(piece, place) {
    const die = createDie();
    const socket = createSocket(rail, () => ({ ...piece }), die);
    socket.style.setProperty(
      "--mg-tilt",
      `${kindOf(piece.face) === "relation" ? 0 : ((place * 7) % 11) - 5}deg`,
    );
    return { piece, socket, die };
  }

  return {
    element,
    /** @param {Piece[]} dice The relation comes last. @param {boolean} turnable */
    set(dice, turnable) {
      places = dice.map(make);
      const of = (/** @type {string} */ kind) =>
        places.filter(({ piece }) => kindOf(piece.face) === kind).map(({ socket }) => socket);
      const around = of("sign");
      const left = around.splice(0, Math.ceil(around.length / 2));
      signs.replaceChildren(...left, ...of("relation"), ...around, ...(turnable ? [turn] : []));
      digits.replaceChildren(...of("digit"), ...of("other"));
      refreshTabStop();
    },
    /** @param {boolean} editable */
    draw(editable) {
      // A wrong call stays on the rail, but those still searching need to see every die.
      const lent = editable || rail.element.dataset.tone !== "nearly";
      const laid = lent ? rail.pieces().map(({ key }) => key) : [];
      for (const { piece, socket, die } of places) {
        paintDie(die, piece.face);
        socket.ariaLabel = spoken(piece.face);
        socket.ariaPressed = `${laid.includes(piece.key)}`;
        enable(socket, editable);
      }
      enable(turn, editable);
    },
    /** The signs land among the digits, and then slide up to the relation. */
    tumble() {
      places.forEach(({ piece, die }, place) => {
        const strays = kindOf(piece.face) === "sign";
        tumble(die, place, strays ? `${((place * 5) % 9) * 1.5 - 6}em 2.4em` : "0 0");
      });
    },
  };
}
