// Where a host may forget the work, the child carries it from day to day in the file from Hand in.

import { button, h, icon } from "../parts/dom.js";
import { createPicker } from "../parts/files.js";
import { _ } from "../words.js";

// More than a full sheet's answers, and less than Jupyter lets through in one message.
const MOST_BYTES = 5_000_000;

/** @param {import("../types.js").PanelTools["send"]} send */
export function createCarrying(send) {
  const picker = createPicker(
    () => MOST_BYTES,
    (name, data) => send({ do: "bring", name, data }),
  );
  const up = icon("M12 15V3M7 8l5-5 5 5M4 20h16");
  const bring = button({}, () => picker.click(), up, _("Bring my work here"));
  const words = h("p", {}, _("Before you stop, press Hand in to keep your answers."));
  return h("div", { class: "mg-carrying" }, words, bring, picker);
}
