// A player's saved games, and what they add up to.

import { addDays, isDay, today } from "./days.js";
import { namesAfter, recall } from "./storage.js";

/**
 * @typedef {import("./game.js").State} State
 * @typedef {import("./indexes.js").Opened} Opened
 */

/** The chart has a bar for par, for each number of steps over it below this, and one for the rest. */
export const MOST_OVER_PAR = 4;
const HOUR = 60 * 60 * 1000;

/**
 * Of the games saved under one name, a finished one counts before any other.
 * @param {Opened} opened
 * @param {string} name a day, or the words of a link
 * @returns {State | undefined}
 */
export function saved({ index, info, id, origin }, name) {
  const under = (/** @type {string} */ owner) =>
    recall(`${owner} ${name}`).filter((state) => state.ladder?.length > 0);
  let states = under(id);
  // Earlier releases saved a visitor's games under their file's name, which two files can share.
  if (states.length === 0 && origin !== "site") {
    const fits = (/** @type {State} */ { ladder, to }) =>
      index.has(ladder[0]) && index.has(to) && index.check(ladder).valid;
    states = under(info.name).filter(fits);
  }
  return (
    states.find(({ result }) => result?.onTheDay) ??
    states.find(({ result }) => result) ??
    states[0]
  );
}

/**
 * Whether yesterday's game was begun yesterday and is unfinished. It can still count.
 * @param {Opened} opened
 */
function isYesterdayOpen(opened) {
  const state = saved(opened, addDays(today(), -1));
  return Boolean(state?.begunOnTheDay && !state.result);
}

/** @param {State} state */
const wasPlayed = ({ ladder, hints, result }) => ladder.length > 1 || hints > 0 || Boolean(result);

/**
 * Whether to show yesterday's game first: midnight interrupted it, and today's has not been opened.
 * @param {Opened} opened
 */
export function shouldResumeYesterday(opened) {
  const state = saved(opened, addDays(today(), -1));
  if (!state || !isYesterdayOpen(opened) || saved(opened, today())) return false;
  return wasPlayed(state) || Date.now() - (state.openedAt ?? 0) < HOUR;
}

/**
 * How many days in a row were solved in time. Today may still be open, and so may yesterday. A friend in
 * a later time zone may have sent tomorrow's, which counts once today's is solved.
 * @param {Opened} opened
 */
export function streak(opened) {
  const wasSolved = (/** @type {number} */ ahead) =>
    saved(opened, addDays(today(), ahead))?.result?.onTheDay;
  let last = isYesterdayOpen(opened) ? -2 : -1;
  if (wasSolved(0)) last = wasSolved(1) ? 1 : 0;
  let days = 0;
  while (wasSolved(last - days)) days++;
  return days;
}

/**
 * The daily games: how many were played, the longest streak, and how many had each result.
 * @param {Opened} opened
 */
export function record(opened) {
  const names = [opened.id, opened.info.name].flatMap((owner) => namesAfter(`${owner} `));
  const byResult = Array(MOST_OVER_PAR + 1).fill(0);
  let [played, longest, run, lastInTime] = [0, 0, 0, ""];
  for (const day of [...new Set(names)].filter(isDay).sort()) {
    const state = saved(opened, day);
    if (state && wasPlayed(state)) played++;
    const { ladder, to, result } = state ?? {};
    if (!ladder || !to || !result) continue;
    const par = (opened.index.ladder(ladder[0], to)?.length ?? Infinity) - 1;
    byResult[Math.min(Math.max(result.gains.length - par, 0), MOST_OVER_PAR)]++;
    if (!result.onTheDay) continue;
    run = lastInTime === addDays(day, -1) ? run + 1 : 1;
    [longest, lastInTime] = [Math.max(longest, run), day];
  }
  return { played, longest, byResult };
}
