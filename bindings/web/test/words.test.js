// The words in use: one state, which every control changes.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  chooseWords,
  file,
  isInView,
  screenshot,
  shows,
  top,
  type,
  useWords,
  visit,
} from "./browser.js";

const list = (name, words) => file(name, words.replaceAll(" ", "\n"));
const FRENCH = "main bain pain sain soin loin coin foin sire cire rire dire lire pire mère père";

async function clueOf(page, ladder, word) {
  await page.locator("#make-link").click();
  await page.locator("#blank").click();
  await page.locator("#ladder-0").fill(ladder);
  return page.getByLabel(new RegExp(`(Clue for|Définition).*${word}`)).inputValue();
}

test("a move that is ticked while a file is being read applies to that file", async () => {
  const page = await visit("#solve?from=cat&to=boat");
  await page.locator("#own-words").click();
  await page.locator("#file").waitFor({ state: "attached" });
  await page.evaluate(() => {
    const read = File.prototype.arrayBuffer;
    const released = new Promise((resolve) => (globalThis.release = resolve));
    File.prototype.arrayBuffer = function () {
      return released.then(() => read.call(this));
    };
  });
  await chooseWords(page, list("mine.txt", "cat coat boat"));
  await page.getByLabel("add or remove").check();
  await page.evaluate(() => globalThis.release());
  await shows(page, "#words-outcome", "mine.txt, 3 words");
  await shows(page, "#first", "cat coat boat");
});

test("a doubt about sheets or columns offers each, and all", async () => {
  const page = await visit("#solve", 375);
  await chooseWords(page, file("weeks.csv", "Week 1,Week 2\ncat,rain\ncot,pain\ndot,main\n"));
  await shows(page, "#words-outcome", "several columns");
  await screenshot(page, "columns");
  assert.ok(await isInView(page, "#words-outcome"));
  await page.locator("#columns button").nth(1).click();
  await shows(page, "#source", "weeks.csv: 3 words");
  await page.getByText("All of them").click();
  await shows(page, "#source", "weeks.csv: 6 words");
  await chooseWords(page, `${top}fixtures/workbooks/three.xlsx`);
  await page.locator("#sheets button").first().click();
  await shows(page, "#source", "three.xlsx");
});

test("a French list borrows nothing from English, and a language belongs to its words", async () => {
  const page = await visit("#solve");
  await useWords(page, list("mots.txt", FRENCH));
  assert.equal(await clueOf(page, "bain main pain", "main"), "");
  await page.locator("#own-words").click();
  await page.locator("#language").selectOption("fr");
  await shows(page, "#make-link", "Créer");
  await chooseWords(page, list("words.txt", "rain main pain"));
  await shows(page, "#make-link", "Make");
  assert.equal(await page.locator("#language").inputValue(), "");
});

test("a table of word and definition gives its own clues", async () => {
  const page = await visit("#solve");
  await useWords(
    page,
    file("my.csv", "word,definition\ncat,A furry pet\ncot,Where a baby sleeps\ndot,A spot\n"),
  );
  assert.equal(await clueOf(page, "cat cot dot", "cot"), "Where a baby sleeps");
});

test("a move on the site's words is in the address, and unticking it leaves all as it was", async () => {
  const page = await visit("#play");
  await page.locator("#hint").click();
  await type(page, /“(.+)”/.exec(await page.locator("#verdict").textContent())[1]);
  const game = () => page.locator("#rungs .spoken").allTextContents();
  const before = await game();
  await page.goto(page.url().replace(/#.*/, "#solve?from=cat&to=boat"));
  await page.locator("#own-words").click();
  await page.getByLabel("add or remove").check();
  await shows(page, "#first", /^cat \w+ boat$/);
  await shows(await visit(new URL(page.url()).hash), "#first", /^cat \w+ boat$/);
  await page.getByLabel("add or remove").uncheck();
  await shows(page, "#summary", "different lengths");
  await page.locator("#words-done").click();
  await page.locator("#play-link").click();
  await page.locator("#rungs").waitFor();
  assert.deepEqual(await game(), before);
  assert.doesNotMatch(page.url(), /moves/);
});

test("a list can be had back after the site's words, a wrong file and a reload", async () => {
  const page = await visit("#solve");
  await useWords(page, list("mine.txt", "hot dot dog"));
  await page.locator("#own-words").click();
  await page.locator("#site-words").click();
  await shows(page, "#source", "English");
  await page.locator("#words").waitFor({ state: "hidden" });
  await useWords(page, list("shopping.txt", "eggs milk"));
  await page.reload();
  await page.locator("#own-words").click();
  await page.getByText("Use mine.txt again").click();
  await shows(page, "#source", "mine.txt: 3 words");
  await shows(page, ".earlier", "shopping.txt");
});

test("an outcome is shown even if the dialog was closed, and a document is called one", async () => {
  const page = await visit("#solve", 320);
  await page.locator("#own-words").click();
  await page.locator("#file").waitFor({ state: "attached" });
  await page.evaluate(() => {
    const read = File.prototype.arrayBuffer;
    File.prototype.arrayBuffer = function () {
      document.getElementById("words").close();
      return read.call(this);
    };
  });
  await chooseWords(page, file("list.docx", "PK\x03\x04 word/document.xml"));
  await shows(page, "#words-outcome", "list.docx is a document");
  assert.ok(await isInView(page, "#words-outcome"));
});
