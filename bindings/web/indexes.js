// Where indexes come from: the visitor's own file, or the site's English ones.
//
// Words of different lengths never meet, so English has an index for each length, and a visitor
// downloads only the one in use.

import { Index } from "./engine/index.js";

/** @typedef {{ index: Index, info: ReturnType<Index["info"]>, isOwn: boolean }} Opened */

/** The site has an index for each length below this, and one for all the longer words. */
const LONGEST = 15;

/** @type {Map<number, Opened>} */
const english = new Map();
/** @type {Opened | undefined} */
let own;

/**
 * @param {Blob | Response} source
 * @param {boolean} isOwn
 * @returns {Promise<Opened>}
 */
async function open(source, isOwn) {
  const index = new Index(await source.arrayBuffer());
  return { index, info: index.info(), isOwn };
}

/**
 * Uses the file from now on. If it is no sound index, this throws and changes nothing.
 * @param {File} file
 */
export async function useFile(file) {
  own = await open(file, true);
  own.info.name ||= file.name;
}

/** @param {number} letters */
export async function indexFor(letters) {
  letters = Math.min(Math.max(letters, 1), LONGEST);
  let opened = own ?? english.get(letters);
  if (!opened) {
    const response = await fetch(`english/${letters}.bin`);
    if (!response.ok) throw new Error(`The words could not be loaded (${response.status}).`);
    opened = await open(response, false);
    english.set(letters, opened);
  }
  return opened;
}
