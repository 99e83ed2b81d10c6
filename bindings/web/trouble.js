// An error, in the page's language. The library's own message is in English, so it comes second.

import { html, nothing } from "./lit/lit-html.js";
import { t } from "./wording.js";

/** An error whose message is already in the page's language, and meant for a visitor. */
export class Worded extends Error {}

/**
 * The library's name for what went wrong, if it threw the error.
 * @param {unknown} error
 * @returns {string | undefined}
 */
export const codeOf = (error) => Object(error).code;

/**
 * @param {string | undefined} code
 * @param {string} file
 */
function causeOf(code, file) {
  const notWords = t("{0} does not look like a list of words. Put one on each line.", file);
  /** @type {Record<string, string>} */
  const causes = {
    damaged: t("{0} is damaged.", file),
    newer_format: t("{0} was made by a newer version than this page.", file),
    pdf: t("{0} is a PDF. Copy its words, and paste them in.", file),
    document: t("{0} is a document. Copy its words, and paste them in.", file),
    encoding: t("{0} is not in UTF-8. Save it as “CSV UTF-8” or as a spreadsheet.", file),
    needs_language: t("The letters of {0} need a language. Choose one.", file),
    which_sheet: t("{0} has several sheets, and it is not clear which to use.", file),
    which_column: t("{0} has several columns, and it is not clear which to use.", file),
    too_large: t("{0} is too large.", file),
    not_text: notWords,
    not_words: notWords,
    no_words: notWords,
  };
  return causes[code ?? ""] ?? t("{0} could not be read.", file);
}

/**
 * @param {unknown} error
 * @param {string} [file] the name of the visitor's file that caused it
 */
export function troubleView(error, file) {
  const message = error instanceof Error ? error.message : String(error);
  // A trap is how the engine meets a file forged with good checksums.
  const isDamage = error instanceof WebAssembly.RuntimeError || codeOf(error) === "damaged";
  let sentence = t("Something went wrong. Reload the page, and try again.");
  if (error instanceof Worded) sentence = message;
  else if (file) sentence = causeOf(codeOf(error), file);
  else if (isDamage) sentence = t("These words are damaged. Go back to this site's words.");
  const details = html`<details>
    <summary>${t("Details, in English")}</summary>
    <pre lang="en" tabindex="0">${message.replaceAll("the index", () => file ?? "the file")}</pre>
  </details>`;
  return html`<p class="bad">${sentence}</p>
    ${error instanceof Worded ? nothing : details}`;
}
