// Play: the day's puzzle or one from a link. Every change redraws the whole screen from its state.

import { fitBoard, playedRows, rowsView } from "./board.js";
import { LETTERS, addDays, isDay, loadCalendar, today } from "./days.js";
import { address, byId, inputById } from "./dom.js";
import { finishView, score } from "./finish.js";
import { ChainGame, Game, ladderOn } from "./game.js";
import { indexFor } from "./indexes.js";
import { keyboardView, keysOf } from "./keyboard.js";
import { readLink } from "./link.js";
import { html, nothing, render } from "./lit/lit-html.js";
import { shouldResumeYesterday, streak } from "./record.js";
import { askToKeep } from "./storage.js";
import { Worded } from "./trouble.js";
import { counted, language, t } from "./wording.js";

/** @typedef {import("./indexes.js").Opened} Opened */

/** How long the finished board is shown, in milliseconds. Nothing on it acts, so a second tap does no harm. */
const CELEBRATION = 1100;

/** @type {Game | undefined} */
let game;
const screen = {
  typed: "",
  message: "",
  isBad: false,
  isCelebrating: false,
  showsResult: false,
  mayBeCleared: false,
};
const resizing = new ResizeObserver(() => byId("board") && fitBoard(byId("board")));

export function clear() {
  game = undefined;
  render(nothing, byId("play"));
}

/** @param {URLSearchParams} parameters */
export async function load(parameters) {
  const link = parameters.get("puzzle");
  const made = link === null ? undefined : readLink(link);
  const letters = made && !made.bank ? [...made.ladder[0]].length : LETTERS;
  const [opened] = await Promise.all([indexFor(letters), link === null && loadCalendar()]);
  return {
    opened,
    show: () => (link === null ? showDay(opened, parameters) : showLink(opened, made)),
  };
}

/**
 * An address with no day means today, so that a bookmark stays fresh, unless last night's game is unfinished.
 * @param {Opened} opened
 * @param {URLSearchParams} parameters
 */
function showDay(opened, parameters) {
  const [asked, from, to] = ["day", "from", "to"].map((name) => parameters.get(name));
  const isResumed = asked === null && shouldResumeYesterday(opened);
  const day = asked !== null && isDay(asked) ? asked : addDays(today(), isResumed ? -1 : 0);
  const ladder = from && to ? ladderOn(opened, day) : undefined;
  // A friend's link names its ends, which on other words need not be that day's.
  if (from && to && (ladder?.[0] !== from || ladder.at(-1) !== to)) {
    const named = opened.index.ladder(from, to) ?? [from, to];
    return showLink(opened, { title: "", ladder: named, clues: named.map(() => "") });
  }
  document.title = t("Word ladder for {0}", day);
  begin(new Game(opened, day));
  if (isResumed) say(t("This is yesterday's puzzle. Finish it to keep your streak."));
  if (asked !== null && asked !== day) {
    history.replaceState(null, "", address("play", { day }));
    say(t("There is no such day as “{0}”, so here is today's puzzle.", asked), true);
  }
}

/**
 * @param {Opened} opened
 * @param {import("./link.js").Made | undefined} made
 */
function showLink(opened, made) {
  if (!made || made.ladder[0] === made.ladder.at(-1))
    throw new Worded(t("This link is broken, or was cut short. Ask for it again."));
  if (!made.bank && !opened.index.check(made.ladder).valid)
    throw new Worded(
      t("This puzzle was made with another word list, and cannot be played with this one."),
    );
  document.title = made.title || t("Word ladder");
  begin(made.bank ? new ChainGame(opened, made) : new Game(opened, made));
}

/** @param {Game} next */
function begin(next) {
  game = next;
  Object.assign(screen, { typed: "", isCelebrating: false, showsResult: false });
  say(progress(game));
  resizing.observe(byId("play"));
  byId("move")?.focus({ preventScroll: true });
}

/** @param {string} message */
function say(message, isBad = false) {
  Object.assign(screen, { message, isBad });
  draw();
}

