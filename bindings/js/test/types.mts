// Compiles only if the installed package's types are as its users expect.

import { Index } from "word-ladder";
import { compile } from "word-ladder/compiler";
import type { NoLadder, Puzzle, PuzzleOptions, PuzzlePair } from "word-ladder";

const index = new Index(new Uint8Array());
export const ladder: string[] | null = index.ladder("hit", "cog", { top: 5 });
export const count: bigint = index.ladders("hit", "cog").count;
export const puzzles: Puzzle[] = index.puzzles(7, { letters: [4, 5] });
// @ts-expect-error A filter has no such field.
index.ladder("hit", "cog", { tops: 5 });

const pair: PuzzlePair = { from: "hit", to: "cog" };
export const options: PuzzleOptions = { pairs: [pair] };
export const reason: NoLadder | undefined = index.request({ from: "hit", to: "cog" }).reason;
export const rank: number | null = index.request({ word: "hit" }).rank;
// @ts-expect-error The reply to this request has no such field.
export const missing = index.request({ word: "hit" }).ladder;
export const bytes: Uint8Array = compile(["hit", new Uint8Array()], { letters: 3 });
