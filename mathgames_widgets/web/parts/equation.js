// A row of pieces that is read as one line, so it shrinks and never wraps.

/** @param {HTMLElement} row @param {string[]} faces */
export function keepToOneLine(row, faces) {
  const length = faces.reduce((sum, face) => sum + Math.max(1, face.length * 0.34), 0);
  row.classList.add("mg-equation");
  row.style.setProperty("--mg-length", `${Math.max(1, length)}`);
}
