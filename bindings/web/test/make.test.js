// Making puzzles: editing, collecting, printing, saving and sending them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { PHRASES } from "../translations.js";
import { build, screenshot, secondTab, shows, site, top, type, visit } from "./browser.js";

const MARKUP = "<img src=x> & co";

async function make(page, from, to, rungs = "") {
  await page.locator("#make-from").fill(from);
  await page.locator("#make-to").fill(to);
  await page.locator("#make-rungs").selectOption(rungs);
  await page.locator("#make-to").press("Enter");
}

async function typeLadder(page, ladder) {
  await page.locator("#whole").fill(ladder);
  await page.locator("#whole").press("Enter");
}

test("a ladder is made, swapped, checked and kept to some letters", async () => {
  const page = await visit("#make", 320, "dark");
  await make(page, "cold", "warm", "8");
  await shows(page, "#make-status", "8 words");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await screenshot(page, "make-phone");
  await typeLadder(page, "cold cord card warm");
  await shows(page, "#make-status", "“warm” is not one step from “card”");
  await typeLadder(page, "cold cord card ward warm");
  await page.locator("#rung-2").selectOption("word");
  assert.equal(await page.getByLabel("Clue for “word”").inputValue(), "Part of a sentence");
  await page.locator("#keep-to summary").click();
  await page.locator("#letters").fill("catodg");
  await make(page, "cat", "dog");
  assert.match(await page.locator("#whole").inputValue(), /^cat [catodg ]+ dog$/);
  await make(page, "cold", "warm");
  await shows(page, "#make-status", "keeps to the allowed words");
});

test("a sheet outlasts a reload and a second tab, prints, and is the command's file", async () => {
  const page = await visit("#make");
  await page.locator("#theme").selectOption("animals");
  await page.getByRole("button", { name: "Pick a related pair" }).click();
  await page.locator("#add").click();
  const tab = await secondTab(page, "#make");
  await typeLadder(tab, "cold cord card ward warm");
  await tab.locator("#title").fill(MARKUP);
  await tab.getByLabel("Clue for “cord”").fill("<b>String</b>");
  await tab.locator("#add").click();
  await page.bringToFront();
  await shows(page, "#collected", MARKUP);
  await page.reload();
  await shows(page, "#collected", MARKUP);

  // A test cannot answer the browser's print dialogue.
  await page.evaluate(() => (document.getElementById("preview").sandbox = "allow-same-origin"));
  await make(page, "head", "tail");
  await page.getByRole("button", { name: "Print" }).click();
  const sheet = await page.locator("#preview").getAttribute("srcdoc");
  assert.ok(
    sheet.includes("&lt;b&gt;String") && sheet.includes("Answers") && !sheet.includes("<img"),
  );
  await screenshot(page, "make");

  const text = await page.evaluate(() => {
    const made = new Promise((resolve) => (URL.createObjectURL = (blob) => resolve(blob.text())));
    HTMLAnchorElement.prototype.click = () => {};
    document.getElementById("save").click();
    return made;
  });
  const csv = execFileSync(
    `${top}target/release/ladder-index`,
    ["puzzles", "--pairs", "-", "--csv"],
    { input: text },
  );
  for (const buffer of [Buffer.from(text), csv]) {
    const fresh = await visit("#make");
    await fresh.locator("#make-from").waitFor();
    await fresh.locator("#open").setInputFiles({ name: "p", mimeType: "", buffer });
    await shows(fresh, "#sheet-status", "Added 2 puzzles");
    await fresh.getByRole("button", { name: "Edit" }).last().click();
    assert.equal(await fresh.getByLabel("Clue for “cord”").inputValue(), "<b>String</b>");
  }
});

test("a link opens in Play with its title and clues as text, or is said to be broken", async () => {
  const page = await visit("#make");
  await typeLadder(page, "cat cot cog dog");
  await page.locator("#title").fill(MARKUP);
  await page.getByLabel("Clue for “cog”").fill("<i>Wheel</i> é");
  await page.locator("#send").click();
  const link = (await page.locator("#link").getAttribute("href")).replace(site, "");

  const friend = await visit(link, 375);
  await shows(friend, "#goal", MARKUP);
  await friend.locator("#move").focus();
  await type(friend, "cot");
  await shows(friend, "#next-clue", "<i>Wheel</i> é");
  await screenshot(friend, "link");
  await type(friend, "cog");
  await type(friend, "dog");
  await shows(friend, "#verdict", "Solved in 3 steps");
  assert.equal(await friend.locator("main img, main i").count(), 0);
  await shows(await visit(link.slice(0, -9)), "#problem", "This link is broken");
});

test("the wording follows the language of a visitor's index", async () => {
  const page = await visit("#make");
  await page.locator("#file").setInputFiles(build("mère père pare", "--language", "fr"));
  await shows(page, "#make-link", "Créer");
  await make(page, "mere", "pare");
  await shows(page, "#make-status", "Une échelle valable de 3 mots");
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
