// Play: the day's puzzle or one from a link, with par, hints, undo and a verdict on each move.

import { LETTERS, addDays, isDay, today } from "./days.js";
import { address, byId, html, inputById } from "./dom.js";
import { Game, streak } from "./game.js";
import { indexFor } from "./indexes.js";
import { readLink } from "./link.js";
import { counted, t } from "./wording.js";

/**
 * @typedef {import("./game.js").Result} Result
 * @typedef {import("./indexes.js").Opened} Opened
 */

/** @type {Game | undefined} */
let game;
/** Whether a move was the last thing that the player did. */
let hasJustMoved = false;

export function clear() {
  byId("game").hidden = true;
}

/** @param {URLSearchParams} parameters */
export async function load(parameters) {
  const link = parameters.get("puzzle");
  const made = link === null ? undefined : readLink(link);
  const opened = await indexFor(made ? [...made.ladder[0]].length : LETTERS);
  return {
    opened,
    show: () => (link === null ? showDay(opened, parameters.get("day")) : showLink(opened, made)),
  };
}

/**
 * An address with no day always means today, so that a bookmark stays fresh.
 * @param {Opened} opened
 * @param {string | null} asked
 */
function showDay(opened, asked) {
  const day = asked !== null && isDay(asked) ? asked : today();
  document.title = t("Word ladder for {0}", day);
  show(game?.opened === opened && game.day === day ? game : new Game(opened, day));
  if (game && asked !== null && asked !== day) {
    history.replaceState(null, "", address("play", { day }));
    draw(game, t("There is no such day as “{0}”, so here is today's puzzle.", asked), true);
  }
}

/**
 * @param {Opened} opened
 * @param {import("./link.js").Made | undefined} made
 */
function showLink(opened, made) {
  if (!made) throw new Error(t("This link is broken, or was cut short. Ask for it again."));
  if (!opened.index.check(made.ladder).valid)
    throw new Error(
      t("This puzzle was made with another word list, and cannot be played with this one."),
    );
  document.title = made.title || t("Word ladder");
  show(new Game(opened, made));
}

/** @param {Game} next */
function show(next) {
  if (next !== game) inputById("move").value = "";
  game = next;
  game.refresh();
  const {
    opened,
    day,
    made,
    puzzle: { from, to, steps },
  } = game;
  /** @type {Record<string, string>} */
  const rules = {
    change: t("change one letter"),
    "add-remove": t("add or remove a letter"),
    anagram: t("rearrange the letters"),
  };
  const moves = opened.info.moves.map((move) => rules[move] ?? move).join(`, ${t("or")} `);
  const ends = t("From “{0}” to “{1}”", from, to);
  byId("goal").textContent = made?.title || ends;
  byId("par").textContent = `${day ?? ends} · ${t("par {0}", counted(steps, "step"))}`;
  byId("rule").textContent = t("At each step, {0}, to make another word.", moves);
  byId("target").replaceChildren(...opened.index.spell(to).map((tile) => html("span", {}, tile)));
  byId("answers").setAttribute("href", address("solve", { from, to, doubtful: "no" }));
  const clues = made?.clues.slice(1, -1) ?? [];
  byId("clues").replaceChildren(...clues.map((clue) => html("li", { dir: "auto" }, clue)));
  byId("clues").hidden = !clues.some(Boolean);
  byId("game").hidden = false;
  draw(game, game.state.ladder.length > 1 ? progress(game) : t("At each step, {0}.", moves));
}

/** The links to other days, and the streak. Midnight changes both. */
function drawDays() {
  const day = game?.day;
  byId("days").hidden = !day;
  const days = game && day ? streak(game.opened) : 0;
  byId("streak").textContent = days > 0 ? t("Streak: {0}", counted(days, "day")) : "";
  if (!day) return;
  byId("earlier").setAttribute("href", address("play", { day: addDays(day, -1) }));
  byId("later").setAttribute("href", address("play", { day: addDays(day, 1) }));
  byId("later").hidden = addDays(day, 1) >= today();
  byId("today").hidden = day === today();
}

/**
 * @param {Game} game
 * @param {Result} result
 */
function score({ puzzle }, { gains, hints }) {
  const over = gains.length - puzzle.steps;
  const standing =
    over > 0 ? t("{0} over par", over) : over < 0 ? t("{0} under par", -over) : t("on par");
  return t(
    "Solved in {0}, {1}, with {2}.",
    counted(gains.length, "step"),
    standing,
    counted(hints, "hint"),
  );
}

