// Make's one document. Every change is saved at once, and can be undone and redone, even after a reload.

import { askToKeep, recall, remember } from "./storage.js";

/**
 * @typedef {object} Extras
 * @property {string} [date]
 * @property {string} [taught] only a chain of phonics has it: the graphemes that it may use
 * @property {string} [text] the ladder as it was typed
 * @property {[string, string][]} [earlier] clues written for words that have left the ladder, in case they return
 * @property {string[]} [named] the words of the title that have been in the ladder
 * @property {string} [note] what to check in a row from a file, until it is edited
 * @property {boolean} [isExample] it makes way for the first puzzle that is added, unless it was edited
 *
 * @typedef {import("./link.js").Made & Extras} Puzzle
 * @typedef {{ puzzles: Puzzle[], fields: Record<string, string> }} Contents `fields` has the forms' values, by their ids
 */

const MOST_UNDONE = 200;
/** In characters. A browser stores about five million for a site. */
const SAVED_HISTORY = 500_000;

/** @type {Contents} */
export const sheet = { puzzles: [], fields: {} };

/** What the browser did with the last change. */
export const saving = { hasFailed: false, mayBeCleared: false };

/** The sheets that Undo and Redo go to, as JSON, with the nearest last. */
export const history = { undo: /** @type {string[]} */ ([]), redo: /** @type {string[]} */ ([]) };
/** @type {string | undefined} */
let lastField;

/** Takes up the saved sheet, and says whether there is one. */
export function loadSheet() {
  if (saving.hasFailed) return true;
  const [saved] = recall("make");
  if (!saved) return false;
  const { puzzles = [], fields = {}, draft, undo = [], redo = [] } = saved;
  // Version 0.2 kept a draft apart from the sheet.
  const isNew =
    draft &&
    !puzzles.some((/** @type {Puzzle} */ it) => JSON.stringify(it) === JSON.stringify(draft));
  const loaded = { puzzles: isNew ? [...puzzles, draft] : puzzles, fields };
  Object.assign(history, { undo, redo });
  if (JSON.stringify(loaded) === JSON.stringify(sheet)) return true;
  Object.assign(sheet, loaded);
  lastField = undefined;
  return true;
}

function save() {
  const nearest = (/** @type {string[]} */ sheets) => {
    let size = 0;
    // The nearest is always kept, since it may be all that is left of a cleared sheet.
    return sheets.slice(
      sheets.findLastIndex(
        (one, at) => at < sheets.length - 1 && (size += one.length) > SAVED_HISTORY,
      ) + 1,
    );
  };
  const withHistory = { ...sheet, undo: nearest(history.undo), redo: nearest(history.redo) };
  saving.hasFailed = !remember("make", withHistory) && !remember("make", sheet);
}

/**
 * @param {() => void} edit
 * @param {string} [field] a run of typing in one field is undone as one change
 */
export async function change(edit, field) {
  if (field === undefined || field !== lastField)
    history.undo = [...history.undo.slice(-MOST_UNDONE), JSON.stringify(sheet)];
  [lastField, history.redo] = [field, []];
  edit();
  save();
  saving.mayBeCleared = !(await askToKeep());
}

/** @param {"undo" | "redo"} way */
export function travel(way) {
  const next = history[way].pop();
  if (next === undefined) return;
  history[way === "undo" ? "redo" : "undo"].push(JSON.stringify(sheet));
  Object.assign(sheet, JSON.parse(next));
  lastField = undefined;
  save();
}

/** @param {string} id */
export const field = (id) => (sheet.fields[id] ?? "").trim();

/**
 * A puzzle as the library takes it.
 * @param {Puzzle} puzzle
 */
export function asPair({ title, ladder, clues, date, bank }) {
  return {
    from: ladder[0],
    to: ladder[ladder.length - 1],
    title,
    ladder,
    clues: clues.map((clue) => clue || null),
    ...(date && { date }),
    ...(bank && { chain: true, word_bank: bank }),
  };
}

/**
 * A puzzle as the library gives it.
 * @param {Omit<import("./engine/types.js").PuzzlePair, "from">} pair
 * @returns {Puzzle}
 */
export function asPuzzle({ title, ladder = [], clues = [], date, chain, word_bank = [] }) {
  return {
    title: title ?? "",
    ladder,
    clues: ladder.map((_, rung) => clues[rung] ?? ""),
    ...(date && { date }),
    ...(chain && { bank: word_bank }),
  };
}

/**
 * The positions of the words that the solver must find.
 * @param {Puzzle} puzzle
 */
export const answersOf = ({ ladder, bank }) => [...ladder.keys()].slice(1, bank ? undefined : -1);
