// Make: find ladders, edit them, collect them, and print, save or send them.

import { byId, download, html, inputById } from "./dom.js";
import { drawDraft, withClues } from "./draft.js";
import { indexFor } from "./indexes.js";
import { linkTo } from "./link.js";
import { asPair, fromFile, toFile } from "./puzzle-file.js";
import { explain, flawOf } from "./reasons.js";
import { counted, t } from "./wording.js";
import { loadWork, saveWork, work } from "./work.js";

/** @typedef {import("./link.js").Made} Made */

/** The fields whose values are part of the work. */
const FIELDS = [
  "make-from",
  "make-to",
  "make-rungs",
  "theme",
  "only",
  "letters",
  "heading",
  "layout",
  "instructions",
];
const RUNGS = Array.from({ length: 18 }, (_, position) => String(position + 3));

/** @type {import("./engine/index.js").Index} */
let index;

export function clear() {
  byId("maker").hidden = true;
}

export async function load() {
  const opened = await indexFor();
  return { opened, show: () => show(opened) };
}

/** @param {import("./indexes.js").Opened} opened */
function show(opened) {
  index = opened.index;
  document.title = t("Make word ladders");
  const options = (/** @type {string} */ none, /** @type {string[]} */ values) => [
    html("option", { value: "" }, none),
    ...values.map((value) => html("option", { value }, value)),
  ];
  byId("make-rungs").replaceChildren(...options(t("natural"), RUNGS));
  byId("theme").replaceChildren(...options(t("any"), opened.info.themes));
  byId("related-form").hidden = opened.info.pairs === 0;
  byId("maker").hidden = false;
  restore();
}

function restore() {
  loadWork();
  for (const id of FIELDS) {
    const field = inputById(id);
    field.value = work.fields[id] ?? field.value;
    if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
  }
  if (work.fields.only || work.fields.letters) byId("keep-to").setAttribute("open", "");
  draw();
}

/** @param {string} id */
const valueOf = (id) => inputById(id).value.trim();

/** @param {string} text */
const wordsOf = (text) => text.split(/[\s,;→]+/).filter(Boolean);

function filter() {
  return {
    only: valueOf("only") ? wordsOf(valueOf("only")) : undefined,
    madeOf: valueOf("letters") || undefined,
  };
}

function demands() {
  return { ...filter(), rungs: Number(valueOf("make-rungs")) || undefined };
}

/**
 * @param {"make-status" | "sheet-status"} id
 * @param {string} message
 */
function say(id, message, isBad = false) {
  byId(id).textContent = message;
  byId(id).classList.toggle("bad", isBad);
}

/** Saves the work. A link made earlier no longer matches it. */
function changed(redraw = true) {
  if (redraw) draw();
  byId("link").hidden = byId("preview").hidden = true;
  if (!saveWork())
    say("sheet-status", t("This browser will not keep your work, so save it as a file."), true);
}

function draw() {
  const flaw = drawDraft(index, filter(), changed);
  say(
    "make-status",
    flaw ??
      (work.draft ? t("A legal ladder of {0}.", counted(work.draft.ladder.length, "word")) : ""),
    Boolean(flaw),
  );
  byId("collected").replaceChildren(...work.puzzles.map(drawCollected));
  byId("sheet").hidden = work.puzzles.length === 0;
}

/**
 * @param {Made} made
 * @param {number} position
 */
function drawCollected(made, position) {
  const button = (/** @type {string} */ label, /** @type {() => void} */ act) => {
    const element = html("button", { type: "button" }, label);
    element.addEventListener("click", act);
    return element;
  };
  const edit = () => {
    [work.draft, work.editing] = [structuredClone(made), position];
    changed();
    byId("title").focus();
  };
  const remove = () => {
    work.puzzles.splice(position, 1);
    if (work.editing === position) work.editing = undefined;
    else if (work.editing !== undefined && work.editing > position) work.editing--;
    changed();
    byId("open").focus();
  };
  const flaw = html("span", { class: "bad" }, flawOf(index, made.ladder)?.message ?? "");
  const text = html(
    "p",
    {},
    html("b", { dir: "auto" }, made.title),
    html("span", {}, made.ladder.join(" ")),
    flaw,
  );
  return html("li", {}, text, button(t("Edit"), edit), button(t("Remove"), remove));
}

/** @param {Made} made */
function begin(made) {
  [work.draft, work.editing] = [made, undefined];
  changed();
}

/**
 * The ladder that the library sets for two words, or why there is none.
 * @param {string} from
 * @param {string} to
 * @returns {string[] | string}
 */
function ladderFor(from, to) {
  const { only, madeOf, rungs } = demands();
  const shared = { only, made_of: madeOf, rungs };
  const [puzzle] = index.request({ puzzles: { pairs: [{ from, to }], ...shared } }).puzzles;
  if (puzzle) return puzzle.ladder;
  const answer = index.request({ from, to, ...shared });
  if (answer.steps === 0) return t("The ladder ends where it starts.");
  return explain(index, { reason: "blocked_by_filter", ...answer });
}

/**
 * @param {string} id
 * @param {() => void} act
 */
function onSubmit(id, act) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    act();
  });
}

