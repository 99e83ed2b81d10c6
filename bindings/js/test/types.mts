// Compiles only if the installed package's types are as its users expect.

import { Index, type Puzzle } from "word-ladder";

const index = new Index(new Uint8Array());
export const ladder: string[] | null = index.ladder("hit", "cog", { top: 5 });
export const count: bigint = index.ladders("hit", "cog").count;
export const puzzles: Puzzle[] = index.puzzles(7, { letters: [4, 5] });
// @ts-expect-error A filter has no such field.
index.ladder("hit", "cog", { tops: 5 });
