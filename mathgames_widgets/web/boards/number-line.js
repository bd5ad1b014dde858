// A number line on its own. The token moves at once, and Python is told where it came to rest.

import { animate, button, focusIn, h, setText } from "../parts/dom.js";
import { createEcho } from "../parts/echo.js";
import { createLine, createNudges } from "../parts/number-line.js";
import { createRoot } from "../parts/root.js";
import { _, spoken } from "../words.js";

/** @typedef {import("../types.js").Stamped<import("../protocol.js").LineScene>} Scene */

/** @param {HTMLElement} element @param {import("../types.js").Link<Scene>} link */
export function mount(element, link) {
  const board = createRoot(element, link, "number-line");
  const { say } = board;
  const { confirm } = link.scene();
  const echo = createEcho();
  const line = createLine(() => {
    if (!focusIn(line.element)) say(line.name());
    if (!confirm) tell();
  });
  const controls = h("div", { class: "mg-under" }, createNudges(line.nudge).element);
  const sheet = h("div", { class: "mg-sheet", "data-colour": "blue" }, line.element);
  const about = h("p", { class: "mg-unseen" });
  board.root.ariaLabel = _("Number line");
  board.body.append(about, sheet, controls, board.alarm);
  board.onClose(line.close);
  if (confirm) {
    controls.append(button({ class: "mg-button mg-main" }, tell, _("Check")));
    line.token.addEventListener("keydown", (event) => event.key === "Enter" && tell());
  }

  function tell() {
    echo.expect(line.value(), board.scene().value ?? 0);
    board.send({ do: "put", value: line.value() });
    if (!confirm) return;
    animate(line.token, { scale: [1.4, 1] }, { duration: 300 });
    say(line.name());
  }

  board.watch(({ low, high, arcs, cut, flags, value, written, speech }, before) => {
    setText(about, spoken(speech));
    line.draw({ low, high, arcs, cut, flags });
    line.allow(_("Token"), value !== null);
    line.token.hidden = controls.hidden = value === null;
    if (value === null) return;
    line.call(value, written);
    if (before && arcs.length !== before.arcs.length) say(arcs.at(-1)?.says ?? "");
    const recut = cut?.parts !== before?.cut?.parts;
    if (recut || (value !== before?.value && !echo.is(value))) line.put(value, Boolean(before));
  });
  return board.close;
}
