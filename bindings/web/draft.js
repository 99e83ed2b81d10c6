// Make's editor for one puzzle: its title, and each rung's word and clue.

import { byId, html, inputById } from "./dom.js";
import { flawOf } from "./reasons.js";
import { t } from "./wording.js";
import { work } from "./work.js";

/**
 * @typedef {import("./engine/index.js").Index} Index
 * @typedef {import("./engine/index.js").Filter} Filter
 * @typedef {import("./link.js").Made} Made
 */

const MOST_CHOICES = 50;

/**
 * A ladder with the index's clues.
 * @param {Index} index
 * @param {string[]} ladder
 * @returns {Made}
 */
export function withClues(index, ladder, title = "") {
  return { title, ladder, clues: ladder.map((word) => index.clue(word) ?? "") };
}

/**
 * The rung's word, and the other words that fit between its neighbours.
 * @param {Index} index
 * @param {Filter} filter
 * @param {string[]} ladder
 * @param {number} rung
 */
function choices(index, filter, ladder, rung) {
  const around = [ladder[rung - 1], "*", ladder[rung + 1]];
  const fitting = around.some((word) => /[?,]/.test(word))
    ? []
    : index.fill(around, MOST_CHOICES, filter);
  return [
    ladder[rung],
    ...fitting.map(([, word]) => word).filter((word) => !ladder.includes(word)),
  ];
}

/**
 * Shows the draft, and returns what is wrong with its ladder, if anything.
 * @param {Index} index
 * @param {Filter} filter
 * @param {(isNewLadder: boolean) => void} changed
 */
export function drawDraft(index, filter, changed) {
  const { draft } = work;
  byId("draft").hidden = !draft;
  if (!draft) return undefined;
  const { ladder, clues } = draft;
  const flaw = flawOf(index, ladder);

  const drawRung = (/** @type {string} */ word, /** @type {number} */ rung) => {
    const marks = rung === flaw?.rung ? { class: "bad", "aria-invalid": "true" } : undefined;
    if (rung === 0 || rung === ladder.length - 1)
      return html("li", { ...marks }, html("b", {}, word));
    const words = choices(index, filter, ladder, rung);
    const swap = /** @type {HTMLSelectElement} */ (
      html(
        "select",
        { id: `rung-${rung}`, "aria-label": t("Rung {0}", rung + 1), ...marks },
        ...words.map((one) => html("option", {}, one)),
      )
    );
    swap.addEventListener("change", () => {
      [ladder[rung], clues[rung]] = [words[swap.selectedIndex], index.clue(swap.value) ?? ""];
      changed(true);
      byId(swap.id).focus();
    });
    const clue = /** @type {HTMLInputElement} */ (
      html("input", {
        value: clues[rung],
        maxlength: 300,
        dir: "auto",
        placeholder: t("clue"),
        "aria-label": t("Clue for “{0}”", word),
      })
    );
    clue.addEventListener("input", () => {
      clues[rung] = clue.value;
      changed(false);
    });
    const others = html(
      "small",
      { title: t("Other words that fit") },
      words.length > 1 ? `+${words.length - 1}` : "",
    );
    return html("li", {}, swap, others, clue);
  };

  byId("draft-rungs").replaceChildren(...ladder.map(drawRung));
  inputById("title").value = draft.title;
  inputById("whole").value = ladder.join(" ");
  byId("add").textContent =
    work.editing === undefined ? t("Add to the sheet") : t("Update the sheet");
  for (const id of ["add", "send"]) byId(id).ariaDisabled = String(Boolean(flaw));
  return flaw?.message;
}
