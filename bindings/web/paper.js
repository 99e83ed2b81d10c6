// The sheet as it will be printed. The preview is the very thing that the browser prints.

import { asPair, field, sheet } from "./sheet.js";

/**
 * Fills `host` with the library's worksheet. Its styles stay inside a shadow root.
 * @param {import("./engine/index.js").Index} index
 * @param {HTMLElement} host
 */
export function drawPaper(index, host) {
  const puzzles = index
    .puzzles(undefined, { pairs: sheet.puzzles.map(asPair) })
    .map((puzzle, position) => ({
      ...puzzle,
      clue_source: /** @type {const} */ ("setter"),
      clues: sheet.puzzles[position].clues.map((clue) => clue.trim() || null),
    }));
  const page = new DOMParser().parseFromString(
    index.worksheet(puzzles, undefined, {
      layout: /** @type {"grid"} */ (field("layout") || "classroom"),
      title: field("heading") || undefined,
      instructions: field("instructions") || undefined,
    }),
    "text/html",
  );
  // A page may have only one main part, and this one is Make's.
  page.querySelector("main")?.setAttribute("role", "none");
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  root.replaceChildren(...page.querySelectorAll("head style"), page.body);
}
