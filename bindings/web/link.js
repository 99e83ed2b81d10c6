// A puzzle as a link. All of it is in the address, encoded so that the answer cannot be read at a glance.

import { address } from "./dom.js";

/**
 * @typedef {object} Made a puzzle as its maker has it
 * @property {string} title
 * @property {string[]} ladder
 * @property {string[]} clues one for each word, perhaps empty
 * @property {string[]} [bank] only a chain has one: the words to choose from, if any
 */

const MOST_RUNGS = 200;

/** @param {Made} made */
export function linkTo({ title, ladder, clues, bank }) {
  const bytes = new TextEncoder().encode(
    JSON.stringify([title, ladder, clues, ...(bank ? [bank] : [])]),
  );
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const puzzle = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(address("play", { puzzle }), location.href).href;
}

/**
 * The puzzle that a link holds, unless the link is broken.
 * @param {string} encoded
 * @returns {Made | undefined}
 */
export function readLink(encoded) {
  try {
    const binary = atob(encoded.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const [title, ladder, clues, bank] = JSON.parse(
      new TextDecoder("utf-8", { fatal: true }).decode(bytes),
    );
    const isSound =
      [ladder, clues].every((list) => Array.isArray(list) && list.length === ladder.length) &&
      ladder.length >= 2 &&
      ladder.length <= MOST_RUNGS &&
      (bank === undefined || Array.isArray(bank)) &&
      [title, ...ladder, ...clues, ...(bank ?? [])].every((text) => typeof text === "string");
    return isSound ? { title, ladder, clues, bank } : undefined;
  } catch {
    return undefined;
  }
}
