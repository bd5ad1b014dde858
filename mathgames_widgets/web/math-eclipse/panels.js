// What lies on the felt beside the mats: the choices, the odds, and the landings at the end.

import { createBar } from "../parts/bar.js";
import { button, h, keyed, maths } from "../parts/dom.js";
import { arrowOf } from "../parts/roving.js";
import { token } from "../parts/seats.js";
import { _, spoken } from "../words.js";

/** @typedef {import("../types.js").Framed<import("../protocol.js").MathEclipseScene>} Scene */

/** @param {import("../protocol.js").Branch[]} branches @param {Scene["players"]} players */
function tree(branches, players) {
  const list = h("ul", { class: "mg-tree" });
  for (const { label, side, chance, working, share, branches: twigs } of branches) {
    const bar = createBar(share);
    const said = h("p", {}, h("b", {}, `${label}: ${chance}`), h("span", {}, ...maths(working)));
    const colour = side === null ? "grey" : players[side].colour;
    list.append(
      h("li", { "data-colour": colour }, said, twigs.length ? tree(twigs, players) : bar),
    );
  }
  return list;
}

/** Buttons to choose among. The group takes the focus, so a second Enter chooses nothing. @param {string} label */
function createChoice(label) {
  const group = h("div", {
    class: "mg-verdicts",
    role: "group",
    "aria-label": label,
    tabindex: "-1",
  });
  group.addEventListener("keydown", (event) => {
    if (!arrowOf(event)) return;
    event.preventDefault();
    const choices = [...group.querySelectorAll("button")];
    const from = choices.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const to = from < 0 ? Math.min(0, arrowOf(event)) : from + arrowOf(event);
    choices.at(to % choices.length)?.focus();
  });
  return group;
}

/** @param {string} sign */
function badge(sign) {
  return h("span", { class: "mg-token", "data-colour": "grey", "aria-hidden": "true" }, sign);
}

/** @param {import("../types.js").PanelTools} panel */
export function createPanels(panel) {
  const [verdicts, signs] = [createChoice(_("Who wins?")), createChoice(_("Add or subtract?"))];
  const odds = h("div", { class: "mg-odds" });
  const results = h("div", { class: "mg-landings" });
  /** @type {Scene["players"]} */
  let players = [];

  /** @param {() => import("../protocol.js").Action} current */
  const pressing = (current) => (/** @type {MouseEvent} */ event) =>
    event.detail > 1 || panel.send(current().send);

  const drawVerdicts = keyed(
    verdicts,
    (/** @type {Scene["verdicts"][number]} */ verdict) => `${verdict.seat}`,
    (current) => {
      const { seat, label } = current();
      return button(
        {},
        pressing(current),
        seat === null ? badge("=") : token(players[seat]),
        label,
      );
    },
    (node, { wrong }) => node.classList.toggle("mg-ruled-out", wrong),
  );
  const drawSigns = keyed(
    signs,
    (/** @type {Scene["signs"][number]} */ { label }) => label,
    (current) => {
      const { label, send } = current();
      const sign = "what" in send ? `${send.what}` : "";
      const attributes = { "aria-label": spoken(label), "data-sign": sign };
      return button(attributes, pressing(current), badge(sign), label);
    },
  );

  const keyOf = (/** @type {object} */ item) => JSON.stringify(item);
  const drawOdds = keyed(odds, keyOf, (/** @type {() => NonNullable<Scene["odds"]>} */ current) => {
    const { title, branches, text } = current();
    return h("div", {}, h("b", {}, title), tree(branches, players), h("p", {}, ...maths(text)));
  });
  const drawResults = keyed(
    results,
    keyOf,
    (/** @type {() => Scene["results"][number]} */ current) => {
      const { seat, text, right, of } = current();
      const stars = h("span", { "aria-hidden": "true" }, "★".repeat(right).padEnd(of, "☆"));
      return h("div", {}, token(players[seat]), h("p", {}, h("b", {}, text), stars));
    },
  );

  return {
    verdicts,
    signs,
    odds,
    results,
    /** @param {Scene} scene */
    draw(scene) {
      players = scene.players;
      verdicts.hidden = !drawVerdicts(scene.verdicts).length;
      signs.hidden = !drawSigns(scene.signs).length;
      odds.hidden = !drawOdds(scene.odds ? [scene.odds] : []).length;
      results.hidden = !drawResults(scene.results).length;
    },
  };
}
