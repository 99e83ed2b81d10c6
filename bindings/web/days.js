// Days, written as YYYY-MM-DD, and the puzzle of each.

/** @typedef {import("./engine/index.js").Puzzle} Puzzle */

export const LETTERS = 4;
const STEPS = 5;
const SEED = 1;
export const FIRST_MONDAY = "2026-12-21";
/** The calendar then repeats. Whole weeks keep the easiest puzzles on Mondays. */
const DAYS = 52 * 7;
const DAY = 24 * 60 * 60 * 1000;

/** @param {number} time */
const dayOf = (time) => new Date(time).toISOString().slice(0, 10);

/** The visitor's own date. */
export function today() {
  return dayOf(Date.now() - new Date().getTimezoneOffset() * 60_000);
}

/**
 * A browser reads 31 February as a day in March, so the day must come back as it went in.
 * @param {string} text
 */
export function isDay(text) {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && dayOf(time) === text;
}

/**
 * @param {string} day
 * @param {number} days
 */
export function addDays(day, days) {
  return dayOf(Date.parse(day) + days * DAY);
}

/**
 * The day's puzzle in the natural calendar. Someone's own index may have no such puzzle, so the
 * demands ease until it has one.
 * @param {import("./indexes.js").Opened} opened
 * @param {string} day
 */
export function puzzleOf({ index, info }, day) {
  const position = ((((Date.parse(day) - Date.parse(FIRST_MONDAY)) / DAY) % DAYS) + DAYS) % DAYS;
  const top = info.ranked_words > 0 ? Math.ceil(info.ranked_words / 4) : undefined;
  const everyday = info.counted_words > 0 ? { natural: true, start: FIRST_MONDAY } : { top };
  for (let steps = STEPS; steps > 0; steps--) {
    for (const demands of [{ ...everyday, letters: LETTERS }, everyday, {}]) {
      const puzzles = index.puzzles(position + 1, { steps, seed: SEED, ...demands });
      if (puzzles.length > 0) return puzzles[position % puzzles.length];
    }
  }
  return undefined;
}
