// A ladder as rows of tiles, sized so that all of it is in view.

import { html } from "./lit/lit-html.js";

/**
 * @typedef {object} Row
 * @property {string[]} letters an empty one is a blank tile
 * @property {"start" | "played" | "typing" | "blank" | "target"} kind
 * @property {string} [word] what a screen reader says
 */

const LARGEST_TILE = 58;
/** A gap, and the space between two columns, as shares of a tile. */
const GAP = 0.12;
const COLUMN_GAP = 0.6;

/**
 * @param {import("./engine/index.js").Index} index
 * @param {string[]} ladder
 * @returns {Row[]}
 */
export function playedRows(index, ladder) {
  return ladder.map((word, rung) => ({
    word,
    letters: index.spell(word),
    kind: rung ? "played" : "start",
  }));
}

/**
 * A tile is green if it matches the target, and is underlined if its step changed it.
 * @param {Row[]} rows
 * @param {string[]} target
 */
export function rowsView(rows, target) {
  return rows.map(({ letters, kind, word }, rung) => {
    const isSet = kind === "start" || kind === "played";
    const tile = (/** @type {string} */ letter, /** @type {number} */ at) => {
      const isChanged = kind === "played" && letter !== rows[rung - 1].letters[at];
      const classes = `${isSet && letter === target[at] ? "right" : ""} ${isChanged ? "changed" : ""}`;
      return html`<span class=${classes} aria-hidden="true">${letter}</span>`;
    };
    return html`<li class="tiles ${kind}" dir="auto" style="--rung: ${rung}" aria-hidden=${!word}>
      ${letters.map(tile)}<span class="spoken">${word}</span>
    </li>`;
  });
}

/**
 * Gives the rows in `box` the largest tiles that fit. A long ladder, or one on a phone held
 * sideways, continues in a further column.
 * @param {HTMLElement} box
 */
export function fitBoard(box) {
  const rows = [...box.querySelectorAll("li")];
  const across = Math.max(...rows.map((row) => row.childElementCount - 1)) * (1 + GAP);
  let best = { tile: 0, down: rows.length };
  for (let columns = 1; columns <= rows.length; columns++) {
    const down = Math.ceil(rows.length / columns);
    const wide = box.clientWidth / (columns * across + (columns - 1) * COLUMN_GAP);
    const tile = Math.min(LARGEST_TILE, wide, box.clientHeight / (down * (1 + GAP)));
    // One column reads best, so another must earn its place.
    if (tile > 1.35 * best.tile && best.tile < 30) best = { tile, down };
  }
  box.style.setProperty("--tile", `${Math.floor(best.tile)}px`);
  box.style.setProperty("--down", String(best.down));
}
