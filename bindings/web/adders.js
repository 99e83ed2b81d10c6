// The ways to add puzzles to Make's sheet.

import { desk, edit, say } from "./desk.js";
import { byId, fileButton } from "./dom.js";
import { choiceField, listField, textField } from "./fields.js";
import { html, nothing } from "./lit/lit-html.js";
import { openSheet } from "./sheet-file.js";
import { field, sheet } from "./sheet.js";
import { betweenTwoWords, phonicsChain, suggestion, throughSpellings } from "./suggest.js";
import { codeOf, troubleView } from "./trouble.js";
import { counted, language, t } from "./wording.js";

/** @typedef {import("./suggest.js").Found} Found */

const LENGTHS = Array.from({ length: 18 }, (_, position) => String(position + 3));
const FIRST_TAUGHT = "s a t p i n";

/** @param {Found} found */
function add({ puzzles, problems, fields = {} }) {
  const kept = sheet.puzzles.filter(({ isExample }) => !isExample);
  if (puzzles.length > 0 || Object.keys(fields).length > 0) {
    edit(() => {
      if (puzzles.length > 0) sheet.puzzles = [...kept, ...puzzles];
      Object.assign(sheet.fields, fields);
    });
  }
  say(
    html`${puzzles.length > 0 ? html`<p>${t("Added {0}.", counted(puzzles.length, "puzzle"))}</p>` : nothing}
    ${problems.map((problem) => html`<p class="bad">${problem}</p>`)}`,
  );
  if (puzzles.length > 0) byId(`puzzle-${kept.length}`)?.scrollIntoView({ block: "nearest" });
}

/**
 * A listener that adds what `find` finds. The second click of a double click adds nothing.
 * @param {(opened: import("./indexes.js").Opened) => Found | Promise<Found>} find
 * @param {string} [name] of what is read, for errors
 */
function adding(find, name) {
  return async (/** @type {MouseEvent} */ event) => {
    event.preventDefault();
    if (event.detail > 1) return;
    try {
      add(await find(desk.opened));
    } catch (error) {
      const isTooHard = codeOf(error) === "too_large";
      say(
        isTooHard
          ? t("That is too hard to find. Try fewer words in each ladder.")
          : troubleView(error, name),
      );
    }
  };
}

function addBlank() {
  add({ puzzles: [{ title: "", ladder: [], clues: [] }], problems: [] });
  say(undefined);
  byId(`ladder-${sheet.puzzles.length - 1}`).focus();
}

/** @param {File} file */
export async function openFile(file) {
  say(t("Opening {0}…", file.name));
  try {
    add(await openSheet(file));
  } catch (error) {
    say(troubleView(error, file.name));
  }
}

function phonicsView() {
  const graphemes = desk.phonics.index.graphemes();
  const ticked = (sheet.fields.taught ?? FIRST_TAUGHT).split(" ").filter(Boolean);
  const tick = (/** @type {(name: string, position: number) => boolean} */ isTaught) =>
    edit(
      () =>
        (sheet.fields.taught = graphemes
          .map(({ name }) => name)
          .filter(isTaught)
          .join(" ")),
    );
  const letters = (/** @type {string} */ name) => name.split("=")[0];
  const box = (/** @type {import("./engine/types.js").Grapheme} */ { name, key_word }) =>
    html`<label class="grapheme">
      <input
        type="checkbox"
        value=${name}
        .checked=${ticked.includes(name)}
        @change=${() => tick((one) => ticked.includes(one) !== (one === name))}
      />
      <b>${letters(name)}</b> ${key_word}
    </label>`;
  const stages = [...new Set(graphemes.map(({ stage }) => stage))];
  const focus = graphemes.findIndex(({ name }) => name === field("focus"));
  const focuses = graphemes.map(({ name, key_word }) => [name, `${letters(name)} (${key_word})`]);
  return html`<form>
      ${choiceField("focus", t("Phonics: the grapheme to practise"), [["", t("Any")], ...focuses])}
      <button
        id="phonics"
        @click=${adding(() => phonicsChain(desk.phonics, ticked, field("focus")))}
      >
        ${t("Make a phonics chain")}
      </button>
    </form>
    <details id="graphemes">
      <summary>
        ${t("Graphemes taught: {0}", ticked.length > 12 ? ticked.length : ticked.map(letters).join(" "))}
      </summary>
      <button
        id="tick-earlier"
        class="plain"
        ?hidden=${focus < 0}
        @click=${() => tick((_, position) => position <= focus)}
      >
        ${t("Tick all that come before “{0}”", letters(field("focus")))}
      </button>
      <div>
        ${stages.map((number) => html`<p>${graphemes.filter(({ stage }) => stage === number).map(box)}</p>`)}
      </div>
    </details>`;
}

export function addersView() {
  const lengths = LENGTHS.map((words) => [words, counted(Number(words), "word")]);
  const themes = desk.opened.info.themes.map((theme) => [theme, theme]);
  return html`<div id="adders" class="card">
    <h2>${t("Add chains")}</h2>
    <form>
      ${listField("spellings", t("A spelling list"))}
      <button id="from-list" @click=${adding(throughSpellings, t("A spelling list"))}>
        ${t("Make chains through it")}
      </button>
    </form>
    <p id="unplaced" class="warning" ?hidden=${!field("unplaced")}>${field("unplaced")}</p>
    ${language() === "en" ? phonicsView() : nothing}
    <h2>${t("Add ladders")}</h2>
    <form @submit=${adding(betweenTwoWords)}>
      ${textField("make-from", t("From"), "cat")} ${textField("make-to", t("To"), "dog")}
      <button id="join" @click=${adding(betweenTwoWords)}>${t("Make a ladder")}</button>
    </form>
    <form @submit=${adding(suggestion)}>
      ${textField("letters", t("Only these letters"), "satpinmd")}
      ${themes.length > 0 ? choiceField("theme", t("Theme"), [["", t("Any")], ...themes]) : nothing}
      <button id="suggest" @click=${adding(suggestion)}>${t("Suggest one")}</button>
    </form>
    <details
      id="more-choices"
      ?open=${Boolean(field("only") || field("make-rungs")) || byId("more-choices")?.hasAttribute("open")}
    >
      <summary>${t("More choices")}</summary>
      ${choiceField("make-rungs", t("Length of each ladder"), [["", t("Whatever suits")], ...lengths])}
      ${listField("only", t("Only these words"))}
    </details>
    <p class="actions">
      <button id="blank" class="small" @click=${addBlank}>${t("Type your own ladder")}</button>
      ${fileButton("open", t("Open a file…"), openFile)}
    </p>
  </div>`;
}
