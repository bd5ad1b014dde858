// IndexedDB, which unlike a service worker's cache is there over plain http too.

/** A browser refuses to open a database of a later version, and leaves it as it is. */
const VERSION = 1;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function answered(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Gives the function that gives its one store. Safari closes a database while a tablet sleeps.
 * @param {string} name
 * @param {(made: IDBObjectStore) => void} [prepare]
 */
export function database(name, prepare = () => {}) {
  /** @type {IDBDatabase | null} */
  let open = null;
  return async (/** @type {IDBTransactionMode} */ mode) => {
    if (!open) {
      const request = indexedDB.open(name, VERSION);
      request.onupgradeneeded = () => prepare(request.result.createObjectStore("kept"));
      open = await answered(request);
      open.onclose = open.onversionchange = () => {
        open?.close();
        open = null;
      };
    }
    return open.transaction("kept", mode).objectStore("kept");
  };
}
