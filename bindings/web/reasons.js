// The library's reasons, in words for a visitor.

import { t } from "./wording.js";

/** @typedef {import("./engine/index.js").Index} Index */

/**
 * Why there is no ladder.
 * @param {Index} index
 * @param {import("./engine/index.js").Answer} answer
 */
export function explain(index, { from, to, reason }) {
  if (reason === "different_lengths")
    return t("No ladder: “{0}” and “{1}” have different lengths.", from, to);
  if (reason === "no_ladder_of_that_length")
    return t("No ladder has that many rungs. Try another number, or allow more words.");
  if (reason === "blocked_by_filter")
    return t("No ladder from “{0}” to “{1}” keeps to the allowed words.", from, to);
  const unlisted = [to, from].find((end) => !index.has(end));
  if (unlisted !== undefined) return t("No ladder: “{0}” is not in the word list.", unlisted);
  const lonely = [from, to].find((end) => index.neighbors(end).length === 0);
  if (lonely)
    return t("No ladder: “{0}” has no neighbour, so no chain of words reaches it.", lonely);
  return t("No ladder: no chain of words joins “{0}” to “{1}”.", from, to);
}

/**
 * Where a ladder is illegal and why, if it is. `rung` counts from 0.
 * @param {Index} index
 * @param {string[]} ladder
 */
export function flawOf(index, ladder) {
  if (ladder.length < 2) return { rung: 0, message: t("A ladder needs at least two words.") };
  const { position, reason } = index.check(ladder);
  const rung = position ? position - 1 : ladder.length - 1;
  if (reason === "not_in_index")
    return { rung, message: t("“{0}” is not in the word list.", ladder[rung]) };
  if (reason)
    return {
      rung,
      message: t("“{0}” is not one step from “{1}”.", ladder[rung], ladder[rung - 1]),
    };
  const isRound = index.spelling(ladder[0]) === index.spelling(ladder[rung]);
  return isRound ? { rung, message: t("The ladder ends where it starts.") } : undefined;
}
