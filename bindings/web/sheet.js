// Make's one document. Every change is saved at once, and can be undone.

import { askToKeep, recall, remember } from "./storage.js";

/**
 * @typedef {object} Extras
 * @property {string} [text] the ladder as it was typed
 * @property {[string, string][]} [earlier] clues written for words that have left the ladder, in case they return
 * @property {boolean} [isExample] it makes way for the first puzzle that is added, unless it was edited
 *
 * @typedef {import("./link.js").Made & Extras} Puzzle
 * @typedef {{ puzzles: Puzzle[], fields: Record<string, string> }} Contents `fields` has the forms' values, by their ids
 */

const MOST_UNDONE = 200;

/** @type {Contents} */
export const sheet = { puzzles: [], fields: {} };

/** What the browser did with the last change. */
export const saving = { hasFailed: false, mayBeCleared: false };

/** @type {string[]} */
let history = [];
/** @type {string | undefined} */
let lastField;

/** Takes up the saved sheet, and says whether there is one. */
export function loadSheet() {
  if (saving.hasFailed) return true;
  const [saved] = recall("make");
  if (!saved) return false;
  const { puzzles = [], fields = {}, draft } = saved;
  // The release before kept a draft apart from the sheet.
  const isNew =
    draft &&
    !puzzles.some((/** @type {Puzzle} */ it) => JSON.stringify(it) === JSON.stringify(draft));
  const loaded = { puzzles: isNew ? [...puzzles, draft] : puzzles, fields };
  // An undo must not take back what another tab has done.
  if (JSON.stringify(loaded) !== JSON.stringify(sheet)) history = [];
  Object.assign(sheet, loaded);
  return true;
}

/**
 * @param {() => void} edit
 * @param {string} [field] a run of typing in one field is undone as one change
 */
export async function change(edit, field) {
  if (field === undefined || field !== lastField)
    history = [...history.slice(-MOST_UNDONE), JSON.stringify(sheet)];
  lastField = field;
  edit();
  saving.hasFailed = !remember("make", sheet);
  saving.mayBeCleared = !(await askToKeep());
}

export const canUndo = () => history.length > 0;

export function undo() {
  Object.assign(sheet, JSON.parse(history.pop() ?? "{}"));
  lastField = undefined;
  saving.hasFailed = !remember("make", sheet);
}

/** @param {string} id */
export const field = (id) => (sheet.fields[id] ?? "").trim();

/** @param {string} text */
export const wordsOf = (text) => text.split(/[\s,;→]+|->/).filter(Boolean);

/** @param {Puzzle} puzzle */
export function asPair({ title, ladder, clues }) {
  return {
    from: ladder[0],
    to: ladder[ladder.length - 1],
    title,
    ladder,
    clues: clues.map((clue) => clue || null),
  };
}

/**
 * Gives a puzzle another ladder. Each word keeps the clue that it has, or last had.
 * @param {import("./engine/index.js").Index} index
 * @param {Puzzle} puzzle
 * @param {string} text
 */
export function setLadder(index, puzzle, text) {
  const clues = new Map(puzzle.earlier);
  puzzle.ladder.forEach((word, rung) => {
    if (puzzle.clues[rung] === (index.clue(word) ?? "")) clues.delete(word);
    else clues.set(word, puzzle.clues[rung]);
  });
  const ladder = wordsOf(text).map((word) => index.spelling(word));
  const clueOf = (/** @type {string} */ word) => clues.get(word) ?? index.clue(word) ?? "";
  Object.assign(puzzle, { text, ladder, clues: ladder.map(clueOf), earlier: [...clues] });
}
