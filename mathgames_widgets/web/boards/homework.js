// Homework: one puzzle at a time, the row of them all, and Hand in.

import { createKeeping } from "../homework/keeping.js";
import { createNaming } from "../homework/naming.js";
import { HOMEWORK } from "../homework/wording.js";
import { button, focusIn, h, icon, keyed, setText } from "../parts/dom.js";
import { download } from "../parts/files.js";
import { createPanel } from "../parts/panel.js";
import { createPieces } from "../practice/pieces.js";

/** @typedef {import("../homework/types.js").HomeworkScene} Scene */

const SIGNS = { right: "✓", missed: "✗", saved: "●", "": "" };

/**
 * @param {import("../types.js").Host} host
 * @returns {import("../types.js").Felt<Scene>}
 */
function createFelt(host) {
  const pieces = createPieces(host);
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

/** @param {import("../types.js").Mount} mount */
function render(mount) {
  const panel = createPanel(mount, "homework", createFelt);
  const { root, play, send, say, kernel } = panel;
  const keep = createKeeping(mount.model, send);
  const naming = createNaming((name, respell) => send({ do: "name", name, respell }));
  const [title, badge, name] = [
    h("b", { class: "mg-title" }),
    h("span", { class: "mg-badge" }),
    h("span", { class: "mg-name" }),
  ];
  const notYou = button({}, () => send({ do: "leave" }), HOMEWORK.notYou);
  const handIn = button({}, handOver, icon("M12 3v12M7 10l5 5 5-5M4 20h16"), HOMEWORK.handIn);
  const tools = h("div", { class: "mg-pupil" }, name, notYou, handIn);
  const row = h("div", { class: "mg-puzzles", role: "group", "aria-label": HOMEWORK.puzzles });
  const warning = h("div", { class: "mg-alarm", role: "alert" });
  const handed = h("p", { class: "mg-handed" });
  play.before(h("div", { class: "mg-top" }, title, badge, tools), handed, warning);
  play.prepend(row);

  const drawRow = keyed(
    row,
    (/** @type {{place: number, mark: Scene["marks"][number], here: boolean}} */ { place }) =>
      place,
    (current) =>
      button({}, () => send({ do: "go", to: current().place }), `${current().place + 1}`, h("i")),
    (node, { place, mark, here }) => {
      node.ariaLabel = HOMEWORK.puzzle(place + 1, mark);
      node.ariaCurrent = here ? "step" : null;
      node.dataset.mark = mark;
      setText(node.children[0], SIGNS[mark]);
    },
  );

  function handOver() {
    /** @type {Scene} */
    const { copy, marks } = mount.model.get("_scene");
    if (!copy) return;
    download(copy.file, copy.text); // with no kernel, so that work can be rescued from a dead one
    setText(handed, HOMEWORK.handedIn(copy.file, marks.filter((mark) => !mark).length));
    say(handed.textContent ?? "");
  }

  panel.start((scene, before) => {
    const inside = focusIn(root);
    root.ariaLabel = scene.title;
    setText(title, scene.title);
    setText(badge, scene.badge);
    setText(name, scene.name);
    setText(warning, keep(scene) ? scene.warning : HOMEWORK.notKept);
    if (scene.copy?.text !== before?.copy?.text) setText(handed, "");
    badge.hidden = tools.hidden = !scene.name;
    notYou.hidden = scene.own;
    handIn.classList.toggle("mg-main", scene.finished);
    drawRow(scene.marks.map((mark, place) => ({ place, mark, here: place === scene.number })));
    naming.draw(scene.names, scene.left);
    if (before && !scene.name === !before.name) return;
    naming.box.value = "";
    panel.cover(scene.name ? null : naming.element);
    if (inside && !scene.name) naming.box.focus();
  });
  return kernel.close;
}

export default { render };
