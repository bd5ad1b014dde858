// The screen that takes a board's place until it knows who is here: names, or games, to press.

import { button, h, setText } from "../parts/dom.js";
import { withWhat } from "../parts/panel.js";
import { _ } from "../words.js";
import { namesToPress } from "./names.js";

/** @typedef {import("../protocol.js").WhoIsHere} Asking */

/** @param {(message: import("../protocol.js").Message) => void} send */
export function createWhoIsHere(send) {
  const [prompt, tip] = [h("p", { class: "mg-who-prompt" }), h("p")];
  let picks = namesToPress([]);
  const box = h("input", {
    class: "mg-field",
    type: "text",
    maxlength: "100",
    autocomplete: "off",
    autocapitalize: "words",
    placeholder: _("First and last name"),
  });
  const label = h("label", {}, h("b", {}, _("What is your name?")), box);
  const buttons = h("div");
  const notice = h("p", { class: "mg-who-notice" });
  const element = h(
    "div",
    { class: "mg-who-is-here", hidden: "" },
    h("div", { class: "mg-who-felt" }, prompt, tip, picks, notice),
    h("div", { class: "mg-who-foot" }, label, buttons),
  );
  /** @type {Asking | null} */
  let drawn = null;

  /** @param {import("../protocol.js").Action} action @param {MouseEvent} [click] */
  function act(action, click) {
    if (click && click.detail > 1) return; // the second half of a press on the screen before
    send(action.fill ? withWhat(action.send, box.value) : action.send);
  }

  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing && drawn) act(drawn.actions[0]);
  });
  // The board's own keys, such as its buzzers, are not for this screen.
  element.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
  });

  return {
    element,
    /** @param {string} refusal */
    words: (refusal) => refusal || `${prompt.textContent} ${tip.textContent}`.trim(),
    /** @param {Asking | null} asking @param {string} refusal */
    draw(asking, refusal) {
      element.hidden = !asking;
      setText(notice, refusal);
      if (JSON.stringify(asking) === JSON.stringify(drawn)) return;
      if (!drawn) box.value = "";
      drawn = asking;
      setText(prompt, asking?.prompt ?? "");
      setText(tip, asking?.tip ?? "");
      label.hidden = !asking?.box;
      const before = picks;
      picks = namesToPress(
        (asking?.picks ?? []).map(({ action, shown, detail }) => ({
          ...{ shown, detail, label: [action.label, detail].filter(Boolean).join(". ") },
          press: (click) => act(action, click),
        })),
      );
      before.replaceWith(picks);
      buttons.replaceChildren(
        ...(asking?.actions ?? []).map((action) => {
          const look = { class: `mg-button${action.main ? " mg-main" : ""}` };
          return button(look, (click) => act(action, click), action.label);
        }),
      );
    },
  };
}
