// Pieces to look at: those on the table, and an answer laid out.

import { createCard, flip } from "../parts/card.js";
import { dieShowing, tumble } from "../parts/die.js";
import { h, maths } from "../parts/dom.js";
import { keepToOneLine } from "../parts/equation.js";
import { _, spoken } from "../words.js";

/** @typedef {import("../protocol.js").Group} Group */

/** @param {Pick<Group, "kind" | "colour">} group @param {string} face */
export function pictureOf({ kind, colour }, face) {
  if (kind === "card") return createCard(face, colour);
  if (kind === "number")
    return h("span", { class: "mg-number", "aria-hidden": "true" }, ...maths(face));
  const die = dieShowing(face, kind === "pips");
  die.classList.toggle("mg-small", kind === "sign");
  return die;
}

/** @param {Group} group */
function drawGroup(group) {
  const pieces = h("span", {}, ...group.faces.map((face) => pictureOf(group, face)));
  return h("span", {}, ...(group.label ? [h("small", {}, group.label)] : []), pieces);
}

/** @param {"mg-spread" | "mg-laid"} look */
function createRow(look) {
  const element = h("div", { class: `mg-groups ${look}`, role: "img" });
  let drawn = "";

  /** @param {Group[]} groups */
  function draw(groups) {
    const [before, now] = [drawn, JSON.stringify(groups)];
    if (now === before) return;
    drawn = now;
    element.hidden = !groups.length;
    element.replaceChildren(...groups.map(drawGroup));
    if (look === "mg-laid")
      keepToOneLine(
        element,
        groups.flatMap(({ faces }) => faces),
      );
    // The digits of a laid number are read as that number.
    const gap = look === "mg-laid" ? "" : ", ";
    const words = groups.map(({ label, faces }) => `${label} ${faces.join(gap)}`).join(" ");
    element.ariaLabel = /\d/.test(words) ? spoken(words) : _("Face down");
    if (!before) return;
    element.querySelectorAll(".mg-die, .mg-card").forEach((piece, place) => {
      if (!(piece instanceof HTMLElement)) return;
      if (look === "mg-spread" && piece.matches(".mg-die")) tumble(piece, place);
      else flip(piece, Math.min(place, 10) * 40);
    });
  }

  return { element, draw };
}

export function createSpread() {
  const [table, laid] = [createRow("mg-spread"), createRow("mg-laid")];
  const element = h("div", { class: "mg-column" }, table.element, laid.element);
  return {
    element,
    /** @param {import("../protocol.js").ToolScene} scene */
    draw(scene) {
      table.draw(scene.pieces);
      laid.draw(scene.laid);
      element.hidden = !scene.pieces.length;
      element.classList.toggle("mg-answered", Boolean(scene.laid.length || scene.line));
    },
  };
}
