// Make: one sheet of puzzles, to add to, edit, print, save and send. Every change redraws it from the sheet.

import { addersView, openFile } from "./adders.js";
import { cardView } from "./card.js";
import { desk, say } from "./desk.js";
import { byId } from "./dom.js";
import { flawsIn } from "./flaws.js";
import { download, indexFor, isIndex } from "./indexes.js";
import { html, nothing, render } from "./lit/lit-html.js";
import { drawPaper, previewView, worksheets } from "./paper.js";
import { loadSheet, sheet } from "./sheet.js";
import { example } from "./suggest.js";
import { toolbarView } from "./toolbar.js";
import { t } from "./wording.js";

let isShown = false;

export function clear() {
  [isShown, desk.message] = [false, undefined];
  render(nothing, byId("make"));
}

export async function load() {
  const [opened, phonics] = await Promise.all([indexFor(), download("phonics.bin")]);
  const show = () => {
    Object.assign(desk, { opened, phonics, draw });
    isShown = true;
    document.title = t("Make word ladders");
    if (!loadSheet()) sheet.puzzles = example(opened);
    draw();
  };
  return { opened, show };
}

/**
 * Opens a dropped file as puzzles, and says so, unless it is an index.
 * @param {File} file
 */
export async function takeDropped(file) {
  if (!isShown || isIndex(await file.arrayBuffer())) return false;
  return openFile(file).then(() => true);
}

function draw() {
  if (!isShown) return;
  const flaws = sheet.puzzles.map(flawsIn);
  // The first flaw of each puzzle is its worst.
  const problems = flaws.flatMap(([flaw], position) =>
    flaw && !flaw.isRemark
      ? { ...flaw, message: `${t("Puzzle {0}", position + 1)}: ${flaw.message}` }
      : [],
  );
  const pages = problems.some(({ isFatal }) => isFatal) ? [] : worksheets();
  if (!pages) problems.push({ message: t("A puzzle is too large for this paper."), isFatal: true });
  const { message } = desk;
  render(
    html`${toolbarView(problems)}
      <div id="desk">
        <div id="editor">
          ${addersView()}
          <ol id="puzzles" aria-label=${t("Your sheet")}>
            ${flaws.map((ofOne, position) => cardView(position, ofOne))}
          </ol>
        </div>
        ${previewView(problems.filter(({ isFatal }) => isFatal))}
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
  drawPaper(pages ?? []);
}

// Another tab has changed the sheet.
addEventListener("storage", () => isShown && loadSheet() && draw());
