// What is wrong with one of Make's puzzles. The library judges its ladder.

import { openedFor } from "./desk.js";
import { readLadder } from "./engine/index.js";
import { namesWord } from "./retyping.js";
import { answersOf, field } from "./sheet.js";
import { t } from "./wording.js";

/**
 * @typedef {import("./sheet.js").Puzzle} Puzzle
 *
 * @typedef {object} Flaw
 * @property {string} message
 * @property {number} [rung] counting from 0
 * @property {boolean} [isFatal] whether the puzzle cannot be printed or played
 * @property {boolean} [isRemark] whether Print need not ask about it
 */

/** The letters and words that the teacher allows in a ladder. */
export function allowedInLadders() {
  return {
    madeOf: field("letters") || undefined,
    only: field("only") ? readLadder(field("only")) : undefined,
  };
}

/**
 * The same for any puzzle. A spelling list answers to neither.
 * @param {Puzzle} puzzle
 * @returns {{ madeOf?: string, only?: string[] }}
 */
export function allowedIn({ bank, taught }) {
  return bank ? { madeOf: taught || undefined } : allowedInLadders();
}

/**
 * The first illegal word of a ladder, and every word that is not listed.
 * @param {Puzzle} puzzle
 * @returns {Flaw[]}
 */
function illegalWords(puzzle) {
  const [{ ladder, bank }, { index }] = [puzzle, openedFor(puzzle)];
  const asChain = () =>
    index.request({ puzzles: { pairs: [{ ladder, chain: true }] } }).refused?.[0];
  const { position = 0 } = (bank ? asChain() : index.check(ladder)) ?? {};
  const [before, bad] = [ladder[position - 2], ladder[position - 1]];
  return ladder.flatMap((word, rung) => {
    if (rung > 0 && !index.has(word))
      return { rung, message: t("“{0}” is not in the word list.", word), isFatal: true };
    return rung === position - 1
      ? { rung, message: t("“{0}” is not one step from “{1}”.", bad, before), isFatal: true }
      : [];
  });
}

/**
 * All that is wrong, the worst first. The letters apply to every word, and the words to the answers.
 * @param {Puzzle} puzzle
 * @returns {Flaw[]}
 */
export function flawsIn(puzzle) {
  const [{ ladder, bank, title, named = [], note }, { index }] = [puzzle, openedFor(puzzle)];
  const [{ madeOf, only }, last] = [allowedIn(puzzle), ladder.length - 1];
  if (last < 1)
    return [{ rung: 0, message: t("A ladder needs at least two words."), isFatal: true }];
  const flaws = illegalWords(puzzle);
  const isLegal = flaws.length === 0;
  if (isLegal && ladder[0] === ladder[last])
    flaws.push({ rung: last, message: t("The ladder ends where it starts."), isFatal: true });
  ladder.forEach((word, rung) => {
    const add = (/** @type {string} */ message, isFatal = false) =>
      flaws.push({ rung, message, isFatal });
    const fails = (/** @type {object} */ filter) =>
      isLegal && !index.neighbors(ladder[rung === 0 ? 1 : rung - 1], filter).includes(word);
    if (rung === 0 && !index.has(word)) add(t("“{0}” is not in the word list.", word));
    else if (ladder.indexOf(word) < rung) add(t("“{0}” comes twice.", word), Boolean(bank));
    else if (madeOf && fails({ madeOf }))
      add(t("“{0}” has a letter that is not among yours.", word));
    else if (only && rung > 0 && rung < last && fails({ only }))
      add(t("“{0}” is not among your words.", word));
  });
  if (note) flaws.push({ message: note });
  if (isLegal && answersOf(puzzle).length === 0)
    flaws.push({ message: t("It has no box to fill, so it will not be printed.") });
  for (const word of named.filter((word) => namesWord(title, word) && !ladder.includes(word)))
    flaws.push({
      message: t("The title names “{0}”, which is no longer in the ladder.", word),
      isRemark: true,
    });
  return flaws;
}
