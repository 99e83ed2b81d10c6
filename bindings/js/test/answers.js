// Answers the questions on standard input, for the test that compares the three front ends.

import { readFileSync } from "node:fs";
import { Index } from "word-ladder";

const { path, pairs, seed, filter } = JSON.parse(readFileSync(0, "utf8"));
const index = new Index(readFileSync(path));
const answers = pairs.map(([from, to]) => {
  const all = index.ladders(from, to, filter);
  return [index.ladder(from, to, filter), String(all.count), all.first.reason ?? null];
});
const puzzles = index.puzzles(365, { letters: 4, steps: 4, seed: BigInt(seed), ...filter });
const verdict = index.checkGame("cold", "warm", ["cold", "gold"]);
console.log(
  JSON.stringify({ answers, puzzles, verdict, stats: index.stats(), info: index.info() }),
);
