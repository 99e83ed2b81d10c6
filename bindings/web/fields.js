// Make's fields, whose values are saved with the sheet.

import { edit } from "./desk.js";
import { html } from "./lit/lit-html.js";
import { field, sheet } from "./sheet.js";

/** @param {any} event */
function keepField({ target }) {
  edit(() => (sheet.fields[target.id] = target.value), target.id);
}

/**
 * @param {string} id
 * @param {string} label
 * @param {string} [example] for a field of words or letters
 */
export function textField(id, label, example) {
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
export function listField(id, label) {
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
export function choiceField(id, label, options) {
  const chosen = (options.find(([value]) => value === field(id)) ?? options[0])[0];
  return html`<label
    >${label}
    <select id=${id} @change=${keepField}>
      ${options.map(([value, text]) => html`<option value=${value} .selected=${value === chosen}>${text}</option>`)}
    </select>
  </label>`;
}