/**
 * A result that gives no word away: a square for each step, by whether it came closer.
 * @param {Game} game
 * @param {Result} result
 */
function shareText(game, result) {
  const squares = result.gains.map((gain) => (gain > 0 ? "🟩" : gain < 0 ? "🟥" : "🟨")).join("");
  return `${t("Word ladder")} ${game.day ?? game.made?.title}\n${squares}\n${score(game, result)}`;
}

/**
 * @param {Game} game
 * @param {Result} result
 */
function finalVerdict(game, result) {
  const steps = game.state.ladder.length - 1;
  const again =
    steps === result.gains.length
      ? ""
      : t("This time you took {0}. Your first finish stands:", counted(steps, "step"));
  const late =
    !game.day || result.onTheDay
      ? ""
      : t("It was not solved on its day, so it adds nothing to a streak.");
  return `${again} ${score(game, result)} ${late}`.trim();
}

/** @param {Game} game */
function progress(game) {
  if (game.isAtTarget && game.state.result) return finalVerdict(game, game.state.result);
  const step = game.steps().at(-1);
  if (!step) return "";
  if (game.made && game.nextRung)
    return t("On track: {0} to go.", counted(game.made.ladder.length - game.nextRung, "step"));
  const left = counted(step.left, "step");
  if (step.gain > 0) return t("Closer: {0} to go.", left);
  if (step.wasAdvised) return t("On track: {0} to go.", left);
  return step.gain < 0 ? t("Farther: {0} to go.", left) : t("No closer: {0} to go.", left);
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
  const box = byId("rungs");
  box.replaceChildren(...rungs);
  box.style.setProperty("--tiles", String(target.length));
  box.scrollTop = box.scrollHeight;
}

/**
 * @param {Game} game
 * @param {string} message
 */
function draw(game, message, isBad = false) {
  const { ladder, hint, result } = game.state;
  hasJustMoved = false;
  drawRungs(game);
  byId("next-clue").hidden = byId("clues").hidden || game.isAtTarget;
  byId("next-clue").textContent = game.made?.clues[game.nextRung ?? -1] ?? "";
  drawDays();
  byId("play-form").hidden = byId("target").hidden = game.isAtTarget;
  byId("hint").ariaDisabled = String(game.isAtTarget);
  byId("undo").ariaDisabled = String(ladder.length === 1);
  byId("verdict").textContent = hint ? `${message} ${t("Try “{0}”.", hint)}`.trim() : message;
  byId("verdict").classList.toggle("bad", isBad);
  byId("result").hidden = !result;
  byId("shared").textContent = result ? shareText(game, result) : "";
  byId("share").textContent = t("Copy result");
}

/** Keeps the box focused, with the target and the verdict in view. */
function focusPlay() {
  byId(game?.isAtTarget ? "share" : "move").focus({ preventScroll: true });
  byId(game?.isAtTarget ? "result" : "verdict").scrollIntoView({ block: "nearest" });
}

byId("play-form").addEventListener("submit", (event) => {
  event.preventDefault();
  // The second tap of a double tap finds the box empty.
  if (!game || (hasJustMoved && inputById("move").value === "")) return;
  const flaw = game.move(inputById("move").value);
  draw(game, flaw ?? progress(game), flaw !== undefined);
  hasJustMoved = !flaw;
  if (flaw) inputById("move").select();
  else inputById("move").value = "";
  focusPlay();
});

byId("hint").addEventListener("click", () => {
  if (!game || game.isAtTarget) return;
  game.askForHint();
  draw(game, game.isAtTarget ? progress(game) : "");
  focusPlay();
});

byId("undo").addEventListener("click", () => {
  const word = game?.undo();
  if (game && word) draw(game, t("Took back “{0}”.", word));
});

byId("share").addEventListener("click", async () => {
  try {
    const link = game?.day ? new URL(address("play", { day: game.day }), location.href) : location;
    await navigator.clipboard.writeText(`${byId("shared").textContent}\n${link}`);
    byId("share").textContent = t("Copied");
  } catch {
    // A page served without HTTPS has no clipboard.
    getSelection()?.selectAllChildren(byId("shared"));
    byId("share").textContent = t("Selected: now copy it");
  }
});

// Another tab has played.
addEventListener("storage", () => {
  if (!game) return;
  const before = JSON.stringify(game.state);
  game.refresh();
  if (JSON.stringify(game.state) !== before) draw(game, progress(game));
});
document.addEventListener("visibilitychange", drawDays);
setInterval(drawDays, 60_000);
