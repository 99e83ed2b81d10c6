// Solve: two words in, and all their shortest ladders out, or the reason why there is none.

import { address, byId, element, inputById } from "./dom.js";
import { normalize } from "./engine/index.js";
import { indexFor } from "./indexes.js";
import { drawLadders } from "./picture.js";
import { explain } from "./reasons.js";
import { counted, t } from "./wording.js";

/**
 * @typedef {import("./engine/index.js").Index} Index
 * @typedef {import("./engine/index.js").Ladders} Ladders
 * @typedef {import("./indexes.js").Opened} Opened
 */

/** Past this, a picture of every ladder is a thicket, and only the first is drawn. */
const MOST_EDGES = 1500;
const LISTED_AT_ONCE = 100;
const MOST_SUGGESTED = 6;
const EVERYDAY_ZIPF = 3;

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
  for (const id of ["summary", "first", "natural", "doubtful", "suggestions", "picture", "ladders"])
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
  return {
    opened,
    show: () => show(from, to, opened, ofStart.index, parameters.get("doubtful") === "no"),
  };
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
 * @param {boolean} isForClass whether to leave out accept-only words
 */
function show(from, to, { index, info }, ofStart, isForClass) {
  // The visitor may have typed while the index was on its way.
  inputById("from").value ||= from;
  inputById("to").value ||= to;
  const avoid = isForClass ? acceptOnlyOnTheWay(index, from, to) : [];
  const ladders = index.ladders(from, to, { avoid });
  if (avoid.length > 0) {
    const link = element("a", { href: address("solve", { from, to }) }, t("Show them too"));
    byId("doubtful").append(t("Ladders through doubtful words are left out."), " ", link);
  }
  shown = { ladders, unlisted: ladders[Symbol.iterator]() };
  const { first, count, edges } = ladders;
  document.title = t("Word ladder from {0} to {1}", first.from, first.to);
  if (!ofStart.has(from)) suggest(first.from, first.to, index, (word) => ({ from: word, to }));
  if (!index.has(to)) suggest(first.to, first.from, ofStart, (word) => ({ from, to: word }));
  if (first.steps === null) {
    byId("summary").textContent = explain(index, first);
    return;
  }

  const isTooDense = edges.length > MOST_EDGES && count > 1;
  const size = `${counted(first.length, "word")}, ${counted(first.steps, "step")}`;
  const unlisted = ofStart.has(from) ? "" : t("“{0}” is not in the word list.", first.from);
  const note = isTooDense ? t("They are too many to draw, so here is the first.") : "";
  byId("summary").textContent =
    `${t("{0} of {1}.", counted(count, "shortest ladder"), size)} ${note} ${unlisted}`.trim();
  byId("first").textContent = first.ladder.join(" ");
  if (info.counted_words > 0) showNatural(index, first);
  /** @type {[string, string][]} */
  const firstEdges = first.ladder.slice(1).map((word, before) => [first.ladder[before], word]);
  const picture = byId("picture");
  picture.append(drawLadders(first.ladder, isTooDense ? firstEdges : edges));
  picture.scrollLeft = (picture.scrollWidth - picture.clientWidth) / 2;
  byId("listing").hidden = false;
  listMore();
}

/**
 * The accept-only words that must be avoided before no shortest ladder has one.
 * @param {Index} index
 * @param {string} from
 * @param {string} to
 */
function acceptOnlyOnTheWay(index, from, to) {
  /** @type {string[]} */
  const avoid = [];
  for (;;) {
    const ladders = index.ladders(from, to, { avoid });
    // The library offers every neighbour as a near match, unless it is accept-only.
    const found = ladders.edges.filter(
      ([word, next]) => next !== ladders.first.to && !index.nearMatches(word).includes(next),
    );
    ladders.free();
    if (found.length === 0) return avoid;
    avoid.push(...found.map(([, next]) => next));
  }
}

/**
 * Shows the natural ladder if it is not the first, and says if there is none in everyday words.
 * @param {Index} index
 * @param {import("./engine/types.js").Answer} first
 */
function showNatural(index, { from, to, ladder }) {
  const natural = index.ladder(from, to, { natural: true });
  const isEveryday = (/** @type {string} */ word) => (index.zipf(word) ?? 0) >= EVERYDAY_ZIPF;
  if (!index.ladder(from, to, { zipf: EVERYDAY_ZIPF }))
    byId("natural").append(t("There is no ladder in everyday words alone."), " ");
  if (natural && natural.join(" ") !== ladder.join(" ")) {
    const steps = counted(natural.length - 1, "step");
    const label = natural.slice(1, -1).every(isEveryday)
      ? t("In everyday words, {0}:", steps)
      : t("In commoner words, {0}:", steps);
    byId("natural").append(label, " ", element("span", {}, natural.join(" ")));
  }
}

function listMore() {
  if (!shown) return;
  const list = byId("ladders");
  for (let added = 0; added < LISTED_AT_ONCE; added++) {
    const { value: ladder } = shown.unlisted.next();
    if (ladder) list.append(element("li", {}, ladder.join(" ")));
  }
  byId("more").hidden = list.childElementCount >= shown.ladders.count;
}

/**
 * Offers words that an unlisted end may be a typing mistake for, and that the other end could reach.
 * @param {string} typed
 * @param {string} otherEnd
 * @param {Index} index the one for words of the other end's length
 * @param {(word: string) => Record<string, string>} pairWith
 */
function suggest(typed, otherEnd, index, pairWith) {
  const fitsOtherEnd = (/** @type {string} */ word) =>
    index.spell(word).length === index.spell(otherEnd).length;
  const matches = index.nearMatches(typed);
  const fitting = matches.filter(fitsOtherEnd);
  const links = (fitting.length > 0 ? fitting : matches)
    .slice(0, MOST_SUGGESTED)
    .flatMap((word) => [" ", element("a", { href: address("solve", pairWith(word)) }, word)]);
  if (links.length > 0)
    byId("suggestions").append(element("p", {}, t("For “{0}”, did you mean:", typed), ...links));
}
