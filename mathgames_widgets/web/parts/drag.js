// Lets a piece be dragged, by mouse, pen or finger.

const WOBBLE = 8;

/**
 * @param {HTMLElement} handle
 * @param {HTMLElement} picture What follows the pointer.
 * @param {{move: (at: PointerEvent | null) => void, drop: (at: PointerEvent) => void}} on
 */
export function draggable(handle, picture, on) {
  /** @type {PointerEvent | null} */
  let grip = null;
  let dragged = false;

  function letGo() {
    grip = null;
    picture.style.translate = "";
    handle.classList.remove("mg-dragged");
    on.move(null);
  }

  handle.addEventListener("pointerdown", (event) => {
    dragged = false;
    if (event.button !== 0 || handle.ariaDisabled === "true") return;
    grip = event;
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", (event) => {
    if (event.pointerId !== grip?.pointerId) return;
    const [x, y] = [event.clientX - grip.clientX, event.clientY - grip.clientY];
    dragged ||= Math.hypot(x, y) > WOBBLE;
    if (!dragged) return;
    handle.classList.add("mg-dragged");
    picture.style.translate = `${x}px ${y}px`;
    on.move(event);
  });
  handle.addEventListener("pointerup", (event) => {
    if (event.pointerId !== grip?.pointerId) return;
    // A slip of the finger that ends on the piece is still a tap.
    dragged &&= !within(handle, event, 0);
    letGo();
    if (dragged && handle.ariaDisabled !== "true") on.drop(event);
  });
  handle.addEventListener("pointercancel", letGo);
  // The click that ends a drag is no tap. A click by key has no detail.
  handle.addEventListener(
    "click",
    (e) => dragged && e.detail && e.stopImmediatePropagation(),
    true,
  );
}

/**
 * @param {Element} node
 * @param {PointerEvent} at
 * @param {number} margin
 */
export function within(node, { clientX: x, clientY: y }, margin) {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
}
