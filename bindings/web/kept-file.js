// Keeps the visitor's own index in their browser, so that it outlasts a reload.

/** @typedef {{ name: string, bytes: ArrayBuffer }} KeptFile */

const STORE = "files";
const KEY = location.pathname;

/**
 * @template Result
 * @param {(store: IDBObjectStore) => IDBRequest<Result>} ask
 * @returns {Promise<Result>}
 */
function withStore(ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("word-ladder");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, "readwrite");
      const request = ask(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/** @returns {Promise<KeptFile | undefined>} */
export function keptFile() {
  return withStore((store) => store.get(KEY)).catch(() => undefined);
}

/**
 * Replaces the kept file, and says whether the browser allowed it.
 * @param {KeptFile | undefined} file
 */
export function keepFile(file) {
  return withStore((store) => store.put(file, KEY)).then(
    () => true,
    () => false,
  );
}
