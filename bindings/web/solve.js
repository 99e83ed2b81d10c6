// Solve: two words in, and all their shortest ladders out, or the reason why there is none.

import { address, byId, counted, html, inputById } from "./dom.js";
import { normalize } from "./engine/index.js";
import { indexFor } from "./indexes.js";
import { drawLadders } from "./picture.js";

/**
 * @typedef {import("./engine/index.js").Index} Index
 * @typedef {import("./engine/index.js").Ladders} Ladders
 * @typedef {import("./indexes.js").Opened} Opened
 */

/** Past this, a picture of every ladder is a thicket, and only the first is drawn. */
const MOST_EDGES = 1500;
const LISTED_AT_ONCE = 100;
const MOST_SUGGESTED = 6;

/** @type {{ ladders: Ladders, unlisted: Generator<string[], void> } | undefined} */
let shown;

byId("solve-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const asked = address("solve", { from: inputById("from").value, to: inputById("to").value });
  // Asking again for the same pair is how a visitor tries again after a failure.
  if (location.hash === asked) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = asked;
});
byId("more").addEventListener("click", listMore);

/** @param {URLSearchParams} parameters */
export function clear(parameters) {
  for (const id of ["from", "to"]) inputById(id).value = parameters.get(id) ?? "";
  for (const id of ["summary", "first", "natural", "suggestions", "picture", "ladders"])
    byId(id).replaceChildren();
  byId("listing").hidden = true;
  shown?.unlisted.return();
  shown?.ladders.free();
  shown = undefined;
}

/** @param {URLSearchParams} parameters */
export async function load(parameters) {
  const asked = [parameters.get("from") ?? "cold", parameters.get("to") ?? "warm"];
  const [ofStart, opened] = await Promise.all(
    asked.map((word) => indexFor([...normalize(word)].length)),
  );
  const [from, to] = parameters.size > 0 || opened.index.has("warm") ? asked : example(opened);
  return { opened, show: () => show(from, to, opened, ofStart.index) };
}

/**
 * A pair to show first, for words that are not English.
 * @param {Opened} opened
 */
function example({ index, info }) {
  const to = info.largest_components[0]?.first_word ?? index.words()[0];
  const near = index.distances(to).findLast(({ length }) => length <= 5);
  return [near?.word ?? to, to];
}

/**
 * @param {string} from
 * @param {string} to
 * @param {Opened} opened the index for words of the target's length
 * @param {Index} ofStart the one for the start's
 */
function show(from, to, { index, info }, ofStart) {
  // The visitor may have typed while the index was on its way.
  inputById("from").value ||= from;
  inputById("to").value ||= to;
  const ladders = index.ladders(from, to);
  shown = { ladders, unlisted: ladders[Symbol.iterator]() };
  const { first, count, edges } = ladders;
  document.title = `Word ladder from ${first.from} to ${first.to}`;
  if (!ofStart.has(from)) suggest(first.from, first.to, index, (word) => ({ from: word, to }));
  if (!index.has(to)) suggest(first.to, first.from, ofStart, (word) => ({ from, to: word }));
  if (first.steps === null) {
    byId("summary").textContent = explain(first);
    return;
  }

  const isTooDense = edges.length > MOST_EDGES && count > 1;
  const size = `${counted(first.length, "word")}, ${counted(first.steps, "step")}`;
  const note = isTooDense ? " They are too many to draw, so here is the first." : "";
  byId("summary").textContent = `${counted(count, "shortest ladder")} of ${size}.${note}`;
  byId("first").textContent = first.ladder.join(" ");
  const natural = info.counted_words > 0 && index.ladder(from, to, { natural: true });
  if (natural && natural.join(" ") !== first.ladder.join(" ")) {
    const label = `In everyday words, ${counted(natural.length - 1, "step")}: `;
    byId("natural").append(label, html("span", {}, natural.join(" ")));
  }
  /** @type {[string, string][]} */
  const firstEdges = first.ladder.slice(1).map((word, before) => [first.ladder[before], word]);
  const picture = byId("picture");
  picture.append(drawLadders(first.ladder, isTooDense ? firstEdges : edges));
  picture.scrollLeft = (picture.scrollWidth - picture.clientWidth) / 2;
  byId("listing").hidden = false;
  listMore();
}

function listMore() {
  if (!shown) return;
  const list = byId("ladders");
  for (let added = 0; added < LISTED_AT_ONCE; added++) {
    const { value: ladder } = shown.unlisted.next();
    if (ladder) list.append(html("li", {}, ladder.join(" ")));
  }
  byId("more").hidden = list.childElementCount >= shown.ladders.count;
}

/**
 * Offers words that an unlisted end may be a slip for, and that the other end could reach.
 * @param {string} slip
 * @param {string} otherEnd
 * @param {Index} index the one for words of the other end's length
 * @param {(word: string) => Record<string, string>} pairWith
 */
function suggest(slip, otherEnd, index, pairWith) {
  const fitsOtherEnd = (/** @type {string} */ word) =>
    index.spell(word).length === index.spell(otherEnd).length;
  const matches = index.nearMatches(slip);
  const fitting = matches.filter(fitsOtherEnd);
  const links = (fitting.length > 0 ? fitting : matches)
    .slice(0, MOST_SUGGESTED)
    .flatMap((word) => [" ", html("a", { href: address("solve", pairWith(word)) }, word)]);
  if (links.length > 0)
    byId("suggestions").append(html("p", {}, `For “${slip}”, did you mean:`, ...links));
}

/** @param {import("./engine/index.js").Answer} answer */
function explain({ from, to, reason }) {
  if (reason === "different_lengths")
    return `No ladder: “${from}” and “${to}” have different lengths.`;
  if (reason === "target_not_in_index") return `No ladder: “${to}” is not in the word list.`;
  if (reason === "blocked_by_filter")
    return `No ladder: each one from “${from}” to “${to}” has a word that this list never proposes.`;
  return `No ladder: no chain of words joins “${from}” to “${to}”.`;
}
