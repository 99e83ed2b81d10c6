// Make: one sheet of puzzles, to add to, edit, print, save and send. Every change redraws it from the sheet.

import { cardView, flawsIn, missingClues } from "./card.js";
import { byId, copy, download, fileButton } from "./dom.js";
import { inWorker } from "./in-worker.js";
import { indexFor, isIndex } from "./indexes.js";
import { html, nothing, render } from "./lit/lit-html.js";
import { drawPaper } from "./paper.js";
import {
  asPair,
  canUndo,
  change,
  field,
  loadSheet,
  saving,
  sheet,
  undo,
  wordsOf,
} from "./sheet.js";
import { betweenTwoWords, example, fromFile, fromSpellings, suggestion } from "./suggest.js";
import { Worded, troubleView } from "./trouble.js";
import { counted, t } from "./wording.js";

/** @typedef {import("./indexes.js").Opened} Opened */

const LENGTHS = Array.from({ length: 18 }, (_, position) => String(position + 3));
const MOST_ADDED = 400;
/** Two taps within so many milliseconds are one double tap. */
const DOUBLE_TAP = 400;

/** @type {Opened | undefined} */
let opened;
/** @type {unknown} the message that floats at the foot of the window */
let message;
let lastRemoval = -Infinity;

export function clear() {
  opened = message = undefined;
  render(nothing, byId("make"));
}

export async function load() {
  const next = await indexFor();
  const show = () => {
    opened = next;
    document.title = t("Make word ladders");
    if (!loadSheet()) sheet.puzzles = example(opened);
    draw();
  };
  return { opened: next, show };
}

/** @param {unknown} next */
function say(next) {
  message = next;
  draw();
}

/** @type {import("./card.js").Actions} */
const actions = {
  edit(edit, field) {
    change(edit, field).then(draw);
    say(undefined);
  },
  reorder(position, by) {
    actions.edit(() =>
      sheet.puzzles.splice(position + by, 0, ...sheet.puzzles.splice(position, 1)),
    );
    byId(`move-${position + by}-${by}`).focus();
    byId(`puzzle-${position + by}`).scrollIntoView({ block: "nearest" });
  },
  remove(position, event) {
    // The next puzzle's button has just moved under the finger.
    if (event.detail > 1 || (event.detail === 1 && event.timeStamp - lastRemoval < DOUBLE_TAP))
      return;
    lastRemoval = event.timeStamp;
    actions.edit(() => sheet.puzzles.splice(position, 1));
    say(t("Removed. Undo brings it back."));
  },
  async send(link) {
    say((await copy(link)) ? t("Copied") : html`${t("Copy this address:")} <code>${link}</code>`);
  },
};

/** @param {import("./suggest.js").Found} found */
function add({ puzzles, problems }) {
  const kept = sheet.puzzles.filter(({ isExample }) => !isExample);
  if (puzzles.length > 0) actions.edit(() => (sheet.puzzles = [...kept, ...puzzles]));
  say(
    html`${puzzles.length > 0 ? html`<p>${t("Added {0}.", counted(puzzles.length, "puzzle"))}</p>` : nothing}
    ${problems.map((problem) => html`<p class="bad">${problem}</p>`)}`,
  );
  if (puzzles.length > 0) byId(`puzzle-${kept.length}`).scrollIntoView({ block: "nearest" });
}

/**
 * A listener that adds what `find` finds. The second click of a double click adds nothing.
 * @param {(opened: Opened) => import("./suggest.js").Found} find
 */
function adding(find) {
  return (/** @type {MouseEvent} */ event) => {
    event.preventDefault();
    if (!opened || event.detail > 1) return;
    try {
      add(find(opened));
    } catch (error) {
      const isTooHard = /past the limit/.test(String(error));
      say(
        isTooHard
          ? t("That is too hard to find. Try fewer words in each ladder.")
          : troubleView(error),
      );
    }
  };
}

/** @param {{ length: number }} items */
function checkAmount({ length }) {
  if (length > MOST_ADDED)
    throw new Worded(t("That is too many. Add at most {0} at a time.", MOST_ADDED));
}

/** @param {Opened} opened */
function fromSpellingList(opened) {
  const words = wordsOf(field("spellings"));
  checkAmount(words);
  return words.length > 0
    ? fromSpellings(opened, words)
    : { puzzles: [], problems: [t("Type a word.")] };
}

