// The fields of a teacher's form.

import { button, focusIn, h, setText, setWords } from "../parts/dom.js";
import { _ } from "../words.js";
import { makeTable, updateTable } from "./table.js";
import { makeTile, updateTile } from "./tile.js";

/** @typedef {import("../protocol.js").FieldScene} Field */
/** @typedef {string | number | boolean | null | File[]} Value */

/** @param {Field} field @param {(value: Value) => void} change */
export function makeField({ kind }, change) {
  if (kind === "words") return h("p", { class: "mg-words" });
  if (kind === "link") return h("a", { class: "mg-button", target: "_blank", rel: "noreferrer" });
  if (kind === "pupil") return makeTile(() => change(null));
  if (kind === "table") return makeTable(change);
  if (kind === "button" || kind === "main" || kind === "tab") {
    const look = { class: kind === "main" ? "mg-button mg-main" : "mg-button" };
    return button(look, (event) => event.detail > 1 || change(null));
  }
  return h("label", { "data-kind": kind }, h("span"), controlFor(kind, change));
}

/** @param {Field["kind"]} kind @param {(value: Value) => void} change */
function controlFor(kind, change) {
  if (kind === "choice") {
    const list = h("select", { class: "mg-field" });
    list.addEventListener("change", () => change(list.selectedIndex));
    return list;
  }
  if (kind === "tick") {
    const tick = h("input", { class: "mg-field", type: "checkbox" });
    tick.addEventListener("change", () => change(tick.checked));
    return tick;
  }
  if (kind === "file" || kind === "files") {
    const chooser = h("input", { class: "mg-field", type: "file" });
    chooser.multiple = kind === "files";
    chooser.addEventListener("change", () => change([...(chooser.files ?? [])]));
    return chooser;
  }
  const box = h(kind === "lines" ? "textarea" : "input", {
    class: "mg-field",
    spellcheck: "false",
  });
  if (kind === "number") Object.assign(box, { inputMode: "decimal", placeholder: _("usual") });
  // JupyterLab cancels the line break of any Enter that it hears from a cell.
  /** @type {HTMLElement} */ (box).addEventListener("keydown", (event) => {
    if (event.key === "Enter") event.stopPropagation();
  });
  box.addEventListener("input", () => change(box.value));
  return box;
}

/** @param {HTMLElement} node @param {Field} field */
export function updateField(node, { kind, label, value, options }) {
  if (value && typeof value === "object") return updateTable(node, label, value);
  if (kind === "words") return setWords(node, label);
  setText(node.children[0] ?? node, label);
  if (kind === "pupil") return updateTile(node, `${value}`, options);
  if (kind === "link") return node.setAttribute("href", `${value}`);
  if (kind === "tab") return node.setAttribute("aria-pressed", String(Boolean(value)));
  const control = /** @type {HTMLInputElement & HTMLSelectElement} */ (node.children[1]);
  if (kind === "choice") {
    if (control.textContent !== options.join("")) {
      control.replaceChildren(...options.map((option) => h("option", {}, option)));
    }
    // Setting it would close a list that is open, on a form that changes by itself.
    if (control.dataset.at !== `${value} ${options}` || !focusIn(control))
      control.selectedIndex = Number(value);
    control.dataset.at = `${value} ${options}`;
  } else if (kind === "tick") control.checked = Boolean(value);
  // Python's copy may be a few keys behind.
  else if (typeof value === "string" && !focusIn(control)) control.value = value;
}
