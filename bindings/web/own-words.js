// The dialog in which a visitor gives the page their own words, and chooses the moves.

import { byId, fileButton } from "./dom.js";
import { ownInUse } from "./indexes.js";
import { html, nothing, render } from "./lit/lit-html.js";
import { troubleView } from "./trouble.js";
import { counted, language, t } from "./wording.js";
import {
  change,
  refresh,
  state,
  toggleMove,
  useEarlier,
  useSiteWords,
  useSource,
  wantedMoves,
} from "./words-in-use.js";

const LANGUAGES = "ca cs cy de el en es fa fr he hi hr hu it ko nl pt ru ta th tr uk".split(" ");

const dialog = /** @type {HTMLDialogElement} */ (byId("words"));
let pasted = "";

/** While the dialog is closed, the page can change the words without it. */
export async function getReady() {
  if (!dialog.open) await refresh();
}

export async function open() {
  await getReady();
  draw();
  if (!dialog.open) dialog.showModal();
}

/**
 * Shows a change while it is under way, and then its outcome. The dialog opens for one that needs reading.
 * @param {Promise<boolean>} changing
 */
async function follow(changing) {
  draw();
  if (await changing) dispatchEvent(new Event("wordschange"));
  draw();
  const { outcome } = state;
  if (!outcome) return;
  if (!dialog.open && ("error" in outcome || outcome.warnings.length > 0)) dialog.showModal();
  byId("words-outcome").scrollIntoView({ block: "nearest" });
}

/** @param {File} file */
export function takeFile(file) {
  const { name } = file;
  const source = file.arrayBuffer().then((bytes) => ({ name, bytes }));
  return follow(useSource(name, source));
}

function takePasted() {
  const [name, bytes] = [t("Pasted words"), new TextEncoder().encode(pasted).buffer];
  if (pasted.trim()) follow(useSource(name, Promise.resolve({ name, bytes, isPasted: true })));
}

function outcomeView() {
  const { isBusy, outcome } = state;
  if (isBusy) return html`<p>${t("Getting the words ready…")}</p>`;
  if (!outcome) return nothing;
  if ("error" in outcome) return troubleView(outcome.error, outcome.name || undefined);
  const own = ownInUse()?.info;
  const skipped = html`<details>
    <summary>${t("Some entries are not words, and were left out.")}</summary>
    <pre lang="en" tabindex="0">${outcome.warnings.join("\n")}</pre>
  </details>`;
  return html`<p>
      ${t("Ready: {0}.", own ? `${own.name}, ${counted(own.words, "word")}` : t("This site's words"))}
    </p>
    ${outcome.warnings.length > 0 ? skipped : nothing}`;
}

/**
 * A button for each sheet or column that the library offered, and one for them all.
 * @param {"sheets" | "columns"} kind
 * @param {string} legend
 */
function candidatesView(kind, legend) {
  const candidates = state.wanted.offered[kind] ?? [];
  if (candidates.length === 0) return nothing;
  const button = (/** @type {string} */ label, /** @type {string[]} */ parts) =>
    html`<button
      class="small"
      aria-pressed=${parts.join() === state.wanted[kind].join()}
      @click=${() => follow(change({ columns: [], [kind]: parts }))}
    >
      ${label}
    </button>`;
  return html`<fieldset id=${kind} class="candidates">
    <legend>${legend}</legend>
    ${candidates.map(({ name, examples, part }) => button(name || `${examples.join(", ")}…`, [part]))}
    ${button(
      t("All of them"),
      candidates.map(({ part }) => part),
    )}
  </fieldset>`;
}

function draw() {
  const names = new Intl.DisplayNames(language(), { type: "language" });
  const move = (/** @type {string} */ name, /** @type {string} */ label) =>
    html`<label class="check">
      <input
        type="checkbox"
        .checked=${wantedMoves().includes(name)}
        @change=${() => follow(toggleMove(name))}
      />
      ${label}
    </label>`;
  const option = (/** @type {string} */ code, /** @type {string | undefined} */ label) =>
    html`<option value=${code} .selected=${code === state.wanted.language}>${label}</option>`;
  const earlier = (/** @type {import("./kept-file.js").KeptFile} */ kept) =>
    html`<button class="plain earlier" @click=${() => follow(useEarlier(kept))}>
      ${t("Use {0} again", kept.name)}
    </button>`;
  const goBack = () => follow(useSiteWords()).then(() => dialog.close());
  render(
    html`<h2 id="words-title">${t("Use your own words")}</h2>
      <p class="quiet">
        ${t("Choose or drop a word list or a spreadsheet, or paste some words. They stay on this device.")}
      </p>
      <label>
        ${t("Paste your words")}
        <textarea
          id="pasted"
          rows="2"
          spellcheck="false"
          @input=${(/** @type {any} */ event) => (pasted = event.target.value)}
        ></textarea>
      </label>
      <p class="actions">
        <button id="use-pasted" @click=${takePasted}>${t("Use the pasted words")}</button>
        ${fileButton("file", t("Choose a file…"), takeFile)}
      </p>
      <div id="words-outcome" role="status">${outcomeView()}</div>
      ${candidatesView("sheets", t("Which sheet?"))}
      ${candidatesView("columns", t("Which column?"))}
      <label>
        ${t("Their language, if it counts letters in its own way")}
        <select
          id="language"
          @change=${(/** @type {any} */ event) => follow(change({ language: event.target.value }))}
        >
          ${option("", t("English, or another"))}
          ${LANGUAGES.map((code) => option(code, names.of(code)))}
        </select>
      </label>
      <fieldset>
        <legend>${t("A step may also")}</legend>
        ${move("add-remove", t("add or remove a letter"))}
        ${move("anagram", t("rearrange the letters"))}
        ${move("two-letters", t("change two letters of a long word"))}
      </fieldset>
      <p class="actions">
        <button id="words-done" class="primary" @click=${() => dialog.close()}>${t("Done")}</button>
        <button id="site-words" ?hidden=${!ownInUse()} @click=${goBack}>
          ${t("Back to this site's words")}
        </button>
        ${state.earlier.map(earlier)}
      </p>`,
    dialog,
  );
}
