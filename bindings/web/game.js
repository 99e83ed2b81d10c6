// One game and its saved state. The library judges it, and this knows nothing of the page.

import { addDays, ladderOf, today } from "./days.js";
import { saved } from "./record.js";
import { remember } from "./storage.js";
import { Worded } from "./trouble.js";
import { counted, t } from "./wording.js";

/**
 * @typedef {object} Result how the game was first finished
 * @property {number[]} gains for each step, how much closer it came: 1, 0 or -1
 * @property {number} hints
 * @property {boolean} onTheDay whether it counts toward a streak
 *
 * @typedef {object} State
 * @property {string} to
 * @property {string[]} ladder
 * @property {number} hints
 * @property {string} [hint] the one given for the last word
 * @property {[string, string][]} [hinted] each word for which a hint was given, with that hint
 * @property {boolean} [begunOnTheDay]
 * @property {Result} [result]
 *
 * @typedef {{ from: string, to: string, steps: number, ladder: string[] }} Goal `steps` is par, and `ladder` is ours
 * @typedef {import("./indexes.js").Opened} Opened
 * @typedef {import("./link.js").Made} Made
 */

/**
 * The ladder of a day's puzzle. A saved game keeps its own ends, even if the calendar has changed since.
 * @param {Opened} opened
 * @param {string} day
 */
export function ladderOn(opened, day) {
  const [state, ladder] = [saved(opened, day), ladderOf(opened, day)];
  if (!state || (state.ladder[0] === ladder?.[0] && state.to === ladder.at(-1))) return ladder;
  return opened.index.ladder(state.ladder[0], state.to) ?? ladder;
}

export class Game {
  /**
   * @param {Opened} opened
   * @param {string | Made} which a day, or a puzzle from a link
   */
  constructor(opened, which) {
    const { index } = opened;
    const ladder =
      typeof which === "string"
        ? ladderOn(opened, which)
        : which.ladder.map((word) => index.spelling(word));
    if (!ladder)
      throw new Worded(t("No two of these words are one step apart, so there is no puzzle."));
    const [from, to] = [ladder[0], ladder[ladder.length - 1]];
    this.opened = opened;
    this.day = typeof which === "string" ? which : undefined;
    this.made = typeof which === "string" ? undefined : { ...which, ladder };
    this.name = this.day ?? ladder.join(" ");
    /** @type {Goal} */
    this.puzzle = { from, to, ladder, steps: (index.ladder(from, to) ?? ladder).length - 1 };
    /** @type {State} */
    this.state = {
      to: this.puzzle.to,
      ladder: [this.puzzle.from],
      hints: 0,
      begunOnTheDay: this.day === today(),
    };
    this.refresh();
  }

  /** Takes up the saved state, which another tab may have changed. */
  refresh() {
    const old = this.isUnsaved ? undefined : saved(this.opened, this.name);
    if (!old) return;
    // A rebuilt index may lack a word that was played. The result stands all the same.
    const { position } = this.#judge(old.ladder);
    const ladder = position ? old.ladder.slice(0, position - 1) : old.ladder;
    const begunOnTheDay = old.begunOnTheDay || this.state.begunOnTheDay;
    this.state = {
      ...old,
      begunOnTheDay,
      to: this.puzzle.to,
      ladder: ladder.length > 0 ? ladder : [this.puzzle.from],
    };
    if (position) this.state.hint = undefined;
  }

  get word() {
    return this.state.ladder[this.state.ladder.length - 1];
  }

  get isAtTarget() {
    return this.word === this.puzzle.to;
  }

  /** The rung of the maker's ladder that comes after the last word, if that word is on it. */
  get nextRung() {
    const rung = this.made?.ladder.lastIndexOf(this.word) ?? -1;
    return rung >= 0 && !this.isAtTarget ? rung + 1 : undefined;
  }

