// The package's public face, over the generated bindings to the Rust engine.

import instantiate, { Engine, normalize as normalizeWord, read_ladder } from "./wasm/engine.js";
import {
  amount,
  chainOptions,
  isSame,
  ladderFilter,
  list,
  measureOptions,
  puzzleOptions,
  text,
  toJson,
  typedOrList,
  warnOnce,
  wordFilter,
  worksheetOptions,
} from "./options.js";

/** @import { Answer, Filter, Info, Measures, MeasureOptions, Puzzle } from "./types.js" */
/** @import { ChainOptions, Grapheme } from "./types.js" */
/** @import { PuzzleOptions, Reply, Request, Stats, Verdict, WorksheetOptions } from "./types.js" */

/**
 * Loads the engine. A browser must await this once. Under Node it is already done.
 * @param {string | URL | Response | BufferSource} [wasm] if not the file beside this module
 * @returns {Promise<void>}
 */
export async function init(wasm) {
  await instantiate(wasm && { module_or_path: wasm });
}

/**
 * The form in which words are compared: trimmed, lower-cased, NFC.
 * @param {string} word
 */
export function normalize(word) {
  return normalizeWord(text(word));
}

/**
 * The words of a ladder that was typed with spaces, commas, dashes or arrows.
 * @param {string} typed
 * @returns {string[]}
 */
export function readLadder(typed) {
  return read_ladder(text(typed));
}

/** A compiled dictionary. Its methods throw an `Error` if the part that they need is damaged. */
export class Index {
  #engine;
  /**
   * The filter that the engine has.
   * @type {Record<string, unknown>}
   */
  #filter = {};

  /** @param {ArrayBufferView | ArrayBuffer} bytes an index file, which is copied */
  constructor(bytes) {
    if (bytes instanceof ArrayBuffer) bytes = new Uint8Array(bytes);
    if (!ArrayBuffer.isView(bytes)) throw new TypeError("an index must be given as bytes");
    this.#engine = new Engine(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength));
  }

