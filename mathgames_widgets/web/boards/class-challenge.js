// The class challenge: calls are laid out with the parts of the game's own board.

import { createCalling } from "../math-eclipse/calling.js";
import { createBuilder } from "../math-maze/builder.js";
import { createLaying } from "../minus-plusus/laying.js";
import { createBell, createClock } from "../parts/clock.js";
import { focusIn, h } from "../parts/dom.js";
import { createRoot } from "../parts/root.js";
import { createWaking } from "../parts/waking.js";
import { createSpread } from "../projector/spread.js";
import { createTool } from "../projector/tool.js";
import { createWall } from "../projector/wall.js";
import { _ } from "../words.js";

/** @typedef {import("../types.js").Stamped<import("../protocol.js").ChallengeScene>} Scene */

/**
 * @param {import("../types.js").PanelTools} panel
 * @returns {import("../types.js").Felt<Scene> & {clock: ReturnType<typeof createClock>, close: () => void}}
 */
function createFelt(panel) {
  const [dice, cards, moves] = [createLaying(panel), createBuilder(panel), createCalling(panel)];
  const [spread, wall] = [createSpread(), createWall(panel)];
  const [clock, bell] = [createClock(panel.say), createBell()];
  const entry = h("div", { class: "mg-entry" }, dice.entry, cards.entry, moves.entry);
  const status = h("div", { class: "mg-status" }, wall.meter, clock.element, bell.element);
  /** @type {typeof dice | typeof cards | typeof moves | null} */
  let active = null;

  /** @param {Scene} scene @param {Scene | null} before */
  function draw(scene, before) {
    const [round, occasion] = [scene.round, scene.tally?.taken];
    const judged = scene.turn !== before?.turn;
    const pieces = scene.building;
    active = pieces.dice ? dice : pieces.cards ? cards : pieces.question ? moves : null;
    for (const part of [dice, cards, moves])
      part.element.hidden = part.entry.hidden = part !== active;
    entry.hidden = !active;
    if (pieces.dice)
      dice.show(pieces.dice, { round, occasion, open: true, tumble: !!before, judged });
    if (pieces.cards) cards.show(pieces.cards, [round, occasion], judged);
    if (pieces.question) moves.show(pieces.question, [round, occasion], judged);
    // A wrong call stays to be mended, but typing the next one replaces it.
    if (judged && focusIn(entry)) active?.home()?.select();
    spread.draw(scene);
    wall.draw(scene.tally);
    const rung = scene.clock?.left === 0;
    clock.draw(rung ? null : scene.clock);
    bell.element.hidden = !rung;
    status.hidden = !scene.tally;
    if (rung && before?.clock?.left) bell.ring();
  }

  const parts = [
    spread.element,
    dice.element,
    cards.element,
    moves.element,
    status,
    wall.pages.element,
  ];
  return {
    element: h("div", { class: "mg-building" }, ...parts),
    entry,
    lists: [wall.pages],
    keys: _("Keys: type what is called out, and press Enter."),
    clock,
    close: moves.close,
    draw,
    type: (text) => active?.type(text),
    what: () => active?.what(),
    home: () => active?.home() ?? null,
    key: (event) => active?.key(event),
  };
}

/** @param {HTMLElement} element @param {import("../types.js").Link<Scene>} link */
export function mount(element, link) {
  let stop = () => {};
  const tool = createTool(createRoot(element, link, "class-challenge"), (panel) => {
    const felt = createFelt(panel);
    stop = () => {
      felt.clock.draw(null);
      felt.close();
    };
    return felt;
  });
  const waking = createWaking(tool.send, () => false);
  tool.start((scene) => waking.schedule(scene.wake_in));
  waking.wake(); // the scene may be old, so ask how much time is really left
  tool.onClose(() => waking.schedule(null), stop);
  return tool.close;
}
