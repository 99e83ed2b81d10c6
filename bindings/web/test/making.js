// What the tests of Make share.

import { execFileSync } from "node:child_process";
import { top, visit } from "./browser.js";

/** Opens Make, where a test cannot answer the browser's questions. */
export async function begin(width) {
  const page = await visit("#make", width);
  await page.locator("#ladder-0").waitFor();
  await page.evaluate(() => {
    navigator.storage.persist = async () => false;
    globalThis.print = () => (globalThis.printed = true);
  });
  return page;
}

export async function make(page, from, to) {
  await page.locator("#make-from").fill(from);
  await page.locator("#make-to").fill(to);
  await page.locator("#make-to").press("Enter");
}

export const ladders = (page) =>
  page.locator("[id^=ladder-]").evaluateAll((all) => all.map((field) => field.value));
export const starts = async (page) => (await ladders(page)).map((ladder) => ladder.split(" ")[0]);
export const puzzles = (input, ...flags) =>
  execFileSync(`${top}target/release/ladder-index`, ["puzzles", ...flags], {
    input,
    stdio: "pipe",
  });

export function downloaded(page) {
  return page.evaluate(() => {
    const made = new Promise((resolve) => (URL.createObjectURL = (blob) => resolve(blob.text())));
    HTMLAnchorElement.prototype.click = () => {};
    document.getElementById("save").click();
    return made;
  });
}
