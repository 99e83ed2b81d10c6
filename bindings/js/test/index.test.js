// Tests the installed package. LADDER_FIXTURES is the folder of the format 1 fixtures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Index, init, normalize } from "word-ladder";

const bytes = readFileSync(`${process.env.LADDER_FIXTURES}/tables.bin`);
const index = new Index(bytes);
const first = ["hit", "hot", "dot", "dog", "cog"];
const second = ["hit", "hot", "lot", "log", "cog"];

test("a ladder is an array or null", async () => {
  await init();
  assert.deepEqual(index.ladder("HIT", "cog"), first);
  assert.equal(index.ladder("hit", "zzz"), null);
  assert.deepEqual(new Index(new Uint8Array(bytes).buffer).ladder("cafe\u0301", "cafe"), [
    "café",
    "cafe",
  ]);
  assert.equal(normalize(" Straße"), "straße");
});

test("a filter lasts for one call", () => {
  for (const filter of [{ avoid: new Set(["dot"]) }, { top: 3 }, { preferCommon: true }]) {
    assert.deepEqual(index.ladder("hit", "cog", filter), second);
    assert.deepEqual(index.ladder("hit", "cog"), first);
  }
});

test("the game makers' queries", () => {
  const all = index.ladders("hit", "cog");
  assert.deepEqual([[...all], all.count, all.hints], [[first, second], 2n, ["hot"]]);
  assert.deepEqual(all.edges[1], ["hot", "dot"]);
  assert.match(all.toDot(), /"hot" -> "lot"/);
  assert.deepEqual(index.check(second), {
    valid: true,
    length: 5,
    shortest: 5,
    flaws: [],
    repeated: null,
    on_par: true,
  });
  assert.deepEqual(index.neighbors("hog"), ["cog", "dog", "hot", "log"]);
  assert.deepEqual(index.distances("cog")[1], { word: "dog", length: 2 });
  assert.deepEqual([index.has("Alone"), index.rank("hot"), index.rank("dog")], [true, 3, null]);
  assert.deepEqual([index.nearMatches("dgo"), index.words().length], [["dog", "god"], 294]);
  const skip = [["kjx", "qxj"]];
  assert.equal(index.puzzles(1, { steps: 3, letters: [3, 4], skip })[0].steps, 3);
  assert.equal(index.puzzles(1, { steps: 3, skip })[0].from, "qqz");
});

test("mistakes throw, and leave the index usable", () => {
  assert.throws(() => new Index(bytes.subarray(0, 999)), /damaged/);
  assert.throws(() => new Index("idx.bin"), TypeError);
  assert.throws(() => index.ladder("hit"), TypeError);
  assert.throws(() => index.ladder("hit", "cog", { avoid: "dot" }), TypeError);
  assert.throws(() => index.ladder("hit", "cog", { top: -1 }), Error);
  assert.throws(() => index.puzzles(-1), RangeError);
  assert.deepEqual(index.ladder("hit", "cog"), first);
});

test("the engine is under 520 KB gzipped", () => {
  const wasm = readFileSync(new URL(import.meta.resolve("word-ladder/engine.wasm")));
  assert.ok(gzipSync(wasm).length < 520_000);
});

test("letters follow the index's alphabet", () => {
  const welsh = new Index(readFileSync(`${process.env.LADDER_FIXTURES}/../format-2/alphabet.bin`));
  assert.deepEqual(welsh.ladder("LLAN", "tan"), ["llan", "tân"]);
  assert.deepEqual([welsh.spell("llôn"), welsh.spelling("cor")], [["ll", "o", "n"], "côr"]);
});

test("everyday words", () => {
  const everyday = new Index(readFileSync(`${process.env.LADDER_FIXTURES}/everyday.bin`));
  const natural = everyday.ladder("jjk", "zzz", { natural: true, zipf: 3 });
  assert.ok(natural.slice(1, -1).every((word) => everyday.zipf(word) >= 3));
  assert.equal(everyday.naturalHints("jjk", "zzz", { zipf: 3 })[0], natural[1]);
  assert.deepEqual(index.fill(["hit", "*", "?o?", "*", "cog"], 5), [first, second]);
  assert.throws(() => index.frequency("cog"), /no counts/);

  const options = { natural: true, steps: [3, 4], start: "2027-01-04", blanks: true };
  const [puzzle] = everyday.puzzles(1, options);
  assert.deepEqual(
    [puzzle.date, everyday.fill(puzzle.pattern.split(","), 2)],
    ["2027-01-04", [puzzle.ladder]],
  );
  assert.match(everyday.worksheet([puzzle], { [puzzle.ladder[1]]: "<clue>" }), /&lt;clue&gt;/);
});

test("neighbourhood measures", () => {
  assert.equal(index.measures(["hit"])[0].substitutions, index.neighbors("hit").length);
  assert.deepEqual(index.nearest("hit", 1), [{ word: "hot", distance: 1 }]);
});

test("any view of the bytes opens", () => {
  const padded = new Uint8Array(bytes.length + 5);
  padded.set(bytes, 3);
  const viewed = new Index(new DataView(padded.buffer, 3, bytes.length));
  assert.deepEqual(viewed.ladder("hit", "cog"), first);
  viewed.checkChecksums();
});

test("ladders can be freed", () => {
  const ladders = index.ladders("hit", "cog");
  ladders.free();
  assert.throws(() => ladders.count);
  assert.deepEqual(index.ladder("hit", "cog"), first);
});

test("an unknown option is an error", () => {
  assert.throws(() => index.ladder("hit", "cog", { exclude: ["dot"] }), /"exclude".*avoid/);
  assert.throws(() => index.ladder("hit", "cog", { made_of: "dog" }), /"made_of".*madeOf/);
  assert.throws(() => index.puzzles(1, { numbr: 2 }), TypeError);
});

test("a shortage of puzzles names the demand", (context) => {
  const warn = context.mock.method(console, "warn", () => {});
  assert.deepEqual(index.puzzles(1, { steps: 3, letters: 9 }), []);
  assert.match(warn.mock.calls[0].arguments[0], /wider range of "letters"/);
});

test("a filter is read again once it has changed", () => {
  const filter = { avoid: ["dot"] };
  assert.deepEqual(index.ladder("hit", "cog", filter), second);
  assert.equal(index.checkGame("hot", "cog", ["hot"], { ...filter, hint: true }).hint, "lot");
  filter.avoid[0] = "lot";
  assert.deepEqual(index.ladder("hit", "cog", filter), first);
  assert.deepEqual(index.request({ from: "hit", to: "cog", avoid: ["dot"] }).ladder, second);
});

test("the package has phonics, and composes chains", () => {
  const phonics = new Index(readFileSync(new URL(import.meta.resolve("word-ladder/phonics.bin"))));
  const taught = phonics.graphemes().filter(({ stage }) => stage <= 3);
  const [chain] = phonics.chains({ madeOf: taught.map(({ name }) => name).join(" "), focus: "sh" });
  assert.ok(chain.chain && chain.ladder.filter((word) => word.includes("sh")).length >= 7);
  assert.throws(() => phonics.chains({ focus: "xh" }), /not a grapheme/);
});
