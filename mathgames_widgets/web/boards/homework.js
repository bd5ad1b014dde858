// Homework: one puzzle at a time, the row of them all, and Hand in.

import { createKeeping } from "../homework/keeping.js";
import { createNaming } from "../homework/naming.js";
import { createRow } from "../homework/row.js";
import { button, focusIn, h, icon, setText } from "../parts/dom.js";
import { download } from "../parts/files.js";
import { createPanel } from "../parts/panel.js";
import { createRoot } from "../parts/root.js";
import { createTop } from "../parts/top.js";
import { createPieces } from "../puzzles/pieces.js";
import { _ } from "../words.js";

/** @typedef {import("../types.js").Stamped<import("../protocol.js").HomeworkScene>} Scene */

/**
 * @param {import("../types.js").PanelTools} panel
 * @returns {import("../types.js").Felt<Scene>}
 */
function createFelt(panel) {
  const pieces = createPieces(panel);
  /** Counts the pupils who have sat here, so that each finds the pieces laid out afresh. */
  let sitting = 0;
  /** @type {Scene | null} */
  let shown = null;
  /** What was laid out but not checked, by puzzle. @type {Map<number, string>} */
  const drafts = new Map();
  /** @param {Scene} scene @param {Scene | null} before */
  function draw(scene, before) {
    if (scene.name !== before?.name) sitting++;
    const next = { ...scene, number: scene.number + sitting * scene.marks.length };
    const moved = next.number !== shown?.number;
    if (moved && shown) drafts.set(shown.number, shown.open ? pieces.what() : "");
    pieces.draw(next, shown);
    const draft = moved && next.open && drafts.get(next.number);
    if (draft) pieces.type(draft);
    shown = next;
  }
  return { ...pieces, draw };
}

/** @param {HTMLElement} element @param {import("../types.js").Link<Scene>} link */
export function mount(element, link) {
  const panel = createPanel(createRoot(element, link, "homework"), createFelt);
  const { root, play, send, say } = panel;
  const keep = createKeeping(panel);
  const naming = createNaming((name, respell) => send({ do: "name", name, respell }));
  const name = h("span", { class: "mg-name" });
  const notYou = button({}, () => send({ do: "leave" }), _("Not you?"));
  const handIn = button({}, handOver, icon("M12 3v12M7 10l5 5 5-5M4 20h16"), _("Hand in"));
  const tools = h("div", { class: "mg-pupil" }, name, notYou, handIn);
  const row = createRow((to) => send({ do: "go", to }));
  const warning = h("div", { class: "mg-alarm", role: "alert" });
  const handed = h("p", { class: "mg-handed" });
  const top = createTop(tools);
  panel.body.prepend(top.element, handed, warning);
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
    const inside = focusIn(root);
    root.ariaLabel = scene.title;
    top.draw({ title: scene.title, badge: scene.name && scene.badge });
    setText(name, scene.name);
    setText(
      warning,
      keep(scene)
        ? scene.warning
        : _(
            "This browser is not keeping your work. Press Hand in before you close it, and tell your teacher.",
          ),
    );
    if (scene.copy?.text !== before?.copy?.text) setText(handed, "");
    tools.hidden = !scene.name;
    notYou.hidden = scene.own;
    handIn.classList.toggle("mg-main", scene.finished);
    row.draw(scene);
    naming.draw(scene.names, scene.left);
    if (before && !scene.name === !before.name) return;
    naming.box.value = "";
    panel.cover(scene.name ? null : naming.element);
    if (inside && !scene.name) naming.box.focus();
  });
  return panel.close;
}
