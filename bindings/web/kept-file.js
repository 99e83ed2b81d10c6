// Keeps the visitor's own index in their browser, so that it outlasts a reload.

import { ADDRESSES } from "./storage.js";

/** @typedef {{ name: string, bytes: ArrayBuffer }} NamedBytes */
/** @typedef {NamedBytes & { choice?: import("./choice.js").Choice }} KeptFile an index, with what it was made from */

const STORE = "files";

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
export async function keptFile() {
  const get = (/** @type {string} */ key) =>
    withStore((store) => store.get(key)).catch(() => undefined);
  return (await get(ADDRESSES[0])) ?? get(ADDRESSES[1]);
}

/**
 * Replaces the kept file, and says whether the browser allowed it.
 * @param {KeptFile | undefined} file
 */
export function keepFile(file) {
  return withStore((store) => {
    store.delete(ADDRESSES[1]);
    return store.put(file, ADDRESSES[0]);
  }).then(
    () => true,
    () => false,
  );
}

const EARLIER = `${ADDRESSES[0]} earlier`;
const MOST_EARLIER = 5;

/**
 * The files that were in use before, the latest first.
 * @returns {Promise<KeptFile[]>}
 */
export async function earlierFiles() {
  return (await withStore((store) => store.get(EARLIER)).catch(() => undefined)) ?? [];
}

/** @param {KeptFile[]} files */
export async function keepEarlierFiles(files) {
  await withStore((store) => store.put(files.slice(0, MOST_EARLIER), EARLIER)).catch(() => {});
}

/**
 * Stops using a kept file that no longer opens. Its bytes stay in the browser, under another key.
 * @param {KeptFile} file
 */
export async function setAside(file) {
  await withStore((store) => store.put(file, `${ADDRESSES[0]} set aside`)).catch(() => undefined);
  await keepFile(undefined);
}
