// What every game's board has around its own felt: players, prompt, buttons, notes and the form.

import { createClock } from "./clock.js";
import { button, focusIn, h, keyed, setText } from "./dom.js";
import { createForm } from "./form.js";
import { createHeader } from "./header.js";
import { connect } from "./kernel.js";
import { createNotes } from "./notes.js";
import { createRoot } from "./root.js";
import { createSeats } from "./seats.js";
import { createTrophy } from "./trophy.js";
import { createWaking } from "./waking.js";

/** @typedef {import("../types.js").Action} Action */

/**
 * Returns the function that cleans up.
 * @template {import("../types.js").Scene} S
 * @param {import("../types.js").Mount} mount
 * @param {string} kind The name of this board's module.
 * @param {(host: import("../types.js").Host) => import("../types.js").Felt<S>} createFelt
 */
export function mountBoard(mount, kind, createFelt) {
  const { model } = mount;
  const { root, body, say } = createRoot(mount, kind);
  const kernel = connect(model);
  /** @type {S} */
  let scene = model.get("_scene");
  /** @type {HTMLElement | null} */
  let form = null;
  let byKeyboard = false;

  const send = (/** @type {object} */ message) => kernel.send({ ...message, turn: scene.turn });
  const waking = createWaking(kernel.send, () => felt.busy() || header.reading() || Boolean(form));
  const felt = createFelt({ model, act, confirm, say, touched: waking.touched });
  const header = createHeader(root, felt.keys, {
    undo: () => send({ do: "undo" }),
    newGame: () => showForm(!form),
    reading: waking.touched,
  });
  const [seats, clock, trophy, notes] = [
    createSeats(),
    createClock(say),
    createTrophy(),
    createNotes(say),
  ];
  const warning = h("div", { class: "mg-alarm", role: "alert" });
  const prompt = h("p", { class: "mg-prompt" });
  const tip = h("p", { class: "mg-tip" });
  const buttons = h("div", { class: "mg-actions" });
  const play = h(
    "div",
    { class: "mg-play" },
    seats.element,
    h(
      "div",
      { class: "mg-felt" },
      trophy.element,
      h("div", {}, prompt, tip),
      clock.element,
      felt.element,
    ),
    h("div", { class: "mg-controls" }, felt.entry ?? "", buttons),
  );
  body.append(header.element, warning, play, kernel.alarm, notes.element);

  const drawActions = keyed(
    buttons,
    (/** @type {Action} */ action) => action.label,
    // The second half of a double click would land on whatever button came next.
    (current) => button({}, (event) => event.detail > 1 || act(current()), current().label),
    (node, action) => node.classList.toggle("mg-main", action.main),
  );

  /** @param {Action} action */
  function act(action) {
    send(action.fill ? { ...action.send, what: felt.what() } : action.send);
  }

  function confirm() {
    const main = scene.actions.find((action) => action.main);
    if (main) act(main);
  }

  /** @param {boolean} open */
  function showForm(open) {
    const hadFocus = focusIn(root);
    form?.remove();
    form = open
      ? createForm(scene.form, send, scene.choosing ? null : () => showForm(false))
      : null;
    play.hidden = open;
    if (form) play.after(form);
    drawNotes();
    if (hadFocus && !hadFocus.offsetParent) goHome();
    waking.touched();
  }

  function drawNotes() {
    /** @type {import("../types.js").Note} */
    const refusal = { tone: "nearly", text: scene.notice, lines: [], stepped: false };
    notes.draw(scene.notice ? [refusal] : form ? [] : scene.notes);
  }

  /** Puts the focus where the next move is made. A finger gets no text box, and no keypad. */
  function goHome() {
    const main = notes.element.querySelector(".mg-main") ?? buttons.querySelector(".mg-main");
    const home = /** @type {HTMLElement | null} */ (byKeyboard ? (felt.home() ?? main) : null);
    (home?.offsetParent ? home : root).focus({ preventScroll: true });
  }

  /** @param {S | null} before */
  function draw(before) {
    const focused = focusIn(root);
    const home = felt.home();
    const moved = before?.turn !== scene.turn;
    root.ariaLabel = scene.title;
    header.draw(scene);
    seats.draw(scene);
    setText(warning, scene.warning);
    setText(prompt, scene.prompt);
    setText(tip, scene.tip);
    clock.draw(scene.clock);
    trophy.element.hidden = !scene.over || !scene.seats.some((seat) => seat.active);
    if (scene.over && before && !before.over) trophy.cheer();
    felt.draw(scene, before);
    drawActions(scene.actions);
    if (!before || (moved && form)) showForm(scene.choosing);
    drawNotes();
    waking.schedule(scene.wake_in);
    if (!before) return;

    const refused = scene.refusals !== before.refusals || scene.notice !== before.notice;
    const news = moved || refused || scene.speech !== before.speech;
    if (news) say(scene.notice || scene.speech);
    if (!focused) return;
    const inHeader = header.element.contains(focused);
    if (!(focused.offsetParent || focused === root) || (home !== felt.home() && !inHeader))
      goHome();
    if (news && notes.element.hasChildNodes()) notes.element.scrollIntoView({ block: "nearest" });
  }

  root.addEventListener("pointerdown", () => (byKeyboard = false), true);
  root.addEventListener("keydown", (event) => {
    byKeyboard = true;
    // A held Enter would run on through the verdict and into the next round.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    else if (form || event.defaultPrevented) return;
    else if (event.key === "Enter" && event.target === root) confirm();
    else felt.key?.(event);
  });
  model.on("change:_scene", () => {
    const before = scene;
    scene = model.get("_scene");
    draw(before);
  });
  draw(null);
  waking.wake(); // the scene may be old, so ask how much time is really left

  return () => {
    waking.schedule(null);
    clock.draw(null);
    kernel.close();
  };
}
