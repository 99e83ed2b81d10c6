// New puzzles for a sheet. The library finds them all.

import { allowedInLadders } from "./flaws.js";
import { inWorker } from "./in-worker.js";
import { explain, explainRefusal } from "./reasons.js";
import { asPair, asPuzzle, field, sheet } from "./sheet.js";
import { t } from "./wording.js";

/**
 * @typedef {import("./indexes.js").Opened} Opened
 * @typedef {import("./sheet.js").Puzzle} Puzzle
 * @typedef {{ puzzles: Puzzle[], problems: string[], fields?: Record<string, string> }} Found `fields` are set with them
 */

/** A ladder that has a clue for every word is preferred, unless it is longer by more than this. */
const LONGEST_DETOUR = 2;

export const MOST_ADDED = 400;
const RUNGS_IN_PHONICS = 10;

const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

/** What the teacher has asked of every new ladder, as the keys of a request. */
function demands() {
  const { only, madeOf } = allowedInLadders();
  return { only, made_of: madeOf, rungs: Number(field("make-rungs")) || undefined };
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
 * Chains through the spelling list. What could not be placed is kept in the field `unplaced`.
 * @param {Opened} opened
 * @returns {Promise<Found>}
 */
export async function throughSpellings({ index }) {
  if (!field("spellings")) return { puzzles: [], problems: [t("Type a word.")] };
  const list = { name: t("A spelling list"), bytes: new TextEncoder().encode(field("spellings")) };
  const { result: through } = await inWorker("readWords", list, { split: true });
  if (through.length === 0) return { puzzles: [], problems: [t("Type a word.")] };
  if (through.length > MOST_ADDED)
    return {
      puzzles: [],
      problems: [t("That is too many. Add at most {0} at a time.", MOST_ADDED)],
    };
  const { chains, unplaced } = index.request({
    chains: { through, rungs: demands().rungs, seed: randomSeed() },
  });
  const why = (/** @type {import("./engine/types.js").Unplaced} */ { word, code }) =>
    code === "not_in_index"
      ? t("“{0}” is not in the word list.", word)
      : t("No chain reaches “{0}”.", word);
  const problems = unplaced.map(why);
  return { puzzles: chains.map(asPuzzle), problems, fields: { unplaced: problems.join("\n") } };
}

/**
 * @param {Opened} phonics
 * @param {string[]} ticked
 * @param {string} focus
 * @returns {Found}
 */
export function phonicsChain({ index }, ticked, focus) {
  const taught = [...new Set([...ticked, focus])].filter(Boolean).join(" ");
  const options = {
    made_of: taught,
    focus: focus || undefined,
    rungs: demands().rungs ?? RUNGS_IN_PHONICS,
    seed: randomSeed(),
  };
  const { chains, shortfall } = index.request({ chains: options });
  const problem =
    chains[0]?.ladder.length === options.rungs
      ? t("Few words of this chain have the grapheme to practise, since its words are far apart.")
      : t("Too few words can be made for a whole chain. Tick more graphemes.");
  return {
    puzzles: chains.map((chain) => ({ ...asPuzzle(chain), taught })),
    problems: shortfall ? [problem] : [],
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
 * @param {Opened} opened
 * @returns {Puzzle[]}
 */
export function example(opened) {
  const { puzzles } = drawOne(opened, { pairs: [{ from: "cold", to: "warm", title: "Warm up" }] });
  const drawn = puzzles.length > 0 ? puzzles.map(asPuzzle) : suggestion(opened).puzzles;
  return drawn.map((puzzle) => ({ ...puzzle, isExample: true }));
}
