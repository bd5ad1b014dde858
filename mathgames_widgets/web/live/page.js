// The live class as a host: the one page of a pupil, the teacher and the projector.

import { createItems } from "../hosts/items.js";
import { button, h, keyed, setText } from "../parts/dom.js";
import { createLanguages } from "../parts/languages.js";
import { _, speak } from "../words.js";
import { createDoor } from "./door.js";
import { createFront } from "./front.js";
import { createLine } from "./line.js";

/** @typedef {import("../protocol.js").LiveScreen} Screen */
/** @typedef {import("../protocol.js").Action} Action */

/** A moment's break is not worth alarming a child. */
const WORRY = 2500;
const TWICE = 600;

/**
 * A browser remembers a failed import by its address, so another try needs another.
 * @param {string} board
 * @returns {Promise<import("../types.js").BoardModule>}
 */
async function fetchBoard(board, again = "") {
  return import(`/boards/${board}.js${again}`).catch(async () => {
    await new Promise((wake) => setTimeout(wake, 1500));
    return fetchBoard(board, `?${Date.now()}`);
  });
}

export function openPage() {
  // With no nested CSS nothing would be styled. The page as it came says that the browser is old.
  if (!CSS.supports("selector(&)")) return;
  const page = ["teacher", "projector"].find((name) => location.pathname === `/${name}`) ?? "";
  const line = createLine(page, { door: drawDoor, screen: draw, language, connected });
  const [door, front] = [createDoor(knock), createFront()];
  const silence = () => _("Waiting for the teacher’s computer. Your move will be sent.");
  // A pupil has the globe in the page's bar, and the projector reads as the room does.
  const items = createItems(
    line.send,
    fetchBoard,
    silence,
    page === "teacher" ? line.speak : undefined,
  );
  const [globe, doorsGlobe] = [h("span"), h("span")];
  const [title, where, name] = [h("h1"), h("span"), h("b", { class: "mg-own-name" })];
  const steps = h("nav");
  const leave = button({}, line.leave);
  const whose = page ? front.status : [name, leave, globe];
  const bar = h("header", { class: "mg-host mg-live-bar" }, title, where, steps, ...whose);
  const cover = h("p", { class: "mg-host mg-waiting", role: "status" });
  const cutOff = h("p", { class: "mg-host mg-cut-off", role: "alert" });
  const stage = h("div", { class: "mg-stage" }, items.element, front.element);
  let [worry, stepped, ended] = [0, -TWICE, false];

  document.body.dataset.page = page || "pupil";
  document.body.replaceChildren(bar, h("main", {}, door.element, cover, stage), cutOff);
  if (!page) door.element.append(doorsGlobe);
  drawDoor(null);
  connected(false);

  const drawSteps = keyed(
    steps,
    (/** @type {Action} */ action) => action.label,
    (current) => {
      const look = { class: current().main ? "mg-button mg-main" : "mg-button" };
      return button(look, (event) => step(current(), event.timeStamp), current().label);
    },
  );

  /** A second press would land on whichever button came next. @param {Action} action @param {number} at */
  function step(action, at) {
    if (at - stepped > TWICE) line.send(action.send);
    stepped = at;
  }

  /** @param {import("../protocol.js").LanguageScene} chosen */
  function language(chosen) {
    speak(chosen, document.documentElement);
    setText(leave, _("Not you?"));
    for (const place of [globe, doorsGlobe]) place.replaceChildren(createLanguages(line.speak));
  }

  /** @param {Parameters<typeof line.knock>[0]} answer */
  function knock(answer) {
    ended = false;
    line.knock(answer);
  }

  /** @param {boolean} on */
  function connected(on) {
    if (ended && !on) return; // the room closes with the class
    const words = page
      ? _("The class has stopped, or cannot be reached. Start it again, and this page will go on.")
      : _("Looking for the teacher’s computer… Your work is safe.");
    if (on) {
      clearTimeout(worry);
      setText(cutOff, "");
    }
    worry = on ? 0 : worry || setTimeout(() => setText(cutOff, words), WORRY);
  }

  /** @param {import("../protocol.js").DoorScene | null} scene */
  function drawDoor(scene) {
    door.draw(scene);
    ended = Boolean(scene?.ended);
    items.draw([]);
    bar.hidden = cover.hidden = stage.hidden = true;
  }

  /** @param {Screen} screen */
  function draw(screen) {
    door.draw(null);
    document.title = screen.title;
    setText(title, screen.title);
    setText(where, screen.where);
    setText(name, screen.name);
    setText(cover, screen.says);
    bar.hidden = page === "teacher";
    cover.hidden = !screen.says;
    stage.hidden = steps.hidden = !cover.hidden;
    drawSteps(screen.actions);
    front.draw(screen.front);
    if (items.draw(/** @type {import("../hosts/items.js").Item[]} */ (screen.items)))
      scrollTo(0, 0);
  }
}
