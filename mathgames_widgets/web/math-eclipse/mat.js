// One player's mat: deck, active card, dice, wins and losses, beside a number line.

import { createCard, flip } from "../parts/card.js";
import { dieShowing, tumble } from "../parts/die.js";
import { animate, h, keyed, setText } from "../parts/dom.js";
import { createLine } from "../parts/number-line.js";
import { _, spoken } from "../words.js";

/** @typedef {import("../types.js").Framed<import("../protocol.js").MathEclipseScene>} Scene */
/** @typedef {import("../protocol.js").OnAMat} Mat */

/** @param {string} kind @param {string} label */
function createPile(kind, label) {
  const count = h("b");
  const element = h("div", { class: `mg-pile mg-${kind}` }, count, h("small", {}, label));
  /** @param {number} cards @param {number} [before] */
  function draw(cards, before = cards) {
    setText(count, `${cards}`);
    element.classList.toggle("mg-bare", cards === 0);
    if (cards > before) animate(count, { scale: [1.5, 1] }, { duration: 400 });
  }
  return { element, draw };
}

/** @param {NonNullable<Mat["card"]>} card @param {string} colour */
function printCard({ face, steps, says }, colour) {
  const card = createCard(face, colour);
  for (const [n, step] of steps.entries()) {
    const dice = step.map((sides) => h("i", {}, sides === 6 ? "" : `${sides ?? "★"}`));
    card.append(h("small", {}, steps.length > 1 ? `${n + 1}` : "", ...dice));
  }
  return h("div", { role: "img", "aria-label": spoken(_("Card {says}", { says })) }, card);
}

/**
 * @param {import("../types.js").PanelTools} panel
 * @param {number} seat
 * @param {(value: number) => void} moved
 */
export function createMat(panel, seat, moved) {
  const line = createLine(moved);
  const piles = /** @type {const} */ (["deck", "wins", "losses"]).map((kind) => {
    return {
      kind,
      ...createPile(kind, { deck: _("Deck"), wins: _("Wins"), losses: _("Losses") }[kind]),
    };
  });
  const [deck, wins, losses] = piles.map((pile) => pile.element);
  const active = h("div", { class: "mg-active" });
  const tray = h("div", { class: "mg-throws" });
  const [name, stamp] = [h("b"), h("strong", { class: "mg-stamp" })];
  const owner = h("div", { class: "mg-owner" }, name, stamp);
  const sum = h("b", { class: "mg-mat-sum" });
  const strip = h("div", { class: "mg-strip" }, owner, wins, losses, sum, tray);
  const element = h("div", { class: "mg-mat", role: "group" }, deck, active, strip, line.element);
  let invited = "";
  let live = false;

  // The pieces themselves do what the main button does.
  deck.addEventListener("click", () => invited === "flip" && panel.confirm());
  active.addEventListener("click", () => invited === "flip" && panel.confirm());
  tray.addEventListener("click", () => invited === "roll" && panel.confirm());

  const drawDice = keyed(
    tray,
    (/** @type {Mat["dice"][number]} */ dice, step) => `${step} ${dice.map(({ face }) => face)}`,
    (current) => {
      const faces = current().map(({ face }) => face);
      const dice = current().map(({ face, pips }, place) => {
        const die = dieShowing(face, pips);
        if (live && face !== "?") tumble(die, place);
        return die;
      });
      return h(
        "div",
        { role: "img", "aria-label": _("Dice: {faces}", { faces: spoken(faces.join(", ")) }) },
        ...dice,
      );
    },
    (node, dice) => {
      for (const [place, { now }] of dice.entries())
        node.children[place].classList.toggle("mg-now", now);
    },
  );

  /** @param {Scene} scene @param {Scene | null} before */
  function draw(scene, before) {
    const [mat, was, player] = [scene.mats[seat], before?.mats[seat], scene.players[seat]];
    const own = scene.mover === seat;
    invited = own && !player.bot ? scene.phase : "";
    live = Boolean(before);
    Object.assign(element.dataset, { colour: player.colour, invited, own });
    element.ariaLabel = _("{name}’s mat", { name: player.name });
    setText(name, player.name);
    setText(stamp, mat.stamp);
    if (was && was.stamp !== mat.stamp) animate(stamp, { scale: [2.2, 1] }, { duration: 300 });
    for (const pile of piles) pile.draw(mat[pile.kind], was?.[pile.kind]);
    const recoloured = before?.players[seat].colour !== player.colour;
    if (recoloured || JSON.stringify(mat.card) !== JSON.stringify(was?.card)) {
      const card = mat.card && printCard(mat.card, player.colour);
      active.replaceChildren(card ?? "");
      if (card && before) flip(card);
    }
    drawDice(mat.dice);
    setText(sum, mat.sum);

    const { low, high } = scene;
    const again = Boolean(before && mat.walk && scene.tries > before.tries);
    line.allow(
      _("{name}’s token", { name: player.name }),
      invited === "place" || invited === "land",
    );
    line.draw({ low, high, arcs: mat.arcs, walk: mat.walk, miss: mat.miss }, again);
    if (!before || (before.turn !== scene.turn && !scene.hinting)) line.put(mat.token, live);
  }

  return { element, line, draw };
}
