// Chains and the book in Make, and the work that a maker must not lose.

import assert from "node:assert/strict";
import { test } from "node:test";
import { file, screenshot, shows, site, type, visit } from "./browser.js";
import { begin, downloaded, ladders, make } from "./making.js";

const linkOf = async (page) =>
  (await page.locator(".try").first().getAttribute("href")).replace(site, "");

async function open(page, name, contents) {
  await page.locator("#open").setInputFiles(file(name, contents));
  await shows(page, "#message", "Added");
  await page.getByLabel("Close").click();
}

test("a chain through a list is edited, printed, and played by its link", async () => {
  const page = await begin();
  await page.locator("#spellings").fill("talk chalk");
  await page.locator("#from-list").click();
  await shows(page, "#message", "Added 1");
  await page.locator("#ladder-0").fill("tall → talk → dog");
  await shows(page, ".flaws", "“dog” is not one step from “talk”");
  await page.locator("#ladder-0").fill("tall → talk → chalk");
  await shows(page, "#paper em", "Take away one letter and add two");
  assert.equal(await page.locator("#paper .end").count(), 1);

  const friend = await visit(await linkOf(page), 375);
  await shows(friend, "#next-clue", "Change the last letter");
  assert.doesNotMatch(
    await friend.locator("#rungs, #masthead").allTextContents().then(String),
    /chalk/,
  );
  await screenshot(friend, "play-chain");
  await type(friend, "tale");
  await shows(friend, "#verdict", "“tale” is not the next word");
  await friend.locator("#hint").click();
  for (const word of ["talk", "chalk"]) await type(friend, word);
  await shows(friend, "#score", "Solved in 2 steps");
});

test("a phonics chain keeps to the graphemes that are ticked, beside other puzzles", async () => {
  const page = await begin(1200);
  await page.locator("#focus").selectOption("sh");
  await page.locator("#graphemes summary").click();
  for (const name of ["o", "d"]) await page.locator(`#graphemes [value=${name}]`).check();
  await page.locator("#phonics").click();
  await shows(page, "#paper .key", "Script for the teacher");
  assert.match((await ladders(page))[0], /^((sh|[satpinod])+ ?){10}$/);
  await screenshot(page, "make-phonics");
  await page.locator("#ladder-0").fill("ship shop chop");
  await shows(page, ".flaws", "“chop” has a letter that is not among yours");
  await shows(await visit(await linkOf(page)), "#next-clue", "Change /i/ to /o/");
  await make(page, "cold", "warm");
  await shows(page, "#paper h1", "Word ladders");

  const elsewhere = await begin();
  await open(elsewhere, "p.jsonl", await downloaded(page));
  await shows(elsewhere, "#paper .key", "Change /sh/ to /ch/");
});

test("a phonics chain with little of its focus says so", async () => {
  const page = await begin(1200);
  await page.locator("#focus").selectOption("mb");
  await page.locator("#graphemes summary").click();
  await page.locator("#tick-earlier").click();
  await page.locator("#phonics").click();
  await shows(page, "#message", "Few words of this chain have the grapheme");
});

test("Undo and Redo outlast a reload", async () => {
  const page = await begin();
  await make(page, "cat", "dog");
  await page.locator("#make-to").fill("");
  await page.locator("#clear").click();
  await page.reload();
  await page.locator("#undo-edit").click();
  assert.match((await ladders(page)).join(), /^cat .* dog$/);
  await page.reload();
  await page.locator("#redo-edit").click();
  assert.deepEqual(await ladders(page), []);
});

test("a download opens elsewhere as the whole sheet", async () => {
  const page = await begin();
  await open(page, "p.csv", "date,from,to\n2027-01-04,cat,dog\n");
  await page.locator("#heading").fill("Week 5");
  await page.locator("#instructions").fill("Use a pencil");
  await page.locator("#layout").selectOption("book");
  await page.locator("#paper-size").selectOption("a5");
  const elsewhere = await begin();
  await open(elsewhere, "puzzles.jsonl", await downloaded(page));
  const printed = (one) => one.locator("#paper").evaluate(({ shadowRoot }) => shadowRoot.innerHTML);
  assert.equal(await printed(elsewhere), await printed(page));
  assert.match(await printed(page), /size: 148mm.*Week 5.*Use a pencil.*2027-01-04/s);
});

test("a clue stays when its misspelt word is mended, even letter by letter", async () => {
  const page = await begin();
  await page.locator("#ladder-0").fill("cold cord crad ward warm");
  await page.getByLabel("Clue for “crad”").fill("Mine");
  for (const word of ["cra", "c", "", "c", "car", "card"])
    await page.locator("#ladder-0").fill(`cold cord ${word} ward warm`);
  assert.equal(await page.getByLabel("Clue for “card”").inputValue(), "Mine");
  assert.notEqual(await page.getByLabel("Clue for “ward”").inputValue(), "Mine");
});

test("each row of a file that needs mending is kept and marked", async () => {
  const page = await begin();
  const rows = [
    "cat,cow,cat cot cog dog,",
    "cat,dog,cat cxt cog dog,",
    "cat,dog,cat cot cog dog,a | b | c",
    "cat,dgo,,",
  ];
  await open(page, "p.csv", ["from,to,ladder,clues", ...rows].join("\n"));
  assert.deepEqual(await ladders(page), [
    "cat cot cog cow",
    "cat cxt cog dog",
    "cat cot cog dog",
    "cat dgo",
  ]);
  for (const [position, flaw] of [
    "other ends",
    "“cxt” is not in",
    "too few or too many clues",
    "“dgo” is not in",
  ].entries())
    await shows(page, `#puzzle-${position} .flaws`, flaw);
  assert.equal(await page.locator("#clue-2-1").inputValue(), "b");
});

test("swaps are everyday words in a fixed order, and a stale title is marked", async () => {
  const page = await begin();
  await page.locator("#ladder-0").fill("bold bolt belt");
  await page.locator("#title-0").fill("From BOLD to BELT");
  await page.locator("#ladder-0").fill("hole mole pole");
  await shows(page, ".flaws", "The title names “belt”");
  const choices = () => page.locator(".rungs option").allTextContents();
  const before = await choices();
  assert.ok(before.length > 3 && !before.includes("bole"), before.join());
  for (const word of before) {
    await page.locator(".rungs select").selectOption(word);
    assert.deepEqual(
      [await choices(), await page.locator(".rungs select").inputValue()],
      [before, word],
    );
  }
});
