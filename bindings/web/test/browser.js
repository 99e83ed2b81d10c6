// Serves the built site, dist/web, and drives it in Chromium or, with LADDER_BROWSER=firefox, in
// Firefox. CHROMIUM and FIREFOX name those that are not on PATH. With SCREENSHOTS set to a folder,
// the tests also leave pictures there.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";

export const top = fileURLToPath(new URL("../../../", import.meta.url));
const serve = [
  "-u",
  "-m",
  "http.server",
  "--bind",
  "127.0.0.1",
  "--directory",
  `${top}dist/web`,
  "0",
];
const server = spawn("python3", serve, { stdio: ["ignore", "pipe", "ignore"] });
export const site = `http://127.0.0.1:${/port (\d+)/.exec(await once(server.stdout, "data"))[1]}/`;
const which = (name) => execFileSync("which", [name]).toString().trim();
const browser = await (process.env.LADDER_BROWSER === "firefox"
  ? firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? which("firefox-esr"),
      // As on a phone, scroll bars take no room.
      firefoxUserPrefs: { "ui.useOverlayScrollbars": 1 },
    })
  : chromium.launch({
      executablePath: process.env.CHROMIUM ?? which("chromium"),
      args: ["--disable-gpu", "--disable-quic"],
    }));
after(async () => {
  server.kill();
  await browser.close();
});

/** `prepare` gets the page before it has gone anywhere. */
export async function visit(address, width = 820, colorScheme = "light", prepare = undefined) {
  const context = await browser.newContext({
    viewport: { width, height: 700 },
    colorScheme,
    deviceScaleFactor: 1.5,
  });
  context.setDefaultTimeout(15_000);
  const page = await context.newPage();
  // In Firefox, Playwright waits for a load, which going back within one page never brings.
  page.goBack = () => page.evaluate(() => history.back());
  await prepare?.(page);
  await page.goto(site + address);
  return page;
}

export const shows = (page, selector, text) =>
  page.locator(selector, { hasText: text }).first().waitFor();

export async function screenshot(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
}

export async function type(page, word) {
  await page.keyboard.type(word);
  await page.keyboard.press("Enter");
}

export const file = (name, contents) => ({ name, mimeType: "", buffer: Buffer.from(contents) });

/** Gives the page some words through its dialog, which stays open. */
export async function chooseWords(page, words) {
  if (!(await page.locator("#words").isVisible())) await page.locator("#own-words").click();
  await page.locator("#file").setInputFiles(words);
}

export async function useWords(page, words) {
  await chooseWords(page, words);
  await shows(page, "#words-outcome", /Ready|Prêt/);
  await page.locator("#words-done").click();
}

export async function isInView(page, selector) {
  const { width, height } = page.viewportSize();
  const boxes = await page
    .locator(selector)
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  return (
    boxes.length > 0 &&
    boxes.every(
      (box) => box.top >= 0 && box.left >= 0 && box.bottom <= height && box.right <= width,
    )
  );
}

/** Another tab of the same browser. */
export async function secondTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(site + address);
  return tab;
}

/** Builds an index of those words, and returns its path. */
export function build(words, ...flags) {
  const path = `${top}target/own.bin`;
  const options = { input: words.replaceAll(" ", "\n"), stdio: "pipe" };
  execFileSync(
    `${top}target/release/ladder-index`,
    ["build", "-", "--force", "-o", path, ...flags],
    options,
  );
  return path;
}
