// Shows the view that the address names, and takes in a visitor's index.

import { byId, counted, inputById } from "./dom.js";
import { init } from "./engine/index.js";
import { indexFor, useFile } from "./indexes.js";
import * as play from "./play.js";
import * as solve from "./solve.js";

const VIEWS = { solve, play };
const ready = init();

async function render() {
  await ready;
  const asked = location.hash;
  const mode = asked.startsWith("#play") ? "play" : "solve";
  const parameters = new URLSearchParams(asked.replace(/^[^?]*/, ""));
  const opened = await indexFor(VIEWS[mode].letters(parameters));
  // The visitor may have moved on while the index was on its way.
  if (location.hash !== asked) return;

  const { name, words, notice } = opened.info;
  const privacy = opened.isOwn
    ? " Your file stays on this device, so a link does not carry it."
    : "";
  byId("source").textContent = `${name}: ${counted(words, "word")}.${privacy}`;
  byId("notice").textContent = notice;
  byId("licence").hidden = !notice;
  byId("problem").textContent = "";
  for (const view of Object.keys(VIEWS)) {
    byId(view).hidden = view !== mode;
    byId(`${view}-link`).ariaCurrent = view === mode ? "page" : null;
  }
  try {
    VIEWS[mode].show(parameters, opened);
  } catch (error) {
    byId(mode).hidden = true;
    throw error;
  }
  byId(`${mode}-link`).setAttribute("href", location.hash || "#solve");
}

/** @param {unknown} error */
function complain(error) {
  // A trap is how the engine meets a file forged with good checksums.
  const isTrap = error instanceof WebAssembly.RuntimeError;
  const message = error instanceof Error ? error.message : String(error);
  byId("problem").textContent = isTrap
    ? "This index is damaged. Reload the page to go on."
    : message;
}

/** @param {File | undefined} file */
async function takeFile(file) {
  if (!file) return;
  await ready;
  await useFile(file).catch((error) => {
    throw new Error(String(error.message).replaceAll("the index", () => file.name));
  });
  await render();
}

addEventListener("error", (event) => complain(event.error));
addEventListener("unhandledrejection", (event) => complain(event.reason));
addEventListener("hashchange", render);
inputById("file").addEventListener("change", () => takeFile(inputById("file").files?.[0]));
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
