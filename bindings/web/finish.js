// What a player sees once they have solved a puzzle.

import { playedRows, rowsView } from "./board.js";
import { today, untilTomorrow } from "./days.js";
import { address, byId, copy } from "./dom.js";
import { html, nothing } from "./lit/lit-html.js";
import { MOST_OVER_PAR, record, saved, streak } from "./record.js";
import { counted, t } from "./wording.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./game.js").Result} Result
 */

/**
 * @param {Game} game
 * @param {Result} result
 */
function overPar({ puzzle }, { gains }) {
  return Math.max(gains.length - puzzle.steps, 0);
}

/**
 * @param {Game} game
 * @param {Result} result
 */
export function score(game, result) {
  const over = overPar(game, result);
  return t(
    "Solved in {0}, {1}, with {2}.",
    counted(result.gains.length, "step"),
    over > 0 ? t("{0} over par", over) : t("on par"),
    counted(result.hints, "hint"),
  );
}

/**
 * It names the puzzle and gives no other word away. Each step has a square, by whether it came closer.
 * @param {Game} game
 * @param {Result} result
 */
function shareText(game, result) {
  const {
    day,
    made,
    puzzle: { from, to },
  } = game;
  const squares = result.gains.map((gain) => (gain > 0 ? "🟩" : gain < 0 ? "🟥" : "🟨")).join("");
  const name = `${t("Word ladder")} ${day ?? made?.title}`.trim();
  const link = day ? new URL(address("play", { day, from, to }), location.href) : location.href;
  return `${name}: ${from} → ${made?.bank ? "…" : to}\n${squares}\n${score(game, result)}\n${link}`;
}

/** @param {string} text */
async function share(text) {
  const isCopied = await copy(text);
  byId("shared").hidden = isCopied;
  if (!isCopied) getSelection()?.selectAllChildren(byId("shared"));
  byId("share-status").textContent = isCopied ? t("Copied") : t("Selected: now copy it");
}

/**
 * @param {Game} game
 * @param {string} caption
 * @param {string[]} ladder
 */
function ladderView({ opened: { index }, puzzle, made }, caption, ladder) {
  const rows = playedRows(index, ladder);
  return html`<figure style="--across: ${Math.max(...rows.map(({ letters }) => letters.length))}">
    <figcaption>${caption}</figcaption>
    <ol>
      ${rowsView(rows, made?.bank ? [] : index.spell(puzzle.to))}
    </ol>
  </figure>`;
}

/**
 * @param {Game} game
 * @param {Result} result
 */
function recordView(game, result) {
  const { played, longest, byResult } = record(game.opened);
  const own = Math.min(overPar(game, result), MOST_OVER_PAR);
  const figure = (
    /** @type {string} */ id,
    /** @type {string} */ label,
    /** @type {number} */ value,
  ) =>
    html`<div>
      <dt>${label}</dt>
      <dd id=${id}>${value}</dd>
    </div>`;
  const bar = (/** @type {number} */ games, /** @type {number} */ over) =>
    html`<li class=${over === own ? "own" : ""}>
      <span
        >${over === 0 ? t("on par") : over < MOST_OVER_PAR ? t("{0} over par", over) : t("{0} or more over", over)}</span
      >
      <span><b style="--share: ${games / Math.max(...byResult, 1)}">${games}</b></span>
    </li>`;
  return html`<dl id="record">
      ${figure("played", t("Games played"), played)}
      ${figure("streak", t("Days in a row"), streak(game.opened))}
      ${figure("longest", t("Longest streak"), longest)}
    </dl>
    <ol id="chart" aria-label=${t("Your results against par")}>
      ${byResult.map(bar)}
    </ol>`;
}

/** @param {Game} game */
function nextView({ opened, day }) {
  if (day !== today() && !saved(opened, today())?.result)
    return html`<a class="button" href=${address("play", { day: today() })}
      >${t("Today's puzzle")}</a
    >`;
  const time = new Date(untilTomorrow()).toISOString().slice(11, 19);
  return html`<span id="countdown">${t("Next puzzle in")} <b role="timer">${time}</b></span>`;
}

/**
 * @param {Game} game
 * @param {Result} result
 * @param {() => void} restart
 */
export function finishView(game, result, restart) {
  const { day, made, puzzle, state } = game;
  // In the middle of a second game, this shows the first.
  const ladder = game.isAtTarget ? state.ladder : (result.ladder ?? puzzle.ladder);
  const [steps, text] = [ladder.length - 1, shareText(game, result)];
  const isPerfect = overPar(game, result) === 0 && result.hints === 0 && steps <= puzzle.steps;
  const remarks = [
    steps === result.gains.length || !game.isAtTarget
      ? ""
      : t("This time you took {0}. Your first finish stands:", counted(steps, "step")),
    score(game, result),
    !day || result.onTheDay
      ? ""
      : t("It was not solved on its day, so it adds nothing to a streak."),
  ];
  const answers = address("solve", { from: puzzle.from, to: puzzle.to, doubtful: "no" });
  return html`<div id="finish">
    <div>
      <h3 id="cheer" tabindex="-1">${isPerfect ? t("Perfect!") : t("You made it!")}</h3>
      <p id="score">${remarks.join(" ").trim()}</p>
      <div id="both">
        ${ladderView(game, t("Your ladder"), ladder)}
        ${made?.bank ? nothing : ladderView(game, made ? t("The setter's ladder") : t("Our ladder"), puzzle.ladder)}
      </div>
    </div>
    <div>
      ${day && !game.isUnsaved ? recordView(game, result) : nothing}
      <p class="actions">
        ${nextView(game)}
        <button id="share" class="primary" @click=${() => share(text)}>${t("Copy result")}</button>
      </p>
      <p id="share-status" role="status"></p>
      <pre id="shared" hidden>${text}</pre>
      <p class="actions">
        <a id="answers" ?hidden=${Boolean(made?.bank)} href=${answers}
          >${t("See every shortest ladder")}</a
        >
        <button id="again" class="plain" @click=${restart}>${t("Play it again")}</button>
      </p>
    </div>
  </div>`;
}
