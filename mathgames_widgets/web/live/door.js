// Where a pupil gives the code, and then their name.

import { button, h, keyed, setText } from "../parts/dom.js";
import { _ } from "../words.js";

/** @param {(answer: {code: string} | {name: string}) => void} knock */
export function createDoor(knock) {
  const [label, says] = [h("span"), h("p", { class: "mg-alarm", role: "alert" })];
  const box = h("input", { class: "mg-field", autocomplete: "off", maxlength: "100" });
  const join = h("button", { class: "mg-button mg-main" });
  const form = h("form", {}, h("label", {}, label, box), join);
  const names = h("div", { class: "mg-roll", role: "group", "aria-label": _("Names") });
  const heading = h("h1");
  const element = h("div", { class: "mg-live mg-door" }, heading, says, form, names);
  let asks = "";

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    knock(asks === "code" ? { code: box.value } : { name: box.value });
  });
  const drawNames = keyed(
    names,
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
      setText(join, forCode ? _("Next") : _("Join"));
      setText(says, door.says);
      box.inputMode = forCode ? "numeric" : "text";
      drawNames(door.names);
    },
  };
}