/** @param {Game} game */
function rule({ opened, made }) {
  if (made?.bank) return t("Read the clue, and type the next word.");
  /** @type {Record<string, string>} */
  const rules = {
    change: t("change one letter"),
    "add-remove": t("add or remove a letter"),
    anagram: t("rearrange the letters"),
    "two-letters": t("change two letters of a long word"),
  };
  const moves = opened.info.moves.map((move) => rules[move]).join(`, ${t("or")} `);
  return t("At each step, {0}, to make another word.", moves);
}

/** @param {Game} game */
function progress(game) {
  const step = game.steps().at(-1);
  if (!step) return rule(game);
  if (game.isAtTarget) return t("You made it!");
  if (game.made && game.nextRung)
    return t("On track: {0} to go.", counted(game.made.ladder.length - game.nextRung, "step"));
  const left = counted(step.left, "step");
  if (step.gain > 0) return t("Closer: {0} to go.", left);
  if (step.wasAdvised) return t("On track: {0} to go.", left);
  return step.gain < 0 ? t("Farther: {0} to go.", left) : t("No closer: {0} to go.", left);
}

/**
 * The tiles of some text. By sound, half a word has no sounds yet, so it shows its characters.
 * @param {Game} game
 * @param {string} text
 */
function tilesOf({ opened: { index, info } }, text) {
  return info.pronunciations > 0 ? [...text] : index.spell(text);
}

/** @param {string} text all that the player has typed of their next word */
function type(text) {
  if (!game) return;
  const { info } = game.opened;
  const growth = info.moves.includes("two-letters") ? 2 : Number(info.moves.includes("add-remove"));
  const isAnyLength = info.pronunciations > 0 || game.made?.bank;
  const room = isAnyLength ? 40 : tilesOf(game, game.word).length + growth;
  if (tilesOf(game, text).length <= room) screen.typed = text.trim();
  if (screen.isBad) say(progress(game));
  else draw();
}

function move() {
  if (!game || screen.typed === "") return;
  const flaw = game.move(screen.typed);
  if (!flaw) screen.typed = "";
  if (game.isAtTarget) celebrate(game);
  say(flaw ?? progress(game), Boolean(flaw));
}

/** @param {Game} won */
function celebrate(won) {
  screen.isCelebrating = true;
  askToKeep().then((isKept) => (screen.mayBeCleared = !isKept));
  setTimeout(() => {
    if (game !== won) return;
    screen.isCelebrating = false;
    draw();
    byId("cheer")?.focus({ preventScroll: true });
  }, CELEBRATION);
}

/** @param {string} key a letter, "Enter" or "Backspace" */
function press(key) {
  if (!game || game.isAtTarget || screen.showsResult) return;
  if (key === "Enter") move();
  else type(key === "Backspace" ? [...screen.typed].slice(0, -1).join("") : screen.typed + key);
}

function hint() {
  game?.askForHint();
  if (screen.isBad) screen.typed = "";
  if (game && !game.isAtTarget) say("");
}

function undo() {
  const word = game?.undo();
  if (!word) return;
  screen.typed = "";
  say(t("Took back “{0}”.", word));
}

function restart() {
  game?.restart();
  if (game) begin(game);
}

/**
 * The words so far, the one being typed, blank rows up to par, and the target.
 * @param {Game} game
 * @returns {import("./board.js").Row[]}
 */
function rowsOf(game) {
  const {
    opened: { index },
    puzzle,
    state: { ladder },
  } = game;
  const rows = playedRows(index, ladder);
  if (game.isAtTarget) return rows;
  const isChain = Boolean(game.made?.bank);
  // A chain shows how long each answer is.
  const width = () => tilesOf(game, isChain ? puzzle.ladder[rows.length] : game.word).length;
  const padded = (/** @type {string[]} */ letters) =>
    Array.from({ length: Math.max(width(), letters.length) }, (_, at) => letters[at] ?? "");
  rows.push({ letters: padded(tilesOf(game, screen.typed)), kind: "typing" });
  while (rows.length < puzzle.ladder.length - Number(!isChain))
    rows.push({ letters: padded([]), kind: "blank" });
  if (isChain) return rows;
  return [...rows, { word: puzzle.to, letters: index.spell(puzzle.to), kind: "target" }];
}

