// A worked answer on its own. Stepping is local, so it goes on working without Python.

import { h } from "../parts/dom.js";
import { createEcho } from "../parts/echo.js";
import { createHow } from "../parts/how.js";
import { createReadAloud } from "../parts/read-aloud.js";
import { createRoot } from "../parts/root.js";
import { steppedWorking } from "../parts/working.js";

/** @typedef {import("../types.js").Stamped<import("../protocol.js").StepsScene>} Scene */

/** @param {HTMLElement} element @param {import("../types.js").Link<Scene>} link */
export function mount(element, link) {
  const board = createRoot(element, link, "steps");
  /** @type {ReturnType<typeof steppedWorking> | null} */
  let working = null;
  const words = () => working?.words() ?? "";
  const [aloud, echo] = [createReadAloud(() => [words()]), createEcho()];
  const [sheet, drawHow] = [h("div"), createHow(board)];
  board.body.append(sheet);
  board.greet(words);
  board.onClose(aloud.close);

  /** @param {number} to */
  function moved(to) {
    aloud.stop();
    echo.expect(to, board.scene().step);
    board.send({ do: "go", to });
  }

  board.watch(({ lines, step, unreadable, how }, before) => {
    const same = lines.length && JSON.stringify(lines) === JSON.stringify(before?.lines);
    if (!same) {
      working = lines.length ? steppedWorking(lines, board, moved) : null;
      working?.controls.append(aloud.element);
      sheet.replaceChildren(working?.element ?? h("p", {}, unreadable));
    }
    if (!same || (step !== before?.step && !echo.is(step))) working?.show(step);
    drawHow(how);
  });
  return board.close;
}
