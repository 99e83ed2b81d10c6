// Prints the first week of puzzles that Play would set on an index, for `build`.

import { readFileSync } from "node:fs";
import { Index } from "../js/node.js";
import { FIRST_MONDAY, addDays, puzzleOf } from "./days.js";

const index = new Index(readFileSync(process.argv[2]));
console.log("The first week of puzzles:");
for (let days = 0; days < 7; days++) {
  const day = addDays(FIRST_MONDAY, days);
  console.log(day, puzzleOf({ index, info: index.info() }, day)?.ladder.join(" ") ?? "none");
}
