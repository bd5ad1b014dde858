// Whose work a board keeps: their name, the screen that asks for it, and what they have laid out.

import { button, focusIn, h, inSight, keyed } from "../parts/dom.js";
import { _ } from "../words.js";
import { createDrafts } from "./drafts.js";
import { createWhoIsHere } from "./who-is-here.js";

/** @typedef {import("../protocol.js").Action} Action */
/** @typedef {import("../types.js").Stamped<import("../protocol.js").Whose>} Scene */

/** The board puts `chip` in its top bar, and calls `draw` last. @param {import("./drafts.js").Board} board */
export function createWhose(board) {
  const { root, body, send, say } = board;
  const [name, switches] = [h("b", { class: "mg-pupil-name" }), h("span")];
  const chip = h("div", { class: "mg-whose" }, name, switches);
  const drafts = createDrafts(board);
  const asking = createWhoIsHere(send);
  body.append(asking.element);

  const drawSwitches = keyed(
    switches,
    (/** @type {Action} */ action) => action.label,
    (current) => button({}, () => send(current().send), current().label),
  );

  /** @param {Scene} scene @param {Scene | null} before */
  function draw(scene, before) {
    const focused = focusIn(root);
    name.textContent = name.title = scene.pupil === "You" ? _("You") : scene.pupil;
    name.hidden = !scene.pupil;
    chip.hidden = !scene.pupil && !scene.switches.length;
    drawSwitches(scene.switches);
    asking.draw(scene.asking, scene.notice);
    body.classList.toggle("mg-asks", Boolean(scene.asking));
    if (scene.asking && focused) {
      // Not the text box, which on a tablet would put the keyboard over the names.
      if (!inSight(focused)) root.focus({ preventScroll: true });
      if (before) say(asking.words(scene.notice));
    }
    drafts.draw(scene, before);
  }

  root.addEventListener("focusin", () => asking.element.hidden || say(asking.words("")), {
    once: true,
  });
  return { chip, draw };
}
