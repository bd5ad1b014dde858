// A worked answer on its own. Stepping is local, so it goes on working without Python.

import { h } from "../parts/dom.js";
import { createReadAloud } from "../parts/read-aloud.js";
import { createRoot } from "../parts/root.js";
import { steppedWorking } from "../parts/working.js";

/** @param {import("../types.js").Mount} mount */
function render(mount) {
  const { model } = mount;
  const { body, say, greet } = createRoot(mount, "steps");
  /** @type {ReturnType<typeof steppedWorking> | null} */
  let working = null;
  const words = () => working?.words() ?? "";
  const aloud = createReadAloud(() => [words()]);
  greet(words);

  /** @param {number} step */
  function moved(step) {
    aloud.stop();
    model.set("step", step);
    try {
      model.save_changes();
    } catch {
      // With the kernel gone there is nobody to tell.
    }
  }

  function draw() {
    /** @type {import("../types.js").Line[]} */
    const lines = model.get("_lines");
    working = lines.length ? steppedWorking(lines, say, moved) : null;
    working?.show(model.get("step"));
    working?.controls.append(aloud.element);
    body.replaceChildren(working?.element ?? h("p", {}, model.get("_notice")));
  }

  model.on("change:_lines", draw);
  model.on("change:_notice", draw);
  model.on("change:step", () => working?.show(model.get("step")));
  draw();
  return aloud.close;
}

export default { render };
