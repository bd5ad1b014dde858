// A teacher's form: sections of fields, what came of the last press, and a page to look at.

import { makeField, updateField } from "../forms/fields.js";
import { button, focusIn, h, keyed, setText } from "../parts/dom.js";
import { download, encoded } from "../parts/files.js";
import { createRoot } from "../parts/root.js";
import { _ } from "../words.js";

/** @typedef {import("../types.js").Stamped<import("../protocol.js").FormScene>} Scene */
/** @typedef {import("../protocol.js").FieldScene} Field */

/** @param {HTMLElement} element @param {import("../types.js").Link<Scene>} link */
export function mount(element, link) {
  const { root, body, alarm, languages, send, scene, watch, close } = createRoot(
    element,
    link,
    "teacher-form",
  );
  const [title, sections] = [h("b", { class: "mg-title" }), h("div")];
  const said = h("div", { class: "mg-said", role: "status" });
  const bar = h("progress");
  const stop = button({}, () => send({ do: "stop_job" }), _("Stop"));
  const progress = h("p", { class: "mg-progress" }, h("span"), bar, stop);
  const page = h("iframe", { sandbox: "", title: _("Preview or report") });
  body.append(
    h(
      "div",
      {},
      h("div", { class: "mg-form-top" }, title, languages),
      sections,
      alarm,
      progress,
      said,
    ),
    page,
  );
  root.classList.toggle("mg-beside", scene().beside);
  /** @type {WeakMap<HTMLElement, (fields: Field[]) => void>} */
  const drawers = new WeakMap();

  /** @param {import("../protocol.js").Message} message @returns Whether it was answered. */
  async function ask(message) {
    const asked = await send(message);
    if (asked)
      download(
        asked.file,
        Uint8Array.from(atob(asked.data), (byte) => byte.charCodeAt(0)),
      );
    if (message.do === "wait" || ("watched" in message && message.watched))
      requestAnimationFrame(showWhatCame);
    return asked !== undefined;
  }

  /** The page begins just under what is said, so half the window is left for the buttons. */
  function showWhatCame() {
    const { stoppable, brought } = scene();
    if (stoppable) return;
    if (brought) said.scrollIntoView({ block: "center" });
    else if (said.textContent) said.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} section @param {string} field @param {import("../forms/fields.js").Value} value */
  function change(section, field, value) {
    if (Array.isArray(value)) upload(section, field, value);
    else if (typeof value === "string" || !scene().stoppable)
      ask({ do: "change", section, field, value, watched: typeof value !== "string" });
  }

  let waiting = false;
  async function waitForTheJob() {
    if (waiting) return;
    waiting = true;
    progress.scrollIntoView({ block: "nearest" });
    while (scene().stoppable && root.isConnected && (await ask({ do: "wait" })));
    waiting = false;
  }

  /** @param {string} section @param {string} field @param {File[]} files */
  async function upload(section, field, files) {
    const most = scene().most_bytes;
    const big = files.find(({ size }) => size > most);
    if (big) {
      const gaps = { file: big.name, most: most / 1e6 };
      return tell(
        [
          _(
            "{file} is over {most} MB, which is the most that this form can take. Type where it is instead.",
            gaps,
          ),
        ],
        true,
      );
    }
    try {
      for (const file of files)
        ask({
          do: "upload",
          section,
          field,
          name: file.name,
          data: await encoded(file),
          watched: true,
        });
    } catch {
      tell([_("That file cannot be read. Choose it again.")], true);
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
    (/** @type {Scene["sections"][number]} */ { key }) => key,
    (current) => {
      const { key, heading } = current();
      const row = h("div");
      const node = heading ? h("fieldset", {}, h("legend"), row) : h("section", {}, row);
      node.dataset.section = key;
      const make = (/** @type {() => Field} */ field) =>
        makeField(field(), (value) => change(key, field().key, value));
      drawers.set(
        node,
        keyed(row, (field) => field.kind + field.key, make, updateField),
      );
      return node;
    },
    (node, { heading, fields }) => {
      if (heading) setText(node.children[0], heading);
      drawers.get(node)?.(fields);
    },
  );

  /** @param {Scene} now */
  function drawProgress({ progress: got, stoppable }) {
    progress.hidden = !(got || stoppable);
    stop.hidden = !stoppable;
    sections.classList.toggle("mg-waiting", stoppable);
    const label = got?.label ?? _("Working…");
    setText(progress.children[0], label);
    bar.ariaLabel = label;
    if (got) Object.assign(bar, { max: got.of, value: got.done });
    else bar.removeAttribute("value");
    if (stoppable) queueMicrotask(waitForTheJob); // once the board is on the page
  }

  watch((now, before) => {
    const focused = focusIn(root);
    root.ariaLabel = now.title;
    setText(title, now.title);
    drawSections(now.sections);
    if (focused && !focusIn(root))
      (focused.isConnected ? focused : root).focus({ preventScroll: true });
    drawProgress(now);
    tell(now.notice ? [now.notice] : now.said, Boolean(now.notice));
    page.hidden = !now.page;
    if (page.srcdoc !== now.page) page.srcdoc = now.page;
    // Jupyter can hand over an answer before the scene that goes with it.
    if (now.brought && before && now.page !== before.page) requestAnimationFrame(showWhatCame);
  });
  return close;
}
