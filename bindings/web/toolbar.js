// Make's buttons for the whole sheet.

import { edit, say } from "./desk.js";
import { html, nothing } from "./lit/lit-html.js";
import { downloadSheet } from "./sheet-file.js";
import { history, saving, sheet, travel } from "./sheet.js";
import { t } from "./wording.js";

/** @param {import("./flaws.js").Flaw[]} problems */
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

/** @param {import("./flaws.js").Flaw[]} problems */
export function toolbarView(problems) {
  const isEmpty = sheet.puzzles.length === 0;
  const traveller = (/** @type {"undo" | "redo"} */ way, /** @type {string} */ label) => {
    const travelling = () => {
      travel(way);
      say(undefined);
    };
    return html`<button
      id="${way}-edit"
      class="small"
      ?disabled=${history[way].length === 0}
      @click=${travelling}
    >
      ${label}
    </button>`;
  };
  const clearing = () => {
    edit(() => (sheet.puzzles = []));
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
      <button id="save" class="small" ?disabled=${isEmpty} @click=${downloadSheet}>
        ${t("Download")}
      </button>
      <button id="clear" class="small" ?disabled=${isEmpty} @click=${clearing}>
        ${t("Clear")}
      </button>
      ${traveller("undo", t("Undo"))} ${traveller("redo", t("Redo"))}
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
