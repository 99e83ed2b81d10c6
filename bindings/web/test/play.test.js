// Playing over time: reloads, midnight, hints, results and long ladders.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { screenshot, secondTab, shows, site, top, type, visit } from "./browser.js";

const DAY = "2026-12-25";
const calendar = "--natural --letters 4 --steps 5 --number 7 --start 2026-12-21 --json";
const { ladder } = execFileSync(`${top}target/release/ladder-index`, [
  "puzzles",
  `${top}dist/web/english/4.bin`,
  ...calendar.split(" "),
])
  .toString()
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .find(({ date }) => date === DAY);

/** Opens the game on a phone, shortly before the end of DAY. */
async function begin(colorScheme) {
  const page = await visit("", 375, colorScheme);
  await page.clock.install({ time: new Date(`${DAY}T23:30`) });
  await page.locator("#play-link").click();
  await page.reload();
  await shows(page, "#goal", `From “${ladder[0]}” to “${ladder.at(-1)}”`);
  return page;
}

async function play(page, words) {
  for (const word of words) {
    await page.locator("#move").fill(word);
    // A bare tap, since Playwright's own click may scroll the page first.
    const { x, y } = await page.getByRole("button", { name: "Move" }).boundingBox();
    await page.mouse.click(x + 20, y + 20);
  }
}

test("a game outlasts a reload and a look at another day", async () => {
  const page = await begin();
  assert.equal(await page.title(), `Word ladder for ${DAY}`);
  await play(page, ladder.slice(1, 4));
  await page.reload();
  await shows(page, "#verdict", "2 steps to go");
  await page.locator("#earlier").click();
  await shows(page, "#par", "2026-12-24");
  assert.equal(await page.locator("#rungs li").count(), 1);
  await page.goBack();
  await shows(page, "#par", DAY);
  assert.equal(await page.locator("#rungs li").count(), 4);
});

test("the first result stands, gives no word away, and starts a streak", async () => {
  const page = await begin("dark");
  await play(page, [ladder[1], ...ladder]);
  await shows(page, "#verdict", "Solved in 7 steps, 2 over par, with 0 hints");
  await screenshot(page, "result");
  for (let step = 0; step < 7; step++) await page.locator("#undo").click();
  await play(page, ladder.slice(1));
  await page.reload();
  await shows(page, "#verdict", "This time you took 5 steps");
  await shows(page, "#verdict", "2 over par");
  assert.equal(
    await page.locator("#shared").textContent(),
    `Word ladder ${DAY}\n🟩🟥🟩🟩🟩🟩🟩\nSolved in 7 steps, 2 over par, with 0 hints.`,
  );
  await shows(page, "#streak", "1 day");

  assert.ok(await page.locator("#today").isHidden());
  await page.clock.fastForward("01:00:00");
  await page.locator("#today").waitFor();
  await page.locator("#play-link").click();
  await shows(page, "#par", "2026-12-26");
  await shows(page, "#streak", "1 day");
  await page.clock.fastForward("24:00:00");
  await page.locator("#streak").waitFor({ state: "hidden" });
});

test("a refusal gives the true reason, and keeps the one hint", async () => {
  const page = await begin();
  for (let tap = 0; tap < 3; tap++) await page.locator("#hint").click();
  const hint = await page.locator("#verdict").textContent();
  for (const [typed, reason] of [
    ["grime", "“grime” has 5 letters, and each word here has 4."],
    [ladder[0].toUpperCase(), `You are already on “${ladder[0]}”.`],
    [" ", "Type a word."],
  ]) {
    await type(page, typed);
    await shows(page, "#verdict", `${reason} ${hint}`);
  }
  await play(page, ladder.slice(1));
  await shows(page, "#verdict", "on par, with 1 hint.");
});

test("after seven moves the box, the target and the verdict are in view", async () => {
  const page = await begin();
  const undo = await page.locator("#undo").boundingBox();
  await play(
    page,
    [1, 0, 1, 0, 1, 2, 3].map((rung) => ladder[rung]),
  );
  assert.equal(await page.evaluate(() => document.activeElement.id), "move");
  for (const part of ["#rungs li:last-child", "#move", "#target", "#verdict"]) {
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(y >= 0 && y + height <= 700, part);
  }
  assert.deepEqual(await page.locator("#undo").boundingBox(), undo);
  await screenshot(page, "seven");
});

test("there is no 31 February", async () => {
  const page = await begin();
  await page.goto(`${site}#play?day=2027-02-31`);
  await shows(page, "#verdict", "no such day as “2027-02-31”");
  await shows(page, "#par", DAY);
});

test("a finish in a second tab, at the other address, survives a hint in the first", async () => {
  const page = await begin();
  const tab = await secondTab(page, `index.html#play?day=${DAY}`);
  await shows(tab, "#par", DAY);
  await play(tab, ladder.slice(1));
  await shows(tab, "#verdict", "Solved");
  await page.bringToFront();
  await shows(page, "#verdict", "on par, with 0 hints");
  await page.locator("#hint").dispatchEvent("click");
  await page.reload();
  await shows(page, "#streak", "1 day");
});

test("a game that runs past midnight, and tomorrow's, keep the streak", async () => {
  const page = await begin();
  await play(page, ladder.slice(1, 3));
  await page.clock.fastForward("00:35:00");
  await play(page, ladder.slice(3));
  await shows(page, "#streak", "1 day");
  await page.reload();
  await shows(page, "#par", "2026-12-26");
  await page.goto(`${site}#play?day=2026-12-27`);
  await shows(page, "#par", "2026-12-27");
  for (let step = 0; step < 5; step++) {
    await page.locator("#hint").click();
    await type(page, /“(.+)”/.exec(await page.locator("#verdict").textContent())[1]);
  }
  await shows(page, "#streak", "2 days");
});

test("a double tap and a full stop change no verdict", async () => {
  const page = await begin();
  await play(page, [`${ladder[1]}.`, ""]);
  await shows(page, "#verdict", "Closer: 4 steps");
});

test("games that the first release saved still count, on their own puzzles", async () => {
  const page = await begin();
  await page.evaluate((day) => {
    const save = (at, day, state) =>
      (localStorage[`word-ladder ${at} English from SCOWL, length 4 ${day}`] =
        JSON.stringify(state));
    const result = { gains: [1, 1, 1, 1], hints: 0, onTheDay: true };
    save("/index.html", "2026-12-24", {
      to: "warm",
      ladder: ["cold", "cord", "card", "ward", "warm"],
      hints: 0,
      result,
    });
    save("/", day, { to: "tail", ladder: ["head", "heal", "teal"], hints: 1, hint: "tell" });
  }, DAY);
  await page.reload();
  await shows(page, "#goal", "From “head” to “tail”");
  await play(page, ["tell", "tall", "tail"]);
  await shows(page, "#verdict", "with 1 hint");
  await shows(page, "#streak", "2 days");
});
