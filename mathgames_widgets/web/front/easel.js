// What each tool for the front of the class has around its panel: a title, and things to choose.

import { button, h, keyed } from "../parts/dom.js";
import { createHeader } from "../parts/header.js";
import { createPanel } from "../parts/panel.js";
import { FRONT } from "./wording.js";

/** @typedef {import("./types.js").EaselScene} Scene */

/** A message as the kind of action that a felt can take. @param {object} send */
export function plain(send) {
  return { label: "", main: false, fill: false, send };
}

/**
 * @template {Scene} S
 * @param {import("../types.js").Mount} mount
 * @param {string} kind The name of its module in boards/.
 * @param {(host: import("../types.js").Host) => import("../types.js").Felt<S>} createFelt
 */
export function createEasel(mount, kind, createFelt) {
  const panel = createPanel(mount, kind, createFelt);
  const { root, play, cloth, felt, send } = panel;
  const nothing = () => {};
  const newGame = () => send({ do: "choose" });
  const header = createHeader(root, felt.keys, { undo: nothing, reading: nothing, newGame });
  const tabs = h("div", { class: "mg-tabs", role: "group", "aria-label": FRONT.games });
  const choices = h("div");
  const strip = h("div", { class: "mg-strip" }, tabs, choices);
  play.before(header.element, strip);

  const drawTabs = keyed(
    tabs,
    (/** @type {Scene["tabs"][number]} */ tab) => tab.game,
    (tab) => button({}, () => send({ do: "set", option: "game", value: tab().game }), tab().label),
  );
  const drawChoices = keyed(
    choices,
    (/** @type {Scene["choices"][number]} */ choice) => JSON.stringify(choice.values),
    (current) => {
      const { option, label, values } = current();
      const options = values.map((each) => h("option", {}, each.label));
      const select = h("select", { class: "mg-field", "aria-label": label }, ...options);
      select.addEventListener("change", () =>
        send({ do: "set", option, value: values[select.selectedIndex].value }),
      );
      return select;
    },
    (select, { values, chosen }) => {
      select.selectedIndex = values.findIndex(({ value }) => value === chosen);
    },
  );

  function close() {
    header.close();
    panel.kernel.close();
  }

  return {
    ...panel,
    strip,
    kernel: { ...panel.kernel, close },
    /** @param {(scene: S, before: S | null) => void} [drawAround] */
    start(drawAround = nothing) {
      panel.start((scene, before) => {
        root.ariaLabel = scene.title;
        cloth.dataset.game = scene.game;
        header.draw({ ...scene, can_undo: false, lifelong: true });
        drawTabs(scene.tabs).forEach((tab, place) => {
          tab.ariaPressed = `${scene.tabs[place].game === scene.game}`;
        });
        drawChoices(scene.choices);
        tabs.hidden = !scene.tabs.length;
        strip.hidden = tabs.hidden && !scene.choices.length;
        drawAround(scene, before);
      });
    },
  };
}
