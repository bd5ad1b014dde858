// The row of buttons. One that ends or reveals something keeps clear of the one just pressed.

import { button, h, keyed } from "./dom.js";

/** @typedef {import("../protocol.js").Action} Action */

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} cloth The felt, which lies above the buttons.
 * @param {(action: Action) => void} act
 */
export function createActions(root, cloth, act) {
  const element = h("div", { class: "mg-actions", tabindex: "-1" });
  /** The last button pressed anywhere on the board. @type {{node: Element, box: DOMRect} | null} */
  let pressed = null;
  /** @type {HTMLElement[]} */
  let buttons = [];

  /** Measured from the board's corner, since the page may scroll. @param {Element} node */
  function boxOf(node) {
    const [box, corner] = [node.getBoundingClientRect(), root.getBoundingClientRect()];
    return new DOMRect(box.x - corner.x, box.y - corner.y, box.width, box.height);
  }

  /** @param {Event} event */
  function remember({ target }) {
    const node = /** @type {Element} */ (target).closest("button");
    if (node) pressed = { node, box: boxOf(node) };
  }
  root.addEventListener("click", remember, true);

  const draw = keyed(
    element,
    (/** @type {Action} */ action) => JSON.stringify(action),
    (current) => {
      const { label, main, grave } = current();
      // The second half of a double click would land on whatever button came next.
      const node = button({}, (event) => event.detail > 1 || act(current()), label);
      node.classList.toggle("mg-main", main);
      node.classList.toggle("mg-grave", grave);
      return node;
    },
  );

  /** @param {HTMLElement} node */
  function intrudes(node) {
    if (!pressed || node === pressed.node || !node.matches(".mg-grave")) return false;
    const [box, { left, right, top, bottom }] = [boxOf(node), pressed.box];
    return box.left < right && left < box.right && box.top < bottom && top < box.bottom;
  }

  /** They step to the left, or else up. On a phone, whose board may grow, they step down. */
  function keepClear() {
    if (!pressed || !buttons.some(intrudes)) return;
    const { left, bottom } = pressed.box;
    if (getComputedStyle(element).flexWrap === "wrap") {
      const down = bottom - boxOf(element).top + 4;
      cloth.style.setProperty("--mg-grown", `${cloth.offsetHeight + down}px`);
      return;
    }
    const { right } = boxOf(element);
    for (const node of buttons.toReversed()) {
      if (!intrudes(node)) continue;
      const already = Number.parseFloat(getComputedStyle(node).marginRight);
      node.style.marginRight = `${already + boxOf(node).right - left + 8}px`;
    }
    if (boxOf(element).right > right + 1 || buttons.some(intrudes)) {
      closeUp();
      element.classList.add("mg-lifted");
    }
  }

  function closeUp() {
    cloth.style.removeProperty("--mg-grown");
    element.classList.remove("mg-lifted");
    for (const node of buttons) node.style.marginRight = "";
  }

  // When a tablet is turned, the place that was pressed is no longer anywhere.
  let width = 0;
  const watcher = new ResizeObserver(() => {
    if (width === root.offsetWidth) return;
    [width, pressed] = [root.offsetWidth, null];
    requestAnimationFrame(closeUp);
  });
  watcher.observe(root);

  return {
    element,
    keepClear,
    close: () => watcher.disconnect(),
    /** @param {Action[]} actions */
    draw(actions) {
      const before = buttons;
      buttons = draw(actions);
      const changed = buttons.length !== before.length || buttons.some((b, n) => b !== before[n]);
      // One that can be pressed again stays under the finger.
      if (changed && !buttons.some((node) => node === pressed?.node)) closeUp();
    },
  };
}
