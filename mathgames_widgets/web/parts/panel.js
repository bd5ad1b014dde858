// A prompt, a felt, buttons and notes, with the focus and the speech that go with them.

import { button, focusIn, h, keyed, setText } from "./dom.js";
import { createNotes } from "./notes.js";
import { createReadAloud } from "./read-aloud.js";

/** @typedef {import("../protocol.js").Action} Action */

/** A button's message, completed by the board. @param {Action["send"]} message @param {unknown} what */
export function withWhat(message, what) {
  return /** @type {Action["send"]} */ ({ ...message, what });
}

/**
 * @template {import("../types.js").Stamped<import("../protocol.js").Panel>} S
 * @param {import("./root.js").Root<S>} board
 * @param {(panel: import("../types.js").PanelTools) => import("../types.js").Felt<S>} createFelt
 * @param {() => void} [touched]
 */
export function createPanel(board, createFelt, touched = () => {}) {
  const { root, body, send, say, greet } = board;
  let scene = board.scene();
  let byKeyboard = false;
  /** @type {HTMLElement | null} */
  let covering = null;

  const felt = createFelt({ send, confirm, say, touched });
  const notes = createNotes(say);
  const [prompt, tip] = [h("p", { class: "mg-prompt" }), h("p", { class: "mg-tip" })];
  const buttons = h("div", { class: "mg-actions" });
  const aloud = createReadAloud(() => [
    ...(scene.notice ? [scene.notice] : scene.notes.map((note) => note.text)),
    scene.prompt,
    ...(felt.words?.(scene) ?? []),
    scene.tip,
  ]);
  const asking = h("div", { class: "mg-asking" }, aloud.element, h("div", {}, prompt, tip));
  const cloth = h("div", { class: "mg-felt" }, asking, felt.element);
  const controls = h("div", { class: "mg-controls" }, felt.entry ?? "", buttons);
  const play = h("div", { class: "mg-play" }, cloth, controls);
  body.append(play, board.alarm, notes.element);

  const drawActions = keyed(
    buttons,
    (/** @type {Action} */ action) => JSON.stringify(action.send),
    // The second half of a double click would land on whatever button came next.
    (current) => button({}, (event) => event.detail > 1 || act(current())),
    (node, { label, main }) => {
      setText(node, label);
      node.classList.toggle("mg-main", main);
    },
  );

  /** @param {Action} action */
  function act(action) {
    send(action.fill ? withWhat(action.send, felt.what?.()) : action.send);
  }

  function confirm() {
    const main = scene.actions.find((action) => action.main);
    if (main) act(main);
  }

  function drawNotes() {
    /** @type {import("../protocol.js").Note} */
    const refusal = { tone: "nearly", text: scene.notice, lines: [], stepped: false, beside: null };
    notes.draw(scene.notice ? [refusal] : play.hidden ? [] : scene.notes);
  }

  /** Puts the focus where the next move is made. A finger gets no text box, and no keypad. */
  function goHome() {
    const main = notes.element.querySelector(".mg-main") ?? buttons.querySelector(".mg-main");
    const home = /** @type {HTMLElement | null} */ (byKeyboard ? (felt.home?.() ?? main) : null);
    (home?.offsetParent ? home : root).focus({ preventScroll: true });
  }

  /** @param {S | null} before @param {(scene: S, before: S | null) => void} drawAround */
  function draw(before, drawAround) {
    const focused = focusIn(root);
    const home = felt.home?.();
    setText(prompt, scene.prompt);
    setText(tip, scene.tip);
    felt.draw(scene, before);
    drawActions(scene.actions);
    drawAround(scene, before);
    drawNotes();
    if (!before) return;

    const parts = /** @type {const} */ (["turn", "refusals", "notice", "speech"]);
    const news = parts.some((part) => scene[part] !== before[part]);
    if (news) {
      aloud.stop();
      say(scene.notice || scene.speech);
    }
    if (!focused) return;
    const gone = focused !== root && !focused.offsetParent;
    const playing = focused === root || play.contains(focused);
    if (gone || (playing && (home !== felt.home?.() || (news && focused === root)))) goHome();
    if (news && notes.element.hasChildNodes()) notes.element.scrollIntoView({ block: "nearest" });
  }

  greet(() => (play.hidden ? "" : scene.notice || scene.speech));
  root.addEventListener("pointerdown", () => (byKeyboard = false), true);
  root.addEventListener("keydown", (event) => {
    byKeyboard = true;
    // A held Enter would run on through the verdict and into the next round.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    else if (play.hidden || event.defaultPrevented) return;
    else if (event.key === "Enter" && event.target === root) confirm();
    else felt.key?.(event);
  });

  board.onClose(aloud.close);

  return {
    ...board,
    ...{ play, cloth, felt },
    /** Puts something in the place of the felt, or takes it away. @param {HTMLElement | null} node */
    cover(node) {
      const focused = focusIn(root);
      covering?.remove();
      covering = node;
      play.hidden = Boolean(node);
      if (node) play.after(node);
      drawNotes();
      if (focused && !focused.offsetParent) goHome();
      if (focused && !node) prompt.scrollIntoView({ block: "nearest" });
    },
    /** Draws now and at every change. @param {(scene: S, before: S | null) => void} [drawAround] */
    start(drawAround = () => {}) {
      board.watch((now, before) => {
        scene = now;
        draw(before, drawAround);
      });
    },
  };
}
