// Where a pupil gives the code, and then their name.

import { createAsking } from "../hosts/asking.js";
import { button, keyed, setText } from "../parts/dom.js";
import { _ } from "../words.js";

/** @param {(answer: {code: string} | {name: string}) => void} knock */
export function createDoor(knock) {
  const { element, heading, label, says, box, go, form, picks } = createAsking((typed) =>
    knock(asks === "code" ? { code: typed } : { name: typed }),
  );
  let asks = "";

  const drawNames = keyed(
    picks,
    (/** @type {string} */ name) => name,
    (name) => button({}, () => knock({ name: name() }), name()),
  );

  return {
    element,
    /** @param {import("../protocol.js").DoorScene | null} door */
    draw(door) {
      element.hidden = !door;
      if (door?.asks !== asks) box.value = "";
      asks = door?.asks ?? "";
      if (!door) return;
      const forCode = asks === "code";
      form.hidden = asks === "nothing";
      setText(heading, asks === "name" ? _("Who are you?") : _("Maths games"));
      setText(label, forCode ? _("Code") : _("Your name"));
      setText(go, forCode ? _("Next") : _("Join"));
      setText(says, door.says);
      says.className = door.ended ? "" : "mg-alarm";
      box.inputMode = forCode ? "numeric" : "text";
      drawNames(door.names);
    },
  };
}
