// All the shortest ladders as one picture, a row for each step.

import { svg } from "./dom.js";

const ROW = 62;
const HEIGHT = 32;
const GAP = 12;
const FONT_SIZE = 16;

/**
 * The width of the widest word, measured because letters differ from script to script.
 * @param {string[]} words
 */
function widest(words) {
  const ruler = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  ruler.font = `bold ${FONT_SIZE}px ${getComputedStyle(document.body).getPropertyValue("--letters")}`;
  return Math.ceil(Math.max(...words.map((word) => ruler.measureText(word).width)));
}

/**
 * Sorts words into rows. Each goes under the average of those that lead to it, to untangle lines.
 * The marked ladder runs down the middle, so that it is in view however wide the rest is.
 * @param {string[]} marked
 * @param {[string, string][]} edges
 */
function arrange(marked, edges) {
  const [start] = marked;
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
    const [middle] = row.splice(row.indexOf(marked[rows.length]), 1);
    row.splice(Math.floor(row.length / 2), 0, middle);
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
  const { rows, places } = arrange(first, edges);
  const box = 22 + widest([...places.keys()]);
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
    { viewBox, role: "img", "aria-label": first.join(", ") },
    ...lines,
    ...words,
  );
  // It shrinks to fit a phone while it stays legible, and past that it scrolls.
  const rems = width / FONT_SIZE;
  Object.assign(picture.style, {
    width: `${rems}rem`,
    maxWidth: "100%",
    minWidth: `${0.875 * rems}rem`,
  });
  return picture;
}
