// Shows the view that the address names, and takes in a visitor's index.

import { byId, counted, inputById } from "./dom.js";
import { DownloadError, start, useFile, useSiteWords } from "./indexes.js";
import * as play from "./play.js";
import * as solve from "./solve.js";

const VIEWS = { solve, play };

/** Counts renderings, so that a slow one can tell that it has been overtaken. */
let latest = 0;

async function render() {
  const turn = ++latest;
  const mode = location.hash.startsWith("#play") ? "play" : "solve";
  const parameters = new URLSearchParams(location.hash.replace(/^[^?]*/, ""));
  for (const view of Object.keys(VIEWS)) {
    byId(view).hidden = view !== mode;
    byId(`${view}-link`).ariaCurrent = view === mode ? "page" : null;
  }
  if (mode === "solve") byId("solve-link").setAttribute("href", location.hash || "#solve");
  byId("trouble").hidden = true;
  byId("loading").hidden = false;
  VIEWS[mode].clear(parameters);
  try {
    await start();
    const { opened, show } = await VIEWS[mode].load(parameters);
    if (turn !== latest) return;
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
    kept: " Your file stays on this device, so a link does not carry it.",
    unkept: " This browser would not keep your file, so a reload will drop it.",
  }[origin];
  byId("source").textContent = `${name}: ${counted(words, "word")}.${remark}`;
  byId("site-words").hidden = origin === "site";
  byId("notice").textContent = notice;
  byId("licence").hidden = !notice;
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
    ? "This index is damaged. Go back to this site's words, and reload the page."
    : message.replaceAll("the index", () => name);
  byId("retry").hidden = !(error instanceof DownloadError);
  byId("trouble").hidden = false;
  byId("trouble").scrollIntoView({ block: "nearest" });
}

/** @param {File | undefined} file */
function takeFile(file) {
  if (file) useFile(file).then(render, (error) => complain(error, file.name));
}

addEventListener("error", (event) => complain(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => complain(event.reason));
addEventListener("hashchange", render);
byId("retry").addEventListener("click", render);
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
  takeFile(event.dataTransfer?.files[0]);
});
render();
