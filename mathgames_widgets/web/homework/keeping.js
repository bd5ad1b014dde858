// The browser's copies of a pupil's work. None is written over until Python has merged it in.

/** @typedef {import("../types.js").Store} Store */
/** @typedef {import("../types.js").Stamped<import("../protocol.js").HomeworkScene>} Scene */

const KEY = "mathgames";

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
 * @param {import("../parts/root.js").Root<Scene>} board
 */
export function createKeeping({ link, send }) {
  const { sheet, alone } = link.scene().keeping;
  // On a site, every child at a tablet shares the one notebook, so it holds nobody's work.
  const store = alone ? inTheBrowser(sheet) : link.store?.(sheet);
  /** What Python has merged. @type {Set<string>} */
  let known = new Set();
  let offer = { receipt: 0, works: /** @type {string[]} */ ([]) };
  const kept = () => store?.read() ?? [];

  return (/** @type {Scene} */ { keeping, copy }) => {
    try {
      if (keeping.receipt === offer.receipt) for (const text of offer.works) known.add(text);
      if (copy) known.add(copy.text).add(JSON.stringify(JSON.parse(copy.text)));
      const works = kept().filter((text) => !known.has(text));
      if (works.length) {
        if (`${works}` !== `${offer.works}`) offer = { receipt: Math.random() + 1, works };
        send({ do: "found", ...offer });
      } else if (copy && !keeping.paused) {
        store?.write(copy);
        known = new Set(kept());
      }
      return true;
    } catch {
      return !alone; // storage is full or forbidden; elsewhere, Python has its own file
    }
  };
}
