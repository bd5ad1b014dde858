// A worked answer: each line with its marked part and its reason, whole or one step at a time.

import { _ } from "../words.js";
import { animate, button, enable, h, maths, sentence, setText } from "./dom.js";
import { arrowOf } from "./roving.js";

/** @typedef {import("../protocol.js").Line} Line */

/** @typedef {(message: import("../protocol.js").Message) => void} Send */

/** @param {() => import("../protocol.js").Lead | null} lead @param {Send} send */
export function howButton(lead, send) {
  const open = () => {
    const about = lead();
    if (about) send({ do: "how", ...about });
  };
  return button({ class: "mg-button mg-ask-how" }, open, _("How?"));
}

/** @param {Line[]} lines @param {Send} [send] With it, each step has its How? button. */
export function wholeWorking(lines, send) {
  const rows = lines.map(({ pieces: [before, part, after], why, how }) => {
    const marked = part ? [h("mark", {}, ...maths(part))] : [];
    const line = h("b", {}, ...maths(before), ...marked, ...maths(after));
    const asks = how && send ? [howButton(() => how, send)] : [];
    return h("li", {}, line, h("span", {}, ...sentence(why)), ...asks);
  });
  const list = h("ol", { class: "mg-working" }, ...rows);
  const longest = Math.max(...lines.map(({ pieces }) => pieces.join("").length));
  list.style.setProperty("--mg-longest", `${longest}`);
  return list;
}

/**
 * @param {Line[]} lines
 * @param {{say: (words: string) => void, send: Send}} board
 * @param {(step: number) => void} [moved]
 */
export function steppedWorking(lines, { say, send }, moved) {
  const list = wholeWorking(lines);
  const counter = h("span");
  const back = button({}, () => go(step - 1), _("Back"));
  const next = button({ class: "mg-button mg-main" }, () => go(step + 1), _("Next"));
  const how = howButton(() => lines[step].how, send);
  const controls = h("div", { class: "mg-stepper" }, how, back, counter, next);
  const element = h("div", { class: "mg-stepped" }, list, controls);
  const last = lines.length - 1;
  let step = 0;

  const words = () => `${lines[step].pieces.join("")}. ${lines[step].why}`;

  /** @param {number} wanted */
  function show(wanted) {
    step = Math.max(0, Math.min(wanted, last));
    [...list.children].forEach((row, place) => {
      row.className = place > step ? "mg-later" : place < step ? "mg-earlier" : "";
    });
    setText(counter, _("{step} of {steps}", { step: step + 1, steps: lines.length }));
    how.hidden = !lines.some((line) => line.how);
    enable(how, Boolean(lines[step].how));
    enable(back, step > 0);
    enable(next, step < last);
  }

  /** @param {number} wanted */
  function go(wanted) {
    const gave = wanted > step && step < last ? `${lines[step].gives}. ` : "";
    show(wanted);
    animate(list.children[step], { opacity: [0, 1] }, { duration: 200 });
    say(gave + words());
    moved?.(step);
  }

  controls.addEventListener("keydown", (event) => {
    if (!arrowOf(event)) return;
    event.preventDefault();
    go(step + arrowOf(event));
  });
  show(0);
  return { element, controls, show, words };
}

/**
 * The child's likely working beside the right one, with the row where they part picked out.
 * @param {NonNullable<import("../protocol.js").Note["beside"]>} beside
 */
export function sideBySide({ columns, parting }) {
  const both = columns.map(({ title, lines }) => {
    const list = wholeWorking(lines);
    list.children[parting]?.classList.add("mg-parting");
    const column = h("div", {}, h("small", {}, title), list);
    column.style.cssText = list.style.cssText;
    return column;
  });
  return h("div", { class: "mg-beside" }, ...both);
}
