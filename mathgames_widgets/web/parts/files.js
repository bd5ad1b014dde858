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

/**
 * An unseen input, which a button clicks to ask for a JSON file.
 * @param {() => number} mostBytes No more of the file is read.
 * @param {(name: string, data: string) => void} chosen Is given its bytes in base 64.
 */
export function createPicker(mostBytes, chosen) {
  const picker = h("input", { type: "file", accept: ".json", hidden: "" });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    chosen(file.name, await encoded(file.slice(0, mostBytes())).catch(() => ""));
    picker.value = ""; // or the same file could not be chosen twice
  });
  return picker;
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