/**
 * The clues of the words to find.
 * @param {Game} game
 */
const cluesOf = ({ made }) => made?.clues.slice(1, made.bank ? undefined : -1) ?? [];

/** @param {Game} game */
function gameView(game) {
  const { state, made, opened } = game;
  const [keys, clues] = [keysOf(opened), cluesOf(game)];
  const advice =
    state.hint === ""
      ? t("Undo: there is a shorter way.")
      : state.hint
        ? t("Try “{0}”.", state.hint)
        : "";
  // The field is hidden under the tiles, so a click must not leave the caret in the middle of it.
  const caretToEnd = (/** @type {any} */ { target, isComposing }) =>
    isComposing || target.setSelectionRange(target.value.length, target.value.length);
  const typedIn = (/** @type {InputEvent} */ event) =>
    event.isComposing || type(inputById("move").value);
  const submitted = (/** @type {Event} */ event) => {
    event.preventDefault();
    move();
  };
  // A tap on a key leaves the focus in the tiles, so that a real keyboard's Enter still plays the word.
  return html`<div id="game" class=${game.isAtTarget ? "won" : screen.isBad ? "refused" : ""}>
    <form id="board" @submit=${submitted}>
      <ol id="rungs" aria-label=${t("Your ladder")}>
        ${rowsView(rowsOf(game), made?.bank ? [] : opened.index.spell(game.puzzle.to))}
      </ol>
      <input
        id="move"
        aria-label=${t("Your next word")}
        inputmode=${keys.length > 0 ? "none" : "text"}
        ?disabled=${game.isAtTarget}
        enterkeyhint="go"
        autocomplete="off"
        autocorrect="off"
        autocapitalize="none"
        spellcheck="false"
        @click=${caretToEnd}
        @keydown=${caretToEnd}
        @input=${typedIn}
        @compositionend=${() => type(inputById("move").value)}
      />
    </form>
    <div id="controls" @mousedown=${(/** @type {Event} */ event) => event.preventDefault()}>
      <p id="next-clue" dir="auto" ?hidden=${!clues.some(Boolean)}>
        ${made?.clues[game.nextRung ?? -1]}
      </p>
      <p id="bank" ?hidden=${!made?.bank?.length}>
        ${t("Word bank: {0}", made?.bank?.join(", ") ?? "")}
      </p>
      <div id="helpers">
        <button id="undo" aria-disabled=${state.ladder.length === 1} @click=${undo}>
          ${t("Undo")}
        </button>
        <p id="verdict" role="status" class=${screen.isBad ? "bad" : ""}>
          ${`${screen.message} ${advice}`.trim()}
        </p>
        <button id="hint" @click=${hint}>${t("Hint")}</button>
      </div>
      ${keyboardView(keys, press)}
    </div>
  </div>`;
}

/** @param {Game} game */
function headingView({ day, made, opened, isAtTarget, puzzle: { from, to, steps, ladder } }) {
  const ends = made?.bank ? t("A chain from “{0}”", from) : t("From “{0}” to “{1}”", from, to);
  const days = day && !isAtTarget ? streak(opened) : 0;
  const facts = [
    day
      ? new Date(`${day}T12:00`).toLocaleDateString(language(), {
          day: "numeric",
          month: "short",
          year: day.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric",
        })
      : made?.title && ends,
    made?.bank ? counted(steps, "step") : t("par {0}", counted(steps, "step")),
    ladder.length - 1 > steps && t("the setter took {0}", ladder.length - 1),
    days > 0 && t("Streak: {0}", counted(days, "day")),
  ];
  const link = (
    /** @type {string} */ id,
    /** @type {number} */ ahead,
    /** @type {string} */ label,
  ) =>
    day && (ahead < 0 || day < today())
      ? html`<a
          id=${id}
          href=${address("play", { day: addDays(day, ahead) })}
          aria-label=${label}
          title=${label}
          >${ahead < 0 ? "‹" : "›"}</a
        >`
      : html`<span></span>`;
  return html`<div id="masthead">
    ${link("earlier", -1, t("Day before"))}
    <div>
      <h2 id="goal" dir="auto">${made?.title || ends}</h2>
      <p id="par" class="quiet" data-day=${day ?? ""}>${facts.filter(Boolean).join(" · ")}</p>
    </div>
    ${link("later", 1, t("Day after"))}
  </div>`;
}

