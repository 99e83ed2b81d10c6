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
 * The names of all that is stored under a name that begins with `prefix`, less that prefix.
 * @param {string} prefix
 */
export function namesAfter(prefix) {
  try {
    const starts = ADDRESSES.map((address) => `word-ladder ${address} ${prefix}`);
    const names = Object.keys(localStorage).flatMap((key) =>
      starts.filter((start) => key.startsWith(start)).map((start) => key.slice(start.length)),
    );
    return [...new Set(names)];
  } catch {
    return [];
  }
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

/** @type {Promise<boolean> | undefined} */
let promised;

/**
 * Asks the browser not to clear what is stored, as Safari does after a week without a visit, and
 * says whether it agreed. Firefox asks the visitor, so call this only once they have something to lose.
 */
export function askToKeep() {
  promised ??= (async () => navigator.storage.persist())().catch(() => false);
  return promised;
}
