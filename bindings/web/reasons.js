// The library's reasons, in words for a visitor.

import { t } from "./wording.js";

/** @typedef {import("./engine/index.js").Index} Index */

/**
 * Why there is no ladder.
 * @param {Index} index
 * @param {import("./engine/types.js").Answer} answer
 */
export function explain(index, { from, to, reason }) {
  if (reason === "different_lengths")
    return t("No ladder: “{0}” and “{1}” have different lengths.", from, to);
  if (reason === "no_ladder_of_that_length")
    return t("No ladder has that many words. Try another number, or allow more words.");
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
 * Why a pair gives no puzzle.
 * @param {import("./engine/types.js").RefusedPair} refused
 */
export function explainRefusal({ from, to, code }) {
  /** @type {Record<string, string>} */
  const sentences = {
    unlisted_start: t("“{0}” is not in the word list.", from),
    isolated_start: t("No word is one step from “{0}”.", from),
    no_target: t("No ladder of everyday words starts at “{0}”.", from),
    same_ends: t("The ladder ends where it starts."),
    filtered: t("No ladder from “{0}” to “{1}” keeps to the allowed words.", from, to),
  };
  return sentences[code] ?? t("There is no ladder from “{0}” to “{1}”.", from, to);
}
