// Make's sheet as a file, and any file of puzzles as a sheet.

import { desk } from "./desk.js";
import { download } from "./dom.js";
import { inWorker } from "./in-worker.js";
import { asPair, asPuzzle, field, sheet } from "./sheet.js";
import { MOST_ADDED } from "./suggest.js";
import { Worded } from "./trouble.js";
import { t } from "./wording.js";

/**
 * @typedef {import("./engine/types.js").PuzzlePair} PuzzlePair
 * @typedef {import("./sheet.js").Puzzle} Puzzle
 */

/** The fields that are printed. */
const LOOK = ["heading", "instructions", "layout", "paper-size"];

/** It is a file of puzzles for `--pairs`, with the sheet's look added to each line. */
export function downloadSheet() {
  const look = Object.fromEntries(LOOK.map((id) => [id, field(id)]));
  const line = (/** @type {Puzzle} */ puzzle) =>
    `${JSON.stringify({ ...asPair(puzzle), taught: puzzle.taught, sheet: look })}\n`;
  download(
    "puzzles.jsonl",
    sheet.puzzles
      .filter(({ ladder }) => ladder.length > 0)
      .map(line)
      .join(""),
  );
}

/**
 * What a download has that the library does not read, line by line. Any other file has none of it.
 * @param {ArrayBuffer} bytes
 * @returns {{ taught?: unknown, sheet?: Record<string, unknown> }[]}
 */
function extrasIn(bytes) {
  try {
    return new TextDecoder()
      .decode(bytes)
      .trim()
      .split("\n")
      .map((line) => Object(JSON.parse(line)));
  } catch {
    return [];
  }
}

/**
 * The puzzles of a file, as `ladder-index puzzles --pairs` sets them. A row that it would refuse is kept, to be mended.
 * @param {File} file
 * @returns {Promise<import("./suggest.js").Found>}
 */
export async function openSheet(file) {
  const bytes = await file.arrayBuffer();
  const { result: pairs } = await inWorker("readPuzzles", { name: file.name, bytes });
  if (pairs.length === 0) throw new Worded(t("{0} holds no puzzles.", file.name));
  if (pairs.length > MOST_ADDED)
    throw new Worded(t("That is too many. Add at most {0} at a time.", MOST_ADDED));
  const extras = extrasIn(bytes);
  const known = desk.phonics.index.graphemes().map(({ name }) => name);
  let refusals = 0;
  const puzzles = pairs.map((/** @type {PuzzlePair} */ pair, /** @type {number} */ row) => {
    const stated = extras[row]?.taught;
    const taught =
      typeof stated === "string"
        ? stated
            .split(" ")
            .filter((name) => known.includes(name))
            .join(" ")
        : undefined;
    const { index } = taught === undefined ? desk.opened : desk.phonics;
    const { puzzles, refused } = index.request({ puzzles: { pairs: [pair] } });
    refusals += refused?.length ?? 0;
    // A download's clues stand as they are, even those that were rubbed out.
    const set =
      puzzles[0] && extras[row]?.sheet && pair.ladder?.length
        ? { ...puzzles[0], clues: pair.clues }
        : puzzles[0];
    return { ...(set ? asPuzzle(set) : forMending(pair)), taught };
  });
  const look = LOOK.filter((id) => !field(id) && typeof extras[0]?.sheet?.[id] === "string");
  return {
    puzzles,
    problems: refusals > 0 ? [t("Some need mending, and are marked.")] : [],
    fields: Object.fromEntries(look.map((id) => [id, String(extras[0].sheet?.[id])])),
  };
}

/**
 * All of a row that gives no puzzle. Its card points out any wrong word.
 * @param {PuzzlePair} pair
 * @returns {Puzzle}
 */
function forMending(pair) {
  const spelled = (/** @type {string | undefined} */ word) =>
    word ? desk.opened.index.spelling(word) : "";
  const [given, from, to] = [
    (pair.ladder ?? []).map(spelled),
    spelled(pair.from),
    spelled(pair.to),
  ];
  const ladder = [
    from || given[0],
    ...given.slice(1, -1),
    to || given.slice(1).at(-1) || "",
  ].filter(Boolean);
  const notes = [];
  if (given.length > 0 && ladder.join() !== given.join())
    notes.push(
      t(
        "In the file, this ladder ran from “{0}” to “{1}”, but its row had other ends.",
        given[0],
        given[given.length - 1],
      ),
    );
  let clues = pair.clues ?? [];
  if (clues.length > 0 && clues.length + 2 <= ladder.length) clues = [null, ...clues, null];
  if (clues.length > 0 && clues.length !== ladder.length) {
    notes.push(t("The file had too few or too many clues. Check each one."));
    // Any that are left over go with the last answer, so that none is lost.
    const last = Math.max(ladder.length - (pair.chain ? 1 : 2), 0);
    clues = [...clues.slice(0, last), clues.slice(last).filter(Boolean).join(" | ")];
  }
  return { ...asPuzzle({ ...pair, ladder, clues }), note: notes.join(" ") || undefined };
}
