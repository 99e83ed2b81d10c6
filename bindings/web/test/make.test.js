// Making puzzles: adding, editing, printing, saving and sending them.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { PHRASES } from "../translations.js";
import {
  build,
  file,
  isInView,
  screenshot,
  secondTab,
  shows,
  site,
  top,
  type,
  useWords,
  visit,
} from "./browser.js";
import { begin, downloaded, ladders, make, puzzles, starts } from "./making.js";

const MARKUP = "<img src=x> & co";

test("it opens with an example, which makes way for ladders from two words, letters and a spelling list", async () => {
  const page = await begin(320);
  await shows(page, "#puzzle-0", "An example");
  await page.locator("#spellings").fill("Week 5\n1. rain, squirrel\n2. train");
  await page.locator("#from-list").click();
  await shows(page, "#message", "No chain reaches “squirrel”");
  assert.ok(await isInView(page, "#message"));
  assert.match((await ladders(page)).join(), /^\w+ [\w ]*rain\b[\w ]*$/);
  await shows(page, "#paper .bank", "rain squirrel train");
  assert.ok(await page.locator("#no-clues").isHidden());

  await page.locator("#letters").fill("satpinmd");
  await page.locator("#suggest").click();
  assert.match((await ladders(page))[1], /^[satpinmd ]+$/);
  await make(page, "cold", "warm");
  await shows(page, "#message", "keeps to the allowed words");
  await page.locator("#letters").fill("");
  await page.getByText("More choices").click();
  await page.locator("#make-rungs").selectOption("8");
  await page.locator("#join").click();
  assert.equal((await ladders(page))[2].split(" ").length, 8);
  await shows(page, "#unplaced", "squirrel");
  await screenshot(page, "make-phone");
});

test("an edit is at once in the print, the file, the link, another tab and a reload", async () => {
  const page = await begin();
  await page.locator("#ladder-0").fill("cat cot cog dog");
  await page.locator("#title-0").fill(MARKUP);
  await page.getByLabel("Clue for “cog”").fill("<i>Wheel</i> é");
  await shows(page, "#paper i", "<i>Wheel</i> é");
  await shows(page, "#saved", "may clear it");
  assert.equal(JSON.parse(await downloaded(page)).title, MARKUP);
  const link = (await page.locator(".try").getAttribute("href")).replace(site, "");
  const tab = await secondTab(page, "#make");
  await make(tab, "head", "tail");
  await page.bringToFront();
  await page.locator("#puzzle-1").waitFor();
  await page.reload();
  await shows(page, "#paper h2", MARKUP);
  assert.equal(await page.locator("img").count(), 0);

  const friend = await visit(link, 375);
  await shows(friend, "#goal", MARKUP);
  await type(friend, "cot");
  await shows(friend, "#next-clue", "<i>Wheel</i> é");
  assert.equal(await friend.locator("main img, main i").count(), 0);
  await shows(await visit(link.slice(0, -9)), "#problem", "This link is broken");
});

test("mending an end, or swapping a word and back, keeps the title and the clues", async () => {
  const page = await begin();
  await page.locator("#ladder-0").fill("cold cord card ward warm");
  await page.getByLabel("Clue for “card”").fill("Mine");
  await page.getByLabel("Swap “card”").selectOption("word");
  assert.equal(await page.getByLabel("Clue for “word”").inputValue(), "Part of a sentence");
  await page.getByLabel("Swap “word”").selectOption("card");
  await page.locator("#ladder-0").fill("cold cord car");
  await page.locator("#ladder-0").fill("cold cord card ward warp");
  assert.deepEqual(await ladders(page), ["cold cord card ward warp"]);
  assert.equal(await page.getByLabel("Clue for “card”").inputValue(), "Mine");
  assert.equal(await page.locator("#title-0").inputValue(), "Warm up");
});

test("a sheet is reordered and cleared, a double click removes one, and Undo takes each back", async () => {
  const page = await begin();
  for (const start of ["cat", "hat", "mat"]) await make(page, start, "cot");
  await page.getByLabel("Move down").first().click();
  await page.locator(".remove").first().dblclick();
  assert.deepEqual(await starts(page), ["cat", "mat"]);
  await page.locator("#clear").click();
  for (const before of [[], ["cat", "mat"], ["hat", "cat", "mat"], ["cat", "hat", "mat"]]) {
    assert.deepEqual(await starts(page), before);
    await page.locator("#undo-edit").click();
  }
});

test("each flaw of a typed ladder is pointed out, and stops Print", async () => {
  const page = await begin();
  await page.locator("#letters").fill("catodg");
  for (const [ladder, flaw, mayPrint] of [
    ["caat cot", "“cot” is not one step from “caat”", false],
    ["cct cot dot", "“cct” is not in the word list", true],
    ["cat cot cat oat", "“cat” comes twice", true],
    ["cat cot hot dot", "“hot” has a letter that is not among yours", true],
    ["bat cat cot", "“bat” has a letter that is not among yours", true],
  ]) {
    await page.locator("#ladder-0").fill(ladder);
    await shows(page, ".flaws", flaw);
    await page.locator("#print").click();
    await shows(page, "#message", flaw);
    assert.deepEqual(
      [await page.locator("#print-anyway").count(), await page.locator("#paper").isVisible()],
      [Number(mayPrint), mayPrint],
    );
  }
  assert.ok(!(await page.evaluate(() => globalThis.printed)));
  await page.locator("#ladder-0").fill("cat cot dot");
  await page.getByLabel("Clue for “cot”").fill("");
  await shows(page, "#no-clues", "1 word");
  assert.equal(await page.locator("#paper i").count(), 0);
  await page.locator("#print").click();
  assert.ok(await page.evaluate(() => globalThis.printed));
});

