// Fits what lies on the felt into the felt, whose size never changes during play.

import { h, inSight } from "./dom.js";

/**
 * Where the notes go, and the size of everything, from the roomiest way to the tightest.
 * A bare one drops a working's reasons and cuts pages short. The last is for what nothing will fit.
 */
const WAYS = [1, 0.9, 0.8]
  .flatMap((size) => ["below", "beside", "half"].map((notes) => ({ notes, size, bare: false })))
  .concat([true, false].map((bare) => ({ notes: "beside", size: 0.8, bare })));
/** A number line would rather be a little smaller than much shorter. */
const WAYS_FOR_A_LINE = WAYS.toSpliced(3, 1).toSpliced(1, 0, WAYS[3]);
/** And then it stays smaller, rather than jump to and fro as notes come and go. */
const WAYS_FOR_A_SHRUNK_LINE = WAYS.slice(3);

/**
 * @param {HTMLElement} asking
 * @param {HTMLElement} table
 * @param {HTMLElement} aside
 * @param {import("../types.js").Pages[]} lists
 */
export function createFitting(asking, table, aside, lists) {
  const layout = h("div", { class: "mg-layout" }, asking, table, aside);
  const cloth = h("div", { class: "mg-felt", tabindex: "-1" }, layout);
  let ways = WAYS;
  let [way, room, frame] = [0, "", 0];

  const measure = () => `${cloth.offsetWidth} ${cloth.offsetHeight}`;
  const fits = () =>
    layout.offsetHeight <= cloth.clientHeight + 1 && aside.scrollWidth <= aside.clientWidth + 1;

  /** @param {number} next */
  function take(next) {
    way = next;
    Object.assign(layout.dataset, ways[way]);
    layout.style.setProperty("--mg-fit", `${ways[way].size}`);
  }

  function shorten() {
    for (const list of lists) while (!fits() && list.resize(list.size() - 1, ways[way].bare));
  }

  /** Only ever tighter, so that pieces do not jump to and fro while a child lays them out. */
  function tighten() {
    shorten();
    while (!fits() && way < ways.length - 1) {
      take(way + 1);
      shorten();
    }
    // What no way will fit can still be reached.
    const spills = !fits();
    cloth.classList.toggle("mg-spills", spills);
    cloth.tabIndex = spills ? 0 : -1;
    room = measure();
  }

  function fit(afresh = false) {
    cloth.classList.remove("mg-spills");
    const shrunk = !afresh && ways !== WAYS && ways[way].size < 1;
    const forALine = shrunk ? WAYS_FOR_A_SHRUNK_LINE : WAYS_FOR_A_LINE;
    ways = [...table.querySelectorAll(".mg-line")].some(inSight) ? forALine : WAYS;
    take(0);
    for (const list of lists) list.resize(0);
    tighten();
    for (const list of lists) {
      while (fits() && list.resize(list.size() + 1));
      tighten();
    }
  }

  const watcher = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => (room === measure() ? tighten() : fit(true)));
  });
  watcher.observe(cloth);
  watcher.observe(layout);

  return { cloth, fit, tighten, close: () => watcher.disconnect() };
}
