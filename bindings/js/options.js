// Arguments and options on their way to the engine, which takes them as the JSON of a request.

import { chain_keys, filter_keys, puzzle_keys } from "./wasm/engine.js";

/**
 * The generated code trusts its arguments, so they are checked here.
 * @param {unknown} word
 * @returns {string}
 */
export function text(word) {
  if (typeof word !== "string") throw new TypeError("a word must be a string");
  return word;
}

/** @param {Iterable<string>} words */
export function list(words) {
  if (typeof words === "string") throw new TypeError("expected a list of words, not one string");
  return [...words].map(text);
}

/** @param {string | Iterable<string>} ladder */
export function typedOrList(ladder) {
  return typeof ladder === "string" ? ladder : list(ladder);
}

/**
 * How many to give, as the engine can take it.
 * @param {number} number
 */
export function amount(number) {
  if (!(number >= 0)) throw new RangeError("the number asked for must be 0 or more");
  return Math.min(Math.trunc(number), 2 ** 32 - 1);
}

/**
 * Like `JSON.stringify`, but it also takes a `bigint` or any iterable, and refuses NaN.
 * @param {any} value
 * @returns {string}
 */
export function toJson(value) {
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number" && !Number.isFinite(value))
    throw new RangeError(`expected a number, not ${value}`);
  // Half of a surrogate pair is not text, so it becomes the replacement character.
  if (typeof value === "string") return JSON.stringify(value.replace(/\p{Cs}/gu, "\ufffd"));
  if (typeof value !== "object" || value === null) return JSON.stringify(value ?? null);
  if (Symbol.iterator in value) return `[${[...value].map(toJson)}]`;
  return `{${Object.entries(value).map(([key, item]) => `${toJson(key)}:${toJson(item)}`)}}`;
}

/** The options that are lists of words. */
const LISTS = ["avoid", "ends", "only"];

/** @type {Set<string>} */
const warnings = new Set();

/** @param {string} message */
export function warnOnce(message) {
  if (!warnings.has(message)) console.warn(`word-ladder: ${message}`);
  warnings.add(message);
}

/**
 * `options` with the names that a request gives them. An option that is not among `keys` is an
 * error, since without it the answer could be wrong.
 * @param {object | undefined} options
 * @param {string[]} keys
 */
function pick(options, keys) {
  /** @type {Record<string, unknown>} */
  const picked = {};
  for (const [name, value] of Object.entries(options ?? {})) {
    const key = name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
    if (!keys.includes(key) || name.includes("_")) {
      const known = keys.map((key) => key.replace(/_(.)/g, (_, first) => first.toUpperCase()));
      throw new TypeError(`unknown option "${name}"; the options are ${known.join(", ")}`);
    }
    if (value === undefined || value === null) continue;
    picked[key] = LISTS.includes(key) ? list(value) : value;
  }
  if (picked.natural && picked.prefer_common)
    warnOnce("preferCommon has no effect with natural, which goes by counts");
  return picked;
}

/** @type {string[] | undefined} */
let filterKeys;

/**
 * The filter of a query that chooses among shortest ladders, with any of the `others`.
 * @param {object | undefined} options
 * @param {string[]} others
 */
export function ladderFilter(options, ...others) {
  filterKeys ??= filter_keys();
  return pick(options, [...filterKeys, ...others]);
}

/**
 * The filter of any other query, to which `preferCommon` means nothing.
 * @param {object | undefined} options
 * @param {string[]} others
 */
export function wordFilter(options, ...others) {
  const filter = ladderFilter(options, ...others);
  if (filter.prefer_common) warnOnce("preferCommon has an effect only on shortest ladders");
  delete filter.prefer_common;
  return filter;
}

/**
 * Whether two filters are equal.
 * @param {Record<string, unknown>} one
 * @param {Record<string, unknown>} other
 */
export function isSame(one, other) {
  const isEqual = (/** @type {string} */ key) => {
    const [mine, theirs] = [one[key], other[key]];
    if (!Array.isArray(mine) || !Array.isArray(theirs)) return mine === theirs;
    return mine.length === theirs.length && mine.every((word, at) => word === theirs[at]);
  };
  return Object.keys(one).every(isEqual) && Object.keys(other).every((key) => key in one);
}

/** @param {object | undefined} options */
export function puzzleOptions(options) {
  return pick(
    options,
    puzzle_keys().filter((key) => key !== "number"),
  );
}

/** @param {object | undefined} options */
export function chainOptions(options) {
  return pick(options, chain_keys());
}

/** @param {object | undefined} options */
export function worksheetOptions(options) {
  return pick(options, ["layout", "paper", "title", "instructions", "clued"]);
}

/** @param {object | undefined} options */
export function measureOptions(options) {
  const additions = ["network", "neighbors"];
  const picked = pick(options, [...additions, "homophones"]);
  return { with: additions.filter((name) => picked[name]), homophones: picked.homophones };
}
