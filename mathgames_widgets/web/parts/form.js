// The new-game form: who is playing, and which way.

import { createKnown } from "../pupils/names.js";
import { _ } from "../words.js";
import { button, h, icon } from "./dom.js";

/** @typedef {import("../protocol.js").NewGame} Form */

const ROOM_FOR_NAMES = 5;

/**
 * @param {Form} form
 * @param {(message: import("../protocol.js").Message) => void} send
 * @param {(() => void) | null} cancel
 */
export function createForm(form, send, cancel) {
  const add = button({}, addPlayer, icon("M12 5v14M5 12h14"), _("Add a player"));
  const list = h("div", { class: "mg-rows" }, add);
  const known = createKnown(form.known, join);
  /** @type {{row: HTMLElement, name: HTMLInputElement, kind: HTMLSelectElement, remove: HTMLElement}[]} */
  let seats = [];
  const options = Object.fromEntries(form.choices.map(({ option, chosen }) => [option, chosen]));

  function freeName() {
    const taken = seats.map(({ name }) => storedName(name));
    return Object.keys(form.names).find((name) => !taken.includes(name)) ?? "";
  }

  /** @param {{name: string, stored: string, bot: string | null}} player */
  function seat(player) {
    const name = h("input", { class: "mg-field", maxlength: "40", autocomplete: "off" });
    const kinds = Object.entries({ "": _("Person"), ...form.levels });
    const kind = h("select", { class: "mg-field" });
    kind.append(...kinds.map(([value, label]) => h("option", { value }, label)));
    const remove = button({}, leave, icon("M6 6l12 12M18 6L6 18"));
    const row = h("div", {}, name, kind, remove);
    kind.hidden = kinds.length === 1;
    offer(name, player.stored, player.name);
    kind.value = player.bot ?? "";
    // A name that nobody typed follows the kind of player.
    let wasBot = Boolean(player.bot);
    kind.addEventListener("change", () => {
      const untyped = name.value === name.dataset.offered;
      if (untyped && wasBot && !kind.value) offer(name, freeName(), form.names[freeName()]);
      wasBot = Boolean(kind.value);
    });

    function leave() {
      seats = seats.filter((other) => other.row !== row);
      renumber();
      add.focus();
      row.remove();
    }

    seats.push({ row, name, kind, remove });
    add.before(row);
    renumber();
    return name;
  }

  function addPlayer() {
    const name = seat({ name: form.names[freeName()], stored: freeName(), bot: null });
    name.focus();
    name.select();
  }

  /** A pupil takes the first seat that has only a colour for a name, or else a new one. @param {string} pupil */
  function join(pupil) {
    if (seats.some(({ name }) => storedName(name) === pupil)) return;
    const unnamed = seats.filter(({ name }) => Object.hasOwn(form.names, storedName(name)));
    const free = unnamed.find(({ kind }) => !kind.value);
    const robot = seats.find(({ kind }) => kind.value);
    if (free) offer(free.name, pupil, pupil);
    else if (seats.length < form.most) seat({ name: pupil, stored: pupil, bot: null });
    else if (robot) [robot.name.value, robot.kind.value] = [pupil, ""];
    else seats[seats.length - 1].name.value = pupil;
  }

  function renumber() {
    seats.forEach(({ name, kind, remove }, place) => {
      name.ariaLabel = _("Name of player {n}", { n: place + 1 });
      kind.ariaLabel = _("Player {n} is", { n: place + 1 });
      remove.ariaLabel = _("Remove player {n}", { n: place + 1 });
      remove.hidden = seats.length <= form.fewest;
    });
    add.hidden = seats.length >= form.most;
    known.hidden = !form.known.length || seats.length > ROOM_FOR_NAMES;
  }

  /** @param {Form["choices"][number]} choice */
  function radios({ option, label, values, chosen }) {
    const cards = values.map(({ value, label }) => {
      const radio = h("input", { type: "radio", name: option });
      radio.checked = value === chosen;
      radio.addEventListener("change", () => Object.assign(options, { [option]: value }));
      return h("label", { class: "mg-field" }, radio, label);
    });
    return h("fieldset", {}, h("legend", {}, label), h("div", {}, ...cards));
  }

  form.players.forEach(seat);
  const start = h("button", { class: "mg-button mg-main" }, _("Start"));
  const finish = h(
    "div",
    { class: "mg-finish" },
    cancel ? button({}, cancel, _("Cancel")) : "",
    start,
  );
  const who = _("Who is playing?");
  const heading = h("b", { "aria-hidden": "true" }, who);
  const element = h(
    "form",
    { class: "mg-form" },
    form.most ? h("fieldset", { "aria-label": who }, heading, list, known) : "",
    h("div", { class: "mg-ways" }, ...form.choices.map(radios), finish),
  );
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    const players = seats.map(({ name, kind }) => ({
      name: storedName(name),
      bot: kind.value || null,
    }));
    send({ do: "start", players, options });
  });
  return element;
}

/** @param {HTMLInputElement} box @param {string} stored @param {string} [shown] */
function offer(box, stored, shown = "") {
  box.value = shown;
  Object.assign(box.dataset, { offered: shown, stored });
}

/** Blau is stored as Blue, but only if it was offered: a child may be called Rosa. @param {HTMLInputElement} box */
function storedName(box) {
  return box.value === box.dataset.offered ? (box.dataset.stored ?? "") : box.value;
}
