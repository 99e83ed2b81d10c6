// The one state of the words in use. Every control changes it, and the newest change wins.

import { compileChoice } from "./choice.js";
import { address, carried } from "./dom.js";
import {
  MOVES,
  fingerprint,
  open,
  ownInUse,
  siteIndex,
  siteIndexUnder,
  start,
  visitor,
} from "./indexes.js";
import { earlierFiles, keepEarlierFiles, keepFile } from "./kept-file.js";
import { remember } from "./storage.js";
import { codeOf } from "./trouble.js";

/**
 * @typedef {import("./choice.js").Choice} Choice
 * @typedef {import("./kept-file.js").KeptFile} KeptFile
 * @typedef {Omit<Choice, "source"> & { name: string, source?: Promise<Choice["source"]> }} Wanted
 *   A choice whose file may still be being read. With no source, it is the site's words.
 */

/** After one of these errors the choice stands, since another control can settle it. */
const DOUBTS = ["which_sheet", "which_column", "needs_language"];
const FRESH = { sheets: [], columns: [], offered: {}, language: "", moves: undefined };

export const state = {
  /** @type {Wanted} */
  wanted: { ...FRESH, name: "", earlierMoves: ["change"] },
  isBusy: false,
  /** @type {{ error: unknown, name: string } | { warnings: string[] } | undefined} of the newest change */
  outcome: undefined,
  /** @type {KeptFile[]} */
  earlier: [],
};

/** Counts the changes, so that a slow one can tell that it has been overtaken. */
let latest = 0;
/** The source of the visitor's index, as `state.wanted` has it. @type {Wanted["source"]} */
let sourceInUse;
let siteMoves = ["change"];

/** The moves that are ticked. */
export const wantedMoves = () => state.wanted.moves ?? state.wanted.earlierMoves;

/**
 * Earlier releases kept only the index, which is then its own source.
 * @param {KeptFile} kept
 * @returns {Wanted}
 */
function wantedFor({ name, bytes, choice }) {
  const source = Promise.resolve(choice?.source ?? { name, bytes });
  return { ...FRESH, earlierMoves: ["change"], ...choice, name, source };
}

/** Makes the state say what is in use. */
function reset() {
  const own = ownInUse();
  const earlierMoves = own?.info.moves ?? (carried.moves ? carried.moves.split(",") : siteMoves);
  state.wanted = {
    ...(own ? wantedFor({ ...own, name: own.info.name }) : { ...FRESH, name: "" }),
    earlierMoves,
  };
  sourceInUse = state.wanted.source;
}

/** Brings the state up to date with the page, unless a change is under way. */
export async function refresh() {
  await start();
  const before = latest;
  const [earlier, site] = await Promise.all([earlierFiles(), siteIndex(4).catch(() => undefined)]);
  [state.earlier, siteMoves] = [earlier, site?.info.moves ?? siteMoves];
  if (state.isBusy || latest !== before) return;
  state.outcome = undefined;
  reset();
}

/**
 * Changes the state, and puts it in use. It says whether the page now has other words.
 * @param {Partial<Wanted>} update
 * @param {ArrayBuffer} [compiled] the index, if it has been made before
 */
export async function change(update, compiled) {
  const [turn, wanted] = [++latest, { ...state.wanted, ...update }];
  Object.assign(state, { wanted, isBusy: true, outcome: undefined });
  try {
    await start();
    const { use, warnings } = await prepare(wanted, compiled);
    if (turn !== latest) return false;
    await use();
    if (turn === latest) Object.assign(state, { isBusy: false, outcome: { warnings } });
    return true;
  } catch (error) {
    if (turn !== latest) return false;
    Object.assign(state, { isBusy: false, outcome: { error, name: wanted.name } });
    const [code, { candidates }] = [codeOf(error) ?? "", Object(error)];
    if (!DOUBTS.includes(code)) reset();
    if (code === "which_sheet") wanted.offered = { sheets: candidates };
    if (code === "which_column") wanted.offered = { ...wanted.offered, columns: candidates };
    return false;
  }
}

/**
 * Does the slow work, and changes nothing until `use` is called.
 * @param {Wanted} wanted
 * @param {ArrayBuffer} [compiled]
 */
async function prepare({ name, source, ...rest }, compiled) {
  if (!source) {
    const asked = (rest.moves ?? rest.earlierMoves).join();
    const moves = asked === siteMoves.join() ? "" : asked;
    if (moves) await siteIndexUnder(moves);
    const use = async () => {
      remember("moves", moves);
      carryInAddress(moves);
      if (ownInUse()) await replaceOwn(undefined, true);
      sourceInUse = undefined;
    };
    return { use, warnings: [] };
  }
  const choice = { ...rest, source: await source };
  const { bytes, warnings } = compiled
    ? { bytes: compiled, warnings: [] }
    : await compileChoice(choice);
  const own = { ...open(bytes, "kept", name), choice };
  const use = async () => {
    const isAnotherSource = source !== sourceInUse;
    [sourceInUse, state.wanted.earlierMoves] = [source, own.info.moves];
    carryInAddress("");
    await replaceOwn(own, isAnotherSource);
  };
  return { use, warnings };
}

/** @param {string} moves */
function carryInAddress(moves) {
  const [mode = "play", query] = location.hash.slice(1).split("?");
  carried.moves = moves;
  const view = /** @type {"play"} */ (mode || "play");
  history.replaceState(null, "", address(view, new URLSearchParams(query)));
}

/**
 * @param {import("./indexes.js").Opened | undefined} own
 * @param {boolean} keepsOld whether the index that it replaces can be had back
 */
async function replaceOwn(own, keepsOld) {
  const asKept = (/** @type {import("./indexes.js").Opened} */ { info, bytes, choice }) => ({
    name: info.name,
    bytes,
    choice,
  });
  const old = visitor.own;
  Object.assign(visitor, { own, isPaused: false, setAside: "" });
  if (keepsOld) {
    const ids = [own?.id, old?.id];
    const others = (await earlierFiles()).filter(
      ({ bytes }) => !ids.includes(`#${fingerprint(bytes)}`),
    );
    state.earlier = old && old.id !== own?.id ? [asKept(old), ...others] : others;
    await keepEarlierFiles(state.earlier);
  }
  if (visitor.own !== own || (await keepFile(own && asKept(own))) || !own) return;
  own.origin = "unkept";
  await keepFile(undefined);
}

/**
 * The moves stay as they are. A language belongs to the words that it was chosen for, if there were any.
 * @param {string} name
 * @param {Wanted["source"]} source
 */
export function useSource(name, source) {
  const language = state.wanted.source ? "" : state.wanted.language;
  return change({ ...FRESH, name, source, language, earlierMoves: wantedMoves() });
}

/** @param {KeptFile} kept */
export const useEarlier = (kept) => change(wantedFor(kept), kept.bytes);

export const useSiteWords = () =>
  change({ ...FRESH, name: "", source: undefined, earlierMoves: siteMoves });

/** @param {string} move */
export function toggleMove(move) {
  const isTicked = (/** @type {string} */ one) => wantedMoves().includes(one) !== (one === move);
  return change({ moves: MOVES.filter((one) => one === "change" || isTicked(one)) });
}