test("a file opens as it does with --pairs", async () => {
  const page = await begin();
  await page
    .getByLabel(/^Clue for/)
    .first()
    .fill("<b>A | b</b>");
  const saved = await downloaded(page);
  const open = async (name, contents, says) => {
    await page.locator("#open").setInputFiles(file(name, contents));
    await shows(page, "#message", says);
    await page.getByLabel("Close").click();
  };
  await open("p.jsonl", saved, "Added 1 puzzle");
  await open("p.csv", puzzles(saved, "--pairs", "-", "--csv"), "Added 1 puzzle");
  assert.equal(await page.locator("#clue-2-1").inputValue(), "<b>A | b</b>");
  await open(
    "dated.txt",
    puzzles("", "--number=3", "--start=2027-01-04", "--blanks"),
    "Added 3 puzzles",
  );
  await open(
    "one.xlsx",
    readFileSync(`${top}fixtures/workbooks/one.xlsx`),
    /Added|not clear which/,
  );
  const count = (await ladders(page)).length;
  await open("old.csv", Buffer.from("from,to,title\ncat,dog,Caf\xe9\n", "latin1"), "not in UTF-8");
  await open("p.pdf", "%PDF-1.7\n1 0 obj", "is a PDF");
  assert.equal((await ladders(page)).length, count);
});

test("a link to a long ladder has the true par", async () => {
  const page = await begin();
  await page.locator("#ladder-0").fill("cat hat hot dot dog");
  const friend = await visit((await page.locator(".try").getAttribute("href")).replace(site, ""));
  await shows(friend, "#par", "par 3 steps · the setter took 4");
  for (const word of ["cot", "cog", "dog"]) await type(friend, word);
  await shows(friend, "#score", "Solved in 3 steps, on par");
});

test("the sheet and the draft of the release before both open", async () => {
  const page = await begin();
  const made = (title, ...ladder) => ({ title, ladder, clues: ["", "Mine", ""] });
  const work = {
    draft: made("Draft", "cat", "cot", "dot"),
    editing: 0,
    puzzles: [made("Old", "hat", "hot", "dot")],
    fields: { heading: "Week 5" },
  };
  await page.evaluate((work) => (localStorage["word-ladder / make"] = JSON.stringify(work)), work);
  await page.reload();
  await shows(page, "#paper h1", "Week 5");
  assert.deepEqual(await starts(page), ["hat", "cat"]);
  assert.equal(await page.getByLabel("Clue for “cot”").inputValue(), "Mine");
});

test("work that the browser will not save says so", async () => {
  const page = await begin(375);
  await page.evaluate(() => Object.defineProperty(globalThis, "localStorage", { value: null }));
  await page.locator("#title-0").fill("Lost");
  await shows(page, "#not-saved", "not saving your work");
  assert.ok(await isInView(page, "#not-saved"));
});

test("the browser's own Print gives the sheet, and a long puzzle fits its page", async () => {
  const page = await begin();
  const ladder = puzzles("cold warm", "--pairs", "-", "--rungs", "14").toString().trim();
  await page.locator("#ladder-0").fill(ladder);
  for (const clue of await page.getByLabel(/^Clue for/).all())
    await clue.fill("Some wordy clue, ".repeat(12));
  for (const layout of ["classroom", "grid", "shuffled"]) {
    await page.locator("#layout").selectOption(layout);
    // The page of A4 has 269 mm, and that of Letter 251.
    const height = await page.locator("#paper").evaluate((paper) => {
      paper.style.zoom = 1;
      return paper.shadowRoot.querySelector("article, section").offsetHeight;
    });
    assert.ok((height / 96) * 25.4 < 251, `${layout}: ${height}`);
  }
  // Playwright can print only from Chromium.
  if (process.env.LADDER_BROWSER === "firefox") return;
  await page.locator("#layout").selectOption("classroom");
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(
    [await page.locator("#editor").isVisible(), await page.locator("#paper").isVisible()],
    [false, true],
  );
  const path = process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/sheet.pdf`;
  const pdf = await page.pdf({ format: "Letter", path });
  assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 2);
});

test("the wording follows the language of a visitor's words", async () => {
  const page = await begin();
  await useWords(page, build("mère père pare", "--language", "fr"));
  await shows(page, "#make-link", "Créer");
  await make(page, "mere", "pare");
  await shows(page, "#message", "Ajout : 1 jeu");
});

test("every phrase has its three translations, with the same blanks", () => {
  const read = (name) => readFileSync(`${top}bindings/web/${name}`, "utf8");
  const scripts = readdirSync(`${top}bindings/web`).filter((name) => name.endsWith(".js"));
  const inScripts = scripts.flatMap((name) => [...read(name).matchAll(/\bt\(\s*"(.+?)"/g)]);
  const inPage = [
    ...read("index.html")
      .split("<body>")[1]
      .matchAll(/>([^<]*\w[^<]*)</g),
  ];
  const blanks = (text) => text.match(/\{\d\}/g)?.sort() ?? [];
  for (const [, found] of [...inScripts, ...inPage]) {
    const english = found.trim().replace(/\s+/g, " ");
    assert.deepEqual(PHRASES[english]?.map(blanks), Array(3).fill(blanks(english)), english);
  }
});
