// Playing: typing, reloads, midnight, hints, results and long ladders.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Index } from "../../js/node.js";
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

const DAY = "2026-12-25";
const lines = readFileSync(`${top}bindings/web/calendar.txt`, "utf8").trim().split("\n");
const calendar = new Map(
  lines.map((line) => line.split("\t")).map(([day, words]) => [day, words.split(" ")]),
);
const ladder = calendar.get(DAY);

const isOn = (page, day) => page.locator(`#par[data-day="${day}"]`).waitFor();
const words = (page) => page.locator("#rungs :is(.start, .played) .spoken").allTextContents();

/** Opens the site on a phone, shortly before the end of DAY, with those games saved. */
async function begin(games = {}, at = "/") {
  const page = await visit("engine/", 375);
  await page.evaluate(
    ([games, at]) => {
      for (const [day, state] of Object.entries(games))
        localStorage[`word-ladder ${at} English from SCOWL, length 4 ${day}`] =
          JSON.stringify(state);
    },
    [games, at],
  );
  await page.clock.install({ time: new Date(`${DAY}T23:30`) });
  await page.goto(site);
  await isOn(page, DAY);
  return page;
}

async function play(page, words) {
  for (const word of words) await type(page, word);
}

/** A day's game as it is saved once it has been solved on its day. */
function solved(day) {
  const [ladder, result] = [
    calendar.get(day),
    { gains: [1, 1, 1, 1, 1], hints: 0, onTheDay: true },
  ];
  return [day, { to: ladder.at(-1), ladder, hints: 0, result }];
}

test("the calendar begins with the year of version 0.2, and every ladder is on par", () => {
  const firstYear = createHash("sha256").update(lines.slice(0, 364).join("\n")).digest("hex");
  assert.equal(firstYear, "a83f9326395dc84e19447dd87364e8011c2442be304b91cc346e556c81e80170");
  const index = new Index(readFileSync(`${top}dist/web/english/4.bin`));
  const ends = new Set(
    [...calendar.values()].map((ladder) => [ladder[0], ladder.at(-1)].sort().join()),
  );
  for (const ladder of calendar.values())
    assert.deepEqual(index.check(ladder), {
      valid: true,
      length: 6,
      shortest: 6,
      flaws: [],
      repeated: null,
      on_par: true,
    });
  assert.deepEqual([calendar.size, ends.size], [4 * 364, 4 * 364]);
});

test("a game is typed with no click, or tapped, and has verdicts, undo and hints", async () => {
  const page = await begin();
  await type(page, "qqqqq");
  await shows(page, "#verdict", "“qqqq” is not in the word list");
  for (let letter = 0; letter < 4; letter++) await page.locator("#erase").click();
  for (const letter of ladder[1])
    await page.getByRole("button", { name: letter, exact: true }).click();
  await page.locator("#enter").click();
  await shows(page, "#verdict", "Closer: 4 steps to go");
  await page.locator("#undo").click();
  for (let tap = 0; tap < 3; tap++) await page.locator("#hint").click();
  await page.locator("#rules summary").click();
  await type(page, ladder[0].toUpperCase());
  await shows(page, "#verdict", `You are already on “${ladder[0]}”. Try “`);
  for (let letter = 0; letter < 4; letter++) await page.keyboard.press("Backspace");
  await play(page, ladder.slice(1));
  await shows(page, "#score", "Solved in 5 steps, on par, with 1 hint.");
});

test("a game outlasts a reload and a look at another day", async () => {
  const page = await begin();
  await play(page, ladder.slice(1, 4));
  await page.reload();
  await shows(page, "#verdict", "2 steps to go");
  await page.locator("#earlier").click();
  await isOn(page, "2026-12-24");
  assert.deepEqual(await words(page), [calendar.get("2026-12-24")[0]]);
  await page.goBack();
  await isOn(page, DAY);
  assert.deepEqual(await words(page), ladder.slice(0, 4));
});

test("a finish has the score, both ladders, the record and a result that names the puzzle", async () => {
  const page = await begin(
    Object.fromEntries(["2026-12-21", "2026-12-22", "2026-12-24"].map(solved)),
  );
  await play(page, [ladder[1], ...ladder]);
  await shows(page, "#score", "Solved in 7 steps, 2 over par, with 0 hints");
  assert.equal(await page.locator("#both li").count(), 8 + 6);
  assert.deepEqual(await page.locator("#record dd").allTextContents(), ["4", "2", "2"]);
  assert.deepEqual((await page.locator("#chart b").allTextContents()).map(Number), [3, 0, 1, 0, 0]);
  await shows(page, "#countdown", /00:(29|30):/);
  const [from, to] = [ladder[0], ladder[5]];
  assert.equal(
    await page.locator("#shared").textContent(),
    `Word ladder ${DAY}: ${from} → ${to}\n🟩🟥🟩🟩🟩🟩🟩\nSolved in 7 steps, 2 over par, with 0 hints.\n${site}#play?day=${DAY}&from=${from}&to=${to}`,
  );
  await page.locator("#again").click();
  await play(page, ladder.slice(1));
  await page.reload();
  await shows(page, "#score", /This time you took 5 steps.*2 over par/);
});

