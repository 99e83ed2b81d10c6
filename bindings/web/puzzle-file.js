// Collected puzzles as a file, in the forms that `ladder-index puzzles --pairs` reads.

/** @typedef {import("./link.js").Made} Made */

/** @param {Made} made */
export function asPair({ title, ladder, clues }) {
  return {
    from: ladder[0],
    to: ladder[ladder.length - 1],
    title,
    ladder,
    clues: clues.map((clue) => clue || null),
  };
}

/**
 * An object on each line, as `puzzles --json` writes.
 * @param {Made[]} puzzles
 */
export function toFile(puzzles) {
  return puzzles.map((made) => `${JSON.stringify(asPair(made))}\n`).join("");
}

/**
 * The rows of a table, whose delimiter is the first that its text has.
 * @param {string} text
 */
function rowsOf(text) {
  const delimiter = /[\t;,]/.exec(text)?.[0] ?? ",";
  const cell = new RegExp(
    `(?:"((?:[^"]|"")*)"|([^${delimiter}\\r\\n]*))(${delimiter}|\\r\\n?|\\n|$)`,
    "g",
  );
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, bare, end] of text.matchAll(cell)) {
    // The command puts an apostrophe before text that a spreadsheet would take for a formula.
    rows[rows.length - 1].push(
      (quoted?.replaceAll('""', '"').replace(/^'(?='*[=+\-@])/, "") ?? bare).trim(),
    );
    if (end !== delimiter) rows.push([]);
  }
  return rows.filter((row) => row.some(Boolean) && !row[0].startsWith("#"));
}

/** @param {unknown} value */
const words = (value) =>
  Array.isArray(value) ? value.map(String) : (String(value ?? "").match(/\S+/g) ?? []);

/**
 * The pairs in JSON, in a table with headings, or on a line each. Throws if JSON is malformed.
 * @param {string} text
 * @returns {{ from: string, to: string, title: string, ladder: string[], clues: string[] }[]}
 */
export function fromFile(text) {
  text = text.trim();
  /** @type {Record<string, unknown>[]} */
  let objects;
  if (text.startsWith("[")) objects = JSON.parse(text);
  else if (text.startsWith("{")) objects = text.split(/[\r\n]+/).map((line) => JSON.parse(line));
  else {
    const rows = rowsOf(text);
    const headings = rows[0]?.map((heading) => heading.toLowerCase()) ?? [];
    objects = headings.includes("from")
      ? rows
          .slice(1)
          .map((row) =>
            Object.fromEntries(headings.map((heading, column) => [heading, row[column]])),
          )
      : rows
          .map((row) => words(row.join(" ")))
          .map((ladder) => ({
            from: ladder[0],
            to: ladder.at(-1),
            ladder: ladder.length > 2 ? ladder : [],
          }));
  }
  return objects.map(({ from, to, title, ladder, clues }) => ({
    from: String(from ?? ""),
    to: String(to ?? ""),
    title: String(title ?? ""),
    ladder: words(ladder),
    clues: (Array.isArray(clues)
      ? clues
      : clues
        ? String(clues).split(/(?<=^|\s)\|(?=\s|$)/)
        : []
    ).map((clue) => String(clue ?? "").trim()),
  }));
}
