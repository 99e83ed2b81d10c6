// Solve: two words in, and all their shortest ladders out, or the reason why there is none.

import { address, byId, counted, html, inputById } from "./dom.js";
import { normalize } from "./engine/index.js";
import { drawLadders } from "./picture.js";

/** Past this, a picture of every ladder is a thicket, and only the first is drawn. */
const MOST_EDGES = 1500;
const MOST_LISTED = 100;

byId("solve-form").addEventListener("submit", (event) => {
  event.preventDefault();
  location.hash = address("solve", { from: inputById("from").value, to: inputById("to").value });
});

/** @param {URLSearchParams} parameters */
function ends(parameters) {
  return [parameters.get("from") ?? "cold", parameters.get("to") ?? "warm"].map(normalize);
}

/** @param {URLSearchParams} parameters */
export function letters(parameters) {
  return [...ends(parameters)[1]].length;
}

/**
 * @param {URLSearchParams} parameters
 * @param {import("./indexes.js").Opened} opened
 */
export function show(parameters, { index }) {
  const [from, to] = ends(parameters);
  [inputById("from").value, inputById("to").value] = [from, to];
  const ladders = index.ladders(from, to);
  const { first, count, edges } = ladders;
  for (const id of ["suggestions", "picture", "ladders"]) byId(id).replaceChildren();
  byId("first").textContent = first.ladder.join(" ");
  byId("listing").hidden = first.steps === null;

  if (first.steps === null) {
    byId("summary").textContent = explain(first);
    const matches = index.has(to) ? [] : index.nearMatches(to).slice(0, 6);
    const links = matches.map((word) =>
      html("a", { href: address("solve", { from, to: word }) }, word),
    );
    if (links.length > 0) byId("suggestions").append("Did you mean:", ...links);
    return;
  }

  const isTooDense = edges.length > MOST_EDGES && count > 1;
  const size = `${counted(first.length, "word")}, ${counted(first.steps, "step")}`;
  const note = isTooDense ? " They are too many to draw, so here is the first." : "";
  byId("summary").textContent = `${counted(count, "shortest ladder")} of ${size}.${note}`;
  /** @type {[string, string][]} */
  const firstEdges = first.ladder.slice(1).map((word, before) => [first.ladder[before], word]);
  const picture = byId("picture");
  picture.append(drawLadders(first.ladder, isTooDense ? firstEdges : edges));
  picture.scrollLeft = (picture.scrollWidth - picture.clientWidth) / 2;

  const list = byId("ladders");
  for (const ladder of ladders) {
    const isFull = list.childElementCount === MOST_LISTED;
    list.append(html("li", {}, isFull ? "and so on" : ladder.join(" ")));
    if (isFull) break;
  }
}

/** @param {import("./engine/index.js").Answer} answer */
function explain({ from, to, reason }) {
  if (reason === "different_lengths")
    return `No ladder: “${from}” and “${to}” have different lengths.`;
  if (reason === "target_not_in_index") return `No ladder: “${to}” is not in the word list.`;
  return `No ladder: no chain of words joins “${from}” to “${to}”.`;
}
