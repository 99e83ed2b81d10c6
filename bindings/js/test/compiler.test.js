// Tests word-ladder/compiler as it is installed. LADDER_COMMANDS is the folder of the native commands.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Index } from "word-ladder";
import { compile, readPuzzles } from "word-ladder/compiler";

const fixture = (name) => `${process.env.LADDER_FIXTURES}/${name}`;
const shipped = (name) => readFileSync(new URL(import.meta.resolve(`word-ladder/${name}`)));
const bytes = (text) => new TextEncoder().encode(text);

function built(...arguments_) {
  const command = `${process.env.LADDER_COMMANDS}/ladder-index`;
  const how = { stdio: "pipe", maxBuffer: 1e8 };
  return execFileSync(command, ["build", ...arguments_, "-o", "-"], how);
}

test("it gives the command's bytes", () => {
  const [words, counts] = [fixture("words.txt"), fixture("counts.txt")];
  const options = { moves: "all", frequencies: readFileSync(counts), name: "Test" };
  const expected = built(words, "--moves=all", "--frequencies", counts, "--name=Test");
  assert.ok(expected.equals(compile(readFileSync(words), options)));
  const workbook = fixture("../workbooks/one.xlsx");
  assert.ok(built(workbook).equals(compile(readFileSync(workbook))));
  assert.ok(built("english", "--letters=4", "--table-budget=0").equals(shipped("english/4.bin")));
});

test("it gives the command's bytes for a whole dictionary", () => {
  assert.ok(built("english", "--table-budget=0").equals(shipped("english.bin")));
});

test("a doubt about sheets carries the candidates", () => {
  const book = { name: "three.xlsx", bytes: readFileSync(fixture("../workbooks/three.xlsx")) };
  const parts = ["Pets", "Week 1, 2", "Pairs"];
  const candidates = parts.map((part) => ({ part, name: part, examples: [] }));
  assert.throws(() => compile(book), { code: "which_sheet", candidates });
  assert.ok(new Index(compile({ ...book, part: parts[1] })).has("snow"));
});

test("a matrix of steps has null where there is no ladder", () => {
  const index = new Index(compile(["cat", "cot", "dot", "zip"]));
  assert.deepEqual(index.distanceMatrix(["cat", "dot", "zip"]), [
    [0, 2, null],
    [2, 0, null],
    [null, null, 0],
  ]);
});

test("words, tables and indexes may be mixed", () => {
  const small = compile(new Set(["cat", "cot", "dot"]), {
    frequencies: new Map([["cot", 5]]),
    clues: { cot: "A bed" },
    pairs: [{ from: "cat", to: "dot", title: "Spot" }],
  });
  const index = new Index(
    compile([small, "dog"], { exclude: ["cat"], ends: shipped("english.bin") }),
  );
  assert.deepEqual(index.words(), ["cot", "dog", "dot"]);
  assert.deepEqual([index.rank("cot"), index.clue("cot")], [1, "A bed"]);
  assert.match(index.info().notice, /Atkinson/);
  assert.equal(new Index(small).puzzles(1, { related: true })[0].title, "Spot");
  const hunspell = { name: "w.dic", bytes: bytes("1\ncat/S"), affixes: bytes("SFX S 0 s .") };
  assert.deepEqual(new Index(compile(hunspell)).words(), ["cat", "cats"]);
});

test("mistakes throw with advice, and lost entries are told", () => {
  assert.throws(() => compile(["1st", "2nd", "third"]), /keepSymbols/);
  assert.throws(() => compile(["cat"], { table_budget: 0 }), /table_budget.*tableBudget/);
  assert.throws(() => compile("words.txt"), TypeError);
  const warnings = [];
  compile(["can't", "cat", "cot"], { onWarning: (line) => warnings.push(line) });
  assert.match(warnings.join(), /can't/);
});

test("it reads a file of puzzles", () => {
  const pairs = readPuzzles({ name: "p.csv", bytes: bytes("to,from,title\nwarm,cold,Heat\n") });
  const [puzzle] = new Index(shipped("english/4.bin")).puzzles(undefined, { pairs });
  assert.deepEqual([puzzle.from, puzzle.to, puzzle.title], ["cold", "warm", "Heat"]);
  assert.throws(() => readPuzzles(bytes("%PDF-1.7")), /PDF/);
});
