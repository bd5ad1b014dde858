// The Math Eclipse board. The text box and the token in play always say the same thing.

import { createMat } from "../math-eclipse/mat.js";
import { createPanels } from "../math-eclipse/panels.js";
import { focusIn, h } from "../parts/dom.js";
import { mountGame } from "../parts/frame.js";
import { createNudges } from "../parts/number-line.js";
import { signed } from "../parts/number-line-names.js";
import { createRoot } from "../parts/root.js";
import { createTyping } from "../parts/typing.js";
import { _ } from "../words.js";

/** @typedef {import("../types.js").Framed<import("../protocol.js").MathEclipseScene>} Scene */

/**
 * @param {import("../types.js").PanelTools} panel
 * @returns {import("../types.js").Felt<Scene>}
 */
function createFelt(panel) {
  const mats = [0, 1].map((seat) => createMat(panel, seat, moved));
  const panels = createPanels(panel);
  const typing = createTyping(panel, typed);
  /** The line whose token a child is to move. @type {(typeof mats)[number]["line"] | null} */
  let line = null;
  let start = 0;
  const nudges = createNudges((way) => line?.nudge(way));
  const entry = h(
    "div",
    { class: "mg-entry" },
    nudges.element,
    typing.element,
    panels.verdicts,
    panels.signs,
  );
  const both = h("div", { class: "mg-column" }, ...mats.map((mat) => mat.element));

  /** @param {number} value */
  function moved(value) {
    typing.box.value = signed(value);
    if (line && !focusIn(line.element)) panel.say(signed(value)); // a focused slider speaks for itself
    panel.touched();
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
    if (before?.turn !== scene.turn && !scene.hinting) typing.box.value = "";
  }

  return {
    element: h("div", { class: "mg-column" }, panels.results, both),
    entry,
    aside: panels.odds,
    keys: _(
      "Keys: the arrows move your token, or type its number. Enter flips, rolls and checks. To say who wins, choose with the arrows and press Enter. With signed dice, + adds and − subtracts.",
    ),
    draw,
    type: typing.type,
    what: () => typing.box.value,
    home: () => line?.token ?? [panels.verdicts, panels.signs].find((each) => !each.hidden) ?? null,
    key(event) {
      const sign = panels.signs.querySelector(`[data-sign="${typing.faces(event.key).join("")}"]`);
      if (sign instanceof HTMLElement && !(event.repeat || event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        sign.click();
      }
      if (!line) return;
      const onToken = event.target === line.token;
      if (onToken && event.key === "Enter") return panel.confirm();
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

/** @param {HTMLElement} element @param {import("../types.js").Link<Scene>} link */
export function mount(element, link) {
  return mountGame(createRoot(element, link, "math-eclipse"), createFelt);
}
