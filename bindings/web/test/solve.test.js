// Solving when things go wrong: slips, the network, and other people's indexes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { test } from "node:test";
import {
  build,
  chooseWords,
  file,
  screenshot,
  shows,
  site,
  top,
  useWords,
  visit,
} from "./browser.js";

async function solve(page, from, to) {
  await page.locator("#from").fill(from);
  await page.locator("#to").fill(to);
  await page.getByRole("button", { name: "Solve" }).click();
}

test("a slip in either word gets a suggestion that fits the other", async () => {
  await shows(await visit("#solve?from=black&to=whte"), "#suggestions a", "white");
  await shows(await visit("#solve?from=balck&to=white"), "#suggestions a", "black");
});

test("the natural ladder stands beside the shortest", async () => {
  const page = await visit("#solve?from=east&to=west");
  await shows(page, "#natural", "east vast vest west");
  assert.equal(await page.title(), "Word ladder from east to west");
});

test("a failed download is said plainly, and can be tried again", async () => {
  const page = await visit("#solve");
  await shows(page, "#first", "cold");
  await page.route("**/5.bin", (route) => route.abort());
  await solve(page, "black", "white");
  await shows(page, "#problem", "Check your connection");
  assert.equal(await page.locator("#first").textContent(), "");
  await page.unroute("**/5.bin");
  await solve(page, "black", "white");
  await shows(page, "#first", "black");
  assert.ok(await page.locator("#problem").isHidden());
});

test("a slow download shows, and does not overwrite newer work", async () => {
  const page = await visit("#solve");
  await shows(page, "#first", "cold");
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await page.route("**/5.bin", (route) => hold(route));
  await solve(page, "black", "white");
  const route = await held;
  assert.ok(await page.locator("#loading").isVisible());
  assert.equal(await page.locator("#first").textContent(), "");
  await solve(page, "head", "tail");
  await shows(page, "#first", "head");
  await Promise.all([page.waitForEvent("requestfinished"), route.continue()]);
  await page.waitForTimeout(300);
  assert.match(await page.locator("#first").textContent(), /^head /);
});

test("a damaged file is refused by name, wherever the damage is", async () => {
  const page = await visit("#solve");
  await shows(page, "#first", "cold");
  const sound = readFileSync(`${top}dist/web/english/4.bin`);
  for (let at = 100; at < sound.length; at += 9000) {
    const buffer = Buffer.from(sound);
    buffer[at] ^= 1;
    await chooseWords(page, file(`${at}.bin`, buffer));
    await shows(page, "#words-outcome", `${at}.bin is damaged`);
  }
  await page.locator("#words-done").click();
  await solve(page, "head", "tail");
  await shows(page, "#first", "head");
});

test("a rebuilt file is taken, and kept until the visitor goes back", async () => {
  const page = await visit("#solve");
  await useWords(page, build("hot dot"));
  await shows(page, "#source", "own.bin: 2 words");
  await useWords(page, build("さくら さくや まくら"));
  await shows(page, "#source", "own.bin: 3 words");
  await page.reload();
  await shows(page, "#picture", "さくら");
  const [text, box] = await Promise.all(
    ["text", "rect"].map((tag) => page.locator(`#picture ${tag}`).first().boundingBox()),
  );
  assert.ok(text.width < box.width);
  await page.locator("#own-words").click();
  await page.locator("#site-words").click();
  await shows(page, "#source", "English");
  await page.reload();
  await shows(page, "#source", "English");
});

test("every ladder is within reach, and the marked one in view", async () => {
  const page = await visit("#solve?from=rubs&to=hair", 320);
  await shows(page, "#summary", "shortest ladders");
  const count = parseInt(await page.locator("#summary").textContent());
  assert.ok(count > 100);
  for (const word of await page.locator("#picture .first rect").all()) {
    const { x, width } = await word.boundingBox();
    assert.ok(x > 0 && x + width < 320 && width > 50);
  }
  await screenshot(page, "many");
  await page.getByText("As a list").click();
  while (await page.locator("#more").isVisible()) await page.locator("#more").click();
  assert.equal(new Set(await page.locator("#ladders li").allTextContents()).size, count);
});

