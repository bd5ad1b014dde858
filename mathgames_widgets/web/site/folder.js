// Keeps Python's folder in the browser. Each move is one transaction: it takes in what other tabs
// have written, is made, and is stored. So two tabs take turns, and neither loses the other's.

import { answered, database } from "./database.js";

/** @typedef {{path: string, change: number, data: Uint8Array | null}} Kept Removed, it has no data. */
/** @typedef {import("./types.js").Files} Files */
/** @typedef {"" | "full" | "forbidden" | "newer"} Trouble */

export const HOME = "/pupils";

/** @param {string} site Its path, since every site on a host shares the browser's storage. */
export function createFolder(site) {
  const files = database(`mathgames work ${site}`, (made) => made.createIndex("change", "change"));
  /** How each file stood when it was last in step with the store. @type {Map<string, string>} */
  let stamps = new Map();
  let seen = 0;

  /** @param {Files} FS @param {IDBObjectStore} store */
  async function takeIn(FS, store) {
    const since = IDBKeyRange.lowerBound(seen, true);
    for (const { path, change, data } of await answered(store.index("change").getAll(since))) {
      seen = change;
      if (data) stamps.set(path, write(FS, path, data));
      else if (stamps.delete(path) && FS.analyzePath(path).exists) FS.unlink(path);
    }
  }

  /** @param {Files} FS @param {IDBObjectStore} store */
  async function keep(FS, store) {
    const now = new Map(walk(FS, HOME));
    let change = seen;
    for (const path of new Set([...stamps.keys(), ...now.keys()])) {
      if (stamps.get(path) === now.get(path)) continue;
      /** @type {Kept} */
      const kept = { path, change: ++change, data: now.has(path) ? FS.readFile(path) : null };
      store.put(kept, path);
    }
    await new Promise((resolve, reject) => {
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = () => reject(store.transaction.error);
    });
    [stamps, seen] = [now, change];
  }

  return {
    isNew: () =>
      files("readonly")
        .then(async (store) => !(await answered(store.count())))
        .catch(() => false),
    /**
     * What cannot be stored is still played, and is tried again with the next move.
     * @template T @param {Files} FS @param {() => T} job @returns {Promise<[T, Trouble]>}
     */
    async around(FS, job) {
      let store;
      try {
        store = await files("readwrite");
        await takeIn(FS, store);
      } catch (error) {
        const newer = error instanceof DOMException && error.name === "VersionError";
        return [job(), newer ? "newer" : "forbidden"];
      }
      const result = job();
      return keep(FS, store).then(
        () => [result, ""],
        (error) => [result, error?.name === "QuotaExceededError" ? "full" : "forbidden"],
      );
    },
  };
}

/** Returns its stamp. @param {Files} FS @param {string} path @param {Uint8Array | string} data */
export function write(FS, path, data) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, data);
  return stampOf(FS.stat(path));
}

/** @param {ReturnType<Files["stat"]>} stat */
function stampOf({ ino, mtime, size }) {
  return `${ino} ${mtime.getTime()} ${size}`;
}

/** @param {Files} FS @param {string} folder @returns {[string, string][]} */
function walk(FS, folder) {
  const names = FS.readdir(folder).filter((name) => name !== "." && name !== "..");
  return names.flatMap((name) => {
    const [path, stat] = [`${folder}/${name}`, FS.stat(`${folder}/${name}`)];
    return FS.isDir(stat.mode) ? walk(FS, path) : [[path, stampOf(stat)]];
  });
}
