// All the shortest ladders as one picture, a row for each step.

import { svg } from "./dom.js";

const ROW = 62;
const HEIGHT = 32;
const GAP = 12;
const LETTER = 10;

/**
 * Sorts words into rows. Each goes under the average of those that lead to it, to untangle lines.
 * @param {string} start
 * @param {[string, string][]} edges
 */
function arrange(start, edges) {
  const rows = [[start]];
  /** Each word's row, and its offset in columns from the centre. */
  const places = new Map([[start, { row: 0, offset: 0 }]]);
  for (;;) {
    /** @type {Map<string, number[]>} */
    const above = new Map();
    for (const [word, next] of edges) {
      const place = places.get(word);
      if (place?.row === rows.length - 1)
        above.set(next, [...(above.get(next) ?? []), place.offset]);
    }
    if (above.size === 0) return { rows, places };
    const centre = (/** @type {number[]} */ offsets) =>
      offsets.reduce((a, b) => a + b) / offsets.length;
    const row = [...above].sort((a, b) => centre(a[1]) - centre(b[1])).map(([word]) => word);
    row.forEach((word, at) =>
      places.set(word, { row: rows.length, offset: at - (row.length - 1) / 2 }),
    );
    rows.push(row);
  }
}

/**
 * @param {string[]} first the ladder to pick out
 * @param {[string, string][]} edges
 */
export function drawLadders(first, edges) {
  const { rows, places } = arrange(first[0], edges);
  const box = 22 + LETTER * Math.max(...[...places.keys()].map((word) => [...word].length));
  const width = (box + GAP) * Math.max(...rows.map((row) => row.length)) + GAP;
  const height = ROW * (rows.length - 1) + HEIGHT + 4;
  /** @param {string} word */
  const at = (word) => {
    const { row, offset } = places.get(word) ?? { row: 0, offset: 0 };
    return { x: width / 2 + offset * (box + GAP), y: 2 + HEIGHT / 2 + row * ROW, row };
  };

  const lines = edges.map(([word, next]) => {
    const [a, b] = [at(word), at(next)];
    const [top, bottom, middle] = [a.y + HEIGHT / 2, b.y - HEIGHT / 2, (a.y + b.y) / 2];
    const d = `M${a.x} ${top}C${a.x} ${middle} ${b.x} ${middle} ${b.x} ${bottom}`;
    return svg("path", { d, class: first[a.row] === word && first[b.row] === next ? "first" : "" });
  });
  const words = rows.flat().map((word) => {
    const { x, y, row } = at(word);
    const isEnd = row === 0 || row === rows.length - 1;
    return svg(
      "g",
      { class: isEnd ? "end" : first[row] === word ? "first" : "" },
      svg("rect", { x: x - box / 2, y: y - HEIGHT / 2, width: box, height: HEIGHT, rx: 8 }),
      svg("text", { x, y }, word),
    );
  });
  const viewBox = `0 0 ${width} ${height}`;
  const picture = svg(
    "svg",
    { width, viewBox, role: "img", "aria-label": first.join(", ") },
    ...lines,
    ...words,
  );
  // It shrinks to fit a phone while it stays legible, and past that it scrolls.
  Object.assign(picture.style, { maxWidth: "100%", minWidth: `${0.7 * width}px` });
  return picture;
}
