// Serves the built site, dist/web, and drives it in Chromium. CHROMIUM names the browser if it is not
// on PATH. With SCREENSHOTS set to a folder, the tests also leave pictures there.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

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
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(async () => {
  server.kill();
  await browser.close();
});

export async function visit(address, width = 820, colorScheme = "light") {
  const page = await browser.newPage({
    viewport: { width, height: 700 },
    colorScheme,
    deviceScaleFactor: 1.5,
  });
  page.setDefaultTimeout(15_000);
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
