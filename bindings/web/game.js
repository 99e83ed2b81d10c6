// One day's game: its rules and its saved state. It knows nothing of the page.

import { addDays, puzzleOf, today } from "./days.js";
import { counted } from "./dom.js";

/**
 * @typedef {object} Result how the game was first finished
 * @property {number[]} gains for each step, how much closer it came: 1, 0 or -1
 * @property {number} hints
 * @property {boolean} onTheDay
 *
 * @typedef {object} State
 * @property {string} to
 * @property {string[]} ladder
 * @property {number} hints
 * @property {string} [hint] the one given for the last word
 * @property {Result} [result]
 */

/** @typedef {import("./indexes.js").Opened} Opened */

/**
 * @param {Opened} opened
 * @param {string} day
 */
function keyOf({ info }, day) {
  return `word-ladder ${location.pathname} ${info.name} ${day}`;
}

/**
 * @param {Opened} opened
 * @param {string} day
 * @returns {State | undefined}
 */
function saved(opened, day) {
  try {
    return JSON.parse(localStorage[keyOf(opened, day)]);
  } catch {
    // The day has not been played, or the browser allows no storage.
    return undefined;
  }
}

/**
 * How many days in a row were solved on the day, up to today or, if that is still open, yesterday.
 * @param {Opened} opened
 */
export function streak(opened) {
  const wasSolved = (/** @type {number} */ daysAgo) =>
    saved(opened, addDays(today(), -daysAgo))?.result?.onTheDay;
  const first = wasSolved(0) ? 0 : 1;
  let days = 0;
  while (wasSolved(first + days)) days++;
  return days;
}

export class Game {
  /**
   * @param {Opened} opened
   * @param {string} day
   */
  constructor(opened, day) {
    this.opened = opened;
    this.day = day;
    this.puzzle = puzzleOf(opened, day);
    const { from, to } = this.puzzle;
    // A rebuilt index may set another puzzle, or lack a word that was played.
    const old = saved(opened, day);
    const stillFits = old?.to === to && this.#judge(old.ladder).valid;
    /** @type {State} */
    this.state = stillFits ? old : { to, ladder: [from], hints: 0 };
  }

  get word() {
    return this.state.ladder[this.state.ladder.length - 1];
  }

  get isAtTarget() {
    return this.word === this.puzzle.to;
  }

  /** @param {string[]} ladder */
  #judge(ladder) {
    return this.opened.index.checkGame(this.puzzle.from, this.puzzle.to, ladder);
  }

  /** For each word of the ladder, the fewest steps from it to the target. */
  stepsLeft() {
    return this.state.ladder.map(
      (_, rung, ladder) => this.#judge(ladder.slice(0, rung + 1)).steps_remaining ?? 0,
    );
  }

  #save() {
    try {
      localStorage[keyOf(this.opened, this.day)] = JSON.stringify(this.state);
    } catch {
      // Without storage the game still lasts as long as the page.
    }
  }

  /**
   * Why a word cannot come next, if it cannot.
   * @param {string} word
   */
  #flaw(word) {
    const { index, info } = this.opened;
    if (word === "") return "Type a word.";
    if (word === this.word) return `You are already on “${word}”.`;
    // The site's index has words of one length, and cannot say whether another is listed.
    const [has, needs] = [word, this.word].map((text) => index.spell(text).length);
    if (has !== needs && !info.moves.includes("add-remove"))
      return `“${word}” has ${counted(has, "letter")}, and each word here has ${needs}.`;
    const { reason } = this.#judge([...this.state.ladder, word]);
    if (reason === "not_in_index") return `“${word}” is not in the word list.`;
    return reason && `“${word}” is not one step from “${this.word}”.`;
  }

  /**
   * Makes the move, or returns why it is illegal.
   * @param {string} typed
   */
  move(typed) {
    const word = this.opened.index.spelling(typed);
    const flaw = this.#flaw(word);
    if (flaw) return flaw;
    this.state.ladder.push(word);
    this.state.hint = undefined;
    if (this.isAtTarget) {
      const left = this.stepsLeft();
      const gains = left.slice(1).map((steps, before) => left[before] - steps);
      this.state.result ??= { gains, hints: this.state.hints, onTheDay: this.day === today() };
    }
    this.#save();
    return undefined;
  }

  /** Gives a hint for the last word. Asking again costs nothing. */
  askForHint() {
    if (this.state.hint || this.isAtTarget) return;
    const { from, to } = this.puzzle;
    const turn = this.opened.index.checkGame(from, to, this.state.ladder, { hint: true });
    // A player can reach a word from which only accept-only words lead on. Going back always works.
    this.state.hint = turn.hint ?? this.state.ladder.at(-2);
    this.state.hints += 1;
    this.#save();
  }

  /** Takes back the last move, and returns its word. */
  undo() {
    if (this.state.ladder.length === 1) return undefined;
    const word = this.state.ladder.pop();
    this.state.hint = undefined;
    this.#save();
    return word;
  }
}