function addBlank() {
  add({ puzzles: [{ title: "", ladder: [], clues: [] }], problems: [] });
  say(undefined);
  byId(`ladder-${sheet.puzzles.length - 1}`).focus();
}

/** @param {File} file */
async function openFile(file) {
  say(t("Opening {0}…", file.name));
  try {
    const { result } = await inWorker("readPuzzles", {
      name: file.name,
      bytes: await file.arrayBuffer(),
    });
    if (result.length === 0) throw new Worded(t("{0} holds no puzzles.", file.name));
    checkAmount(result);
    if (opened) add(fromFile(opened, result));
  } catch (error) {
    say(troubleView(error, file.name));
  }
}

/**
 * Opens a dropped file as puzzles, and says so, unless it is an index.
 * @param {File} file
 */
export async function takeDropped(file) {
  if (isIndex(await file.arrayBuffer())) return false;
  return openFile(file).then(() => true);
}

function save() {
  const puzzles = sheet.puzzles.filter(({ ladder }) => ladder.length > 0);
  download(
    "puzzles.jsonl",
    puzzles.map((puzzle) => `${JSON.stringify(asPair(puzzle))}\n`).join(""),
  );
}

/**
 * The first flaw of each puzzle that has one.
 * @param {import("./reasons.js").Flaw[][]} flaws by puzzle
 */
function problemsOf(flaws) {
  return flaws.flatMap((ofOne, position) =>
    ofOne
      .slice(0, 1)
      .map((flaw) => ({ ...flaw, message: `${t("Puzzle {0}", position + 1)}: ${flaw.message}` })),
  );
}

/** @param {import("./reasons.js").Flaw[]} problems */
function printUnlessFlawed(problems) {
  if (problems.length === 0) return print();
  const anyway = html`<button id="print-anyway" class="small" @click=${() => print()}>
    ${t("Print anyway")}
  </button>`;
  say(
    html`${problems.map((problem) => html`<p class="bad">${problem.message}</p>`)}
    ${problems.some(({ isFatal }) => isFatal) ? nothing : anyway}`,
  );
}

/** @param {any} event */
function keepField({ target }) {
  actions.edit(() => (sheet.fields[target.id] = target.value), target.id);
}

/**
 * @param {string} id
 * @param {string} label
 * @param {string} [example] for a field of words or letters
 */
function textField(id, label, example) {
  return html`<label
    >${label}
    <input
      id=${id}
      maxlength="500"
      dir="auto"
      autocomplete="off"
      class=${example === undefined ? "" : "letters"}
      autocapitalize=${example === undefined ? "sentences" : "none"}
      spellcheck=${example === undefined}
      placeholder=${example ?? ""}
      .value=${sheet.fields[id] ?? ""}
      @input=${keepField}
    />
  </label>`;
}

/**
 * @param {string} id
 * @param {string} label
 */
function listField(id, label) {
  return html`<label
    >${label}
    <textarea
      id=${id}
      rows="2"
      dir="auto"
      class="letters"
      autocapitalize="none"
      spellcheck="false"
      .value=${sheet.fields[id] ?? ""}
      @input=${keepField}
    ></textarea>
  </label>`;
}

/**
 * @param {string} id
 * @param {string} label
 * @param {string[][]} options each is a value and its text, and the first is the default
 */
function choiceField(id, label, options) {
  const chosen = (options.find(([value]) => value === field(id)) ?? options[0])[0];
  return html`<label
    >${label}
    <select id=${id} @change=${keepField}>
      ${options.map(([value, text]) => html`<option value=${value} .selected=${value === chosen}>${text}</option>`)}
    </select>
  </label>`;
}

