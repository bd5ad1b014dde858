// The messages on the felt: verdicts, refusals and the solver's answers.

import { animate, h, icon, keyed, sentence } from "./dom.js";
import { howButton, sideBySide, steppedWorking, wholeWorking } from "./working.js";

/** @typedef {import("../protocol.js").Note} Note */

const SIGNS = {
  hint: "M9 17v-2a6 6 0 1 1 6 0v2zM10 21h4",
  good: "M4 13l5 5L20 6",
  nearly: "M8 8a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3.5M12 19.5v.1",
  plain: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
};

/** @param {Parameters<typeof steppedWorking>[1]} board */
export function createNotes(board) {
  const element = h("div", { class: "mg-notes" });

  /** @param {() => Note} current */
  function make(current) {
    const { tone, text, lines, stepped, beside, how } = current();
    const verdict = h("p", {}, icon(SIGNS[tone]), h("span", {}, ...sentence(text)));
    if (how) verdict.append(howButton(() => how, board.send));
    const note = h("div", { class: "mg-note", "data-tone": tone }, verdict);
    if (lines.length)
      note.append(
        h(
          "div",
          {},
          stepped ? steppedWorking(lines, board).element : wholeWorking(lines, board.send),
        ),
      );
    if (beside) note.append(sideBySide(beside));
    animate(note, { opacity: [0, 1] }, { duration: 200 });
    return note;
  }

  const keyOf = (/** @type {Note} */ note) => JSON.stringify(note);
  return { element, draw: keyed(element, keyOf, make) };
}
