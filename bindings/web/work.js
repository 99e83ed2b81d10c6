// The maker's work, which is saved after every change.

import { recall, remember } from "./storage.js";

/** @typedef {import("./link.js").Made} Made */

/**
 * @type {{ draft: Made | undefined, editing: number | undefined, puzzles: Made[], fields: Record<string, string> }}
 * `editing` is the position of the collected puzzle that the draft will replace. `fields` has the
 * values of the forms' fields, by their ids.
 */
export const work = { draft: undefined, editing: undefined, puzzles: [], fields: {} };

export function loadWork() {
  const [saved] = recall("make");
  if (saved) Object.assign(work, { draft: undefined, editing: undefined }, saved);
}

/** Says whether the browser allowed it. */
export function saveWork() {
  return remember("make", work);
}
