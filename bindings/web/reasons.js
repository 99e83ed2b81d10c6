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
    illegal_ladder: t("The ladder from “{0}” to “{1}” has a wrong step.", from, to),
    wrong_number_of_clues: t("The clues from “{0}” to “{1}” do not match its words.", from, to),
  };
  return sentences[code] ?? t("There is no ladder from “{0}” to “{1}”.", from, to);
}

/**
 * @typedef {object} Flaw
 * @property {number} rung counting from 0
 * @property {string} message
 * @property {boolean} [isFatal] whether the puzzle cannot be printed or played
 */

/**
 * All that is wrong with a ladder, the worst first. The letters apply to every word, and the words
 * to those between the ends.
 * @param {Index} index
 * @param {string[]} ladder
 * @param {{ madeOf?: string, only?: string[] }} allowed
 * @returns {Flaw[]}
 */
export function flawsOf(index, ladder, { madeOf, only }) {
  const last = ladder.length - 1;
  if (last < 1)
    return [{ rung: 0, message: t("A ladder needs at least two words."), isFatal: true }];
  /** @type {Flaw[]} */
  const flaws = [];
  const { position = 0, reason } = index.check(ladder);
  const [before, bad] = [ladder[position - 2], ladder[position - 1]];
  if (reason) {
    const message =
      reason === "not_in_index"
        ? t("“{0}” is not in the word list.", bad)
        : t("“{0}” is not one step from “{1}”.", bad, before);
    flaws.push({ rung: position - 1, message, isFatal: true });
  } else if (ladder[0] === ladder[last]) {
    flaws.push({ rung: last, message: t("The ladder ends where it starts."), isFatal: true });
  }
  ladder.forEach((word, rung) => {
    const add = (/** @type {string} */ message) => flaws.push({ rung, message });
    const fails = (/** @type {object} */ filter) =>
      !reason && !index.neighbors(ladder[rung === 0 ? 1 : rung - 1], filter).includes(word);
    if (rung === 0 && !index.has(word)) add(t("“{0}” is not in the word list.", word));
    else if (ladder.indexOf(word) < rung) add(t("“{0}” comes twice.", word));
    else if (madeOf && fails({ madeOf }))
      add(t("“{0}” has a letter that is not among yours.", word));
    else if (only && rung > 0 && rung < last && fails({ only }))
      add(t("“{0}” is not among your words.", word));
  });
  return flaws;
}
