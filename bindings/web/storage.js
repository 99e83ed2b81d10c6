// What the page keeps in the browser's local storage. A browser that allows none is not an error.

/** A site has one folder but two addresses, and the first release kept them apart. */
const FOLDER = location.pathname.replace(/index\.html$/, "");
export const ADDRESSES = [FOLDER, `${FOLDER}index.html`];

/**
 * Everything that was stored under `name`, at either address.
 * @param {string} name
 * @returns {any[]}
 */
export function recall(name) {
  return ADDRESSES.flatMap((address) => {
    try {
      return [JSON.parse(localStorage[`word-ladder ${address} ${name}`])].filter(Boolean);
    } catch {
      return [];
    }
  });
}

/**
 * Says whether the browser allowed it.
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage[`word-ladder ${FOLDER} ${name}`] = JSON.stringify(value);
    return true;
  } catch {
    return false;
  }
}
