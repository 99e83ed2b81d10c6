// Play: the day's puzzle, with par, hints, undo and a verdict on each move.

import { address, byId, counted, html, inputById } from "./dom.js";
import { normalize } from "./engine/index.js";

const LETTERS = 4;
const STEPS = 5;
const SEED = 1;
const DAYS = 365;
const DAY = 24 * 60 * 60 * 1000;

/**
 * @typedef {import("./indexes.js").Opened} Opened
 * @typedef {import("./engine/index.js").Puzzle} Puzzle
 * @typedef {{ opened: Opened, day: string, puzzle: Puzzle, ladder: string[], hints: number }} Game
 */

/** @type {Game | undefined} */
let game;

export function letters() {
  return LETTERS;
}

/** The visitor's own date, as YYYY-MM-DD. */
function today() {
  return new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * Puzzles are set from the commonest quarter of the words. A visitor's own index may have no
 * such puzzle, so the demands ease until it has one.
 * @param {Opened} opened
 * @param {string} day
 */
function choosePuzzle({ index, info }, day) {
  const position = Math.abs(Date.parse(day) / DAY) % DAYS;
  const top = info.ranked_words > 0 ? Math.ceil(info.ranked_words / 4) : undefined;
  for (let steps = STEPS; steps > 0; steps--) {
    for (const demands of [{ letters: LETTERS, top }, {}]) {
      const puzzles = index.puzzles(position + 1, { steps, seed: SEED, ...demands });
      if (puzzles.length > 0) return puzzles[position % puzzles.length];
    }
  }
  throw new Error("No two words of this index are one step apart, so it has no puzzle.");
}

/**
 * @param {URLSearchParams} parameters
 * @param {Opened} opened
 */
export function show(parameters, opened) {
  const asked = parameters.get("day") ?? "";
  const day = /^\d{4}-\d\d-\d\d$/.test(asked) && !Number.isNaN(Date.parse(asked)) ? asked : today();
  history.replaceState(null, "", address("play", { day }));
  if (game?.opened === opened && game.day === day) return;

  const puzzle = choosePuzzle(opened, day);
  game = { opened, day, puzzle, ladder: [puzzle.from], hints: 0 };
  byId("goal").textContent = `From “${puzzle.from}” to “${puzzle.to}”`;
  byId("par").textContent = `${day} · par ${counted(puzzle.steps, "step")}`;
  byId("target").replaceChildren(...[...puzzle.to].map((letter) => html("span", {}, letter)));
  const moves = opened.info.moves.map((move) => MOVES[move] ?? move).join(", or ");
  draw(game, `At each step, ${moves}.`);
}

/** @type {Record<string, string>} */
const MOVES = {
  change: "change one letter",
  "add-remove": "add or remove a letter",
  anagram: "rearrange the letters",
};

/** @param {Game} game */
function isSolved({ ladder, puzzle }) {
  return ladder.at(-1) === puzzle.to;
}

/**
 * @param {Game} game
 * @param {string} message
 */
function draw(game, message, isBad = false) {
  const target = [...game.puzzle.to];
  const rungs = game.ladder.map((word, rung) => {
    const before = [...(game.ladder[rung - 1] ?? word)];
    const tiles = [...word].map((letter, at) => {
      const classes = `${letter === target[at] ? "right" : ""} ${letter === before[at] ? "" : "changed"}`;
      return html("span", { class: classes, "aria-hidden": "true" }, letter);
    });
    return html("li", { class: "tiles", "aria-label": word }, ...tiles);
  });
  byId("rungs").replaceChildren(...rungs);
  byId("play-form").hidden = byId("target").hidden = isSolved(game);
  byId("hint").ariaDisabled = String(isSolved(game));
  byId("undo").ariaDisabled = String(game.ladder.length === 1);
  byId("verdict").textContent = message;
  byId("verdict").classList.toggle("bad", isBad);
  if (isSolved(game)) {
    const { from, to } = game.puzzle;
    const link = html("a", { href: address("solve", { from, to }) }, "See every shortest ladder");
    byId("verdict").append(" ", link);
    link.focus();
  }
}

/**
 * @param {Game} game
 * @param {string} word
 */
function move(game, word) {
  const { opened, puzzle, ladder } = game;
  const judge = (/** @type {string[]} */ words) =>
    opened.index.checkGame(puzzle.from, puzzle.to, words);
  const verdict = judge([...ladder, word]);
  if (!verdict.valid) {
    const flaw =
      verdict.reason === "not_in_index" ? "in the word list" : `one step from “${ladder.at(-1)}”`;
    inputById("move").select();
    return draw(game, `“${word}” is not ${flaw}.`, true);
  }

  const [before, left] = [judge(ladder).steps_remaining ?? 0, verdict.steps_remaining ?? 0];
  ladder.push(word);
  inputById("move").value = "";
  if (!verdict.complete) {
    const trend = left < before ? "Closer" : left > before ? "Farther" : "No closer";
    return draw(game, `${trend}: ${counted(left, "step")} to go.`);
  }
  const over = verdict.length - verdict.shortest;
  const score = over === 0 ? "on par" : `${over} over par`;
  draw(
    game,
    `Solved in ${counted(ladder.length - 1, "step")}, ${score}, with ${counted(game.hints, "hint")}.`,
  );
}

byId("play-form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (game) move(game, normalize(inputById("move").value));
});

byId("hint").addEventListener("click", () => {
  if (!game || isSolved(game)) return;
  const filter = { preferCommon: game.opened.info.ranked_words > 0 };
  const [word] = game.opened.index.ladders(
    game.ladder[game.ladder.length - 1],
    game.puzzle.to,
    filter,
  ).hints;
  game.hints += 1;
  draw(game, `Try “${word}”.`);
  inputById("move").focus();
});

byId("undo").addEventListener("click", () => {
  if (game && game.ladder.length > 1) draw(game, `Took back “${game.ladder.pop()}”.`);
});
