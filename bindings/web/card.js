// Make's editor for one puzzle: its title, its words and their clues.

import { linkTo } from "./link.js";
import { html, nothing } from "./lit/lit-html.js";
import { flawsOf } from "./reasons.js";
import { field, setLadder, sheet, wordsOf } from "./sheet.js";
import { t } from "./wording.js";

/**
 * @typedef {import("./engine/index.js").Index} Index
 * @typedef {import("./sheet.js").Puzzle} Puzzle
 *
 * @typedef {object} Actions
 * @property {(edit: () => void, field?: string) => void} edit
 * @property {(position: number, by: number) => void} reorder
 * @property {(position: number, event: MouseEvent) => void} remove
 * @property {(link: string) => void} send
 */

const MOST_CHOICES = 50;

/** The letters and words that the teacher allows. */
function allowed() {
  return {
    madeOf: field("letters") || undefined,
    only: field("only") ? wordsOf(field("only")) : undefined,
  };
}

/**
 * @param {Index} index
 * @param {Puzzle} puzzle
 */
export const flawsIn = (index, puzzle) => flawsOf(index, puzzle.ladder, allowed());

/** @param {Puzzle} puzzle */
export const missingClues = ({ clues }) => clues.slice(1, -1).filter((clue) => !clue.trim()).length;

/**
 * The other words that fit between a rung's neighbours. Those with a clue come first.
 * @param {Index} index
 * @param {string[]} ladder
 * @param {number} rung
 */
function alternatives(index, ladder, rung) {
  const around = [ladder[rung - 1], "*", ladder[rung + 1]];
  if (/[?*,]/.test(around[0] + around[2])) return [];
  const words = index.fill(around, MOST_CHOICES, allowed()).map(([, word]) => word);
  const lacksClue = (/** @type {string} */ word) => Number(!index.clue(word));
  return words
    .filter((word) => !ladder.includes(word))
    .sort((one, other) => lacksClue(one) - lacksClue(other));
}

/**
 * @param {Index} index
 * @param {number} position
 * @param {import("./reasons.js").Flaw[]} flaws
 * @param {Actions} actions
 */
export function cardView(index, position, flaws, actions) {
  const puzzle = sheet.puzzles[position];
  const { title, ladder, clues } = puzzle;
  const isPlayable = !flaws.some(({ isFatal }) => isFatal);
  /** A listener that gives `set` the text of its field. */
  const editing = (/** @type {(text: string) => void} */ set) => (/** @type {any} */ event) =>
    actions.edit(
      () => {
        puzzle.isExample = undefined;
        set(event.target.value);
      },
      event.type === "input" ? event.target.id : undefined,
    );

  const rungView = (/** @type {string} */ word, /** @type {number} */ rung) => {
    const classes = `word ${flaws.some((flaw) => flaw.rung === rung) ? "bad" : ""}`;
    if (rung === 0 || rung === ladder.length - 1)
      return html`<li class="end"><b class=${classes}>${word}</b></li>`;
    const others = alternatives(index, ladder, rung);
    const swap = editing((other) => setLadder(index, puzzle, ladder.with(rung, other).join(" ")));
    const swapped = (/** @type {any} */ event) => {
      swap(event);
      // The word that was chosen is now the first in the list.
      event.target.selectedIndex = 0;
    };
    const choice = html`<select
      class=${classes}
      aria-label=${t("Swap “{0}” for another word", word)}
      @change=${swapped}
    >
      ${[word, ...others].map((one) => html`<option value=${one}>${one}</option>`)}
    </select>`;
    return html`<li>
      ${others.length > 0 ? choice : html`<b class=${classes}>${word}</b>`}
      <span class="grows" data-text=${clues[rung]}>
        <textarea
          id="clue-${position}-${rung}"
          rows="1"
          maxlength="300"
          dir="auto"
          class=${clues[rung].trim() ? "" : "missing"}
          aria-label=${t("Clue for “{0}”", word)}
          placeholder=${t("No clue yet")}
          .value=${clues[rung]}
          @input=${editing((text) => (clues[rung] = text))}
        ></textarea>
      </span>
    </li>`;
  };

  const mover = (/** @type {number} */ by, /** @type {string} */ label) =>
    html`<button
      id="move-${position}-${by}"
      class="small"
      aria-label=${label}
      title=${label}
      ?disabled=${!sheet.puzzles[position + by]}
      @click=${() => actions.reorder(position, by)}
    >
      ${by < 0 ? "↑" : "↓"}
    </button>`;
  const text = puzzle.text ?? ladder.join(" ");
  return html`<li class="card" id="puzzle-${position}">
    <div class="card-top">
      <h3>${puzzle.isExample ? t("An example") : t("Puzzle {0}", position + 1)}</h3>
      ${mover(-1, t("Move up"))} ${mover(1, t("Move down"))}
      <button
        class="small remove"
        @click=${(/** @type {MouseEvent} */ event) => actions.remove(position, event)}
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
          @input=${editing((text) => setLadder(index, puzzle, text))}
        ></textarea>
      </span>
    </label>
    <div class="flaws bad" role="status">
      ${flaws.map(({ message }) => html`<p>${message}</p>`)}
    </div>
    <ol class="rungs">
      ${ladder.map(rungView)}
    </ol>
    ${
      isPlayable
        ? html`<p class="actions">
            <button class="small send" @click=${() => actions.send(linkTo(puzzle))}>
              ${t("Copy a link to play")}
            </button>
            <a class="try" href=${linkTo(puzzle)} target="_blank">${t("Try the link")}</a>
          </p>`
        : nothing
    }
  </li>`;
}
