// The sheet as it will be printed. The preview is the very thing that the browser prints.

import { desk, openedFor } from "./desk.js";
import { byId, element } from "./dom.js";
import { choiceField, textField } from "./fields.js";
import { html } from "./lit/lit-html.js";
import { answersOf, asPair, field, sheet } from "./sheet.js";
import { codeOf } from "./trouble.js";
import { counted, t } from "./wording.js";

/** @typedef {import("./sheet.js").Puzzle} Puzzle */

const PAPERS = [
  ["a4", "A4"],
  ["letter", "Letter, 8.5 × 11"],
  ["a5", "A5"],
  ["6x9", "6 × 9"],
];

/** A shadow root cannot set the size of the page, so that rule is copied here. */
const pageStyle = document.head.appendChild(element("style", {}));

/**
 * The library's worksheets: one for the words in use, and one for any chains of phonics.
 * @returns {Document[] | undefined} nothing if a puzzle does not fit the paper
 */
export function worksheets() {
  const printed = sheet.puzzles.filter((puzzle) => answersOf(puzzle).length > 0);
  const layout = field("layout") || "classroom";
  try {
    return [...new Set(printed.map(openedFor))].map((opened) => {
      const own = printed.filter((puzzle) => openedFor(puzzle) === opened);
      const puzzles = opened.index
        .puzzles(undefined, { pairs: own.map(asPair) })
        .map((puzzle, position) => ({
          ...puzzle,
          clue_source: /** @type {const} */ ("setter"),
          clues: own[position].clues.map((clue) => clue.trim() || null),
        }));
      const page = opened.index.worksheet(puzzles, undefined, {
        layout: /** @type {"grid"} */ (opened === desk.phonics ? "grid" : layout),
        paper: /** @type {"a4"} */ (field("paper-size")) || undefined,
        title: field("heading") || undefined,
        instructions: field("instructions") || undefined,
      });
      return new DOMParser().parseFromString(page, "text/html");
    });
  } catch (error) {
    if (codeOf(error) === "bad_option") return undefined;
    throw error;
  }
}

/**
 * Fills the preview. Each worksheet's styles stay inside a shadow root.
 * @param {Document[]} pages
 */
export function drawPaper(pages) {
  const styles = pages[0]?.querySelector("style")?.textContent ?? "";
  pageStyle.textContent = styles.match(/^@page .*/gm)?.join("\n") ?? "";
  let host = byId("paper");
  for (const page of pages) {
    // A page may have only one main part, and this one is Make's.
    page.querySelector("main")?.setAttribute("role", "none");
    const next = element("div", { style: page === pages.at(-1) ? "" : "break-before: page" });
    const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
    root.replaceChildren(...page.querySelectorAll("head style"), page.body, next);
    host = next;
  }
  host.shadowRoot?.replaceChildren();
  fitPaper();
}

/** Shrinks the preview to the room that it has. */
function fitPaper() {
  byId("paper")?.style.setProperty("--fit", String(Math.min(1, byId("tray").clientWidth / 830)));
}

addEventListener("resize", fitPaper);

/** @param {import("./flaws.js").Flaw[]} fatal */
export function previewView(fatal) {
  const unclued = (/** @type {Puzzle} */ puzzle) =>
    puzzle.bank ? [] : answersOf(puzzle).filter((rung) => !puzzle.clues[rung].trim());
  const missing = sheet.puzzles.flatMap(unclued).length;
  const layouts = [
    ["classroom", t("Large boxes")],
    ["grid", t("Small boxes")],
    ["shuffled", t("Shuffled clues")],
    ["book", t("A book")],
  ];
  return html`<div id="preview" ?hidden=${sheet.puzzles.length === 0}>
    <div id="look">
      <h2>${t("What will be printed")}</h2>
      <div class="row">
        ${textField("heading", t("Heading"))} ${choiceField("layout", t("Layout"), layouts)}
        ${choiceField("paper-size", t("Paper"), [["", t("Any")], ...PAPERS])}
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