/** @param {Opened} opened */
function addersView({ info }) {
  const lengths = LENGTHS.map((words) => [words, counted(Number(words), "word")]);
  const themes = info.themes.map((theme) => [theme, theme]);
  return html`<div id="adders" class="card">
    <h2>${t("Add puzzles")}</h2>
    <form @submit=${adding(betweenTwoWords)}>
      ${textField("make-from", t("From"), "cat")} ${textField("make-to", t("To"), "dog")}
      <button id="join" @click=${adding(betweenTwoWords)}>${t("Make a ladder")}</button>
    </form>
    <form @submit=${adding(suggestion)}>
      ${textField("letters", t("Letters taught"), "satpinmd")}
      ${themes.length > 0 ? choiceField("theme", t("Theme"), [["", t("Any")], ...themes]) : nothing}
      <button id="suggest" @click=${adding(suggestion)}>${t("Suggest one")}</button>
    </form>
    <form>
      ${listField("spellings", t("A spelling list"))}
      <button id="from-list" @click=${adding(fromSpellingList)}>${t("One for each word")}</button>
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

/** @param {import("./reasons.js").Flaw[]} problems */
function previewView(problems) {
  const missing = sheet.puzzles.reduce((sum, puzzle) => sum + missingClues(puzzle), 0);
  const layouts = [
    ["classroom", t("A page for each")],
    ["grid", t("Several on a page")],
    ["shuffled", t("Shuffled clues")],
  ];
  const fatal = problems.filter(({ isFatal }) => isFatal);
  return html`<div id="preview" ?hidden=${sheet.puzzles.length === 0}>
    <div id="look">
      <h2>${t("What will be printed")}</h2>
      <div class="row">
        ${textField("heading", t("Heading"))} ${choiceField("layout", t("Layout"), layouts)}
      </div>
      ${textField("instructions", t("Instructions, if you want your own"))}
      <p id="no-clues" class="warning" ?hidden=${missing === 0}>
        ${t("No clue yet for {0}.", counted(missing, "word"))}
      </p>
    </div>
    <div id="unprintable" class="bad" ?hidden=${fatal.length === 0}>
      <p>${t("Mend or remove these first:")}</p>
      ${fatal.map((problem) => html`<p>${problem.message}</p>`)}
    </div>
    <div
      id="tray"
      tabindex="0"
      role="group"
      aria-label=${t("What will be printed")}
      ?hidden=${fatal.length > 0}
    >
      <div id="paper"></div>
    </div>
  </div>`;
}

/** @param {import("./reasons.js").Flaw[]} problems */
function toolbarView(problems) {
  const isEmpty = sheet.puzzles.length === 0;
  const undoing = () => {
    undo();
    say(undefined);
  };
  const clearing = () => {
    actions.edit(() => (sheet.puzzles = []));
    say(t("Removed. Undo brings it back."));
  };
  return html`<div id="toolbar">
      <button
        id="print"
        class="small primary"
        ?disabled=${isEmpty}
        @click=${() => printUnlessFlawed(problems)}
      >
        ${t("Print")}
      </button>
      <button id="save" class="small" ?disabled=${isEmpty} @click=${save}>${t("Download")}</button>
      <button id="clear" class="small" ?disabled=${isEmpty} @click=${clearing}>
        ${t("Clear")}
      </button>
      <button id="undo-edit" class="small" ?disabled=${!canUndo()} @click=${undoing}>
        ${t("Undo")}
      </button>
      <p id="not-saved" class="bad" role="alert" ?hidden=${!saving.hasFailed}>
        ${t("This browser is not saving your work, so download it.")}
      </p>
    </div>
    <p id="saved" class="quiet" ?hidden=${saving.hasFailed}>
      ${
        saving.mayBeCleared
          ? t(
              "Saved in this browser, which may clear it if you stay away. Download a copy to keep.",
            )
          : t("Every change is saved in this browser.")
      }
    </p>`;
}

function draw() {
  if (!opened) return;
  const { index } = opened;
  const flaws = sheet.puzzles.map((puzzle) => flawsIn(index, puzzle));
  const problems = problemsOf(flaws);
  render(
    html`${toolbarView(problems)}
      <div id="desk">
        <div id="editor">
          ${addersView(opened)}
          <ol id="puzzles" aria-label=${t("Your sheet")}>
            ${flaws.map((ofOne, position) => cardView(index, position, ofOne, actions))}
          </ol>
        </div>
        ${previewView(problems)}
      </div>
      <div id="toast" class=${message ? "card" : ""}>
        <div id="message" role="status" tabindex=${message ? 0 : -1}>${message}</div>
        <button
          class="plain"
          aria-label=${t("Close")}
          ?hidden=${!message}
          @click=${() => say(undefined)}
        >
          ✕
        </button>
      </div>`,
    byId("make"),
  );
  if (sheet.puzzles.length > 0 && !problems.some(({ isFatal }) => isFatal))
    drawPaper(index, byId("paper"));
  fitPaper();
}

/** Shrinks the preview to the room that it has. */
function fitPaper() {
  byId("paper")?.style.setProperty("--fit", String(Math.min(1, byId("tray").clientWidth / 780)));
}

addEventListener("resize", fitPaper);

// Another tab has changed the sheet.
addEventListener("storage", () => opened && loadSheet() && draw());
