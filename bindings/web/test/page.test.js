// The page as a whole: solving, playing, and a visitor's own index.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { screenshot, shows, top, type, visit } from "./browser.js";

test("solving by keyboard draws what the command line finds, at a shareable address", async () => {
  const page = await visit("");
  await shows(page, "#summary", "5 words, 4 steps");
  for (let stop = 0; stop < 3; stop++) await page.keyboard.press("Tab");
  await page.keyboard.type("Sleep");
  await page.keyboard.press("Tab");
  await type(page, "dream");
  await shows(page, "#picture", "dream");

  const expected = execFileSync(`${top}target/release/ladder-query`, ["sleep", "dream", "--all"])
    .toString()
    .trim();
  const shared = await visit(new URL(page.url()).hash);
  await shows(shared, "#picture", "dream");
  assert.deepEqual(await shared.locator("#ladders li").allTextContents(), expected.split("\n"));
  assert.deepEqual(
    new Set(await shared.locator("#picture text").allTextContents()),
    new Set(expected.split(/\s/)),
  );
  await page.goBack();
  await shows(page, "#picture", "warm");
});

test("no ladder comes with its reason", async () => {
  const page = await visit("#solve?from=cold&to=wram");
  await shows(page, "#summary", "“wram” is not in the word list");
  await page.getByRole("link", { name: "warm" }).click();
  await shows(page, "#summary", "4 steps");
  await shows(await visit("#solve?from=cat&to=mouse"), "#summary", "different lengths");
  await shows(await visit("#solve?from=cold&to=ugly"), "#summary", "no chain of words");
});

test("a game has verdicts, undo, hints and a score", async () => {
  const page = await visit("#play?day=2027-01-01", 375);
  await shows(page, "#par", "2027-01-01 · par 5 steps");
  await page.locator("#move").focus();
  await type(page, "qqqq");
  await shows(page, "#verdict", "“qqqq” is not in the word list");
  await type(page, "ugly");
  await shows(page, "#verdict", "“ugly” is not one step from");

  const followHint = async () => {
    await page.locator("#hint").press("Enter");
    await page.locator("#move").fill("");
    await type(page, /“(.+)”/.exec(await page.locator("#verdict").textContent())[1]);
  };
  await followHint();
  await shows(page, "#verdict", "Closer: 4 steps to go");
  await page.locator("#undo").press("Enter");
  assert.equal(await page.locator("#rungs li").count(), 1);
  for (let step = 0; step < 5; step++) {
    if (step === 3) await screenshot(page, "play");
    await followHint();
  }
  await shows(page, "#verdict", "Solved in 5 steps, on par, with 5 hints");
});

test("today's puzzle gets an address of its own", async () => {
  const page = await visit("#play?day=nonsense");
  await shows(page, "#par", "par 5");
  assert.match(page.url(), /#play\?day=\d{4}-\d\d-\d\d$/);
});

test("nothing overflows a phone", async () => {
  for (const [name, address] of [
    ["phone", "#solve?from=black&to=white"],
    ["long", `#solve?to=${"w".repeat(200)}`],
  ]) {
    const page = await visit(address, 320, "dark");
    await shows(page, "#summary", "ladder");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    await screenshot(page, name);
  }
  const wide = await visit("#solve?from=black&to=white");
  await shows(wide, "#first", "black clack");
  await screenshot(wide, "solve");
});

test("a visitor's index is used, and its text stays text", async () => {
  const [markup, path] = ["<img/src=x>", `${top}target/markup.bin`];
  const flags = [
    "--keep-symbols",
    "--name",
    markup,
    "--notice",
    `${top}bindings/web/index.html`,
    "-o",
    path,
  ];
  execFileSync(`${top}target/release/ladder-index`, ["build", "-", ...flags], {
    input: `${markup}\n<img/src=y>`,
    stdio: "pipe",
  });

  const page = await visit(`#solve?${new URLSearchParams({ from: "<img/src=z>", to: markup })}`);
  await shows(page, "#summary", `“${markup}” is not in the word list`);
  const buffer = readFileSync(path);
  await page
    .locator("#file")
    .setInputFiles({ name: "cut.bin", mimeType: "", buffer: buffer.subarray(0, 99) });
  await shows(page, "#problem", "cut.bin is damaged");

  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "markup.bin"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [...buffer],
  );
  await shows(page, "#picture text", markup);
  await shows(page, "#source", markup);
  await page.locator("#play-link").click();
  await shows(page, "#goal", markup);
  assert.equal(await page.locator("body img, #notice *").count(), 0);
});

test("the four-letter index is under 100 KB gzipped, and the five-letter under 135", () => {
  const size = (letters) => gzipSync(readFileSync(`${top}dist/web/english/${letters}.bin`)).length;
  assert.ok(size(4) < 100_000 && size(5) < 135_000);
});
