// Homework: one puzzle at a time, the row of them all, and Hand in.

import { createCarrying } from "../homework/carrying.js";
import { createKeeping } from "../homework/keeping.js";
import { createRow } from "../homework/row.js";
import { button, h, icon, setText } from "../parts/dom.js";
import { download } from "../parts/files.js";
import { createPanel } from "../parts/panel.js";
import { createRoot } from "../parts/root.js";
import { createTop } from "../parts/top.js";
import { createWhose } from "../pupils/whose.js";
import { createPieces } from "../puzzles/pieces.js";
import { _ } from "../words.js";

/** @typedef {import("../types.js").Stamped<import("../protocol.js").HomeworkScene>} Scene */

/** @param {HTMLElement} element @param {import("../types.js").Link<Scene>} link */
export function mount(element, link) {
  /** @type {(panel: import("../types.js").PanelTools) => import("../types.js").Felt<Scene>} */
  const createFelt = createPieces;
  const board = createRoot(element, link, "homework");
  const panel = createPanel(board, createFelt);
  const { root, play, send, say } = panel;
  const keep = createKeeping(panel);
  const whose = createWhose(panel);
  const handIn = button({}, handOver, icon("M12 3v12M7 10l5 5 5-5M4 20h16"), _("Hand in"));
  const row = createRow((to) => send({ do: "go", to }));
  const warning = h("div", { class: "mg-alarm", role: "alert" });
  const handed = h("p", { class: "mg-handed" });
  const top = createTop(whose.chip, handIn, board.languages);
  const carrying = createCarrying(send);
  panel.body.prepend(top.element, carrying, handed, warning);
  play.prepend(row.element);

  function handOver() {
    const { copy, marks } = panel.scene();
    if (!copy) return;
    download(copy.file, copy.text); // with no kernel, so that work can be rescued from a dead one
    const [file, left] = [copy.file, marks.filter((mark) => !mark).length];
    const told = [
      _("Your answers are in your downloads, as “{file}”. Give that file to your teacher.", {
        file,
      }),
      ...(left
        ? [_("You have {left} still to do. If you do more, press Hand in again.", { left })]
        : []),
    ].join(" ");
    setText(handed, told);
    say(told);
  }

  panel.start((scene, before) => {
    root.ariaLabel = scene.title;
    top.draw(scene);
    keep(scene);
    setText(warning, scene.warning);
    if (scene.copy?.text !== before?.copy?.text) setText(handed, "");
    handIn.hidden = !scene.copy;
    carrying.hidden = !link.forgetful || !scene.copy || scene.pupil === "You"; // the sample's
    handIn.classList.toggle("mg-main", scene.finished);
    row.draw(scene);
    whose.draw(scene, before);
  });
  return panel.close;
}