test("a double tap on the winning move is one action", async () => {
  const page = await begin();
  await play(page, ladder.slice(1, 5));
  await page.keyboard.type(ladder[5]);
  const { x, y } = await page.locator("#enter").boundingBox();
  await page.mouse.dblclick(x + 9, y + 9);
  await shows(page, "#cheer", "Perfect");
  await page.reload();
  await shows(page, "#streak", "1");
});

test("a long ladder is all in view, upright and sideways", async () => {
  const page = await begin();
  await play(page, Array(7).fill([ladder[1], ladder[0]]).flat());
  for (const [width, height] of [
    [375, 667],
    [667, 375],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    await page.keyboard.press("Backspace");
    await screenshot(page, `long-${width}`);
    assert.equal(await page.locator("#rungs li").count(), 17);
    assert.ok(await isInView(page, "#rungs li, #verdict, #keyboard button"), `${width}`);
    assert.ok((await page.locator(".start span").first().boundingBox()).width >= 20, `${width}`);
  }
});

test("there is no 31 February", async () => {
  const page = await begin();
  await page.goto(`${site}#play?day=2027-02-31`);
  await shows(page, "#verdict", "no such day as “2027-02-31”");
  await isOn(page, DAY);
});

test("a finish in a second tab, at the other address, shows in the first", async () => {
  const page = await begin();
  const tab = await secondTab(page, `index.html#play?day=${DAY}`);
  await isOn(tab, DAY);
  await play(tab, ladder.slice(1));
  await page.bringToFront();
  await shows(page, "#score", "on par, with 0 hints");
});

test("after midnight a reload shows the unfinished game, and the streak that it can keep", async () => {
  const page = await begin(Object.fromEntries(["2026-12-23", "2026-12-24"].map(solved)));
  await play(page, ladder.slice(1, 3));
  await page.clock.fastForward("00:35:00");
  await page.reload();
  await shows(page, "#verdict", "yesterday's puzzle");
  await shows(page, "#par", "Streak: 2 days");
  await play(page, ladder.slice(3));
  await shows(page, "#streak", "3");
  await page.getByRole("link", { name: "Today's puzzle" }).click();
  await isOn(page, "2026-12-26");
});

test("tomorrow's puzzle adds to a streak only once today's is solved", async () => {
  const page = await begin(
    Object.fromEntries(["2026-12-23", "2026-12-24", "2026-12-26"].map(solved)),
  );
  await shows(page, "#par", "Streak: 2 days");
  await play(page, ladder.slice(1));
  await shows(page, "#streak", "4");
});

test("games that the first release saved still count, on their own puzzles", async () => {
  const result = { gains: [1, 1, 1, 1], hints: 0, onTheDay: true };
  const games = {
    "2026-12-24": {
      to: "warm",
      ladder: ["cold", "cord", "card", "ward", "warm"],
      hints: 0,
      result,
    },
    [DAY]: { to: "tail", ladder: ["head", "heal", "teal"], hints: 1, hint: "tell" },
  };
  const page = await begin(games, "/index.html");
  await shows(page, "#goal", "From “head” to “tail”");
  await play(page, ["tell", "tall", "tail"]);
  await shows(page, "#score", "with 1 hint");
  await shows(page, "#streak", "2");
});

test("another file of the same name has its own game, and the first keeps its ladder", async () => {
  const page = await begin();
  const [first, second] = ["hot dot", "cat cot"].map((words) =>
    file("my.bin", readFileSync(build(words))),
  );
  await useWords(page, first);
  await shows(page, "#goal", "hot");
  await type(page, await page.locator(".target .spoken").textContent());
  await shows(page, "#score", "Solved");
  await useWords(page, second);
  await shows(page, "#rungs .target", /c[ao]t/);
  await useWords(page, first);
  await shows(page, "#score", "Solved in 1 step");
});

test("a game that an earlier release saved under a file's name opens only on words that it fits", async () => {
  const page = await begin();
  const state = { to: "dog", ladder: ["hot", "dot"], hints: 0 };
  await page.evaluate(
    ([key, state]) => (localStorage[key] = JSON.stringify(state)),
    [`word-ladder / own.bin ${DAY}`, state],
  );
  await useWords(page, build("cat cot"));
  await shows(page, "#goal", "cat");
  await useWords(page, build("hot dot dog"));
  await shows(page, "#verdict", "1 step to go");
});

test("a browser that will not save says so, and one that will is asked to keep the results", async () => {
  const page = await begin();
  await page.evaluate(
    () => (navigator.storage.persist = async () => !(globalThis.wasAsked = true)),
  );
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        for (let n = 0; ; n++) localStorage[`${size} ${n}`] = "x".repeat(size);
      } catch {
        // It is too full for that size.
      }
    }
  });
  await play(page, ladder.slice(1));
  await shows(page, "#unsaved", "not saving your game");
  await shows(page, "#score", "Solved");
  assert.ok(await page.evaluate(() => globalThis.wasAsked));
});

