// Make's editor for one puzzle: its title, its words and their clues.

import { edit, openedFor, say } from "./desk.js";
import { byId, copy } from "./dom.js";
import { allowedIn } from "./flaws.js";
import { EVERYDAY_ZIPF } from "./indexes.js";
import { linkTo } from "./link.js";
import { html, nothing } from "./lit/lit-html.js";
import { finishTyping, setLadder } from "./retyping.js";
import { answersOf, asPair, sheet } from "./sheet.js";
import { t } from "./wording.js";

/** @typedef {import("./sheet.js").Puzzle} Puzzle */

const MOST_CHOICES = 50;
/** Two taps within so many milliseconds are one double tap. */
const DOUBLE_TAP = 400;

let lastRemoval = -Infinity;

/**
 * @param {number} position
 * @param {number} by
 */
function reorder(position, by) {
  edit(() => sheet.puzzles.splice(position + by, 0, ...sheet.puzzles.splice(position, 1)));
  byId(`move-${position + by}-${by}`).focus();
  byId(`puzzle-${position + by}`).scrollIntoView({ block: "nearest" });
}

/**
 * @param {number} position
 * @param {MouseEvent} event
 */
function remove(position, event) {
  // The next puzzle's button has just moved under the finger.
  if (event.detail > 1 || (event.detail === 1 && event.timeStamp - lastRemoval < DOUBLE_TAP))
    return;
  lastRemoval = event.timeStamp;
  edit(() => sheet.puzzles.splice(position, 1));
  say(t("Removed. Undo brings it back."));
}

/** @param {string} link */
async function send(link) {
  say((await copy(link)) ? t("Copied") : html`${t("Copy this address:")} <code>${link}</code>`);
}

/**
 * The link for a legal puzzle. A chain's has what its sheet would show: each step's instruction, and the word bank.
 * @param {Puzzle} puzzle
 */
function linkFor(puzzle) {
  const { title, ladder, clues, bank, taught } = puzzle;
  if (!bank) return linkTo(puzzle);
  const [{ tasks = [] }] = openedFor(puzzle).index.request({
    puzzles: { pairs: [asPair(puzzle)] },
  }).puzzles;
  const unclued = ladder.filter(
    (_, rung) => rung > 0 && !clues[rung].trim() && taught === undefined,
  );
  const answers = ladder.slice(1).filter((word) => bank.includes(word));
  return linkTo({
    ...{ title, ladder, bank: [...new Set([...answers, ...unclued])].sort() },
    clues: clues.map((clue, rung) => [clue.trim(), tasks[rung - 1]].filter(Boolean).join(" · ")),
  });
}

/**
 * The everyday words that fit between a rung's neighbours, with its own. Those with a clue come first.
 * The order does not depend on which is chosen, so the arrow keys pass through them all.
 * @param {Puzzle} puzzle
 * @param {number} rung
 */
function choicesFor(puzzle, rung) {
  const [{ ladder }, { index, info }] = [puzzle, openedFor(puzzle)];
  const filter = { ...allowedIn(puzzle), zipf: info.counted_words > 0 ? EVERYDAY_ZIPF : undefined };
  const [before, after] = [ladder[rung - 1], ladder[rung + 1]].map(
    (word) => word && index.neighbors(word, filter),
  );
  const fitting = [...before].filter(
    (word) => !ladder.includes(word) && (after?.includes(word) ?? true),
  );
  const lacksClue = (/** @type {string} */ word) => Number(!index.clue(word));
  return [ladder[rung], ...fitting.slice(0, MOST_CHOICES)]
    .sort()
    .sort((one, other) => lacksClue(one) - lacksClue(other));
}

/**
 * @param {number} position
 * @param {import("./flaws.js").Flaw[]} flaws
 */
