// The outermost node of every board: its theme, size and voice, and its line to the host.

import { _, speak, spoken } from "../words.js";
import { h, setText } from "./dom.js";

const PATIENCE = 3000;

/**
 * @template {import("../protocol.js").Stamp} S
 * @param {HTMLElement} element
 * @param {import("../types.js").Link<S>} link
 * @param {string} kind The name of its module in boards/.
 */
export function createRoot(element, link, kind) {
  speak(link.scene().controls);
  const voice = h("div", { class: "mg-unseen", role: "status", "aria-live": "polite" });
  const body = h("div", { class: "mg-body" });
  const alarm = h("div", { class: "mg-alarm", role: "alert" });
  // It takes the focus, so that a click on the felt keeps the keys away from the page.
  const look = `mathgames mg-${kind} mathjax_ignore`;
  const root = h("div", { class: look, tabindex: "-1", role: "group" }, body, voice);
  let scene = link.scene();
  let timer = 0;
  const closers = [() => clearTimeout(timer)];
  const resize = () => root.classList.toggle("mg-large", scene.size === "large");
  resize();
  element.append(root);

  /** A new node each time, so that the same words are spoken again. @param {string} words */
  const say = (words) => voice.replaceChildren(h("p", {}, spoken(words)));
  const silent = () => setText(alarm, link.silence?.() ?? _("The game is not answering."));

  function heard(trouble = "") {
    clearTimeout(timer);
    timer = 0;
    setText(alarm, trouble);
  }

  return {
    ...{ root, body, alarm, link, say },
    /** The one that is drawn. */
    scene: () => scene,
    /** A board keeps quiet until someone comes to it, since a page may hold many. @param {() => string} words */
    greet: (words) => root.addEventListener("focusin", () => say(words()), { once: true }),
    /** @param {import("../protocol.js").Message} message */
    async send(message) {
      timer ||= setTimeout(silent, PATIENCE);
      const reply = await link.send({ ...message, turn: scene.turn }).catch(silent);
      if (reply) heard(reply.trouble);
      return reply?.download;
    },
    /** Draws now and at every change. @param {(scene: S, before: S | null) => void} draw */
    watch(draw) {
      function changed() {
        const before = scene;
        scene = link.scene();
        if (timer) heard();
        resize();
        draw(scene, before);
      }
      closers.push(link.subscribe(changed));
      draw(scene, null);
    },
    /** @param {(() => void)[]} more */
    onClose: (...more) => closers.push(...more),
    close() {
      for (const close of closers) close();
    },
  };
}

/**
 * @template {import("../protocol.js").Stamp} S
 * @typedef {ReturnType<typeof createRoot<S>>} Root
 */