  /** @param {string[]} ladder */
  #judge(ladder) {
    return this.opened.index.checkGame(this.puzzle.from, this.puzzle.to, ladder);
  }

  /** Each step so far: how much closer it came, the steps left after it, and whether it was advised. */
  steps() {
    const { ladder, hinted = [] } = this.state;
    const left = ladder.map(
      (_, rung) => this.#judge(ladder.slice(0, rung + 1)).steps_remaining ?? 0,
    );
    const own = this.made?.ladder ?? [];
    const advice = [...hinted, ...own.slice(1).map((next, before) => [own[before], next])];
    return ladder.slice(1).map((next, before) => ({
      gain: left[before] - left[before + 1],
      left: left[before + 1],
      wasAdvised: advice.some((step) => step[0] === ladder[before] && step[1] === next),
    }));
  }

  #save() {
    // Without storage the game still lasts as long as the page.
    this.isUnsaved = !remember(`${this.opened.id} ${this.name}`, this.state);
  }

  /**
   * Why a word cannot come next, if it cannot.
   * @param {string} word
   */
  #flaw(word) {
    const { index, info } = this.opened;
    if (word === "") return t("Type a word.");
    if (word === this.word) return t("You are already on “{0}”.", word);
    const { reason } = this.#judge([...this.state.ladder, word]);
    if (!reason) return undefined;
    if (reason === "not_in_index" && /[^\p{L}\p{M}]/u.test(word))
      return t("“{0}” has a character that is not a letter.", word);
    // The site's index has words of one length, and cannot say whether another is listed.
    const [has, needs] = [word, this.word].map((text) => index.spell(text).length);
    if (has > 0 && has !== needs && !info.moves.includes("add-remove"))
      return t("“{0}” has {1}, and each word here has {2}.", word, counted(has, "letter"), needs);
    if (reason === "not_in_index") return t("“{0}” is not in the word list.", word);
    return t("“{0}” is not one step from “{1}”.", word, this.word);
  }

  /** Whether finishing now counts toward a streak. A game may run past midnight. */
  #isInTime() {
    const isDay = (/** @type {number} */ daysAhead) => this.day === addDays(today(), daysAhead);
    return isDay(0) || isDay(1) || (isDay(-1) && Boolean(this.state.begunOnTheDay));
  }

  /**
   * Makes the move, or returns why it is illegal.
   * @param {string} typed
   */
  move(typed) {
    this.refresh();
    if (this.isAtTarget) return undefined;
    const word = this.opened.index.spelling(typed);
    const flaw = this.#flaw(word);
    if (flaw) return flaw;
    this.state.ladder.push(word);
    this.state.hint = undefined;
    if (this.isAtTarget) {
      const gains = this.steps().map(({ gain, wasAdvised }) => (wasAdvised ? 1 : gain));
      this.state.result ??= { gains, hints: this.state.hints, onTheDay: this.#isInTime() };
    }
    this.#save();
    return undefined;
  }

  /** Gives a hint for the last word. Asking again for the same word costs nothing. */
  askForHint() {
    this.refresh();
    if (this.state.hint || this.isAtTarget) return;
    const { from, to } = this.puzzle;
    const { ladder, hinted = [] } = this.state;
    const hint =
      this.made?.ladder[this.nextRung ?? -1] ??
      this.opened.index.checkGame(from, to, ladder, { hint: true }).hint ??
      // A player can reach a word from which only accept-only words lead on. Going back always works.
      ladder.at(-2);
    if (hint && !hinted.some(([word]) => word === this.word)) {
      this.state.hinted = [...hinted, [this.word, hint]];
      this.state.hints += 1;
    }
    this.state.hint = hint;
    this.#save();
  }

  /** Clears the ladder. The first result still stands. */
  restart() {
    Object.assign(this.state, { ladder: [this.puzzle.from], hint: undefined });
    this.#save();
  }

  /** Takes back the last move, and returns its word. */
  undo() {
    this.refresh();
    if (this.state.ladder.length === 1 || this.isAtTarget) return undefined;
    const word = this.state.ladder.pop();
    this.state.hint = undefined;
    this.#save();
    return word;
  }
}
