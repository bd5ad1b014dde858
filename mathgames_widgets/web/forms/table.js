// A table whose columns are pressed and whose rows are ticked.

import { button, h, keyed, setText } from "../parts/dom.js";
import { _ } from "../words.js";

/** @typedef {import("../protocol.js").TableScene} Table */

/** @type {WeakMap<HTMLElement, (table: Table) => void>} */
const drawers = new WeakMap();

/** @param {(press: string) => void} change */
export function makeTable(change) {
  const [head, body] = [h("tr"), h("tbody")];
  const node = h("div", { class: "mg-sheet" }, h("table", {}, h("thead", {}, head), body));
  /** @typedef {[number, Table["columns"][number] | null]} Column */
  const drawColumns = keyed(
    head,
    (/** @type {Column} */ [place]) => place,
    (current) => {
      const [place, column] = current();
      if (!column) return h("th", {}, _("Pupil"));
      const press = button({ class: "mg-button" }, () => change(`columns ${place}`));
      return h("th", {}, press);
    },
    (cell, [, column]) => {
      if (!column) return;
      setText(cell.children[0], _("Column {n}", { n: column.number }));
      cell.children[0].setAttribute("aria-pressed", String(column.pressed));
    },
  );
  const drawRows = keyed(
    body,
    (/** @type {[number, Table["rows"][number]]} */ [place]) => place,
    (current) => {
      const tick = h("input", { class: "mg-field", type: "checkbox" });
      tick.addEventListener("change", () => change(`rows ${current()[0]}`));
      return h("tr", {}, h("td", {}, tick));
    },
    (row, [, { cells, ticked }]) => {
      const tick = /** @type {HTMLInputElement} */ (row.children[0].children[0]);
      Object.assign(tick, { checked: ticked, ariaLabel: cells.join(" ") });
      while (row.children.length > 1) row.lastChild?.remove();
      row.append(...cells.map((cell) => h("td", {}, cell)));
    },
  );
  drawers.set(node, ({ columns, rows }) => {
    drawColumns([[-1, null], ...columns.entries()]);
    drawRows([...rows.entries()]);
  });
  return node;
}

/** @param {HTMLElement} node @param {string} label @param {Table} table */
export function updateTable(node, label, table) {
  node.children[0].ariaLabel = label;
  drawers.get(node)?.(table);
}
