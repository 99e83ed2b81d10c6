// Shows the view that the address names, and takes in a file that is dropped on the page.

import { address, byId } from "./dom.js";
import { DownloadError, start, takeMoves, visitor } from "./indexes.js";
import { render as draw } from "./lit/lit-html.js";
import * as play from "./play.js";
import { troubleView } from "./trouble.js";
import { counted, speakLanguageOf, t } from "./wording.js";

/**
 * @typedef {object} View
 * @property {(parameters: URLSearchParams) => void} clear
 * @property {(parameters: URLSearchParams) => Promise<{ opened: import("./indexes.js").Opened, show: () => void }>} load
 */

/**
 * A player downloads neither of the other two.
 * @type {Record<string, () => Promise<View>>}
 */
const VIEWS = {
  play: async () => play,
  solve: () => import("./solve.js"),
  make: () => import("./make.js"),
};

/** @param {unknown} cause */
function lostScript(cause) {
  // A browser remembers that a script failed, so only a reload tries it again.
  byId("retry").onclick = () => location.reload();
  return Promise.reject(new DownloadError(undefined, { cause }));
}

const ownWords = () => import("./own-words.js").catch(lostScript);

/** Counts renderings, so that a slow one can tell that it has been overtaken. */
let latest = 0;

async function render() {
  const turn = ++latest;
  const mode = /^#(solve|make)/.exec(location.hash)?.[1] ?? "play";
  const query = location.hash.replace(/^[^?]*/, "");
  // A link at the end of a sentence often takes the full stop with it.
  const parameters = new URLSearchParams(
    mode === "play" ? query.replace(/[.,;:!?)\]]+$/, "") : query,
  );
  document.body.dataset.view = mode;
  for (const view of Object.keys(VIEWS)) {
    byId(view).hidden = true;
    byId(`${view}-link`).ariaCurrent = view === mode ? "page" : null;
    // The keyboard need not stop at a link to the view that is already showing.
    byId(`${view}-link`).tabIndex = view === mode ? -1 : 0;
  }
  // The link keeps the last two words. It drops any moves, which the visitor may change before they return.
  if (mode === "solve")
    byId("solve-link").setAttribute("href", location.hash.replace(/&?moves=[^&]*/, ""));
  byId("trouble").hidden = true;
  byId("loading").hidden = false;
  try {
    const view = await VIEWS[mode]().catch(lostScript);
    if (turn !== latest) return;
    view.clear(parameters);
    byId(mode).hidden = false;
    await start();
    if (turn !== latest) return;
    takeMoves(parameters);
    const { opened, show } = await view.load(parameters);
    if (turn === latest) await speakLanguageOf(opened.info);
    if (turn !== latest) return;
    describe(opened);
    // The address is what a visitor shares, so it has any moves that they chose.
    if (opened.hasOtherMoves)
      history.replaceState(null, "", address(/** @type {"play"} */ (mode), parameters));
    byId("loading").hidden = true;
    show();
  } catch (error) {
    if (turn === latest) complain(error);
  }
  if (turn === latest) byId("loading").hidden = true;
}

/** @param {import("./indexes.js").Opened} opened */
function describe({ info: { name, words, notice }, origin }) {
  const remark = {
    site: "",
    kept: t("Your file stays on this device, so a link does not carry it."),
    unkept: t("This browser would not keep your file, so a reload will drop it."),
  }[origin];
  byId("source").textContent = `${name}: ${counted(words, "word")}. ${remark}`.trim();
  byId("notice").textContent = notice;
  byId("licence").hidden = !notice;

  byId("set-aside").hidden = !visitor.setAside;
  byId("set-aside").textContent = t(
    "Your words, {0}, no longer open, so they have been set aside.",
    visitor.setAside,
  );
  byId("whose").hidden = !visitor.own;
  byId("whose-text").textContent =
    origin === "site" ? t("These are this site's words.") : t("These are your words: {0}.", name);
  byId("switch").textContent =
    origin === "site" ? t("Use your words again") : t("Try this site's words");
}

/**
 * @param {unknown} error
 * @param {string} [file] the name of the visitor's file that caused it
 */
function complain(error, file) {
  draw(troubleView(error, file), byId("problem"));
  byId("retry").hidden = !(error instanceof DownloadError);
  byId("trouble").hidden = false;
  byId("trouble").scrollIntoView({ block: "nearest" });
}

/** Each drop gets its number at once, since the waits that follow can end in any order. */
const drops = { made: 0, finished: 0, newestForWords: 0 };

/** @param {File} file */
async function takeDropped(file) {
  const turn = ++drops.made;
  byId("loading").hidden = false;
  try {
    const isForSheet = !byId("make").hidden && !byId("words").hasAttribute("open");
    if (isForSheet && (await (await import("./make.js")).takeDropped(file))) return;
    const { getReady, takeFile } = await ownWords();
    await getReady();
    if (turn < drops.newestForWords) return;
    drops.newestForWords = turn;
    await takeFile(file);
  } catch (error) {
    complain(error, file.name);
  } finally {
    byId("loading").hidden = ++drops.finished === drops.made;
  }
}

addEventListener("wordschange", render);
addEventListener("error", (event) => complain(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => complain(event.reason));
addEventListener("hashchange", render);
byId("retry").addEventListener("click", render);
// After midnight the same address means another puzzle.
byId("play-link").addEventListener("click", () => location.hash === "#play" && render());
byId("switch").addEventListener("click", () => {
  visitor.isPaused = !visitor.isPaused;
  render();
});
byId("own-words").addEventListener("click", async () => (await ownWords()).open());
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  document.body.classList.remove("dropping");
  if (!file) return;
  event.preventDefault();
  takeDropped(file);
});
render();
