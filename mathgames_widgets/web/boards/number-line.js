// A number line on its own. The token moves at once, and Python is told where it came to rest.

import { animate, button, focusIn, h } from "../parts/dom.js";
import { connect } from "../parts/kernel.js";
import { createLine, createNudges } from "../parts/number-line.js";
import { signed } from "../parts/number-line-marks.js";
import { LINE_WORDS } from "../parts/number-line-wording.js";
import { createRoot } from "../parts/root.js";

/** @param {import("../types.js").Mount} mount */
function render(mount) {
  const { model } = mount;
  const { root, body, say } = createRoot(mount, "number-line");
  const kernel = connect(model);
  /** @type {boolean} */
  const confirming = model.get("_confirm");
  /** What this view has sent and not yet seen come back. @type {number[]} */
  let sent = [];
  const line = createLine((value) => {
    if (!focusIn(line.element)) say(signed(value));
    if (!confirming) tell();
  });
  const controls = h("div", { class: "mg-under" }, createNudges(line.nudge).element);
  const sheet = h("div", { class: "mg-sheet", "data-colour": "blue" }, line.element);
  root.ariaLabel = LINE_WORDS.line;
  body.append(sheet, controls, kernel.alarm);
  line.allow(LINE_WORDS.token, true);
  if (confirming) {
    controls.append(button({ class: "mg-button mg-main" }, tell, LINE_WORDS.check));
    line.token.addEventListener("keydown", (event) => event.key === "Enter" && tell());
  }

  function tell() {
    if (line.value() !== (sent.at(-1) ?? model.get("value"))) sent.push(line.value());
    kernel.send({ do: "put", value: line.value() });
    if (!confirming) return;
    animate(line.token, { scale: [1.4, 1] }, { duration: 300 });
    say(signed(line.value()));
  }

  function drawJumps() {
    /** @type {number[]} */
    const [low, high] = model.get("_ends");
    /** @type {import("../parts/number-line-types.js").Arc[]} */
    const arcs = model.get("_arcs");
    line.draw({ low, high, arcs });
    return arcs;
  }

  model.on("change:_arcs", () => say(drawJumps().at(-1)?.says ?? ""));
  model.on("change:value", () => {
    // An echo of an earlier key press must not pull the token back.
    if (sent.shift() === model.get("value")) return;
    sent = [];
    line.put(model.get("value"), true);
  });
  drawJumps();
  line.put(model.get("value"));
  return () => {
    line.close();
    kernel.close();
  };
}

export default { render };
