// Taps pieces in from a real table: a rail for each slot, and the pad and text box of the one in use.

import { kindOf } from "../parts/die.js";
import { button, enable, focusIn, h } from "../parts/dom.js";
import { createRail } from "../parts/rail.js";
import { roving } from "../parts/roving.js";
import { createSocket } from "../parts/socket.js";
import { createTyping } from "../parts/typing.js";
import { _, spoken } from "../words.js";
import { pictureOf } from "./spread.js";

/** @typedef {import("../protocol.js").Slot} Slot */
/** @typedef {import("../types.js").Piece} Piece */

/** @param {import("../types.js").PanelTools} panel */
export function createTapping(panel) {
  const row = h("div", { class: "mg-slots" });
  const pad = h("div", { class: "mg-pad", role: "group", "aria-label": _("Pieces to tap in") });
  const refreshTabStop = roving(pad);
  const onward = () => (places[active + 1] ? use(active + 1) : panel.confirm());
  const typing = createTyping({ ...panel, confirm: onward }, typed);
  /** @type {ReturnType<typeof createPlace>[]} */
  let places = [];
  let [active, count, drawn] = [0, 0, ""];

  /** @param {string} face @returns {Piece} */
  const fresh = (face) => ({ key: `piece ${count++} `, face });

  /** @param {Slot} slot @param {number} number */
  function createPlace(slot, number) {
    const rail = createRail({
      empty: _("Tap below"),
      picture: ({ face }) => pictureOf(slot, face),
      snaps: () => slot.kind === "number",
      changed: (pieces) => changed(number, pieces),
    });
    rail.allow(true);
    rail.element.ariaLabel = slot.label;
    rail.element.addEventListener("click", ({ target }) => target === rail.element && use(number));
    const tab = button({}, () => use(number), slot.label);
    const element = h("div", { "data-kind": slot.kind, "data-most": `${slot.most}` }, tab);
    element.append(rail.element);
    return { slot, rail, tab, element, text: "" };
  }

  /** @param {number} number @param {Piece[]} pieces */
  function changed(number, pieces) {
    const { slot, rail } = places[number];
    // Where there is room for one, a new piece takes the place of the old.
    if (pieces.length > 1 && slot.most === 1) {
      rail.show(pieces.filter(({ key }) => key === `piece ${count - 1} `));
    }
    const faces = rail.pieces().map(({ face }) => face);
    places[number].text = faces.join(slot.kind === "number" ? "" : " ");
    const done = slot.most === 1 && faces.length && places[number + 1];
    use(done ? number + 1 : number, `${slot.label}: ${places[number].text || _("empty")}.`);
  }

  function typed() {
    const place = places[active];
    place.text = typing.box.value;
    const spaced = place.slot.kind === "card" || place.slot.faces.some((face) => face.length > 1);
    const words = spaced ? place.text.split(/[\s,]+/, 40) : [];
    const faces = words.length
      ? words.map((word) => typing.faces(word).join("").slice(0, 4))
      : typing.faces(place.text);
    const barred = (/** @type {string} */ face) =>
      place.slot.faces.join().includes("⁄") ? face.replace("÷", "⁄") : face;
    const pieces = faces
      .filter((face) => face && face !== ",")
      .map(barred)
      .map(fresh);
    place.rail.show(pieces.map((one) => ({ ...one, ghost: !place.slot.faces.includes(one.face) })));
    allow();
  }

  function allow() {
    const { slot, rail } = places[active];
    for (const key of pad.querySelectorAll("button")) {
      enable(key, slot.most === 1 || rail.pieces().length < slot.most);
    }
  }

  /** @param {number} number @param {string | null} [said] What to say first; null for silence. */
  function use(number, said = "") {
    const { slot, rail, text } = places[number];
    const moved = number !== active || said === null;
    active = number;
    if (moved) setPad(slot, rail);
    places.forEach(({ tab, element }, place) => {
      tab.ariaPressed = `${place === number}`;
      tab.hidden = places.length === 1;
      element.classList.toggle("mg-in-use", place === number);
    });
    typing.box.value = text;
    typing.box.ariaLabel = slot.label;
    allow();
    if (said !== null) panel.say(moved || !said ? `${said} ${slot.label}.` : said);
  }

  /** @param {Slot} slot @param {ReturnType<typeof createRail>} rail */
  function setPad(slot, rail) {
    const focused = focusIn(pad);
    /** @type {Map<string, HTMLElement>} */
    const rows = new Map();
    for (const face of slot.faces) {
      const look = slot.kind === "number" ? { ...slot, kind: /** @type {const} */ ("die") } : slot;
      const key = createSocket(rail, () => fresh(face), pictureOf(look, face));
      key.ariaLabel = spoken(face);
      const sort = kindOf(face) === "digit" ? "digits" : "others";
      rows.set(sort, rows.get(sort) ?? h("div"));
      rows.get(sort)?.append(key);
    }
    pad.replaceChildren(...rows.values());
    if (focused) pad.querySelector("button")?.focus({ preventScroll: true });
    refreshTabStop();
  }

  return {
    element: h("div", { class: "mg-column" }, row, pad),
    typing,
    texts: () => places.map(({ text }) => text),
    /** The pieces stay for as long as the slots do. @param {import("../types.js").Stamped<import("../protocol.js").RealTableScene>} scene */
    draw({ slots, clearings }) {
      const key = JSON.stringify([slots, clearings]);
      if (key === drawn) return;
      drawn = key;
      places = slots.map(createPlace);
      row.replaceChildren(...places.map(({ element }) => element));
      use(0, null);
    },
  };
}
