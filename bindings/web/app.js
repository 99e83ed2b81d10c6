// Shows the view that the address names, and takes in a visitor's index.

import { byId, inputById } from "./dom.js";
import { DownloadError, start, useFile, useSiteWords, visitor } from "./indexes.js";
import * as make from "./make.js";
import * as play from "./play.js";
import * as solve from "./solve.js";
import { counted, speakLanguageOf, t } from "./wording.js";

const VIEWS = { solve, play, make };

/** Counts renderings, so that a slow one can tell that it has been overtaken. */
let latest = 0;

async function render() {
  const turn = ++latest;
  const mode = /** @type {keyof VIEWS} */ (/^#(play|make)/.exec(location.hash)?.[1] ?? "solve");
  const parameters = new URLSearchParams(location.hash.replace(/^[^?]*/, ""));
  for (const view of Object.keys(VIEWS)) {
    byId(view).hidden = view !== mode;
    byId(`${view}-link`).ariaCurrent = view === mode ? "page" : null;
    // The keyboard need not stop at a link to the view that is already showing.
    byId(`${view}-link`).tabIndex = view === mode ? -1 : 0;
  }
  if (mode === "solve") byId("solve-link").setAttribute("href", location.hash || "#solve");
  byId("trouble").hidden = true;
  byId("loading").hidden = false;
  VIEWS[mode].clear(parameters);
  try {
    await start();
    const { opened, show } = await VIEWS[mode].load(parameters);
    if (turn !== latest) return;
    speakLanguageOf(opened.info);
    describe(opened);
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
  byId("site-words").hidden = !visitor.ownName;
  byId("notice").textContent = notice;
  byId("licence").hidden = !notice;

  byId("set-aside").hidden = !visitor.setAside;
  byId("set-aside").textContent = t(
    "Your index, {0}, no longer opens, so it has been set aside.",
    visitor.setAside,
  );
  byId("whose").hidden = !visitor.ownName;
  byId("whose-text").textContent =
    origin === "site"
      ? t("This comes from this site's words.")
      : t("This comes from your own index, {0}.", name);
  byId("switch").textContent =
    origin === "site" ? t("Use your index again") : t("Try this site's words");
}

/**
 * @param {unknown} error
 * @param {string} [name] what to call the index
 */
function complain(error, name = "the index") {
  // A trap is how the engine meets a file forged with good checksums.
  const isTrap = error instanceof WebAssembly.RuntimeError;
  const message = error instanceof Error ? error.message : String(error);
  byId("problem").textContent = isTrap
    ? t("This index is damaged. Go back to this site's words, and reload the page.")
    : message.replaceAll("the index", () => name);
  byId("retry").hidden = !(error instanceof DownloadError);
  byId("trouble").hidden = false;
  byId("trouble").scrollIntoView({ block: "nearest" });
}

/** @param {File | undefined} file */
function takeFile(file) {
  if (!file) return;
  byId("loading").hidden = false;
  useFile(file).then(render, (error) => {
    byId("loading").hidden = true;
    complain(error, file.name);
  });
}

addEventListener("error", (event) => complain(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => complain(event.reason));
addEventListener("hashchange", render);
byId("retry").addEventListener("click", render);
// After midnight the same address means another puzzle.
for (const id of ["play-link", "today"])
  byId(id).addEventListener("click", () => location.hash === "#play" && render());
byId("switch").addEventListener("click", () => {
  visitor.isPaused = !visitor.isPaused;
  render();
});
byId("site-words").addEventListener("click", () => useSiteWords().then(render));
inputById("file").addEventListener("change", () => {
  takeFile(inputById("file").files?.[0]);
  // Otherwise choosing the same file again, rebuilt, would be no change.
  inputById("file").value = "";
});
addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  event.preventDefault();
  document.body.classList.remove("dropping");
  const file = event.dataTransfer?.files[0];
  if (file && !byId("make").hidden && /\.(jsonl?|csv|tsv|txt)$/i.test(file.name))
    make.openFile(file);
  else takeFile(file);
});
render();
