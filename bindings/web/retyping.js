// Gives one of Make's puzzles other words, and keeps the clues that its maker wrote.

import { readLadder } from "./engine/index.js";

/**
 * @typedef {import("./engine/index.js").Index} Index
 * @typedef {import("./sheet.js").Puzzle} Puzzle
 */

/**
 * For a puzzle that is being typed in, the clues that its wrong words had when the typing began, by rung.
 * @type {WeakMap<Puzzle, (string | undefined)[]>}
 */
const beingMended = new WeakMap();

/** @param {Puzzle} puzzle */
export const finishTyping = (puzzle) => beingMended.delete(puzzle);

/**
 * Each word keeps the clue that it has, or last had. The clue of a wrong word passes to the one that mends it.
 * @param {Index} index
 * @param {Puzzle} puzzle
 * @param {string} text
 * @param {number[]} wrongRungs
 */
export function setLadder(index, puzzle, text, wrongRungs) {
  const isOwn = (/** @type {string} */ clue, /** @type {number} */ rung) =>
    clue !== (index.clue(puzzle.ladder[rung]) ?? "");
  if (!beingMended.has(puzzle)) {
    const ofWrongWord = (/** @type {string} */ clue, /** @type {number} */ rung) =>
      wrongRungs.includes(rung) && clue && isOwn(clue, rung) ? clue : undefined;
    beingMended.set(puzzle, puzzle.clues.map(ofWrongWord));
    const inTitle = puzzle.ladder.filter(
      (word) => word.length > 2 && namesWord(puzzle.title, word),
    );
    puzzle.named = [...new Set([...(puzzle.named ?? []), ...inTitle])];
  }
  const [clues, mended] = [new Map(puzzle.earlier), beingMended.get(puzzle) ?? []];
  puzzle.ladder.forEach((word, rung) => {
    if (isOwn(puzzle.clues[rung], rung)) clues.set(word, puzzle.clues[rung]);
    else clues.delete(word);
  });
  const ladder = readLadder(text).map((word) => index.spelling(word));
  const clueOf = (/** @type {string} */ word, /** @type {number} */ rung) =>
    clues.get(word) ??
    (ladder.length === mended.length ? mended[rung] : undefined) ??
    index.clue(word) ??
    "";
  Object.assign(puzzle, { text, ladder, clues: ladder.map(clueOf), earlier: [...clues] });
}

/**
 * @param {string} title
 * @param {string} word
 */
export const namesWord = (title, word) =>
  title
    .toLowerCase()
    .split(/[^\p{L}\p{M}]+/u)
    .includes(word);
