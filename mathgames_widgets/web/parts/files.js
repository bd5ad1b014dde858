// Files that come from the device, and go to its downloads.
import { h } from "./dom.js";

/** @param {Blob} file @returns {Promise<string>} Its bytes in base 64. */
export function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split("base64,")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
