// Small helpers for the page. Text reaches it through these, lit-html or textContent, never as markup.

import { html } from "./lit/lit-html.js";

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * @template {Element} Made
 * @param {Made} made
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function fill(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Offers text as a file to download.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** What every address carries. `moves` is empty unless the site's words are in use with other moves. */
export const carried = { moves: "" };

/**
 * The address of a view. The whole state of a shareable view is in it.
 * @param {"solve" | "play" | "make"} mode
 * @param {Record<string, string> | URLSearchParams} parameters
 */
export function address(mode, parameters = {}) {
  const query = new URLSearchParams(parameters);
  query.delete("moves");
  if (carried.moves) query.set("moves", carried.moves);
  return `#${mode}${query.size > 0 ? "?" : ""}${query}`;
}

/**
 * A button that opens the browser's chooser of files.
 * @param {string} id
 * @param {string} label
 * @param {(file: File) => void} take
 */
export function fileButton(id, label, take) {
  const chosen = () => {
    const file = inputById(id).files?.[0];
    // Otherwise choosing the same file again, once it is mended, would be no change.
    inputById(id).value = "";
    if (file) take(file);
  };
  return html`<button type="button" @click=${() => byId(id).click()}>${label}</button>
    <input id=${id} type="file" hidden @change=${chosen} />`;
}

/**
 * Says whether it could. A page that is served without HTTPS has no clipboard.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
