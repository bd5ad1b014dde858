// The Minus-Plusus board. The text box and the rail always say the same thing.

import { createBuzzers } from "../minus-plusus/buzzers.js";
import { createResults } from "../minus-plusus/results.js";
import { createTray } from "../minus-plusus/tray.js";
import { createBell } from "../parts/clock.js";
import { createDie, kindOf, paintDie } from "../parts/die.js";
import { h } from "../parts/dom.js";
import { mountBoard } from "../parts/frame.js";
import { createRail } from "../parts/rail.js";
import { createTyping } from "../parts/typing.js";
import { WORDS } from "../wording.js";

/** @typedef {import("../minus-plusus/types.js").MinusPlususScene} Scene */
/** @typedef {import("../types.js").Piece} Piece */

const RELATION = "relation";

/** @param {Piece} one @param {Piece} next */
const snaps = (one, next) => kindOf(one.face) === "digit" && kindOf(next.face) === "digit";

/** @param {Piece[]} pieces */
const write = (pieces) =>
  pieces.map((piece, n) => (n && !snaps(pieces[n - 1], piece) ? " " : "") + piece.face).join("");

/** @param {Piece} piece */
function picture({ face }) {
  const die = createDie();
  paintDie(die, face);
  return die;
}

/**
 * @param {import("../types.js").Host} host
 * @returns {import("../types.js").Felt<Scene>}
 */
function createFelt(host) {
  /** @type {Piece[]} */
  let dice = [];
  /** The two ways that the relation die can be read. */
  let relations = ["=", "="];
  let editable = false;

  const rail = createRail({ empty: WORDS.railEmpty, picture, snaps, changed });
  const tray = createTray(rail, turnRound);
  const typing = createTyping(host, () => {
    lay(typing.box.value);
    host.touched();
  });
  const [buzzers, results, bell] = [createBuzzers(host), createResults(host), createBell()];
  const parts = [
    bell.element,
    tray.element,
    rail.element,
    buzzers.element,
    results.found,
    results.rounds,
  ];

  /** @param {Piece[]} pieces */
  function changed(pieces) {
    typing.box.value = write(pieces);
    tray.draw(editable);
    host.say(typing.box.value || WORDS.empty);
    host.touched();
  }

  function turnRound() {
    const die = dice[dice.length - 1];
    die.face = relations[1 - relations.indexOf(die.face)];
    rail.show(rail.pieces().map((piece) => (piece.key === RELATION ? { ...die } : piece)));
    changed(rail.pieces());
    host.say(typing.box.value || die.face);
  }

  /**
   * Lays out the dice that a text names. One that is not there shows as a ghost.
   * @param {string} text
   * @param {Scene["rail"]} [verdict]
   */
  function lay(text, verdict) {
    // Dice already on the rail come first, so that twins do not swap places.
    const laid = (/** @type {Piece} */ die) =>
      rail.pieces().findIndex(({ key }) => key === die.key) >>> 0;
    const spare = dice.toSorted((one, other) => laid(one) - laid(other));
    const faces = typing.faces(text).filter((face) => face !== ",");
    const pieces = faces.map((face, place) => {
      const shows = (/** @type {Piece} */ die) =>
        die.key === RELATION ? relations.includes(face) : die.face === face;
      const found = spare.findIndex(shows);
      if (found < 0) return { key: `ghost ${place} `, face, ghost: true };
      return { ...Object.assign(spare.splice(found, 1)[0], { face }) };
    });
    rail.show(pieces, verdict ?? {});
    tray.draw(editable);
  }

  /** @param {Scene} scene @param {Scene | null} before */
  function draw(scene, before) {
    /** @param {(scene: Scene) => unknown} part */
    const differs = (part) =>
      !before || JSON.stringify(part(scene)) !== JSON.stringify(part(before));
    editable = scene.builder !== null;
    rail.allow(editable);
    typing.allow(editable);

    const newDice = differs((s) => [s.round, s.dice, s.relation, s.blanks]);
    if (newDice) {
      const faces = scene.dice.length ? scene.dice : Array(scene.blanks).fill("?");
      relations = [scene.relation, scene.turned];
      dice = [
        ...faces.map((face, n) => ({ key: `die ${n} `, face })),
        { key: RELATION, face: scene.relation },
      ];
      tray.set(dice, scene.relation !== scene.turned && !scene.over);
      if (before && scene.phase === "searching") tray.tumble();
    }
    const judged = differs((s) => s.turn) && scene.rail?.text === typing.box.value;
    const afresh = newDice || differs((s) => [s.builder, s.phase, s.found.length]);
    if (afresh || judged || differs((s) => s.rail)) {
      const text = scene.rail?.text ?? "";
      typing.box.value = editable ? text : "";
      lay(text, scene.rail);
    }

    buzzers.draw(
      scene.buzzers.map((buzzer) => ({ ...buzzer, colour: scene.players[buzzer.seat].colour })),
    );
    results.draw(scene);
    const onPaper = scene.dive_in && scene.phase === "searching" && !editable;
    rail.element.hidden = !scene.rail && (scene.over || onPaper || !buzzers.element.hidden);
    tray.element.hidden = scene.over && !scene.rail;
    typing.element.hidden = scene.over;
    bell.element.hidden = scene.phase !== "entering";
    if (scene.dive_in && before?.phase === "searching" && /entering|over/.test(scene.phase))
      bell.ring();
  }

  return {
    element: h("div", { class: "mg-column" }, ...parts),
    entry: typing.element,
    keys: WORDS.diceKeys,
    draw,
    what: () => typing.box.value,
    busy: () => editable && typing.box.value.trim() !== "",
    home: () => (editable ? typing.box : null),
    key(event) {
      buzzers.key(event);
      typing.catchKey(event);
    },
  };
}

export default {
  /** @param {import("../types.js").Mount} mount */
  render: (mount) => mountBoard(mount, "minus-plusus", createFelt),
};
