// What the site kept while its pages were JupyterLite's. It is copied once, and left as it is.

import { answered } from "./database.js";

/** @typedef {[path: string, data: Uint8Array | string]} Found */

/** Homework lay in localStorage, which only a page can read. @returns {Found[]} */
export function earlierHomework() {
  try {
    return Object.entries(localStorage).flatMap(([key, text], n) => {
      const sheet = /^mathgames ([0-9a-z]{1,12}) ./.exec(key)?.[1];
      return sheet && text.startsWith("{") ? [[`homework/${sheet} (kept ${n}).json`, text]] : [];
    });
  } catch {
    return [];
  }
}

/**
 * Each notebook had a folder of its own, in a database of the same name.
 * @param {string} site
 * @param {Record<string, string>} folders Where each notebook's files go now.
 * @returns {Promise<Found[]>}
 */
export async function earlierFiles(site, folders) {
  // Trying to open them all is slow, but older Firefoxes cannot list them.
  const there = (await indexedDB.databases?.())?.map(({ name }) => name);
  const each = Object.entries(folders).map(async ([notebook, folder]) => {
    const name = `/saved${site}mathgames/ours/${notebook}`;
    if (there && !there.includes(name)) return [];
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => request.transaction?.abort(); // there is none, so make none
    const old = await answered(request).catch(() => null);
    if (!old) return [];
    const store = old.transaction("FILE_DATA").objectStore("FILE_DATA");
    const [paths, kept] = await Promise.all([
      answered(store.getAllKeys()),
      answered(store.getAll()),
    ]);
    old.close();
    /** @type {Found[]} */
    const found = paths.map((path, n) => [folder + `${path}`.slice(name.length), kept[n].contents]);
    return found.filter(([, data]) => data);
  });
  return (await Promise.all(each)).flat();
}
