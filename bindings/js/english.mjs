// Writes the package's English, whole and for each length, into english/ in the current folder.
// Usage: node english.mjs INDEX

import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "./compiler-node.js";
import { Index } from "./node.js";

const english = readFileSync(process.argv[2]);
writeFileSync("english/all.bin", compile(english, { tableBudget: 0 }));
for (const letters of new Set(new Index(english).words().map((word) => [...word].length)))
  writeFileSync(`english/${letters}.bin`, compile(english, { letters, tableBudget: 0 }));
