// What a whole game's board has around its panel: title, players, clock, ending and the form.

import { createClock } from "./clock.js";
import { h, setText } from "./dom.js";
import { createForm } from "./form.js";
import { createHeader } from "./header.js";
import { leadTo } from "./leading.js";
import { createPanel } from "./panel.js";
import { createSeats } from "./seats.js";
import { createTrophy } from "./trophy.js";
import { createWaking } from "./waking.js";

/**
 * Returns the function that cleans up.
 * @template {import("../types.js").Scene} S
 * @param {import("../types.js").Mount} mount
 * @param {string} kind The name of this board's module.
 * @param {(host: import("../types.js").Host) => import("../types.js").Felt<S>} createFelt
 */
export function mountBoard(mount, kind, createFelt) {
  const panel = createPanel(mount, kind, createFelt, () => waking.touched());
  const { root, play, felt, kernel, send } = panel;
  const waking = createWaking(
    kernel.send,
    () => felt.busy?.() || header.reading() || !!play.hidden,
  );
  const header = createHeader(root, felt.keys, {
    undo: () => send({ do: "undo" }),
    newGame: () => showForm(!play.hidden),
    reading: waking.touched,
  });
  const [seats, clock, trophy] = [createSeats(), createClock(panel.say), createTrophy()];
  const warning = h("div", { class: "mg-alarm", role: "alert" });
  play.before(header.element, warning);
  play.prepend(seats.element);
  panel.cloth.prepend(trophy.element);
  felt.element.before(clock.element);

  /** @param {boolean} open */
  function showForm(open) {
    /** @type {S} */
    const { form, choosing } = mount.model.get("_scene");
    panel.cover(open ? createForm(form, send, choosing ? null : () => showForm(false)) : null);
    waking.touched();
  }

  panel.start((scene, before) => {
    root.ariaLabel = scene.title;
    header.draw(scene);
    seats.draw(scene);
    setText(warning, scene.warning);
    clock.draw(scene.clock);
    trophy.element.hidden = !scene.over || !scene.seats.some((seat) => seat.active);
    if (scene.over && before && !before.over) trophy.cheer();
    if (!before || (play.hidden && before.turn !== scene.turn)) showForm(scene.choosing);
    waking.schedule(scene.wake_in);
  });
  const notebook = mount.model.widget_manager?.context?.model;
  if (notebook?.getMetadata?.("mathgames_opens_on_board")) leadTo(root);
  waking.wake(); // the scene may be old, so ask how much time is really left

  return () => {
    waking.schedule(null);
    clock.draw(null);
    header.close();
    kernel.close();
  };
}
