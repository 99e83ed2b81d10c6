// A web developer's project, with nothing but the packed package: under Vite's server, and once built.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { build, createServer, preview } from "vite";

writeFileSync("index.html", '<script type="module" src="/game.js"></script>');
writeFileSync(
  "game.js",
  `import { Index, init } from "word-ladder";
  import * as compiler from "word-ladder/compiler";
  import english from "word-ladder/english/4.bin?url";

  async function play() {
    await Promise.all([init(), compiler.init()]);
    const own = new Index(compiler.compile(["hot", "dot", "dog", "cog"]));
    const four = new Index(await (await fetch(english)).arrayBuffer());
    const { complete } = own.checkGame("hit", "cog", own.ladder("hit", "cog"));
    return complete + " " + four.ladder("cold", "warm");
  }
  play().catch(String).then((text) => (document.body.innerHTML = "<p>" + text));`,
);

const executablePath = execSync("command -v chromium", { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

async function plays(server) {
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    assert.equal(await page.textContent("p"), "true cold,cord,card,ward,warm");
  } finally {
    await server.close();
  }
}

const settings = { logLevel: "error", server: { host: "127.0.0.1" } };

test("under the development server", async () => {
  await plays(await (await createServer(settings)).listen());
});

test("as a production build", async () => {
  process.env.NODE_ENV = "production";
  await build(settings);
  await plays(await preview(settings));
});
