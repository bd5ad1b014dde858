// Talks to Python, and says so when Python does not answer.

import { WORDS } from "../wording.js";
import { h, setText } from "./dom.js";

const PATIENCE = 3000;

/** @param {import("../types.js").Model} model */
export function connect(model) {
  const alarm = h("div", { class: "mg-alarm", role: "alert" });
  let awaited = 0;
  let timer = 0;

  model.on("msg:custom", (/** @type {{heard: number, trouble: string}} */ answer) => {
    if (answer.heard !== awaited && !answer.trouble) return;
    clearTimeout(timer);
    timer = 0;
    setText(alarm, answer.trouble);
  });

  /** @param {object} message */
  function send(message) {
    awaited = Math.random(); // other views of this widget hear the answers too
    timer ||= setTimeout(() => setText(alarm, WORDS.silence), PATIENCE);
    try {
      model.send({ ...message, id: awaited });
    } catch {
      setText(alarm, WORDS.silence);
    }
  }

  return { alarm, send, close: () => clearTimeout(timer) };
}
