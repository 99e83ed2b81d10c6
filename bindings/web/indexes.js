// Where indexes come from: the visitor's own file, or the site's.
//
// Words of different lengths never meet, so English has an index for each length, and a visitor
// downloads only the one in use.

import { Index, init } from "./engine/index.js";
import { keepFile, keptFile, setAside } from "./kept-file.js";
import { HAS_ONE_INDEX } from "./site.js";
import { t } from "./wording.js";

/**
 * @typedef {object} Opened
 * @property {Index} index
 * @property {ReturnType<Index["info"]>} info
 * @property {"site" | "kept" | "unkept"} origin the site, or a visitor's file that will outlast a reload or not
 */

/** The site has an index for each length below this, and one for all the longer words. */
const LONGEST = 15;

/** A failure that may pass, such as being offline. */
export class DownloadError extends Error {
  message = t("The words could not be loaded. Check your connection, and try again.");
}

/** @type {Map<string, Promise<Opened>>} */
const downloads = new Map();
/** @type {Opened | undefined} */
let own;
/** @type {Promise<void> | undefined} */
let starting;
/** Counts the visitor's choices of index, so that a slow one can tell that it has been overtaken. */
let choices = 0;

export const visitor = {
  /** Whether their own index is kept but not in use. */
  isPaused: false,
  /** The name of a kept file that would not open. */
  setAside: "",
  get ownName() {
    return own?.info.name;
  },
};

/**
 * @param {ArrayBuffer} bytes
 * @param {Opened["origin"]} origin
 * @param {string} name for an index that has none
 * @returns {Opened}
 */
function open(bytes, origin, name) {
  const index = new Index(bytes);
  try {
    index.checkChecksums();
    const info = index.info();
    return { index, info: { ...info, name: info.name || name }, origin };
  } catch (error) {
    index.free();
    throw error;
  }
}

/** @param {import("./kept-file.js").KeptFile} kept */
async function openKept(kept) {
  try {
    own = open(kept.bytes, "kept", kept.name);
  } catch {
    visitor.setAside = kept.name;
    await setAside(kept);
  }
}

/** Loads the engine and any file kept from an earlier visit. After a failure it tries afresh. */
export function start() {
  starting ??= Promise.all([keptFile(), init()])
    .then(([kept]) => kept && openKept(kept))
    .catch(() => {
      starting = undefined;
      throw new DownloadError();
    });
  return starting;
}

/**
 * Uses the file from now on. If it is no sound index, this throws and changes nothing.
 * @param {File} file
 */
export async function useFile(file) {
  const choice = ++choices;
  await start();
  const bytes = await file.arrayBuffer();
  if (choice !== choices) return;
  const opened = open(bytes, "kept", file.name);
  own = opened;
  Object.assign(visitor, { isPaused: false, setAside: "" });
  // The browser stores files in the order in which it is asked to.
  if (!(await keepFile({ name: file.name, bytes })) && choice === choices) {
    opened.origin = "unkept";
    await keepFile(undefined);
  }
}

export async function useSiteWords() {
  choices++;
  own = undefined;
  await keepFile(undefined);
}

/** @param {string} path */
async function download(path) {
  try {
    const response = await fetch(path);
    if (!response.ok) throw new Error(response.statusText);
    return open(await response.arrayBuffer(), "site", "This site's words");
  } catch (cause) {
    downloads.delete(path);
    throw new DownloadError(undefined, { cause });
  }
}

/** @param {number} [letters] without it, the index has every length, and the clues and pairs */
export async function indexFor(letters) {
  if (own && !visitor.isPaused) return own;
  const length = letters === undefined ? "all" : Math.min(Math.max(letters, 1), LONGEST);
  const path = HAS_ONE_INDEX ? "words.bin" : `english/${length}.bin`;
  const opening = downloads.get(path) ?? download(path);
  downloads.set(path, opening);
  return opening;
}
