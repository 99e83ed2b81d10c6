// The book, as a browser lays it out and prints it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./browser.js";
import { puzzles } from "./making.js";

const PAPERS = { "6x9": [432, 648], "8.5x11": [612, 792], a5: [419.5, 595.3], a4: [595.3, 841.9] };
/** In CSS pixels. */
const INCH = 96;

/** For each leaf, its size in points, and the least room between anything on it and each of its edges. */
function measure() {
  return [...document.querySelectorAll(".leaf")].map((leaf) => {
    const edge = leaf.getBoundingClientRect();
    const parts = [...leaf.querySelectorAll("b, p, h1, h2, ol li, footer")];
    const least = (room) =>
      Math.min(...parts.map((part) => room(part.getBoundingClientRect(), part)));
    const folio = leaf.querySelector("footer")?.getBoundingClientRect().top ?? edge.bottom;
    return {
      size: [edge.width * 0.75, edge.height * 0.75],
      left: least((box) => box.left - edge.left),
      right: least((box) => edge.right - box.right),
      bottom: least((box) => edge.bottom - box.bottom),
      aboveFolio: least((box, part) => (part.matches("footer") ? 0 : folio - box.bottom)),
      points: Math.min(
        ...[...leaf.querySelectorAll("*")].map(
          (part) => 0.75 * parseFloat(getComputedStyle(part).fontSize),
        ),
      ),
      puzzles: leaf.querySelectorAll("section").length,
    };
  });
}

test("a book has pages of its paper's size, with mirrored margins and no puzzle split", async () => {
  const page = await visit("engine/", 900);
  for (const [paper, size] of Object.entries(PAPERS)) {
    for (const kind of [["--steps=3-9"], ["--steps=3-7", "--clued"]]) {
      const html = puzzles(
        "",
        "--number=60",
        ...kind,
        "--layout=book",
        `--paper=${paper}`,
        "--worksheet=-",
      );
      await page.evaluate((html) => (document.documentElement.innerHTML = html), html.toString());
      const leaves = await page.evaluate(measure);
      assert.deepEqual(
        [leaves.length % 2, leaves.reduce((sum, leaf) => sum + leaf.puzzles, 0)],
        [0, 60],
      );
      for (const [position, leaf] of leaves.entries()) {
        const [inside, outside] = position % 2 ? [leaf.right, leaf.left] : [leaf.left, leaf.right];
        const where = `${paper} ${kind}, page ${position + 1}: ${JSON.stringify(leaf)}`;
        assert.ok(
          leaf.size.every((points, side) => Math.abs(points - size[side]) < 2),
          where,
        );
        // A blank page has nothing to measure.
        if (!Number.isFinite(leaf.left)) continue;
        assert.ok(inside >= 0.75 * INCH && Math.min(outside, leaf.bottom) >= 0.5 * INCH, where);
        assert.ok(leaf.aboveFolio >= 0 && leaf.points >= 6.99, where);
      }
      // Playwright can print only from Chromium.
      if (process.env.LADDER_BROWSER === "firefox") continue;
      const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
      const boxes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
      assert.equal(boxes.length, leaves.length);
      assert.ok(
        boxes.every(([, ...sides]) =>
          sides.every((points, side) => Math.abs(points - size[side]) < 1),
        ),
      );
    }
  }
});
