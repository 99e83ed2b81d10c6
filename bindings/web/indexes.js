// Where indexes come from: the visitor's own file, or the site's.
//
// Words of different lengths never meet, so English has an index for each length, and a visitor
// downloads only the one in use.

import { carried } from "./dom.js";
import { Index, init } from "./engine/index.js";
import { keptFile, setAside } from "./kept-file.js";
import { HAS_ONE_INDEX } from "./site.js";
import { recall } from "./storage.js";
import { Worded, codeOf } from "./trouble.js";
import { t } from "./wording.js";

/**
 * @typedef {object} Opened
 * @property {Index} index
 * @property {ArrayBuffer} bytes
 * @property {string} id what its games are saved under
 * @property {ReturnType<Index["info"]>} info
 * @property {"site" | "kept" | "unkept"} origin the site, or a visitor's file that will outlast a reload or not
 * @property {import("./choice.js").Choice} [choice] what a visitor's index was made from
 * @property {boolean} [hasOtherMoves] whether it is the site's words under the visitor's moves
 */

export const MOVES = ["change", "add-remove", "anagram", "two-letters"];

/** An everyday word has at least this Zipf value, as in the library. */
export const EVERYDAY_ZIPF = 3;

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
export function fingerprint(bytes) {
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
    return bytes.byteLength > 0 && codeOf(error) !== "not_an_index";
  }
}

/**
 * @param {ArrayBuffer} bytes
 * @param {Opened["origin"]} origin
 * @param {string} name for an index that has none
 * @returns {Opened}
 */
export function open(bytes, origin, name) {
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
    visitor.own = { ...open(kept.bytes, "kept", kept.name), choice: kept.choice };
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

/** The visitor's own index, if it is in use. */
export const ownInUse = () => (visitor.isPaused ? undefined : visitor.own);

/**
 * Takes the moves for the site's words from an address, or else from the visitor's last choice.
 * @param {URLSearchParams} parameters
 */
export function takeMoves(parameters) {
  const asked = String(parameters.get("moves") ?? recall("moves")[0] ?? "").split(",");
  carried.moves = ownInUse() ? "" : MOVES.filter((move) => asked.includes(move)).join();
}

/**
 * Each index is made once, unless that fails.
 * @param {string} name
 * @param {() => Promise<Opened>} make
 */
function once(name, make) {
  const opening = downloads.get(name) ?? make();
  downloads.set(name, opening);
  opening.catch(() => downloads.delete(name));
  return opening;
}

/** @param {string} path */
export function download(path) {
  return once(path, async () => {
    try {
      const response = await fetch(path);
      if (!response.ok) throw new Error(response.statusText);
      return open(await response.arrayBuffer(), "site", "This site's words");
    } catch (cause) {
      throw new DownloadError(undefined, { cause });
    }
  });
}

/** @param {number} [letters] without it, the index has every length, and the clues and pairs */
export async function indexFor(letters) {
  return ownInUse() ?? (carried.moves ? siteIndexUnder(carried.moves) : siteIndex(letters));
}

/** @param {number} [letters] */
export function siteIndex(letters) {
  const length = letters === undefined ? "all" : Math.min(Math.max(letters, 1), LONGEST);
  return download(HAS_ONE_INDEX ? "words.bin" : `english/${length}.bin`);
}

/**
 * Its games are saved apart, so those under the site's own moves are left as they are.
 * @param {string} moves
 */
export function siteIndexUnder(moves) {
  return once(moves, async () => {
    const [{ bytes, info }, { inWorker }] = await Promise.all([
      siteIndex(),
      import("./in-worker.js"),
    ]);
    const { result } = await inWorker(
      "compile",
      { name: info.name, bytes },
      { moves, tableBudget: 0 },
    );
    return {
      ...open(result.buffer, "site", info.name),
      id: `${moves}: ${info.name}`,
      hasOtherMoves: true,
    };
  });
}
