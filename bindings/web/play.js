// Play: the day's puzzle, with par, hints, undo and a verdict on each move.

import { LETTERS, addDays, isDay, today } from "./days.js";
import { address, byId, counted, html, inputById } from "./dom.js";
import { Game, streak } from "./game.js";
import { indexFor } from "./indexes.js";

/** @typedef {import("./game.js").Result} Result */

/** @type {Record<string, string>} */
const MOVES = {
  change: "change one letter",
  "add-remove": "add or remove a letter",
  anagram: "rearrange the letters",
};

/** @type {Game | undefined} */
let game;

export function clear() {
  byId("game").hidden = true;
}

/** @param {URLSearchParams} parameters */
export async function load(parameters) {
  const opened = await indexFor(LETTERS);
  return { opened, show: () => show(opened, parameters.get("day") ?? today()) };
}

/**
 * @param {import("./indexes.js").Opened} opened
 * @param {string} asked
 */
function show(opened, asked) {
  const day = isDay(asked) ? asked : today();
  history.replaceState(null, "", address("play", { day }));
  document.title = `Word ladder for ${day}`;
  if (game?.opened !== opened || game.day !== day) {
    game = new Game(opened, day);
    inputById("move").value = "";
  }

  const { from, to, steps } = game.puzzle;
  const moves = opened.info.moves.map((move) => MOVES[move] ?? move).join(", or ");
  byId("goal").textContent = `From “${from}” to “${to}”`;
  byId("par").textContent = `${day} · par ${counted(steps, "step")}`;
  byId("rule").textContent = `At each step, ${moves}, to make another word.`;
  byId("target").replaceChildren(...opened.index.spell(to).map((tile) => html("span", {}, tile)));
  byId("answers").setAttribute("href", address("solve", { from, to }));
  byId("game").hidden = false;
  if (day === asked)
    draw(game, game.state.ladder.length > 1 ? progress(game) : `At each step, ${moves}.`);
  else draw(game, `There is no such day as “${asked}”, so here is today's puzzle.`, true);
}

/** The links to other days, and the streak. Midnight changes both. */
function drawDays() {
  if (!game) return;
  const days = streak(game.opened);
  byId("earlier").setAttribute("href", address("play", { day: addDays(game.day, -1) }));
  byId("later").setAttribute("href", address("play", { day: addDays(game.day, 1) }));
  byId("later").hidden = addDays(game.day, 1) >= today();
  byId("today").hidden = game.day === today();
  byId("streak").textContent = days > 0 ? `Streak: ${counted(days, "day")}` : "";
}

/**
 * @param {Game} game
 * @param {Result} result
 */
function score({ puzzle }, { gains, hints }) {
  const over = gains.length - puzzle.steps;
  const standing = over > 0 ? `${over} over par` : over < 0 ? `${-over} under par` : "on par";
  return `Solved in ${counted(gains.length, "step")}, ${standing}, with ${counted(hints, "hint")}.`;
}

/**
 * A result that gives no word away: a square for each step, by whether it came closer.
 * @param {Game} game
 * @param {Result} result
 */
function shareText(game, result) {
  const squares = result.gains.map((gain) => (gain > 0 ? "🟩" : gain < 0 ? "🟥" : "🟨")).join("");
  return `Word ladder ${game.day}\n${squares}\n${score(game, result)}`;
}

/** @param {Game} game */
function progress(game) {
  if (game.isAtTarget && game.state.result) return score(game, game.state.result);
  const [before, left] = game.stepsLeft().slice(-2);
  const trend = left < before ? "Closer" : left > before ? "Farther" : "No closer";
  return `${trend}: ${counted(left, "step")} to go.`;
}

/** @param {Game} game */
function drawRungs({ opened: { index }, puzzle, state: { ladder } }) {
  const target = index.spell(puzzle.to);
  const rungs = ladder.map((word, rung) => {
    const before = index.spell(ladder[rung - 1] ?? word);
    const tiles = index.spell(word).map((letter, at) => {
      const classes = `${letter === target[at] ? "right" : ""} ${letter === before[at] ? "" : "changed"}`;
      return html("span", { class: classes, "aria-hidden": "true" }, letter);
    });
    return html("li", { class: "tiles", "aria-label": word }, ...tiles);
  });
  byId("rungs").replaceChildren(...rungs);
  byId("rungs").scrollTop = byId("rungs").scrollHeight;
}

/**
 * @param {Game} game
 * @param {string} message
 */
function draw(game, message, isBad = false) {
  const { ladder, hint, result } = game.state;
  drawRungs(game);
  drawDays();
  byId("play-form").hidden = byId("target").hidden = game.isAtTarget;
  byId("hint").ariaDisabled = String(game.isAtTarget);
  byId("undo").ariaDisabled = String(ladder.length === 1);
  byId("verdict").textContent = hint ? `${message} Try “${hint}”.`.trim() : message;
  byId("verdict").classList.toggle("bad", isBad);
  byId("result").hidden = !result;
  byId("shared").textContent = result ? shareText(game, result) : "";
  byId("share").textContent = "Copy result";
}

/** Keeps the box focused, with the target and the verdict in view. */
function focusPlay() {
  byId(game?.isAtTarget ? "share" : "move").focus({ preventScroll: true });
  byId(game?.isAtTarget ? "result" : "verdict").scrollIntoView({ block: "nearest" });
}

byId("play-form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!game) return;
  const flaw = game.move(inputById("move").value);
  draw(game, flaw ?? progress(game), flaw !== undefined);
  if (flaw) inputById("move").select();
  else inputById("move").value = "";
  focusPlay();
});

byId("hint").addEventListener("click", () => {
  if (!game || game.isAtTarget) return;
  game.askForHint();
  draw(game, "");
  focusPlay();
});

byId("undo").addEventListener("click", () => {
  const word = game?.undo();
  if (game && word) draw(game, `Took back “${word}”.`);
});

byId("share").addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(`${byId("shared").textContent}\n${location.href}`);
    byId("share").textContent = "Copied";
  } catch {
    // A page served without HTTPS has no clipboard.
    getSelection()?.selectAllChildren(byId("shared"));
    byId("share").textContent = "Selected: now copy it";
  }
});

document.addEventListener("visibilitychange", drawDays);
setInterval(drawDays, 60_000);
