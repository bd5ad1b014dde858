// Puts the controls' own sentences into the viewer's language. All others come in the scene.

/** By their English. @type {Record<string, string>} */
let catalogue = {};

/** @param {Record<string, string>} controls */
export function speak(controls) {
  catalogue = controls;
}

/** @param {string} english @param {Record<string, string | number>} [gaps] */
export function _(english, gaps = {}) {
  return (catalogue[english] ?? english).replace(/\{(\w+)\}/g, (__, gap) => `${gaps[gap]}`);
}

/**
 * Mathematics as it is read aloud; screen readers skip many of the signs.
 * @param {string} text
 */
export function spoken(text) {
  /** @type {Record<string, string>} */
  const said = {
    "+": _("plus"),
    "−": _("minus"),
    "×": _("times"),
    "÷": _("divided by"),
    "=": _("equals"),
    "<": _("is less than"),
    ">": _("is greater than"),
    "≤": _("is less than or equal to"),
    "≥": _("is greater than or equal to"),
    "⁄": _("over"),
    "□": _("blank"),
    "★": _("star"),
    "→": _("then"),
    "(": _("open bracket"),
    ")": _("close bracket"),
  };
  return text
    .replace(/(\d+) (\d+⁄\d+)/g, (__, wholes, part) => _("{wholes} and {part}", { wholes, part }))
    .replace(/(?<![\d)])−(\d+)/g, (__, number) => _("negative {number}", { number }))
    .replace(/./g, (sign) => (said[sign] ? ` ${said[sign]} ` : sign))
    .replace(/\s+/g, " ")
    .replace(/ (?=[.,:!?])/g, "")
    .trim();
}