test("large text on a phone keeps words whole", async () => {
  const page = await visit("#solve", 320);
  await shows(page, "#first", "cold");
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  assert.ok((await page.locator("#solve-link").boundingBox()).height < 96);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("a site on its maker's index has tiles in its alphabet", async (context) => {
  const LADDER_SITE = `${top}dist/web/maker`;
  const index = build("llaw llaf", "--language", "cy");
  context.after(() => rmSync(LADDER_SITE, { recursive: true, force: true }));
  execFileSync(`${top}bindings/web/build`, [index], {
    env: { ...process.env, LADDER_SITE },
    stdio: "pipe",
  });
  const page = await visit("maker/#play");
  await shows(page, "#source", "2 words");
  assert.deepEqual((await page.locator(".target span").allTextContents()).slice(0, 2), ["ll", "a"]);
});

test("each lack of a ladder has its own cause", async () => {
  await shows(
    await visit("#solve?from=zzzz&to=warm"),
    "#summary",
    "“zzzz” is not in the word list",
  );
  await shows(await visit("#solve?from=ugly&to=cute"), "#summary", "“ugly” has no neighbour");
  await shows(await visit("#solve?from=rival&to=latch"), "#natural", "no ladder in everyday words");
});

test("a class sees no accept-only word unless it asks", async () => {
  const page = await visit("#solve?from=bone&to=song&doubtful=no");
  await shows(page, "#doubtful", "left out");
  assert.doesNotMatch(await page.locator("#picture").textContent(), /bong/);
  await page.locator("#doubtful a").click();
  await shows(page, "#picture", "bong");
});

test("an own index is named by the result, and switching keeps it", async () => {
  const page = await visit("#solve?from=hot&to=dog");
  await useWords(page, build("hot dot dog"));
  await shows(page, "#whose", "your words: own.bin");
  await page.locator("#switch").click();
  await shows(page, "#source", "English");
  await page.goto(`${site}index.html#solve`);
  await shows(page, "#source", "own.bin");
});

for (const [view, drawn] of [
  ["solve", "#first"],
  ["make", "#adders"],
]) {
  test(`of two files dropped on ${view} at once, the last is used`, async () => {
    const page = await visit(`#${view}`);
    await shows(page, drawn, /\w/);
    const wasLoading = await page.evaluate(
      (bytes) => {
        const held = new Promise((release) => (globalThis.releaseSlowFile = release));
        for (const [name, wait] of [
          ["slow.bin", held],
          ["last.bin", Promise.resolve()],
        ]) {
          const arrayBuffer = () => wait.then(() => new Uint8Array(bytes).buffer);
          dispatchEvent(
            Object.assign(new Event("drop"), { dataTransfer: { files: [{ name, arrayBuffer }] } }),
          );
        }
        return !document.getElementById("loading").hidden;
      },
      [...readFileSync(build("hot dot"))],
    );
    assert.ok(wasLoading);
    await shows(page, "#source", "last.bin");
    await page.evaluate(() => globalThis.releaseSlowFile());
    // The slow file is in memory, so this is ample time for it to win if it could.
    await page.waitForTimeout(500);
    await page.locator("#loading").waitFor({ state: "hidden" });
    await shows(page, "#source", "last.bin");
  });
}

test("a kept index that no longer opens is named and set aside", async () => {
  const page = await visit("#solve");
  await shows(page, "#first", "cold");
  await page.evaluate(async () =>
    (await import(new URL("kept-file.js", location))).keepFile({
      name: "old.bin",
      bytes: new ArrayBuffer(9),
    }),
  );
  await page.reload();
  await shows(page, "#set-aside", "old.bin");
  await shows(page, "#first", "cold");
});

test("a script that fails, or a download that stalls, gets a retry", async () => {
  for (const [file, fail] of [
    ["**/game.js", (route) => route.abort()],
    ["**/5.bin", () => {}],
  ]) {
    const page = await visit("engine/");
    await page.route(file, fail, { times: 1 });
    await page.goto(`${site}#solve?from=black&to=white`, { waitUntil: "domcontentloaded" });
    await page.locator("#reload").click();
    await shows(page, "#first", "black");
  }
});
