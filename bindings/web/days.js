// Days, written as YYYY-MM-DD, and the puzzle of each.

import { DownloadError } from "./indexes.js";

export const LETTERS = 4;
const STEPS = 5;
/** The first day of calendar.txt, which has a line for each. `build` takes the dates off. */
const FIRST_DAY = "2026-12-21";
/** The days before that repeat the first 52 weeks. */
const FIRST_YEAR = 52 * 7;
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

/** The milliseconds until the visitor's midnight. */
export function untilTomorrow() {
  return new Date().setHours(24, 0, 0, 0) - Date.now();
}

/** @type {string[][] | undefined} */
let calendar;

/** Loads the site's calendar, unless that has been done. */
export async function loadCalendar() {
  if (calendar) return;
  const response = await fetch("calendar.txt").catch(() => undefined);
  if (!response?.ok) throw new DownloadError();
  const lines = (await response.text()).split(/\r?\n/).filter(Boolean);
  calendar = lines.map((line) => line.split(" "));
}

/**
 * The ladder of the day's puzzle. The site's words have a calendar, which repeats once it ends. From other
 * words one is drawn, and the demands ease until there is one.
 * @param {import("./indexes.js").Opened} opened
 * @param {string} day
 * @returns {string[] | undefined}
 */
export function ladderOf({ index, origin, hasOtherMoves }, day) {
  const position = (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY;
  if (origin === "site" && calendar?.length) {
    const cycle = position < 0 ? Math.min(FIRST_YEAR, calendar.length) : calendar.length;
    const ladder = calendar[((position % cycle) + cycle) % cycle];
    if (index.has(ladder[0]) && index.check(ladder).valid)
      return (hasOtherMoves && index.ladder(ladder[0], ladder[ladder.length - 1])) || ladder;
  }
  for (let steps = STEPS; steps > 0; steps--) {
    for (const demands of [{ letters: LETTERS }, {}, { natural: false }]) {
      const [puzzle] = index.puzzles(1, { steps, seed: position >>> 0, varied: false, ...demands });
      if (puzzle) return puzzle.ladder;
    }
  }
  return undefined;
}