/** @param {Game} game */
function helpView(game) {
  const clues = cluesOf(game);
  return html`<details id="clues" ?hidden=${!clues.some(Boolean)}>
      <summary>${t("Clues")}</summary>
      <ol>
        ${clues.map((clue) => html`<li dir="auto">${clue}</li>`)}
      </ol>
    </details>
    <details id="rules" ?hidden=${Boolean(game.made?.bank)}>
      <summary>${t("How to play")}</summary>
      <p>${rule(game)}</p>
      <p>
        ${t("Par is the fewest steps that reach the target. A green tile already matches it. Hints are counted, undoing is free, and your first finish stands.")}
      </p>
      <p>${t("There is a new puzzle at midnight. Solve each on its day to keep a streak.")}</p>
    </details>`;
}

function draw() {
  if (!game || byId("play").hidden) return;
  const first = game.state.result;
  const result =
    (game.isAtTarget && !screen.isCelebrating) || screen.showsResult ? first : undefined;
  const showResult = () => {
    screen.showsResult = true;
    draw();
  };
  render(
    html`<div id="stage" class=${result ? "" : "playing"}>
        ${headingView(game)}
        <p id="unsaved" class="bad" role="alert" ?hidden=${!game.isUnsaved}>
          ${t("This browser is not saving your game, so a reload will lose it.")}
        </p>
        <p
          id="first-result"
          class="quiet"
          ?hidden=${!first || game.isAtTarget || screen.showsResult}
        >
          ${first && score(game, first)}
          <button class="plain" @click=${showResult}>${t("See your result")}</button>
        </p>
        ${result ? finishView(game, result, restart) : gameView(game)}
      </div>
      <p id="may-clear" class="quiet" ?hidden=${!(result && screen.mayBeCleared)}>
        ${t("Your results are kept in this browser, which may clear them if you stay away.")}
      </p>
      ${helpView(game)}`,
    byId("play"),
  );
  if (result) return;
  // Setting the same text again would end a word that is being composed.
  if (inputById("move").value !== screen.typed) inputById("move").value = screen.typed;
  // The game fills the rest of the window.
  byId("stage").style.setProperty("--above", `${byId("stage").offsetTop}px`);
  fitBoard(byId("board"));
}

// A player may start typing wherever the focus is.
addEventListener("keydown", (event) => {
  const isOnControl = event.target instanceof Element && event.target.matches("a, button, summary");
  const isTyping =
    /^(\S|Dead|Backspace)$/u.test(event.key) ||
    (event.key === "Enter" && screen.typed && !isOnControl);
  const isCommand = event.ctrlKey || event.metaKey || document.querySelector("dialog[open]");
  if (!game || byId("play").hidden || !isTyping || isCommand || event.target === byId("move"))
    return;
  event.preventDefault();
  byId("move")?.focus({ preventScroll: true });
  if (event.key !== "Dead") press(event.key);
});

// Another tab has played.
addEventListener("storage", () => {
  if (!game) return;
  const before = JSON.stringify(game.state);
  game.refresh();
  if (JSON.stringify(game.state) !== before) say(progress(game));
});

// The countdown runs, and midnight changes the links to other days.
let drawnOn = today();
setInterval(() => {
  if (byId("countdown") || drawnOn !== today()) draw();
  drawnOn = today();
}, 1000);
