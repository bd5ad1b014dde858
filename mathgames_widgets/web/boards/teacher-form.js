// A teacher's form: sections of fields, what came of the last press, and a page to look at.

import { makeField, updateField } from "../homework/fields.js";
import { HOMEWORK } from "../homework/wording.js";
import { focusIn, h, keyed, setText } from "../parts/dom.js";
import { download, encoded } from "../parts/files.js";
import { connect } from "../parts/kernel.js";
import { createRoot } from "../parts/root.js";

/** @typedef {import("../homework/types.js").FormScene} Scene */
/** @typedef {import("../homework/types.js").Field} Field */

/** @param {import("../types.js").Mount} mount */
function render(mount) {
  const { model } = mount;
  const { root, body } = createRoot(mount, "teacher-form");
  const kernel = connect(model);
  const scene = () => /** @type {Scene} */ (model.get("_scene"));
  const [title, sections] = [h("b", { class: "mg-title" }), h("div")];
  const said = h("div", { class: "mg-said", role: "status" });
  const bar = h("progress");
  const progress = h("p", { class: "mg-progress" }, h("span"), bar);
  const page = h("iframe", { sandbox: "", title: HOMEWORK.page });
  body.append(title, sections, kernel.alarm, progress, said, page);
  let asked = false;
  /** @type {WeakMap<HTMLElement, (fields: Field[]) => void>} */
  const drawers = new WeakMap();

  /** @param {string} section @param {string} label @param {unknown} value */
  async function change(section, label, value) {
    asked = true;
    if (!Array.isArray(value)) return kernel.send({ section, label, value });
    for (const file of value) {
      if (file.size > scene().most_bytes)
        return tell([HOMEWORK.tooBig(file.name, scene().most_bytes)], true);
    }
    try {
      for (const file of value)
        kernel.send({ section, label, value: [[file.name, await encoded(file)]] });
    } catch {
      tell([HOMEWORK.unreadable], true);
    }
  }

  /** @param {string[]} lines @param {boolean} failed */
  function tell(lines, failed) {
    said.classList.toggle("mg-failed", failed);
    if (said.textContent === lines.join("")) return;
    said.replaceChildren(...lines.map((line) => h("p", {}, line)));
    if (lines.length && focusIn(root)) said.scrollIntoView({ block: "nearest" });
  }

  const drawSections = keyed(
    sections,
    (/** @type {Scene["sections"][number]} */ { heading }) => heading,
    (current) => {
      const { heading } = current();
      const row = h("div");
      const node = heading
        ? h("fieldset", {}, h("legend", {}, heading), row)
        : h("section", {}, row);
      const make = (/** @type {() => Field} */ field) =>
        makeField(field(), (value) => change(heading, field().label, value));
      drawers.set(
        node,
        keyed(row, (field) => field.kind + field.label, make, updateField),
      );
      return node;
    },
    (node, { fields }) => drawers.get(node)?.(fields),
  );

  function draw() {
    const now = scene();
    const focused = focusIn(root);
    root.ariaLabel = now.title;
    setText(title, now.title);
    drawSections(now.sections);
    if (focused && !focusIn(root))
      (focused.isConnected ? focused : root).focus({ preventScroll: true });
    progress.hidden = !now.progress;
    if (now.progress) {
      setText(progress.children[0], now.progress.label);
      Object.assign(bar, {
        max: now.progress.of,
        value: now.progress.done,
        ariaLabel: now.progress.label,
      });
    }
    tell(now.said, now.failed);
    page.hidden = !now.page;
    if (page.srcdoc !== now.page) page.srcdoc = now.page;
  }

  model.on("msg:custom", (/** @type {{file?: string, data: string}} */ { file, data }) => {
    // Another view of the form hears this too.
    if (file && asked)
      download(
        file,
        Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)),
      );
    if (file) asked = false;
  });
  model.on("change:_scene", draw);
  draw();
  return kernel.close;
}

export default { render };