export function cardView(position, flaws) {
  const puzzle = sheet.puzzles[position];
  const [{ title, ladder, clues, date, bank, taught }, { index }] = [puzzle, openedFor(puzzle)];
  const wrongRungs = flaws.flatMap(({ rung, isFatal }) => (isFatal && rung ? [rung] : []));
  const link = flaws.some(({ isFatal }) => isFatal) ? undefined : linkFor(puzzle);
  /** A listener that gives `set` the text of its field. */
  const editing = (/** @type {(text: string) => void} */ set) => (/** @type {any} */ event) =>
    edit(
      () => {
        puzzle.isExample = puzzle.note = undefined;
        set(event.target.value);
      },
      event.type === "input" ? event.target.id : undefined,
    );

  const rungView = (/** @type {string} */ word, /** @type {number} */ rung) => {
    const classes = `word ${flaws.some((flaw) => flaw.rung === rung) ? "bad" : ""}`;
    if (!answersOf(puzzle).includes(rung))
      return html`<li class="end"><b class=${classes}>${word}</b></li>`;
    const choices = choicesFor(puzzle, rung);
    const swap = editing((other) => {
      setLadder(index, puzzle, ladder.with(rung, other).join(" "), wrongRungs);
      finishTyping(puzzle);
    });
    const choice = html`<select
      class=${classes}
      aria-label=${t("Swap “{0}” for another word", word)}
      @change=${swap}
    >
      ${choices.map((one) => html`<option value=${one} .selected=${one === word}>${one}</option>`)}
    </select>`;
    const clue = html`<span class="grows" data-text=${clues[rung]}>
      <textarea
        id="clue-${position}-${rung}"
        rows="1"
        maxlength="300"
        dir="auto"
        class=${clues[rung].trim() || bank ? "" : "missing"}
        aria-label=${t("Clue for “{0}”", word)}
        placeholder=${bank ? t("It is in the word bank") : t("No clue yet")}
        .value=${clues[rung]}
        @input=${editing((text) => (clues[rung] = text))}
      ></textarea>
    </span>`;
    return html`<li>
      ${choices.length > 1 ? choice : html`<b class=${classes}>${word}</b>`}
      ${taught === undefined ? clue : nothing}
    </li>`;
  };

  const mover = (/** @type {number} */ by, /** @type {string} */ label) =>
    html`<button
      id="move-${position}-${by}"
      class="small"
      aria-label=${label}
      title=${label}
      ?disabled=${!sheet.puzzles[position + by]}
      @click=${() => reorder(position, by)}
    >
      ${by < 0 ? "↑" : "↓"}
    </button>`;
  const text = puzzle.text ?? ladder.join(" ");
  return html`<li class="card" id="puzzle-${position}">
    <div class="card-top">
      <h3>
        ${puzzle.isExample ? t("An example") : t("Puzzle {0}", position + 1)} <small>${date}</small>
      </h3>
      ${mover(-1, t("Move up"))} ${mover(1, t("Move down"))}
      <button
        class="small remove"
        @click=${(/** @type {MouseEvent} */ event) => remove(position, event)}
      >
        ${t("Remove")}
      </button>
    </div>
    <label>
      ${t("Title")}
      <input
        id="title-${position}"
        maxlength="200"
        dir="auto"
        .value=${title}
        @input=${editing((text) => (puzzle.title = text))}
      />
    </label>
    <label>
      ${t("Its words, in order")}
      <span class="grows letters" data-text=${text}>
        <textarea
          id="ladder-${position}"
          rows="1"
          maxlength="600"
          dir="auto"
          autocapitalize="none"
          autocorrect="off"
          spellcheck="false"
          .value=${text}
          @input=${editing((text) => setLadder(index, puzzle, text, wrongRungs))}
          @blur=${() => finishTyping(puzzle)}
        ></textarea>
      </span>
    </label>
    <div class="flaws bad" role="status">
      ${flaws.map(({ message }) => html`<p>${message}</p>`)}
    </div>
    <ol class="rungs ${taught === undefined ? "" : "unclued"}">
      ${ladder.map(rungView)}
    </ol>
    ${
      link
        ? html`<p class="actions">
            <button class="small send" @click=${() => send(link)}>
              ${t("Copy a link to play")}
            </button>
            <a class="try" href=${link} target="_blank">${t("Try the link")}</a>
          </p>`
        : nothing
    }
  </li>`;
}
