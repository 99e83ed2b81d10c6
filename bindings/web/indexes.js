// Where indexes come from: the visitor's own file, or the site's.
//
// Words of different lengths never meet, so English has an index for each length, and a visitor
// downloads only the one in use.

import { Index, init } from "./engine/index.js";
import { keepFile, keptFile, setAside } from "./kept-file.js";
import { HAS_ONE_INDEX } from "./site.js";
import { Worded } from "./trouble.js";
import { t } from "./wording.js";

/**
 * @typedef {object} Opened
 * @property {Index} index
 * @property {ArrayBuffer} bytes
 * @property {string} id what its games are saved under
 * @property {ReturnType<Index["info"]>} info
 * @property {"site" | "kept" | "unkept"} origin the site, or a visitor's file that will outlast a reload or not
 */

/** The site has an index for each length below this, and one for all the longer words. */
const LONGEST = 15;

/** A failure that may pass, such as being offline. */
export class DownloadError extends Worded {
  message = t("The words could not be loaded. Check your connection, and try again.");
}

/** @type {Map<string, Promise<Opened>>} */
const downloads = new Map();
/** @type {Promise<void> | undefined} */
let starting;
/** Counts the visitor's choices of index, so that a slow one can tell that it has been overtaken. */
let choices = 0;

export const visitor = {
  /** Whether their own index is kept but not in use. */
  isPaused: false,
  /** The name of a kept file that would not open. */
  setAside: "",
  /** @type {Opened | undefined} */
  own: undefined,
};

/**
 * A number that tells two files of one name apart: their FNV-1a hash.
 * @param {ArrayBuffer} bytes
 */
function fingerprint(bytes) {
  let hash = 0x811c9dc5;
  for (const byte of new Uint8Array(bytes)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}

/**
 * Whether a file is an index, even a damaged one.
 * @param {ArrayBuffer} bytes
 */
export function isIndex(bytes) {
  try {
    new Index(bytes.slice(0, 64)).free();
    return true;
  } catch (error) {
    return bytes.byteLength > 0 && !/not a word-ladder index/.test(String(error));
  }
}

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
    info.name ||= name;
    const id = origin === "site" ? info.name : `#${fingerprint(bytes)}`;
    return { index, bytes, id, info, origin };
  } catch (error) {
    index.free();
    throw error;
  }
}

/** @param {import("./kept-file.js").KeptFile} kept */
async function openKept(kept) {
  try {
    visitor.own = open(kept.bytes, "kept", kept.name);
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
 * Uses the index that `prepare` gives from now on, unless the visitor makes another choice first.
 * If it is not sound, this throws and changes nothing.
 * @template {import("./kept-file.js").KeptFile} Prepared
 * @param {() => Promise<Prepared>} prepare
 */
export async function useWords(prepare) {
  const choice = ++choices;
  await start();
  const file = await prepare();
  if (choice !== choices) return undefined;
  const own = open(file.bytes, "kept", file.name);
  Object.assign(visitor, { own, isPaused: false, setAside: "" });
  // The browser stores files in the order in which it is asked to.
  if (!(await keepFile({ name: file.name, bytes: file.bytes })) && choice === choices) {
    own.origin = "unkept";
    await keepFile(undefined);
  }
  return file;
}

export async function useSiteWords() {
  choices++;
  visitor.own = undefined;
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
  return visitor.own && !visitor.isPaused ? visitor.own : siteIndex(letters);
}

/** @param {number} [letters] */
export function siteIndex(letters) {
  const length = letters === undefined ? "all" : Math.min(Math.max(letters, 1), LONGEST);
  const path = HAS_ONE_INDEX ? "words.bin" : `english/${length}.bin`;
  const opening = downloads.get(path) ?? download(path);
  downloads.set(path, opening);
  return opening;
}
