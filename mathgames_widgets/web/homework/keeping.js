// The notebook's own copies of a pupil's work. None is written over until Python has merged it in.

/** @typedef {import("../types.js").Stamped<import("../protocol.js").HomeworkScene>} Scene */

/**
 * Returns the function to call with each scene.
 * @param {import("../parts/root.js").Root<Scene>} board
 */
export function createKeeping({ link, send }) {
  const store = link.store?.(link.scene().keeping.sheet);
  /** What Python has merged. @type {Set<string>} */
  let known = new Set();
  let offer = { receipt: 0, works: /** @type {string[]} */ ([]) };
  const kept = () => store?.read() ?? [];

  return (/** @type {Scene} */ { keeping, copy }) => {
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
  };
}
