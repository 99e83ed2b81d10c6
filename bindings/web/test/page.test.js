// The page as a whole: solving, playing, and a visitor's own index.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { createRequire } from "node:module";
import { chooseWords, file, screenshot, shows, top, type, useWords, visit } from "./browser.js";

test("solving by keyboard draws what the command line finds, at a shareable address", async () => {
  const page = await visit("#solve");
  await shows(page, "#summary", "5 words, 4 steps");
  await page.locator("#from").selectText();
  await page.locator("#from").focus();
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
  await chooseWords(page, file("cut.bin", buffer.subarray(0, 99)));
  await shows(page, "#words-outcome", "cut.bin is damaged");
  await page.locator("#words-done").click();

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

test("Play's first download is small, and has no compiler", async () => {
  const paths = new Set();
  const note = (page) =>
    page.on("request", (request) => paths.add(new URL(request.url()).pathname));
  await shows(await visit("", 375, "light", note), "#par", "par 5");
  const files = [...paths]
    .filter((path) => path.startsWith("/"))
    .map((path) => path.replace(/\/$/, "/index.html"));
  const bytes = files.reduce(
    (sum, path) => sum + gzipSync(readFileSync(`${top}dist/web${path}`)).length,
    0,
  );
  assert.ok(
    files.includes("/english/4.bin") && !/compiler|make\.js/.test(files.join()),
    files.join(),
  );
  assert.ok(bytes < 637_000, `${bytes} bytes`);
});

test("a pasted list borrows the site's clues, and may have more moves", async () => {
  const page = await visit("#solve?from=cat&to=boat");
  await page.locator("#own-words").click();
  await page.locator("#pasted").fill("cat, coat\nboat moat zoat can't");
  await page.locator("#use-pasted").click();
  await shows(page, "#words-outcome", "5 words");
  await shows(page, "#words-outcome", "left out");
  await page.getByLabel("add or remove").check();
  await shows(page, "#first", "cat coat boat");
  await page.goto(page.url().replace(/#.*/, "#make"));
  await page.reload();
  await page.locator("#ladder-0").fill("cat coat boat");
  assert.notEqual(await page.getByLabel("Clue for “coat”").inputValue(), "");
});

test("a spreadsheet gives its words, and a file that does not is refused in the page's language", async () => {
  const page = await visit("#solve");
  await useWords(page, `${top}fixtures/workbooks/one.xlsx`);
  await shows(page, "#source", "one.xlsx: 4 words");
  await chooseWords(page, file("mots.txt", "mère\npère\npare\n"));
  await shows(page, "#source", "mots.txt");
  await page.locator("#language").selectOption("fr");
  await shows(page, "#make-link", "Créer");
  await chooseWords(page, file("mots.pdf", "%PDF-1.7"));
  await shows(page, "#words-outcome", "mots.pdf est un PDF");
});

test("axe finds nothing serious on any screen", async () => {
  const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
  for (const [width, scheme] of [
    [375, "light"],
    [375, "dark"],
    [1200, "light"],
    [1200, "dark"],
  ]) {
    const page = await visit("#play?day=2026-12-25&from=cold&to=warm", width, scheme);
    const audit = async (name, ready) => {
      await page.locator(ready).first().waitFor();
      await screenshot(page, `${name}-${width}-${scheme}`);
      await page.evaluate(axe);
      const { violations } = await page.evaluate(() => globalThis.axe.run());
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      assert.deepEqual(
        serious.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].html}`),
        [],
      );
      assert.ok(
        await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
        name,
      );
    };
    await page.locator("#move").waitFor();
    await type(page, "cord");
    await page.keyboard.type("wo");
    await audit("play", ".typing");
    await page.locator("#play-link").click();
    await page.locator("#earlier").waitFor();
    for (let step = 0; step < 5; step++) {
      await page.locator("#hint").click();
      await type(page, /“(.+)”/.exec(await page.locator("#verdict").textContent())[1]);
    }
    await audit("finish", "#chart");
    await page.locator("#solve-link").click();
    await audit("solve", "#picture svg");
    await page.locator("#make-link").click();
    await page.locator("#graphemes summary").click();
    await audit("make", "#paper article");
    await page.locator("#own-words").click();
    await audit("words", "#words");
  }
});
