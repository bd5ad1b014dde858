// Puts a file in the browser's downloads.

import { h } from "../parts/dom.js";

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
