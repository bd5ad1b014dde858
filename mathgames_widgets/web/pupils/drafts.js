// Tells Python what is laid out but not checked, and lays it out again on another day.

/** @typedef {import("./whose.js").Scene & {clock?: unknown}} Scene */
/**
 * @typedef {Pick<import("../parts/root.js").Root<Scene>, "root" | "body" | "send" | "say" | "onClose" | "scene">
 *   & {felt: Pick<import("../types.js").Felt<Scene>, "what" | "type">}} Board
 */

const SETTLED = 400;
/** While a clock runs, each draft also notes the time that is left. */
const TICK = 2000;

/** @param {Board} board */
export function createDrafts({ root, felt, send, scene, onClose }) {
  const what = () => `${felt.what?.() ?? ""}`;
  let timer = 0;

  function keep(always = false) {
    const { laid_out, turn } = scene();
    if (laid_out !== null && (always || what() !== laid_out))
      send({ do: "lay", turn, text: what() });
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
  const ticking = setInterval(() => scene().clock && keep(true), TICK);
  onClose(
    () => clearTimeout(timer),
    () => clearInterval(ticking),
  );

  return {
    /** @param {Scene} scene @param {Scene | null} before */
    draw({ laid_out, turn }, before) {
      if (laid_out && (!before || (turn !== before.turn && !what()))) felt.type?.(laid_out);
      else if (laid_out === "" && what()) soon(); // it has outlasted a move, such as a hint
    },
  };
}
