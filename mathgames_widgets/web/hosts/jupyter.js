// Jupyter as a host: a board as an anywidget. widgets/jupyter.py is its other end.

import { _ } from "../words.js";
import { keepHearing } from "./hearing.js";
import { claimKeys } from "./keys.js";
import { leadTo } from "./leading.js";

/** @typedef {import("../types.js").Reply} Reply */
/** @typedef {import("./jupyter-types.js").Model} Model */

const KEY = "mathgames";

/** @param {(element: HTMLElement, link: import("../types.js").Link<unknown>) => () => void} mount */
export function widgetOf(mount) {
  return () => {
    let led = false; // only a widget's first view, which is the highest on the page

    /** @param {{model: Model, el: HTMLElement}} view */
    function render({ model, el }) {
      const found = model.widget_manager?.context?.model;
      const notebook = found?.getMetadata ? found : undefined;
      el.addEventListener("keydown", (event) => passOnSave(event, el));
      keepHearing(model);
      const unmount = mount(el, {
        ...connect(model),
        store: notebook && ((sheet) => inTheNotebook(notebook, sheet)),
        // Colab gives no way to the metadata, and strips ours from a notebook that passes through.
        forgetful: !notebook?.getMetadata(KEY),
        offer(start, what) {
          const wanted = what === "lesson" || notebook?.getMetadata("mathgames_opens_on_board");
          if (wanted && !led) leadTo(start);
          led = true;
        },
      });
      const release = claimKeys(el);
      return () => {
        release();
        unmount();
      };
    }

    return { render };
  };
}

/** @param {Model} model @returns {import("../types.js").Link<unknown>} */
function connect(model) {
  /** @type {Map<number, (reply: Reply) => void>} */
  const awaited = new Map();
  model.on("msg:custom", (/** @type {Reply & {heard: number}} */ reply) => {
    awaited.get(reply.heard)?.(reply);
    awaited.delete(reply.heard);
  });
  return {
    scene: () => model.get("_scene"),
    subscribe(changed) {
      model.on("change:_scene", changed);
      return () => model.off("change:_scene", changed);
    },
    send: (message) =>
      new Promise((resolve) => {
        const id = Math.random(); // other views of this widget hear the replies too
        awaited.set(id, resolve);
        model.send({ ...message, id });
      }),
    speak: (code) => model.send({ do: "speak", code }),
    silence: () =>
      _(
        "Python is not answering. If a cell is running, wait for it. If not, choose Run ▸ Run All Cells, or with no such menu, reload the page.",
      ),
  };
}

/**
 * A board keeps the notebook's shortcuts out, but Save must work: homework is handed in by it.
 * @param {KeyboardEvent} event @param {HTMLElement} el
 */
function passOnSave(event, el) {
  const saving = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s";
  if (!saving || event.target === el || !el.closest(".jp-Notebook")) return;
  event.preventDefault();
  el.dispatchEvent(new KeyboardEvent("keydown", event));
}

/**
 * The notebook's metadata outlasts Run All and cleared outputs, and travels with the file.
 * @param {import("./jupyter-types.js").Notebook} notebook
 * @param {string} sheet
 * @returns {import("../types.js").Store}
 */
function inTheNotebook(notebook, sheet) {
  const ours = () =>
    /** @type {{answers?: Record<string, object>}} */ (notebook.getMetadata(KEY) ?? {});
  const read = () => (ours().answers?.[sheet] ? [JSON.stringify(ours().answers?.[sheet])] : []);
  return {
    read,
    write({ text }) {
      const work = JSON.parse(text);
      const answers = { ...ours().answers, [sheet]: work };
      if (work.moves.length || read().length) notebook.setMetadata(KEY, { ...ours(), answers });
    },
  };
}
