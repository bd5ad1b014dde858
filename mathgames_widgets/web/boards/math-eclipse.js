// The Math Eclipse board. The text box and the token in play always say the same thing.

import { createMat } from "../math-eclipse/mat.js";
import { createPanels } from "../math-eclipse/panels.js";
import { ECLIPSE_WORDS } from "../math-eclipse/wording.js";
import { focusIn, h } from "../parts/dom.js";
import { mountBoard } from "../parts/frame.js";
import { createNudges } from "../parts/number-line.js";
import { signed } from "../parts/number-line-marks.js";
import { createTyping } from "../parts/typing.js";

/** @typedef {import("../math-eclipse/types.js").EclipseScene} Scene */

/**
 * @param {import("../types.js").Host} host
 * @returns {import("../types.js").Felt<Scene>}
 */
function createFelt(host) {
  const mats = [0, 1].map((seat) => createMat(host, seat, moved));
  const panels = createPanels(host);
  const typing = createTyping(host, typed);
  /** The line whose token a child is to move. @type {(typeof mats)[number]["line"] | null} */
  let line = null;
  let start = 0;
  const nudges = createNudges((way) => line?.nudge(way));
  const entry = h("div", { class: "mg-entry" }, nudges.element, typing.element);
  const both = h("div", { class: "mg-column" }, ...mats.map((mat) => mat.element));

  /** @param {number} value */
  function moved(value) {
    typing.box.value = signed(value);
    if (line && !focusIn(line.element)) host.say(signed(value)); // a focused slider speaks for itself
  }

  function typed() {
    const text = typing.faces(typing.box.value).join("");
    line?.put(/^[−+]?\d+$/.test(text) ? Number(text.replace("−", "-")) : start);
  }

  /** @param {Scene} scene @param {Scene | null} before */
  function draw(scene, before) {
    const mover = scene.phase === "place" || scene.phase === "land" ? scene.mover : null;
    line = mover === null ? null : mats[mover].line;
    start = mover === null ? 0 : scene.mats[mover].token;
    for (const mat of mats) mat.draw(scene, before);
    panels.draw(scene);
    typing.allow(Boolean(line));
    nudges.allow(Boolean(line));
    entry.hidden = scene.over || !scene.guided;
    if (before?.turn !== scene.turn && !scene.hinting) typing.box.value = "";
  }

  return {
    element: h("div", { class: "mg-column" }, panels.results, both, panels.verdicts, panels.odds),
    entry,
    keys: ECLIPSE_WORDS.keys,
    draw,
    what: () => typing.box.value,
    home: () => line?.token ?? (panels.verdicts.hidden ? null : panels.verdicts),
    key(event) {
      if (!line) return;
      const onToken = event.target === line.token;
      if (onToken && event.key === "Enter") return host.confirm();
      const outside = !focusIn(typing.box);
      typing.catchKey(event);
      // A number typed afresh takes the place of the one that the token had put there.
      if (outside && focusIn(typing.box)) typing.box.select();
      else if (outside && /^Arrow(Left|Right)$/.test(event.key)) {
        event.preventDefault();
        line.token.focus({ preventScroll: true });
        line.nudge(event.key === "ArrowLeft" ? -1 : 1);
      }
    },
  };
}

export default {
  /** @param {import("../types.js").Mount} mount */
  render: (mount) => mountBoard(mount, "math-eclipse", createFelt),
};
