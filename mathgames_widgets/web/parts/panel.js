// A prompt, a felt, buttons and notes, with the focus and the speech that go with them.

import { createActions } from "./actions.js";
import { focusIn, h, inSight, setWords } from "./dom.js";
import { createFitting } from "./fitting.js";
import { createHow } from "./how.js";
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

  const felt = createFelt({
    ...{ send, confirm, say },
    touched() {
      fitting.tighten();
      touched();
    },
  });
  const notes = createNotes(board);
  const drawHow = createHow(board);
  const [prompt, tip] = [h("p", { class: "mg-prompt" }), h("p", { class: "mg-tip" })];
  const aloud = createReadAloud(() => [
    ...(scene.notice ? [scene.notice] : scene.notes.map((note) => note.text)),
    scene.prompt,
    ...(felt.words?.(scene) ?? []),
    scene.tip,
  ]);
  const asking = h("div", { class: "mg-asking" }, h("div", {}, prompt, tip), aloud.element);
  const aside = h("div", { class: "mg-aside" }, notes.element, felt.aside ?? "");
  const table = h("div", { class: "mg-table" }, felt.element);
  const fitting = createFitting(asking, table, aside, felt.lists ?? []);
  const { cloth } = fitting;
  const actions = createActions(root, cloth, act);
  const controls = h("div", { class: "mg-controls" }, felt.entry ?? "", actions.element);
  const play = h("div", { class: "mg-play" }, cloth, controls);
  body.append(board.alarm, play);

  /** Whether the focus rests on no control. @param {EventTarget | null} node */
  const idle = (node) => node === root || node === cloth || node === actions.element;

  /** @param {Action} action */
  function act(action) {
    send(action.fill ? withWhat(action.send, felt.what?.()) : action.send);
  }

  function confirm() {
    const main = scene.actions.find((action) => action.main && !action.grave);
    if (main) act(main);
  }

  function drawNotes() {
    const plain = { lines: [], stepped: false, beside: null, how: null };
    /** @type {import("../protocol.js").Note} */
    const refusal = { tone: "nearly", text: scene.notice, ...plain };
    notes.draw(scene.notice ? [refusal] : play.hidden ? [] : scene.notes);
  }

  /**
   * Puts the focus where the next move is made. A finger gets no text box, and no keypad.
   * A button that ends or reveals something never gets it: it waits one Tab before the buttons.
   */
  function goHome() {
    const mains = [notes, actions].map(({ element }) =>
      element.querySelector(".mg-main:not(.mg-grave)"),
    );
    const homes = byKeyboard ? [felt.home?.(), ...mains, actions.element] : [];
    const home = /** @type {HTMLElement} */ (homes.find((node) => node && inSight(node)) ?? root);
    home.focus({ preventScroll: true });
  }

  /** @param {S | null} before @param {(scene: S, before: S | null) => void} drawAround */
  function draw(before, drawAround) {
    const focused = focusIn(root);
    const home = felt.home?.();
    setWords(prompt, scene.prompt);
    setWords(tip, scene.tip);
    felt.draw(scene, before);
    actions.draw(scene.actions);
    drawAround(scene, before);
    drawNotes();
    drawHow(scene.how, focused);
    if (scene.how) return;
    fitting.fit();
    actions.keepClear();
    if (!before) return;

    const parts = /** @type {const} */ (["turn", "refusals", "notice", "speech"]);
    const news = before.how || parts.some((part) => scene[part] !== before[part]);
    if (news) {
      aloud.stop();
      say(scene.notice || (before.how && scene.notes.at(-1)?.text) || scene.speech);
    }
    if (!focused) return;
    const gone = focused !== root && !inSight(focused);
    const playing = focused === root || play.contains(focused);
    if (gone || (playing && (home !== felt.home?.() || (news && idle(focused))))) goHome();
  }

  greet(() => (play.hidden ? "" : scene.notice || scene.speech));
  root.addEventListener("pointerdown", () => (byKeyboard = false), true);
  root.addEventListener("keydown", (event) => {
    byKeyboard = true;
    // A held Enter would run on through the verdict and into the next round.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    else if (play.hidden || scene.how || event.defaultPrevented) return;
    else if (event.key === "Enter" && idle(event.target)) confirm();
    else felt.key?.(event);
  });

  board.onClose(aloud.close, fitting.close, actions.close);

  return {
    ...board,
    ...{ play, cloth, asking, controls, felt },
    /** Puts something in the place of the felt, or takes it away. @param {HTMLElement | null} node */
    cover(node) {
      const focused = focusIn(root);
      covering?.remove();
      covering = node;
      play.hidden = Boolean(node);
      node?.classList.add("mg-cover");
      if (node) play.after(node, notes.element);
      else aside.prepend(notes.element);
      drawNotes();
      if (focused && !inSight(focused)) goHome();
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
