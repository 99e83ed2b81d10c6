// The dialog in which a visitor gives the page their own words, and chooses the moves.

import { byId, fileButton } from "./dom.js";
import { inWorker } from "./in-worker.js";
import { isIndex, siteIndex, useSiteWords, useWords, visitor } from "./indexes.js";
import { html, nothing, render } from "./lit/lit-html.js";
import { troubleView } from "./trouble.js";
import { counted, language, t } from "./wording.js";

/** @typedef {import("./kept-file.js").KeptFile} KeptFile */

const LANGUAGES = "ca cs cy de el en es fa fr he hi hr hu it ko nl pt ru ta th tr uk".split(" ");

const dialog = /** @type {HTMLDialogElement} */ (byId("words"));
const choices = { pasted: "", language: "", moves: new Set(["change"]) };
/** @type {unknown} what became of the last thing that the visitor did */
let outcome = nothing;
let changed = () => {};

/** @param {() => void} listener hears that the page has other words */
export function onChange(listener) {
  changed = listener;
}

export const isOpen = () => dialog.open;

export function open() {
  choices.moves = new Set(visitor.own?.info.moves ?? ["change"]);
  draw(nothing);
  dialog.showModal();
}

const moves = () => [...choices.moves].join();

/**
 * An index is used as it is. A list borrows what the site knows of the words that they share.
 * @param {KeptFile} file
 * @param {{ split?: boolean }} [reading]
 */
async function asIndex(file, reading) {
  if (isIndex(file.bytes)) return { ...file, warnings: [] };
  const { bytes: site, info } = await siteIndex();
  const ifAny = (/** @type {number} */ count) => (count > 0 ? site : undefined);
  const { result, warnings } = await inWorker("compile", file, {
    ...{ frequencies: ifAny(info.ranked_words), clues: ifAny(info.clues) },
    ...{ ends: site, acceptOnly: site, pairs: site },
    ...{ moves: moves(), language: choices.language || undefined, tableBudget: 0, ...reading },
  });
  return { name: file.name, bytes: result.buffer, warnings };
}

/**
 * Switches to the words that `prepare` gives. If the dialog is not there to say that it failed, this throws.
 * @param {string} name
 * @param {() => Promise<KeptFile & { warnings: string[] }>} prepare
 */
async function take(name, prepare) {
  draw(html`<p>${t("Getting the words ready…")}</p>`);
  try {
    const taken = await useWords(prepare);
    if (!taken) return;
    const skipped = html`<details>
      <summary>${t("Some entries are not words, and were left out.")}</summary>
      <pre lang="en" tabindex="0">${taken.warnings.join("\n")}</pre>
    </details>`;
    const words = counted(visitor.own?.info.words ?? 0, "word");
    choices.moves = new Set(visitor.own?.info.moves);
    draw(
      html`<p>${t("Ready: {0}.", words)}</p>
        ${taken.warnings.length > 0 ? skipped : nothing}`,
    );
    if (taken.warnings.length > 0 && !dialog.open) dialog.showModal();
    changed();
  } catch (error) {
    draw(troubleView(error, name));
    if (!dialog.open) throw error;
  }
}

/** @param {File} file */
export function takeFile(file) {
  if (!dialog.open) choices.moves = new Set(visitor.own?.info.moves ?? ["change"]);
  return take(file.name, async () => asIndex({ name: file.name, bytes: await file.arrayBuffer() }));
}

function takePasted() {
  const file = { name: t("Pasted words"), bytes: new TextEncoder().encode(choices.pasted).buffer };
  if (choices.pasted.trim()) take(file.name, () => asIndex(file, { split: true }));
}

/**
 * The words in use are compiled again, with or without that move.
 * @param {string} move
 */
function toggle(move) {
  if (!choices.moves.delete(move)) choices.moves.add(move);
  choices.moves.add("change");
  const name = visitor.own?.info.name ?? t("This site's words");
  take(name, async () => {
    const { bytes } = visitor.own ?? (await siteIndex());
    const { result } = await inWorker(
      "compile",
      { name, bytes },
      { moves: moves(), tableBudget: 0 },
    );
    return { name, bytes: result.buffer, warnings: [] };
  });
}

async function goBack() {
  await useSiteWords();
  dialog.close();
  changed();
}

/** @param {unknown} [next] */
function draw(next = outcome) {
  outcome = next;
  const names = new Intl.DisplayNames(language(), { type: "language" });
  const move = (/** @type {string} */ name, /** @type {string} */ label) =>
    html`<label class="check">
      <input type="checkbox" .checked=${choices.moves.has(name)} @change=${() => toggle(name)} />
      ${label}
    </label>`;
  const keep = (/** @type {"pasted" | "language"} */ field) => (/** @type {any} */ event) =>
    (choices[field] = event.target.value);
  render(
    html`<h2 id="words-title">${t("Use your own words")}</h2>
      <p class="quiet">
        ${t("Choose or drop a word list or a spreadsheet, or paste some words. They stay on this device.")}
      </p>
      <label>
        ${t("Paste your words")}
        <textarea id="pasted" rows="3" spellcheck="false" @input=${keep("pasted")}></textarea>
      </label>
      <label>
        ${t("Their language, if it counts letters in its own way")}
        <select id="language" @change=${keep("language")}>
          <option value="">${t("English, or another")}</option>
          ${LANGUAGES.map((code) => html`<option value=${code}>${names.of(code)}</option>`)}
        </select>
      </label>
      <p class="actions">
        <button id="use-pasted" @click=${takePasted}>${t("Use the pasted words")}</button>
        ${fileButton("file", t("Choose a file…"), takeFile)}
      </p>
      <fieldset>
        <legend>${t("A step may also")}</legend>
        ${move("add-remove", t("add or remove a letter"))}
        ${move("anagram", t("rearrange the letters"))}
      </fieldset>
      <div id="words-outcome" role="status">${outcome}</div>
      <p class="actions">
        <button id="words-done" class="primary" @click=${() => dialog.close()}>${t("Done")}</button>
        <button id="site-words" ?hidden=${!visitor.own} @click=${goBack}>
          ${t("Back to this site's words")}
        </button>
      </p>`,
    dialog,
  );
}
