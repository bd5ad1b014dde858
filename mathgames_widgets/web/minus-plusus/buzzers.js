// A buzzer for each person at the screen: a big button, and a key.

import { button, enable, h, keyed, letterOf } from "../parts/dom.js";
import { _ } from "../words.js";

/** @typedef {import("../types.js").Framed<import("../protocol.js").MinusPlususScene>["buzzers"][number] & {colour: string}} Buzzer */

/** @param {import("../types.js").PanelTools} panel */
export function createBuzzers(panel) {
  const element = h("div", { class: "mg-buzzers" });
  /** @type {Buzzer[]} */
  let buzzers = [];
  const draw = keyed(
    element,
    (/** @type {Buzzer} */ buzzer) => buzzer.key + buzzer.label,
    (current) => {
      const { label, key, colour } = current();
      const attributes = {
        class: "mg-button mg-buzzer",
        "data-colour": colour,
        "aria-label": _("{name} buzzer, key {key}", { name: label, key }),
        "aria-keyshortcuts": key,
      };
      return button(
        attributes,
        () => panel.send(current().send),
        h("span", {}, label),
        h("kbd", {}, key),
      );
    },
    (node, buzzer) => enable(node, buzzer.live),
  );

  return {
    element,
    /** @param {Buzzer[]} next */
    draw(next) {
      buzzers = next;
      element.hidden = !buzzers.some((buzzer) => buzzer.live);
      draw(buzzers);
    },
    /** @param {KeyboardEvent} event */
    key(event) {
      const buzzer = buzzers.find(({ key }) => key === letterOf(event));
      if (!buzzer || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault(); // a late buzz must not land in the winner's text box
      if (buzzer.live && !event.repeat) panel.send(buzzer.send);
    },
  };
}