const typed = (page) => page.locator("#move").inputValue();

test("a click on a tile leaves the typing at its end, and Enter presses a focused button", async () => {
  const page = await begin();
  await page.keyboard.type("po");
  const { x, y } = await page.locator("#board").boundingBox();
  await page.mouse.click(x + 2, y + 30);
  await page.keyboard.type("ll");
  assert.equal(await typed(page), "poll");
  await page.mouse.click(x + 2, y + 30);
  await page.keyboard.press("Backspace");
  assert.equal(await typed(page), "pol");
  await page.locator("#hint").focus();
  await page.keyboard.press("Enter");
  await shows(page, "#verdict", /^\s*Try “/);
  await type(page, "q");
  await page.locator("#hint").click();
  assert.equal(await typed(page), "");
  assert.equal(await page.locator("#keyboard button").count(), 26 + 2);
});

test("hints say to undo when that is best, and then count down by one", async () => {
  const page = await begin();
  await page.goto(`${site}#play?from=pill&to=chop.`);
  await shows(page, "#goal", "“chop”");
  await play(page, ["pull", "pulp", "pump"]);
  await shows(page, "#verdict", "7 steps to go");
  const counts = [];
  for (let turn = 0; turn < 12 && (await page.locator("#move").isEnabled()); turn++) {
    await page.locator("#hint").click();
    const word = /Try “(.+)”/.exec(await page.locator("#verdict").textContent())?.[1];
    if (word) await type(page, word);
    else await page.locator("#undo").click();
    if (word) counts.push(Number(/\d+/.exec(await page.locator("#verdict").textContent()) ?? 0));
  }
  assert.deepEqual(counts, [...counts.keys()].reverse());
  await shows(page, "#score", "on par");
});

test("a puzzle that was only opened before midnight can still keep the streak", async () => {
  const page = await begin(Object.fromEntries([solved("2026-12-24")]));
  await page.clock.fastForward("00:35:00");
  await page.reload();
  await isOn(page, DAY);
  await play(page, ladder.slice(1));
  await shows(page, "#streak", "2");
});

test("once today's game is started, each visit shows it, and yesterday's counts as played", async () => {
  const yesterday = calendar.get("2026-12-24");
  const unfinished = {
    to: yesterday.at(-1),
    ladder: yesterday.slice(0, 2),
    hints: 0,
    begunOnTheDay: true,
  };
  const page = await begin({
    "2026-12-24": unfinished,
    [DAY]: { to: ladder.at(-1), ladder: ladder.slice(0, 2), hints: 0 },
  });
  await play(page, ladder.slice(2));
  await shows(page, "#played", "2");
});

test("the first result can be seen during a second game, and a longer one is not perfect", async () => {
  const page = await begin();
  await play(page, ladder.slice(1));
  await page.locator("#again").click();
  await play(page, [ladder[1], ladder[0]]);
  await page.getByText("See your result").click();
  await shows(page, "#score", /^Solved in 5 steps, on par/);
  assert.ok(await page.locator("#share").isVisible());
  await page.locator("#again").click();
  await play(page, ladder.slice(1));
  await shows(page, "#score", "This time you took 7 steps");
  await shows(page, "#cheer", "You made it");
});

test("sideways, a long title keeps clear of the clue", async () => {
  const made = [
    "A very long title indeed, ".repeat(7),
    ["cat", "cot", "dot"],
    ["", "A small bed", ""],
  ];
  const page = await visit(
    `#play?puzzle=${Buffer.from(JSON.stringify(made)).toString("base64url")}`,
  );
  await page.setViewportSize({ width: 667, height: 375 });
  await shows(page, "#next-clue", "A small bed");
  await page.keyboard.press("Backspace");
  const [title, clue] = await Promise.all(
    ["#masthead", "#next-clue"].map((id) => page.locator(id).boundingBox()),
  );
  await screenshot(page, "sideways");
  assert.ok(title.y + title.height <= clue.y);
});
