// What Make's parts share: the indexes in use, the floating message, and the way to redraw.

import { change } from "./sheet.js";

/** @typedef {import("./indexes.js").Opened} Opened */

/** `make.js` fills this in before it draws anything. */
export const desk = {
  opened: /** @type {Opened} */ ({}),
  phonics: /** @type {Opened} */ ({}),
  /** @type {unknown} it floats at the foot of the window */
  message: undefined,
  draw() {},
};

/** @param {import("./sheet.js").Puzzle} puzzle */
export const openedFor = ({ taught }) => (taught === undefined ? desk.opened : desk.phonics);

/** @param {unknown} message */
export function say(message) {
  desk.message = message;
  desk.draw();
}

/**
 * Changes the sheet, and redraws.
 * @param {() => void} mutate
 * @param {string} [field] a run of typing in one field is undone as one change
 */
export function edit(mutate, field) {
  change(mutate, field).then(desk.draw);
  say(undefined);
}
