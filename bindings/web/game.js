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
 * @property {string[]} [ladder] its words, once the game has been started again
 *
 * @typedef {object} State
 * @property {string} to
 * @property {string[]} ladder
 * @property {number} hints
 * @property {string} [hint] the one given for the last word, which is empty if it is to undo
 * @property {[string, string][]} [hinted] each word for which a hint was given, with that hint
 * @property {boolean} [begunOnTheDay] whether it was opened on its day
 * @property {number} [openedAt] when it was last opened on its day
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
    this.name = this.day ?? `${this.made?.bank ? "chain: " : ""}${ladder.join(" ")}`;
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
    if (this.day !== today() || this.state.result) return;
    // Midnight may come before the first move.
    this.state.openedAt = Date.now();
    this.#save();
  }

  /** Takes up the saved state, which another tab may have changed. */
  refresh() {
    const old = this.isUnsaved ? undefined : saved(this.opened, this.name);
    if (!old) return;
    // A rebuilt index may lack a word that was played. The result stands all the same.
    const ladder = this.legalPart(old.ladder);
    const begunOnTheDay = old.begunOnTheDay || this.state.begunOnTheDay;
    this.state = {
      ...old,
      begunOnTheDay,
      to: this.puzzle.to,
      ladder: ladder.length > 0 ? ladder : [this.puzzle.from],
    };
    if (ladder.length < old.ladder.length) this.state.hint = undefined;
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

  /** @param {string[]} ladder */
  legalPart(ladder) {
    return ladder.slice(0, (this.#judge(ladder).position ?? Infinity) - 1);
  }

  /**
   * The way that hints lead from a word: its next word, and its steps. Hints pass through no
   * accept-only word unless there is no other way, so this count is the one that a player is told.
   * @param {string} word
   * @returns {{ next?: string, steps: number }}
   */
  wayFrom(word) {
    const { index } = this.opened;
    const { hint, hint_steps } = index.checkGame(word, this.puzzle.to, [word], { hint: true });
    if (hint_steps != null) return { next: hint ?? undefined, steps: hint_steps };
    const any = index.ladder(word, this.puzzle.to) ?? [word];
    return { next: any[1], steps: any.length - 1 };
  }

  /** Each step so far: whether it came closer, the steps left after it, and whether it was advised. */
  steps() {
    const { ladder, hinted = [] } = this.state;
    const left = ladder.map((word) => this.wayFrom(word).steps);
    const own = this.made?.ladder ?? [];
    const advice = [...hinted, ...own.slice(1).map((next, before) => [own[before], next])];
    return ladder.slice(1).map((next, before) => ({
      gain: Math.sign(left[before] - left[before + 1]),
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
  flaw(word) {
    const { index } = this.opened;
    if (word === "") return t("Type a word.");
    if (word === this.word) return t("You are already on “{0}”.", word);
    const { reason } = this.#judge([...this.state.ladder, word]);
    if (!reason) return undefined;
    if (!index.has(word) && /[^\p{L}\p{M}]/u.test(word))
      return t("“{0}” has a character that is not a letter.", word);
    const [has, needs] = [word, this.word].map((text) => index.spell(text).length);
    if (reason === "wrong_length")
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
    const flaw = this.flaw(word);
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

  /** The word to play next, or "" if an earlier word of the ladder leads to a better score. */
  #advice() {
    const onMakersLadder = this.made?.ladder[this.nextRung ?? -1];
    if (onMakersLadder) return onMakersLadder;
    const ways = this.state.ladder.map((word) => this.wayFrom(word));
    const totals = ways.map(({ steps }, taken) => taken + steps);
    return Math.min(...totals) < totals[totals.length - 1] ? "" : ways[ways.length - 1].next;
  }

  /** Gives a hint for the last word. Asking again for the same word costs nothing. */
  askForHint() {
    this.refresh();
    if (this.state.hint !== undefined || this.isAtTarget) return;
    const [hint, { hinted = [] }] = [this.#advice(), this.state];
    if (hint !== undefined && !hinted.some(([word]) => word === this.word)) {
      this.state.hinted = [...hinted, [this.word, hint]];
      this.state.hints += 1;
    }
    this.state.hint = hint;
    this.#save();
  }

  /** Clears a finished ladder. The first result still stands. */
  restart() {
    if (!this.isAtTarget) return;
    if (this.state.result) this.state.result.ladder ??= this.state.ladder;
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

/** A chain has no target to find a way to. Each rung has one right word. */
export class ChainGame extends Game {
  /**
   * @param {Opened} opened
   * @param {Made} made
   */
  constructor(opened, made) {
    super(opened, made);
    this.puzzle.steps = made.ladder.length - 1;
  }

  /** @param {string[]} ladder */
  legalPart(ladder) {
    const wrong = ladder.findIndex((word, rung) => word !== this.puzzle.ladder[rung]);
    return wrong < 0 ? ladder : ladder.slice(0, wrong);
  }

  /** @param {string} word */
  wayFrom(word) {
    const rest = this.puzzle.ladder.slice(this.puzzle.ladder.indexOf(word) + 1);
    return { next: rest[0], steps: rest.length };
  }

  /** @param {string} word */
  flaw(word) {
    return word === this.wayFrom(this.word).next
      ? undefined
      : t("“{0}” is not the next word.", word);
  }
}
