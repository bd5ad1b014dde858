// The browser's copies of a pupil's work. None is written over until Python has merged it in.

/** @typedef {import("./types.js").Store} Store */
/** @typedef {import("./types.js").HomeworkScene} Scene */

const KEY = "mathgames";

/**
 * The notebook's metadata outlasts Run All and cleared outputs, and travels with the file.
 * @param {import("../types.js").Model} model
 * @param {string} sheet
 * @returns {Store[]}
 */
function inTheNotebook(model, sheet) {
  const notebook = model.widget_manager?.context?.model;
  if (!notebook?.getMetadata) return [];
  const ours = () =>
    /** @type {{answers?: Record<string, object>}} */ (notebook.getMetadata(KEY) ?? {});
  const read = () => (ours().answers?.[sheet] ? [JSON.stringify(ours().answers?.[sheet])] : []);
  /** @param {import("./types.js").Copy} copy */
  function write({ text }) {
    const work = JSON.parse(text);
    const answers = { ...ours().answers, [sheet]: work };
    if (work.moves.length || read().length) notebook?.setMetadata(KEY, { ...ours(), answers });
  }
  return [{ read, write }];
}

/** @param {string} sheet @returns {Store} */
function inTheBrowser(sheet) {
  const last = `${KEY} ${sheet}`;
  return {
    read() {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${last} `));
      const first = (/** @type {string} */ key) => Number(key === localStorage.getItem(last));
      return keys.sort((a, b) => first(b) - first(a)).map((key) => localStorage.getItem(key) ?? "");
    },
    write({ key, text }) {
      localStorage.setItem(`${last} ${key}`, text);
      localStorage.setItem(last, `${last} ${key}`);
    },
  };
}

/**
 * Returns the function to call with each scene, which says whether all is well.
 * @param {import("../types.js").Model} model
 * @param {(message: object) => void} send
 */
export function createKeeping(model, send) {
  const { sheet, alone } = /** @type {Scene} */ (model.get("_scene")).keeping;
  // On a site, every child at a tablet shares the one notebook, so it holds nobody's work.
  const stores = alone ? [inTheBrowser(sheet)] : inTheNotebook(model, sheet);
  /** What Python has merged. @type {Set<string>} */
  let known = new Set();
  let offer = { receipt: 0, works: /** @type {string[]} */ ([]) };
  const kept = () => stores.flatMap((store) => store.read());

  return (/** @type {Scene} */ { keeping, copy }) => {
    try {
      if (keeping.receipt === offer.receipt) for (const text of offer.works) known.add(text);
      if (copy) known.add(copy.text).add(JSON.stringify(JSON.parse(copy.text)));
      const works = kept().filter((text) => !known.has(text));
      if (works.length) {
        if (`${works}` !== `${offer.works}`) offer = { receipt: Math.random() + 1, works };
        send({ do: "found", ...offer });
      } else if (copy && !keeping.paused) {
        for (const store of stores) store.write(copy);
        known = new Set(kept());
      }
      return true;
    } catch {
      return !alone; // storage is full or forbidden; elsewhere, Python has its own file
    }
  };
}
