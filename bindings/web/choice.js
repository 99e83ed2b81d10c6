// The index that a visitor's choice of words comes to.

import { Index } from "./engine/index.js";
import { inWorker } from "./in-worker.js";
import { isIndex, siteIndex } from "./indexes.js";

/**
 * @typedef {import("./engine/types.js").Candidate} Candidate
 *
 * @typedef {object} Choice
 * @property {import("./kept-file.js").NamedBytes & { isPasted?: boolean }} source a list, or an index
 * @property {string[]} sheets those to read, if the library was in doubt
 * @property {string[]} columns the same
 * @property {{ sheets?: Candidate[], columns?: Candidate[] }} offered those that it offered
 * @property {string} language its code, or nothing
 * @property {string[]} [moves] without them, an index keeps its own, and a list has `earlierMoves`
 * @property {string[]} earlierMoves those in use when the source was chosen
 */

/** Two lists are in one language if they share this much of the smaller. */
const SAME_LANGUAGE = 0.6;

/**
 * @param {Choice} choice
 * @returns {Promise<{ bytes: ArrayBuffer, warnings: string[] }>}
 */
export async function compileChoice({ source, sheets, columns, language, moves, earlierMoves }) {
  const { name } = source;
  const compile = async (/** @type {any} */ words, /** @type {object} */ options) => {
    const { result, warnings } = await inWorker("compile", words, { tableBudget: 0, ...options });
    return { bytes: result.buffer, warnings };
  };
  if (isIndex(source.bytes)) {
    const own = new Index(source.bytes);
    const isAsItIs = !language && (!moves || moves.join() === own.info().moves.join());
    own.free();
    if (isAsItIs) return { bytes: source.bytes, warnings: [] };
    return compile(source, { moves: moves?.join(), language: language || undefined });
  }
  const orWhole = (/** @type {string[]} */ parts) => (parts.length > 0 ? parts : [""]);
  const files = orWhole(sheets).flatMap((sheet) =>
    orWhole(columns).map((column) => ({
      ...source,
      part: [sheet, column].filter(Boolean).join("::"),
    })),
  );
  const list = await compile(files, {
    moves: (moves ?? earlierMoves).join(),
    language: language || undefined,
    split: source.isPasted,
  });
  let { bytes } = list;
  const borrowed = await partsToBorrow(bytes);
  if (borrowed) ({ bytes } = await compile({ name, bytes }, borrowed));
  const clues = source.isPasted ? [] : (await Promise.all(files.map(cluesIn))).flat();
  if (clues.length > 0)
    ({ bytes } = await compile({ name, bytes }, { clues: Object.fromEntries(clues.reverse()) }));
  return { bytes, warnings: list.warnings };
}

/**
 * What the site knows of a list's words, if they are in its language.
 * @param {ArrayBuffer} bytes the list's index
 */
async function partsToBorrow(bytes) {
  const [site, list] = [await siteIndex(), new Index(bytes)];
  const [words, { alphabet }] = [list.words(), list.info()];
  list.free();
  if (alphabet !== null && alphabet !== (site.info.alphabet ?? "English")) return undefined;
  const lengths = new Set(words.map((word) => word.length));
  const known = new Set(site.index.words().filter((word) => lengths.has(word.length)));
  const shared = words.filter((word) => known.has(word)).length;
  if (shared <= SAME_LANGUAGE * Math.min(words.length, known.size)) return undefined;
  const ifAny = (/** @type {number} */ count) => (count > 0 ? site.bytes : undefined);
  return {
    ...{ frequencies: ifAny(site.info.ranked_words), clues: ifAny(site.info.clues) },
    ...{ ends: site.bytes, acceptOnly: site.bytes, pairs: site.bytes },
  };
}

/**
 * The clues beside a table's words. A column of single words is more likely parts of speech, or other words.
 * @param {import("./engine/types.js").FileContents} file
 * @returns {Promise<[string, string][]>}
 */
async function cluesIn(file) {
  // Most lists have no clues, and the reader of clues refuses those.
  const { result } = await inWorker("readClues", file).catch(() => ({ result: [] }));
  const phrases = result.filter((/** @type {string[]} */ [, clue]) => clue.includes(" "));
  return 3 * phrases.length >= result.length ? result : [];
}
