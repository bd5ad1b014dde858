// The review is a board of its own, which is fetched when it is opened and takes the game's place.

import { _ } from "../words.js";
import { focusIn, h, setText } from "./dom.js";

/** @typedef {import("../types.js").Framed} Scene */

/** @param {import("./root.js").Root<Scene>} board */
export function createReviewing({ root, alarm, link, send, onClose }) {
  const element = h("div");
  /** @type {Promise<import("../types.js").BoardModule> | null} */
  let fetched = null;
  /** @type {(() => void) | null} */
  let close = null;
  let wanted = false;

  async function fetchBoard() {
    const file = await send({ do: "review_board" });
    const bytes = Uint8Array.from(atob(file?.data ?? ""), (letter) => letter.charCodeAt(0));
    return import(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })));
  }

  async function open() {
    fetched ??= link.board?.("review") ?? fetchBoard();
    const { mount, css } = await fetched;
    if (!wanted || close) return;
    const focused = focusIn(root);
    element.replaceChildren(h("style", {}, css));
    root.after(element);
    close = mount(element, {
      ...link,
      scene: () => /** @type {any} */ (link.scene().review),
      subscribe: (changed) => link.subscribe(() => link.scene().review && changed()),
      send: (said) => link.send({ do: "in_review", said, turn: 0 }),
    });
    if (root.matches(":fullscreen")) document.exitFullscreen();
    root.hidden = true;
    if (focused) /** @type {HTMLElement} */ (element.lastChild).focus({ preventScroll: true });
  }

  function shut() {
    const focused = focusIn(element);
    close?.();
    [close, wanted, root.hidden] = [null, false, false];
    element.remove();
    if (focused) root.focus({ preventScroll: true });
  }
  onClose(shut);

  /** @param {Scene} scene */
  return function draw({ review }) {
    if (wanted === Boolean(review)) return;
    wanted = !wanted;
    if (!wanted) return shut();
    open().catch(() => {
      [fetched, wanted] = [null, false];
      setText(alarm, _("The review could not be opened. Try again."));
    });
  };
}