  /**
   * Answers a request as `ladder-query --requests` would, within the same limits.
   * @template {Request} R
   * @param {R} request
   * @returns {Reply<R>}
   */
  request(request) {
    return JSON.parse(this.#filtered({}).request(toJson(request)));
  }

  /**
   * @param {Record<string, unknown>} request
   * @param {Record<string, unknown>} [filter]
   */
  #ask(request, filter = {}) {
    return JSON.parse(this.#filtered(filter).ask(toJson(request)));
  }

  /**
   * The engine, under `filter`. A filter that has not changed is not sent again.
   * @param {Record<string, unknown>} filter
   */
  #filtered(filter) {
    if (!isSame(filter, this.#filter)) this.#engine.set_filter(toJson(filter));
    this.#filter = filter;
    return this.#engine;
  }

  /**
   * The first shortest ladder, the natural one, or one of exactly `rungs` words; or null.
   * The start need not be listed.
   * @param {string} from
   * @param {string} to
   * @param {Filter & { natural?: boolean, rungs?: number }} [filter]
   * @returns {string[] | null}
   */
  ladder(from, to, filter) {
    if (filter?.rungs != null) {
      const { rungs, natural, ...words } = wordFilter(filter, "natural", "rungs");
      const { ladder } = this.#ask({ from: text(from), to: text(to), rungs, natural }, words);
      return ladder.length ? ladder : null;
    }
    const { natural, ...words } = filter ? ladderFilter(filter, "natural", "rungs") : {};
    const line = this.#filtered(words).ladder(text(from), text(to), Boolean(natural));
    return line ? line.split(" ") : null;
  }

  /**
   * Every shortest ladder: to list, count or draw, or for a hint, or for why there is none.
   * @param {string} from
   * @param {string} to
   * @param {Filter} [filter]
   */
  ladders(from, to, filter) {
    return new Ladders(this.#filtered(ladderFilter(filter)).ladders(text(from), text(to)));
  }

  /**
   * The words that can come next on a natural ladder.
   * @param {string} from
   * @param {string} to
   * @param {Filter} [filter]
   * @returns {string[]}
   */
  naturalHints(from, to, filter) {
    return this.#ask(
      {
        from: text(from),
        to: text(to),
        natural: true,
        hint: true,
      },
      wordFilter(filter),
    ).hints;
  }

  /**
   * The first ladders that fit rungs such as `["cold", "c?r?", "*", "w???", "warm"]`.
   * @param {Iterable<string>} rungs
   * @param {number} [limit]
   * @param {Filter} [filter]
   * @returns {string[][]}
   */
  fill(rungs, limit = 1, filter) {
    return this.#ask({ fill: list(rungs), all: true, limit: amount(limit) }, wordFilter(filter))
      .ladders;
  }

  /**
   * Judges a finished ladder.
   * @param {string | Iterable<string>} ladder its words, or as it was typed
   * @param {Filter} [filter]
   * @returns {Verdict}
   */
  check(ladder, filter) {
    return this.#ask({ check: typedOrList(ladder) }, wordFilter(filter));
  }

  /**
   * Judges a game whose ladder may be unfinished. With `hint`, the verdict also has the word to
   * play next, and the player's standing against par.
   * @param {string} from
   * @param {string} to
   * @param {string | Iterable<string>} ladder its words, or as it was typed
   * @param {Filter & { hint?: boolean }} [filter]
   * @returns {Verdict}
   */
  checkGame(from, to, ladder, filter) {
    const { hint, ...words } = wordFilter(filter, "hint");
    return this.#ask({ from: text(from), to: text(to), check: typedOrList(ladder), hint }, words);
  }

  /**
   * The listed words one step from a word, which need not be listed.
   * @param {string} word
   * @param {Filter} [filter]
   * @returns {string[]}
   */
  neighbors(word, filter) {
    return this.#ask({ neighbors: text(word) }, wordFilter(filter)).neighbors;
  }

  /**
   * Each word that reaches a target, with its ladder's length, nearest first.
   * @param {string} to
   * @param {Filter} [filter]
   * @returns {{ word: string, length: number }[]}
   */
  distances(to, filter) {
    return this.#ask({ distances: text(to) }, wordFilter(filter)).distances;
  }

  /**
   * Up to so many puzzles: those that `ladder-index puzzles` gives for the same options.
   * @param {number} [number] by default 1, or all of `pairs`
   * @param {PuzzleOptions} [options]
   * @returns {Puzzle[]}
   */
  puzzles(number, options) {
    const asked = {
      ...puzzleOptions(options),
      number: number === undefined ? null : amount(number),
    };
    const { puzzles, refused = [], redrawn = [], shortage } = this.#ask({ puzzles: asked });
    for (const { from, to, reason } of refused)
      warnOnce(`no puzzle from "${from}"${to && ` to "${to}"`}: ${reason}`);
    for (const { date } of redrawn) warnOnce(`${date} has a new puzzle`);
    if (shortage) warnOnce(`too few puzzles: found ${puzzles.length}. ${shortage.advice}`);
    return puzzles;
  }

  /**
   * The chains that `ladder-index chains` gives for the same options.
   * @param {ChainOptions} [options]
   * @returns {Puzzle[]}
   */
  chains(options) {
    const { chains, unplaced, shortfall } = this.#ask({ chains: chainOptions(options) });
    for (const { word, reason } of unplaced) warnOnce(`no chain has "${word}": ${reason}`);
    if (shortfall) warnOnce(shortfall);
    return chains;
  }

  /**
   * The graphemes of the index of phonics, in a usual teaching order.
   * @returns {Grapheme[]}
   */
  graphemes() {
    return this.#ask({ graphemes: true }).graphemes;
  }

  /**
   * Puzzles as a page of HTML to print, with their key.
   * @param {Puzzle[]} puzzles
   * @param {Record<string, string>} [clues] by word
   * @param {WorksheetOptions} [options]
   * @returns {string}
   */
  worksheet(puzzles, clues = {}, options) {
    const worksheet = { ...worksheetOptions(options), puzzles, clues: Object.entries(clues) };
    const { worksheet: page, left_out = [] } = this.#ask({ worksheet });
    for (const number of left_out) warnOnce(`puzzle ${number} has no box to fill, and is left out`);
    return page;
  }

  /**
   * The clue that the index carries for a word, or null.
   * @param {string} word
   * @returns {string | null}
   */
  clue(word) {
    return this.#ask({ word: text(word) }).clue;
  }

  /**
   * The neighbourhood measures of each probe, in order. Probes need not be listed.
   * @param {Iterable<string>} probes
   * @param {MeasureOptions} [options]
   * @returns {Measures[]}
   */
  measures(probes, options) {
    return this.#ask({ measures: list(probes), ...measureOptions(options) }).measures;
  }

  /**
   * The steps between every two words, or null where there is no ladder.
   * @param {Iterable<string>} words
   * @returns {(number | null)[][]}
   */
  distanceMatrix(words) {
    return this.#ask({ matrix: list(words) }).steps;
  }

  /**
   * The listed words nearest to a probe by edit distance.
   * @param {string} probe
   * @param {number} [limit]
   * @returns {{ word: string, distance: number }[]}
   */
  nearest(probe, limit = 20) {
    return this.#ask({ nearest: text(probe), limit: amount(limit) }).nearest;
  }

  /**
   * A word's count, or null. The index must have counts.
   * @param {string} word
   */
  frequency(word) {
    return this.#engine.frequency(text(word)) ?? null;
  }

  /**
   * The log10 of a word's count per billion, or null. The index must have counts.
   * @param {string} word
   */
  zipf(word) {
    return this.#engine.zipf(text(word)) ?? null;
  }

  /** @param {string} word */
  has(word) {
    return this.#engine.has(text(word));
  }

  /**
   * The letters of a word, which need not be listed: the tiles that a game would show.
   * @param {string} word
   * @returns {string[]}
   */
  spell(word) {
    return this.#ask({ spell: text(word) }).letters;
  }

  /**
   * A word as a ladder would print it.
   * @param {string} word
   * @returns {string}
   */
  spelling(word) {
    return this.#ask({ spell: text(word) }).word;
  }

  /**
   * 1 plus the number of commoner words, or null.
   * @param {string} word
   */
  rank(word) {
    return this.#engine.rank(text(word)) ?? null;
  }

  /**
   * The listed words that a word may be a typing mistake for, commonest first.
   * @param {string} word
   * @param {Filter} [filter]
   * @returns {string[]}
   */
  nearMatches(word, filter) {
    return this.#ask({ near_matches: text(word) }, wordFilter(filter)).near_matches;
  }

  /** Every word, sorted. */
  words() {
    return this.#engine.words();
  }

  /** Throws if any part of the index is damaged, where a query checks only what it reads. */
  checkChecksums() {
    this.#engine.check_checksums();
  }

  /** @returns {Info} */
  info() {
    return this.#ask({ info: true });
  }

  /** @returns {Stats} */
  stats() {
    return this.#ask({ stats: true });
  }

  /** Releases the index's memory now, rather than when it is collected. */
  free() {
    this.#engine.free();
  }
}

/** All the shortest ladders of one query. Iterating makes them one at a time, in order. */
export class Ladders {
  #graph;

  /** @param {unknown} graph only `Index.ladders` has one to give */
  constructor(graph) {
    this.#graph = /** @type {import("./wasm/engine.js").Graph} */ (graph);
  }

  /**
   * The first ladder, or the reason why there is none.
   * @returns {Answer}
   */
  get first() {
    return JSON.parse(this.#graph.first());
  }

  /** How many there are, found without listing them. */
  get count() {
    return BigInt(this.#graph.count());
  }

  /**
   * The words that can come next after the start.
   * @returns {string[]}
   */
  get hints() {
    return this.#graph.hints();
  }

  /**
   * Every step that some ladder takes, level by level from the start.
   * @returns {[string, string][]}
   */
  get edges() {
    return JSON.parse(this.#graph.edges());
  }

  /** One picture of them all, for Graphviz. */
  toDot() {
    return this.#graph.to_dot();
  }

  /** Releases their memory now, rather than when they are collected. */
  free() {
    this.#graph.free();
  }

  /** @returns {Generator<string[], void>} */
  *[Symbol.iterator]() {
    const walk = this.#graph.walk();
    try {
      for (let ladder = walk.advance(); ladder; ladder = walk.advance()) yield ladder;
    } finally {
      walk.free();
    }
  }
}
