// The module word-ladder/compiler: words in, an index's bytes out. It has its own WebAssembly file.

import instantiate, { Build, read } from "./wasm/compiler.js";

/** @import { CompileOptions, FileContents, PuzzlePair, Words } from "./types.js" */
/** @typedef {Pick<CompileOptions, "encoding" | "split" | "onWarning">} Reading */

/**
 * Loads the compiler. A browser must await this once. Under Node it is already done.
 * @param {string | URL | Response | BufferSource} [wasm] if not the file beside this module
 * @returns {Promise<void>}
 */
export async function init(wasm) {
  await instantiate(wasm && { module_or_path: wasm });
}

/** The options that take words, and those that take a table. */
const LISTS = ["exclude", "ends", "acceptOnly"];
const TABLES = ["frequencies", "clues", "pairs", "pronunciations", "alphabet"];

/**
 * Compiles an index, as `ladder-index build` would. Give the result to `new Index`.
 * @param {Words} words
 * @param {CompileOptions} [options]
 * @returns {Uint8Array}
 */
export function compile(words, { onWarning = warn, letters, column, ...others } = {}) {
  const given = Object.entries(others).filter(([, value]) => value != null);
  const plain = given.filter(([option]) => ![...LISTS, ...TABLES].includes(option));
  // JSON would turn NaN or Infinity into null, and so into the default.
  if (!Number.isFinite(others.tableBudget ?? 0)) throw new RangeError("tableBudget must be finite");
  const build = new Build(
    JSON.stringify({
      ...Object.fromEntries(plain),
      letters: typeof letters === "number" ? [letters, letters] : letters,
      column: column?.toString(),
    }),
  );
  try {
    for (const [option, value] of [["words", words], ...given]) {
      for (const { name, part = "", bytes, affixes } of filesOf(String(option), value))
        build.add(String(option), name, part, bytes, affixes);
    }
    const index = build.run();
    build.losses().forEach((line) => onWarning(line));
    return index;
  } finally {
    build.free();
  }
}

/**
 * The puzzles in any file that `ladder-index puzzles --pairs` reads, for the option `pairs` of `puzzles`.
 * @param {FileContents} file
 * @param {Reading} [options]
 * @returns {PuzzlePair[]}
 */
export function readPuzzles(file, options) {
  return readFile("puzzles", file, options);
}

/**
 * The distinct words of a list, sorted, for an option such as `through`.
 * @param {FileContents} file
 * @param {Reading} [options]
 * @returns {string[]}
 */
export function readWords(file, options) {
  return readFile("words", file, options);
}

/**
 * Each word of a table of word and clue, with its clue.
 * @param {FileContents} file
 * @param {Reading} [options]
 * @returns {[string, string][]}
 */
export function readClues(file, options) {
  return readFile("clues", file, options);
}

/**
 * @param {string} what
 * @param {FileContents} file
 * @param {Reading} [options]
 */
function readFile(what, file, { encoding, split = false, onWarning = warn } = {}) {
  const contents = asFile(`the ${what}`, file);
  if (!contents) throw new TypeError(`a file of ${what} must be given as bytes`);
  const { name, part = "", bytes } = contents;
  const [value, losses] = JSON.parse(read(what, name, part, bytes, encoding, split));
  for (const line of losses) onWarning(line);
  return value;
}

/** @param {string} line */
function warn(line) {
  console.warn(`word-ladder: ${line}`);
}

/**
 * An option's value as the files that the compiler reads. Words and tables become JSON.
 * @param {string} option
 * @param {any} value
 * @returns {{ name: string, part?: string, bytes: Uint8Array, affixes?: Uint8Array }[]}
 */
function filesOf(option, value) {
  const isList = option === "words" || LISTS.includes(option);
  if (!isList && !TABLES.includes(option)) return [];
  const encoded = (/** @type {string} */ text) => new TextEncoder().encode(text);
  const json = (/** @type {unknown} */ data) => ({
    name: `${option}.json`,
    bytes: encoded(JSON.stringify(data)),
  });
  const file = asFile(option, value);
  if (file) return [file];
  if (option === "alphabet") return [{ name: option, bytes: encoded(value) }];
  if (typeof value !== "object" || value === null)
    throw new TypeError(`${option} must be a collection, or a file's bytes`);
  if (value instanceof Map) return [json(Object.fromEntries(value))];
  if (!isList) return [json(Symbol.iterator in value ? [...value] : value)];

  const items = [...value];
  const words = items.filter((item) => typeof item === "string");
  const files = items.filter((item) => typeof item !== "string").map((it) => asFile(option, it));
  if (!files.every((file) => file !== undefined))
    throw new TypeError(`each item of ${option} must be a word, or a file's bytes`);
  return words.length > 0 ? [...files, json(words)] : files;
}

/**
 * @param {string} option
 * @param {any} value
 */
function asFile(option, value) {
  const bytes = asBytes(value) ?? asBytes(value?.bytes);
  if (!bytes) return undefined;
  const [name, part] = [String(value.name ?? option), String(value.part ?? "")];
  return { name, part, bytes, affixes: asBytes(value.affixes) };
}

/** @param {unknown} value */
function asBytes(value) {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}
