// A child's own map: a row of tiles for each strand, which fill as the skills are learnt.

import { button, h, maths, svg } from "../parts/dom.js";
import { createPages } from "../parts/pages.js";
import { roving } from "../parts/roving.js";
import { _ } from "../words.js";

/** @typedef {import("../protocol.js").Tile} Tile */

/** What fills each standing's ring. A star takes the place of a full one. @type {Record<string, string>} */
const FILLS = {
  secure: "M12 1l3.3 7.2 7.7.9-5.7 5.3 1.5 7.6-6.8-3.9-6.8 3.9 1.5-7.6L1 9.1l7.7-.9z",
  nearly: "M12 12V3a9 9 0 1 1-9 9z",
  not_yet: "M12 12V3a9 9 0 0 1 9 9z",
};

/** @param {string} standing */
function mark(standing) {
  return svg(
    "svg",
    { class: "mg-icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    standing === "secure" ? "" : svg("circle", { cx: 12, cy: 12, r: 9 }),
    standing in FILLS ? svg("path", { d: FILLS[standing] }) : "",
  );
}

/** @param {import("../types.js").PanelTools} panel */
export function createSkillMap(panel) {
  const strands = h("ul", { "aria-label": _("Your skills") });
  const pages = createPages(strands, 1);
  const key = h("p", { class: "mg-map-key", "aria-hidden": "true" });
  const element = h("div", { class: "mg-map" }, pages.element, key);
  let drawn = "";

  /** @param {Tile} tile */
  function createTile({ title, like, standing, press }) {
    return button(
      { class: "mg-piece mg-skill", "data-standing": standing, "aria-label": press.label, title },
      () => panel.send(press.send),
      h(
        "b",
        {},
        mark(standing),
        h("span", { class: like.length >= 10 ? "mg-long" : "" }, ...maths(like)),
      ),
      h("small", {}, title),
    );
  }

  /** @param {import("../protocol.js").StrandRow} strand */
  function createRow({ title, tiles }) {
    const row = h("div", { role: "group", "aria-label": title }, ...tiles.map(createTile));
    roving(row)();
    return h("li", {}, h("b", { "aria-hidden": "true" }, title), row);
  }

  /** @param {import("../protocol.js").SkillMap | null} map */
  function draw(map) {
    element.hidden = !map;
    if (drawn === JSON.stringify(map)) return; // so that a tile keeps the focus
    drawn = JSON.stringify(map);
    strands.replaceChildren(...(map?.strands ?? []).map(createRow));
    key.replaceChildren(
      ...Object.entries(map?.key ?? {}).map(([standing, label]) =>
        h("span", { "data-standing": standing }, mark(standing), label),
      ),
    );
    pages.show(0);
  }

  return { element, pages, draw };
}
