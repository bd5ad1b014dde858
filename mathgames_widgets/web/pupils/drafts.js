// Tells Python what is laid out but not checked, and lays it out again on another day.

/** @typedef {import("./whose.js").Scene & {clock?: unknown}} Scene */
/**
 * @typedef {Pick<import("../parts/root.js").Root<Scene>, "root" | "body" | "send" | "say" | "onClose">
 *   & {felt: Pick<import("../types.js").Felt<Scene>, "what" | "type">}} Board
 */

const SETTLED = 400;
/** While a clock runs, each draft also notes the time that is left. */
const TICK = 2000;

/** @param {Board} board */
export function createDrafts({ root, felt, send, onClose }) {
  /** What Python has. @type {Scene["laid_out"]} */
  let kept = null;
  let timed = false;
  let timer = 0;

  function keep(always = false) {
    const text = `${felt.what?.() ?? ""}`;
    if (!kept || (text === kept.text && !always)) return;
    kept = { ...kept, text };
    send({ do: "lay", ...kept });
  }

  function soon() {
    clearTimeout(timer);
    timer = setTimeout(keep, SETTLED);
  }

  for (const change of ["input", "click", "pointerup", "keydown"]) {
    root.addEventListener(change, soon, true);
  }
  // A press outside the felt and its buttons may leave this puzzle, or this pupil.
  root.addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest(".mg-whose, .mg-puzzles") && keep(),
    true,
  );
  const ticking = setInterval(() => timed && keep(true), TICK);
  onClose(
    () => clearTimeout(timer),
    () => clearInterval(ticking),
  );

  return {
    /** @param {Scene} scene @param {Scene | null} before */
    draw({ laid_out, clock }, before) {
      timed = Boolean(clock);
      if (before && laid_out?.key === kept?.key) return;
      kept = laid_out;
      if (laid_out?.text) felt.type?.(laid_out.text);
      soon(); // what was laid out may outlast a move, such as a hint
    },
  };
}
