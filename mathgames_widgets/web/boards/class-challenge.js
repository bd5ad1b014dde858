// The class challenge: calls are laid out with the parts of the game's own board.

import { createEasel } from "../front/easel.js";
import { createSpread } from "../front/spread.js";
import { createWall } from "../front/wall.js";
import { FRONT } from "../front/wording.js";
import { createBuilder } from "../math-maze/builder.js";
import { createLaying } from "../minus-plusus/laying.js";
import { createBell, createClock } from "../parts/clock.js";
import { focusIn, h } from "../parts/dom.js";
import { createWaking } from "../parts/waking.js";

/** @typedef {import("../front/types.js").ChallengeScene} Scene */

/**
 * @param {import("../types.js").Host} host
 * @returns {import("../types.js").Felt<Scene> & {clock: ReturnType<typeof createClock>}}
 */
function createFelt(host) {
  const [dice, cards] = [createLaying(host), createBuilder(host)];
  const [spread, wall] = [createSpread(), createWall(host)];
  const [clock, bell] = [createClock(host.say), createBell()];
  const entry = h("div", { class: "mg-entry" }, dice.entry, cards.entry);
  const status = h("div", { class: "mg-status" }, wall.meter, clock.element, bell.element);
  /** @type {typeof dice | typeof cards | null} */
  let active = null;

  /** @param {Scene} scene @param {Scene | null} before */
  function draw(scene, before) {
    const [round, occasion] = [scene.round, scene.tally?.taken];
    const judged = scene.turn !== before?.turn;
    active = scene.dice ? dice : scene.cards ? cards : null;
    for (const part of [dice, cards]) part.element.hidden = part.entry.hidden = part !== active;
    entry.hidden = !active;
    if (scene.dice)
      dice.show(scene.dice, { round, occasion, open: true, tumble: !!before, judged });
    if (scene.cards) cards.show(scene.cards, [round, occasion], judged);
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

  const parts = [spread.element, dice.element, cards.element, status, wall.element];
  return {
    element: h("div", { class: "mg-column" }, ...parts),
    entry,
    keys: FRONT.challengeKeys,
    clock,
    draw,
    what: () => active?.what(),
    home: () => active?.home() ?? null,
    key: (event) => active?.key(event),
  };
}

/** @param {import("../types.js").Mount} mount */
function render(mount) {
  let stopClock = () => {};
  const easel = createEasel(mount, "class-challenge", (host) => {
    const felt = createFelt(host);
    stopClock = () => felt.clock.draw(null);
    return felt;
  });
  const waking = createWaking(easel.kernel.send, () => false);
  easel.start((scene) => waking.schedule(scene.wake_in));
  waking.wake(); // the scene may be old, so ask how much time is really left
  return () => {
    waking.schedule(null);
    stopClock();
    easel.kernel.close();
  };
}

export default { render };