onSubmit("make-form", () => {
  const ladder = ladderFor(valueOf("make-from"), valueOf("make-to"));
  if (typeof ladder === "string") say("make-status", ladder, true);
  else begin(withClues(index, ladder));
});

onSubmit("related-form", () => {
  const used = [...work.puzzles, ...(work.draft ? [work.draft] : [])].map(asPair);
  const [puzzle] = index.puzzles(1, {
    ...demands(),
    related: true,
    theme: valueOf("theme") || undefined,
    seed: Math.floor(Math.random() * 2 ** 32),
    skip: used.map(({ from, to }) => [from, to]),
  });
  if (puzzle)
    begin({
      title: puzzle.title ?? "",
      ladder: puzzle.ladder,
      clues: (puzzle.clues ?? []).map((clue) => clue ?? ""),
    });
  else
    say(
      "make-status",
      t("No other related pair fits. Try another theme, or allow more words."),
      true,
    );
});

// Retyping the draft's ladder keeps the clues of the words that stay, and its title if its ends do.
onSubmit("ladder-form", () => {
  const old = work.draft;
  const made = withClues(
    index,
    wordsOf(valueOf("whole")).map((word) => index.spelling(word)),
  );
  if (made.ladder.length === 0) return;
  made.clues = made.ladder.map(
    (word, rung) => old?.clues[old.ladder.indexOf(word)] ?? made.clues[rung],
  );
  if (!old || old.ladder[0] !== made.ladder[0] || old.ladder.at(-1) !== made.ladder.at(-1))
    return begin(made);
  work.draft = { ...made, title: old.title };
  changed();
});

/** The draft, if its ladder is legal. */
const legalDraft = () => (work.draft && !flawOf(index, work.draft.ladder) ? work.draft : undefined);

byId("title").addEventListener("input", () => {
  if (work.draft) work.draft.title = inputById("title").value;
  changed(false);
});

byId("add").addEventListener("click", () => {
  const draft = legalDraft();
  if (!draft) return;
  work.puzzles[work.editing ?? work.puzzles.length] = draft;
  work.draft = work.editing = undefined;
  inputById("whole").value = "";
  changed();
  say("make-status", t("Your sheet has {0}.", counted(work.puzzles.length, "puzzle")));
  byId("make-from").focus();
});

byId("send").addEventListener("click", async () => {
  const draft = legalDraft();
  if (!draft) return;
  byId("link").setAttribute("href", linkTo(draft));
  byId("link").hidden = false;
  try {
    await navigator.clipboard.writeText(linkTo(draft));
    say("make-status", t("Copied"));
  } catch {
    // A page served without HTTPS has no clipboard.
    say("make-status", t("Copy the address of the link below."));
  }
});

onSubmit("print-form", () => {
  const legal = work.puzzles.filter(({ ladder }) => !flawOf(index, ladder));
  if (legal.length < work.puzzles.length)
    return say("sheet-status", t("Mend or remove the illegal ladders first."), true);
  say("sheet-status", "");
  const preview = /** @type {HTMLIFrameElement} */ (byId("preview"));
  preview.addEventListener("load", () => preview.contentWindow?.print(), { once: true });
  preview.hidden = false;
  preview.srcdoc = index.worksheet(
    index.puzzles(undefined, { pairs: legal.map(asPair) }),
    undefined,
    {
      layout: /** @type {"grid"} */ (valueOf("layout")),
      title: valueOf("heading") || undefined,
      instructions: valueOf("instructions") || undefined,
      clued: true,
    },
  );
});

byId("save").addEventListener("click", () => download("puzzles.jsonl", toFile(work.puzzles)));

/**
 * Adds a file's puzzles to the sheet. One that is illegal is added too, to be mended.
 * @param {File} file
 */
export async function openFile(file) {
  const pairs = await file
    .text()
    .then(fromFile)
    .catch(() => []);
  const usable = pairs.filter(
    ({ from, to, ladder }) => ladder.length > 0 || (from && to && from !== to),
  );
  if (usable.length === 0) return say("sheet-status", t("{0} holds no puzzles.", file.name), true);
  for (const { from, to, title, ladder, clues } of usable) {
    const found = ladder.length > 0 ? ladder : ladderFor(from, to);
    const made = withClues(index, typeof found === "string" ? [from, to] : found, title);
    const padded = clues.length + 2 === made.ladder.length ? ["", ...clues, ""] : clues;
    work.puzzles.push(
      padded.some(Boolean)
        ? { ...made, clues: made.ladder.map((_, rung) => padded[rung] ?? "") }
        : made,
    );
  }
  say("sheet-status", t("Added {0} of {1}.", counted(usable.length, "puzzle"), pairs.length));
  changed();
}

inputById("open").addEventListener("change", () => {
  const file = inputById("open").files?.[0];
  if (file) openFile(file);
  inputById("open").value = "";
});

for (const id of FIELDS) {
  byId(id).addEventListener("input", () => {
    work.fields[id] = inputById(id).value;
    changed(id === "only" || id === "letters");
  });
}

// Another tab has changed the work.
addEventListener("storage", () => {
  if (!byId("maker").hidden && index) restore();
});
