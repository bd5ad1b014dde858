// The outermost node of every widget: its theme, its size and its voice.

import { spoken } from "../wording.js";
import { h } from "./dom.js";

/**
 * @param {import("../types.js").Mount} mount
 * @param {string} kind The name of its module in boards/.
 */
export function createRoot({ model, el }, kind) {
  const voice = h("div", { class: "mg-unseen", role: "status", "aria-live": "polite" });
  const body = h("div", { class: "mg-body" });
  // It takes the focus, so that a click on the felt keeps the keys away from the notebook.
  const attributes = {
    class: `mathgames mg-${kind} mathjax_ignore`,
    tabindex: "-1",
    role: "group",
  };
  const root = h("div", attributes, body, voice);
  const resize = () => root.classList.toggle("mg-large", model.get("size") === "large");
  model.on("change:size", resize);
  resize();
  el.append(root);

  // A widget keeps the notebook's shortcuts out, but Save must work: homework is handed in by it.
  root.addEventListener("keydown", (event) => {
    const saving = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s";
    if (!saving || !el.closest(".jp-Notebook")) return;
    event.preventDefault();
    el.dispatchEvent(new KeyboardEvent("keydown", event));
  });

  /** A new node each time, so that the same words are spoken again. @param {string} words */
  const say = (words) => voice.replaceChildren(h("p", {}, spoken(words)));

  /** A widget keeps quiet until someone comes to it, since a page may hold many. @param {() => string} words */
  const greet = (words) => root.addEventListener("focusin", () => say(words()), { once: true });
  return { root, body, say, greet };
}
