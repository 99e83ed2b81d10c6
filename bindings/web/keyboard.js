// The keyboard on the screen, which has the letters of the words in use.

import { html } from "./lit/lit-html.js";
import { t } from "./wording.js";

/** @typedef {import("./indexes.js").Opened} Opened */

/** @type {Record<string, string[]>} */
const LAYOUTS = {
  English: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  French: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
  German: ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
};
const KEYS_IN_A_ROW = 10;
/** With more, as in Chinese, the device's own keyboard serves better. */
const MOST_KEYS = 60;

/** @type {WeakMap<Opened, string[][]>} */
const known = new WeakMap();

/**
 * The keys, row by row. There are none if there would be too many.
 * @param {Opened} opened
 */
export function keysOf(opened) {
  const keys = known.get(opened) ?? arrange(lettersOf(opened), opened.info.alphabet);
  known.set(opened, keys);
  return keys;
}

/** @param {Opened} opened */
function lettersOf({ index, info }) {
  const words = index.words();
  // English has a few borrowed words such as "café", which no puzzle needs.
  const isStray = (/** @type {string} */ c) =>
    info.alphabet === null &&
    /[À-ÿ]/.test(c) &&
    200 * words.filter((word) => word.includes(c)).length < words.length;
  const characters = [...new Set(words.join(""))].filter((c) => !isStray(c));
  // An alphabet may ignore an accent, or cut a character into several letters.
  const letters = info.alphabet === null ? characters : characters.flatMap((c) => index.spell(c));
  return [...new Set(letters)].sort();
}

/**
 * @param {string[]} letters
 * @param {string | null} alphabet
 */
function arrange(letters, alphabet) {
  if (letters.length > MOST_KEYS) return [];
  const others = letters.filter((letter) => !/^[a-z]$/.test(letter));
  const rows = [];
  for (let at = 0; at < others.length; at += KEYS_IN_A_ROW)
    rows.push(others.slice(at, at + KEYS_IN_A_ROW));
  if (others.length === letters.length) return rows;
  const layout = Object.hasOwn(LAYOUTS, alphabet ?? "") ? LAYOUTS[alphabet ?? ""] : LAYOUTS.English;
  const [top, middle, bottom] = layout.map((row) => [...row]);
  // A few more, such as Spanish ñ, fit at the end of the middle row.
  return others.length <= 3
    ? [top, [...middle, ...others], bottom]
    : [...rows, top, middle, bottom];
}

/**
 * @param {string[][]} keys
 * @param {(key: string) => void} press hears of a letter, "Enter" or "Backspace"
 */
export function keyboardView(keys, press) {
  const key = (/** @type {string} */ letter) =>
    html`<button tabindex="-1" @click=${() => press(letter)}>${letter}</button>`;
  const enter = html`<button id="enter" class="wide primary" @click=${() => press("Enter")}>
    ${t("Enter")}
  </button>`;
  const erase = html`<button
    id="erase"
    class="wide"
    aria-label=${t("Delete")}
    @click=${() => press("Backspace")}
  >
    ⌫
  </button>`;
  return html`<div id="keyboard" role="group" aria-label=${t("Keyboard")} dir="ltr">
    ${keys.slice(0, -1).map((row) => html`<div>${row.map(key)}</div>`)}
    <div>${enter}${keys.at(-1)?.map(key)}${erase}</div>
  </div>`;
}
