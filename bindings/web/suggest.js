// New puzzles for a sheet. The library finds them all.

import { explain, explainRefusal } from "./reasons.js";
import { asPair, field, sheet, wordsOf } from "./sheet.js";
import { t } from "./wording.js";

/**
 * @typedef {import("./engine/types.js").Puzzle} Drawn
 * @typedef {import("./engine/types.js").PuzzlePair} PuzzlePair
 * @typedef {import("./indexes.js").Opened} Opened
 * @typedef {import("./sheet.js").Puzzle} Puzzle
 * @typedef {{ puzzles: Puzzle[], problems: string[] }} Found
 */

/** A ladder that has a clue for every word is preferred, unless it is longer by more than this. */
const LONGEST_DETOUR = 2;

const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

/** @param {Pick<PuzzlePair, "title" | "ladder" | "clues">} drawn */
function asPuzzle({ title, ladder = [], clues = [] }) {
  return { title: title ?? "", ladder, clues: ladder.map((_, rung) => clues[rung] ?? "") };
}

/** What the teacher has asked of every new ladder, as the keys of a request. */
function demands() {
  return {
    only: field("only") ? wordsOf(field("only")) : undefined,
    made_of: field("letters") || undefined,
    rungs: Number(field("make-rungs")) || undefined,
  };
}

/**
 * The reply to a request for one puzzle, with clues for all its words if that can be had.
 * @param {Opened} opened
 * @param {object} options
 */
function drawOne({ index, info }, options) {
  const any = index.request({ puzzles: { number: 1, ...options } });
  if (info.clues === 0 || any.puzzles.length === 0) return any;
  const clued = index.request({ puzzles: { number: 1, ...options, clued: true } });
  return clued.puzzles[0]?.ladder.length <= any.puzzles[0].ladder.length + LONGEST_DETOUR
    ? clued
    : any;
}

/**
 * @param {Opened} opened
 * @returns {Found}
 */
export function betweenTwoWords(opened) {
  const [from, to] = [field("make-from"), field("make-to")];
  const { puzzles, refused } = drawOne(opened, {
    pairs: [{ from, to }],
    seed: randomSeed(),
    ...demands(),
  });
  if (!refused) return { puzzles: puzzles.map(asPuzzle), problems: [] };
  if (refused[0].code !== "no_ladder")
    return { puzzles: [], problems: refused.map(explainRefusal) };
  const answer = opened.index.request({ from, to, ...demands() });
  return {
    puzzles: [],
    problems: [explain(opened.index, { reason: "blocked_by_filter", ...answer })],
  };
}

/**
 * A puzzle that starts at each word.
 * @param {Opened} opened
 * @param {string[]} words
 * @returns {Found}
 */
export function fromSpellings(opened, words) {
  const replies = words.map((from) =>
    drawOne(opened, { pairs: [{ from }], seed: randomSeed(), ...demands() }),
  );
  return {
    puzzles: replies.flatMap(({ puzzles }) => puzzles.map(asPuzzle)),
    problems: replies.flatMap(({ refused = [] }) => refused.map(explainRefusal)),
  };
}

/**
 * A related pair if one fits, and else any ladder. None is on the sheet already.
 * @param {Opened} opened
 * @returns {Found}
 */
export function suggestion(opened) {
  const skip = sheet.puzzles.filter(({ ladder }) => ladder.length > 1).map(asPair);
  const theme = opened.info.themes.find((name) => name === field("theme"));
  const isBeginner = Boolean(field("letters"));
  /** @type {object[]} */
  const kinds = [{ letters: isBeginner ? 3 : "3-4", steps: "3-5" }, { steps: "2-6" }];
  if (theme) kinds.length = 0;
  if (theme || (opened.info.pairs > 0 && !isBeginner)) kinds.unshift({ related: true, theme });
  for (const kind of kinds) {
    for (const clued of opened.info.clues > 0 ? [true, false] : [false]) {
      const options = { ...kind, ...demands(), clued, skip, varied: false, seed: randomSeed() };
      const { puzzles } = opened.index.request({ puzzles: options });
      if (puzzles.length > 0) return { puzzles: puzzles.map(asPuzzle), problems: [] };
    }
  }
  return {
    puzzles: [],
    problems: [t("Nothing else fits. Allow more letters or words, or try another theme.")],
  };
}

/**
 * The puzzles of a file, as `ladder-index puzzles --pairs` sets them. A saved ladder that needs mending is kept too.
 * @param {Opened} opened
 * @param {PuzzlePair[]} pairs
 * @returns {Found}
 */
export function fromFile({ index }, pairs) {
  /** @type {Found} */
  const found = { puzzles: [], problems: [] };
  for (const pair of pairs) {
    const { puzzles, refused = [] } = index.request({ puzzles: { pairs: [pair] } });
    const isSaved =
      pair.from && pair.ladder?.length && [0, pair.ladder.length].includes(pair.clues?.length ?? 0);
    found.puzzles.push(...(refused.length > 0 && isSaved ? [pair] : puzzles).map(asPuzzle));
    found.problems.push(...refused.map(explainRefusal));
  }
  return found;
}

/**
 * @param {Opened} opened
 * @returns {Puzzle[]}
 */
export function example(opened) {
  const { puzzles } = drawOne(opened, { pairs: [{ from: "cold", to: "warm", title: "Warm up" }] });
  const drawn = puzzles.length > 0 ? puzzles.map(asPuzzle) : suggestion(opened).puzzles;
  return drawn.map((puzzle) => ({ ...puzzle, isExample: true }));
}
