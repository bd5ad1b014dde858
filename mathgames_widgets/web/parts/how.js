// How?: one way, a line at a time, in the place of all else on the board.

import { _ } from "../words.js";
import { animate, button, focusIn, h, inSight, keyed, maths, sentence, setText } from "./dom.js";
import { createKeypad } from "./keypad.js";
import { createReadAloud } from "./read-aloud.js";

/** @typedef {import("../protocol.js").HowScene} Scene */
/** @typedef {import("../protocol.js").Action} Action */

/** What is new in a picture is drawn in, and what has moved glides. @param {HTMLElement} frame @param {string} svg */
function redraw(frame, svg) {
  const marks = () => /** @type {SVGGElement[]} */ ([...frame.querySelectorAll("[data-key]")]);
  const before = new Map(marks().map((mark) => [mark.dataset.key, mark]));
  frame.innerHTML = svg; // drawn by Python, which escapes all text
  for (const mark of marks()) {
    const was = before.get(mark.dataset.key);
    const [from, to] = [was ?? mark, mark].map((each) => {
      const { e, f } = each.transform.baseVal.getItem(0).matrix;
      return `translate(${e}px, ${f}px)`;
    });
    const path = mark.querySelector("path:not([stroke-dasharray])");
    if (from !== to) animate(mark, { transform: [from, to] }, { duration: 600 });
    else if (was?.innerHTML !== mark.innerHTML)
      animate(mark, { opacity: [0, 1] }, { duration: 400 });
    if (!was && path) {
      path.setAttribute("pathLength", "1"); // to measure it would lay the whole page out again
      animate(path, { strokeDasharray: ["0 1", "1 0"] }, { duration: 500 });
    }
  }
}

/** The gap may be the top or the bottom of a fraction. @param {string} line @param {Element} gap */
function withGap(line, gap) {
  return maths(line).flatMap((piece) => {
    if (typeof piece === "string")
      return piece.split(/(□)/).map((bit) => (bit === "□" ? gap : bit));
    [...piece.children].find((half) => half.textContent === "□")?.replaceChildren(gap);
    return piece;
  });
}

/**
 * Replaces its children, but does not move one that stays, as the focus would be lost with it.
 * @param {Element} parent @param {(Node | string)[]} children @param {Element} staying
 */
function fillAround(parent, children, staying) {
  const place = children.indexOf(staying);
  if (place < 0 || staying.parentNode !== parent) return parent.replaceChildren(...children);
  for (const old of [...parent.childNodes]) if (old !== staying) old.remove();
  staying.before(...children.slice(0, place));
  staying.after(...children.slice(place + 1));
}

/** @param {Pick<import("./root.js").Root<import("../protocol.js").Stamp>, "root" | "body" | "send" | "say" | "onClose">} board */
export function createHow(board) {
  /** @type {Scene | null} */
  let how = null;
  /** Where the focus was, and whether a key put it there. @type {HTMLElement | null} */
  let opener = null;
  let byKeyboard = false;
  const [heading, title] = [h("b"), h("span")];
  const aloud = createReadAloud(() => [how?.speech ?? ""]);
  const [tools, actions] = [h("div", { class: "mg-how-tools" }), h("div", { class: "mg-how-go" })];
  const picture = h("div", { class: "mg-how-picture" });
  const lines = h("ol", { class: "mg-how-lines" });
  const asking = h("li", { "aria-current": "step" });
  const [says, reply] = [h("span"), h("b")];
  const keys = h("div");
  const box = h("input", {
    class: "mg-field",
    type: "text",
    "aria-label": _("The missing number"),
    autocomplete: "off",
    placeholder: "?",
  });
  const element = h(
    "div",
    { class: "mg-how", role: "group", "aria-label": _("How?"), tabindex: "-1" },
    h("div", { class: "mg-how-top" }, h("p", {}, heading, title), tools),
    h("div", { class: "mg-how-says" }, h("p", {}, reply, " ", says), aloud.element),
    picture,
    lines,
    h("div", { class: "mg-how-foot" }, keys, actions),
  );

  /** @param {Action} action */
  const act = ({ send, fill }) =>
    board.send(/** @type {Action["send"]} */ (fill ? { ...send, what: box.value } : send));

  const [drawTools, drawActions] = [tools, actions].map((row) =>
    keyed(
      row,
      (/** @type {Action} */ action) => JSON.stringify(action),
      (current) => {
        const press = (/** @type {MouseEvent} */ event) => event.detail > 1 || act(current());
        const look = { class: current().main ? "mg-button mg-main" : "mg-button" };
        return button(look, press, h("span", {}, ...maths(current().label)));
      },
    ),
  );

  board.root.addEventListener("pointerdown", () => (byKeyboard = false), true);
  board.root.addEventListener("keydown", () => (byKeyboard = true), true);
  element.addEventListener("keydown", (event) => {
    const main = how?.actions.find((action) => action.main);
    if (event.key === "Escape") board.send({ do: "follow", press: "close" });
    else if (event.key === "Enter" && main && !(event.target instanceof HTMLButtonElement)) {
      if (!event.repeat && !event.isComposing) act(main);
    } else if (/^[\d./-]$/.test(event.key) && box.isConnected) box.focus({ preventScroll: true });
  });
  board.onClose(aloud.close);

  /** @param {Scene} scene */
  function drawLines({ lines: done, asked, keypad }) {
    const gap = keypad === null ? h("span", { class: "mg-how-gap" }, "?") : box;
    const rows = done.map((line) => h("li", {}, ...maths(line)));
    fillAround(asking, withGap(asked, gap), gap);
    if (asked) rows.push(asking);
    fillAround(lines, rows, asking);
    const longest = Math.max(asked.length + 5, ...done.map((line) => line.length));
    lines.style.cssText = `--mg-longest: ${longest}; --mg-rows: ${rows.length}`;
  }

  /** @param {Scene | null} scene @param {HTMLElement | null} focused before the board was redrawn */
  return function draw(scene, focused = focusIn(board.root)) {
    const before = how;
    how = scene;
    if (!scene) {
      if (!before) return;
      element.remove();
      board.body.classList.remove("mg-walking");
      picture.replaceChildren();
      aloud.stop();
      if (focused) (opener && inSight(opener) ? opener : board.root).focus({ preventScroll: true });
      return;
    }
    if (JSON.stringify(scene) === JSON.stringify(before)) return;
    if (!before) {
      opener = focused;
      board.body.append(element);
      board.body.classList.add("mg-walking");
    }
    heading.replaceChildren(...maths(scene.heading));
    title.replaceChildren(...sentence(scene.title));
    setText(reply, scene.reply);
    element.dataset.missed = `${scene.missed}`;
    says.replaceChildren(...sentence(scene.says));
    redraw(picture, scene.picture);
    box.value = "";
    drawLines(scene);
    if (scene.keypad !== before?.keypad) {
      const tap = (/** @type {(typed: string) => string} */ edit) => {
        box.value = edit(box.value).slice(0, 14);
        board.say(box.value);
      };
      keys.replaceChildren(scene.keypad === null ? "" : createKeypad(scene.keypad, tap));
    }
    drawTools(scene.tools);
    drawActions(scene.actions);
    aloud.stop();
    board.say(scene.speech);
    const stays = focused instanceof HTMLButtonElement && inSight(focused);
    if (focused && !stays)
      (byKeyboard && box.isConnected ? box : element).focus({ preventScroll: true });
  };
}
