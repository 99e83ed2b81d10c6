// Solve: two words in, and all their shortest ladders out, or the reason why there is none.

import { address, byId, inputById } from "./dom.js";
import { normalize } from "./engine/index.js";
import { EVERYDAY_ZIPF, indexFor } from "./indexes.js";
import { html, nothing, render } from "./lit/lit-html.js";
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

/**
 * @typedef {object} Shown
 * @property {Ladders} ladders
 * @property {unknown} summary
 * @property {unknown} details
 * @property {string[][]} listed the ladders in the list so far
 * @property {Generator<string[], void>} unlisted the rest
 */

/** @type {Shown | undefined} */
let shown;

/** @param {Event} event */
function submit(event) {
  event.preventDefault();
  const asked = address("solve", { from: inputById("from").value, to: inputById("to").value });
  // Asking again for the same pair is how a visitor tries again after a failure.
  if (location.hash === asked) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = asked;
}

/** @param {URLSearchParams} parameters */
export function clear(parameters) {
  shown?.unlisted.return();
  shown?.ladders.free();
  shown = undefined;
  draw();
  for (const id of ["from", "to"]) inputById(id).value = parameters.get(id) ?? "";
}

/** @param {URLSearchParams} parameters */
export async function load(parameters) {
  const asked = [parameters.get("from") ?? "cold", parameters.get("to") ?? "warm"];
  const [ofStart, opened] = await Promise.all(
    asked.map((word) => indexFor([...normalize(word)].length)),
  );
  const [from, to] =
    parameters.has("from") || parameters.has("to") || opened.index.has("warm")
      ? asked
      : example(opened);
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
function show(from, to, opened, ofStart, isForClass) {
  const { index } = opened;
  // The visitor may have typed while the index was on its way.
  inputById("from").value ||= from;
  inputById("to").value ||= to;
  const avoid = isForClass ? acceptOnlyOnTheWay(index, from, to) : [];
  const ladders = index.ladders(from, to, { avoid });
  const { first, count, edges } = ladders;
  const isTooDense = edges.length > MOST_EDGES && count > 1;
  const summary = () => {
    const size = `${counted(first.length, "word")}, ${counted(first.length - 1, "step")}`;
    const unlisted = ofStart.has(from) ? "" : t("“{0}” is not in the word list.", first.from);
    const note = isTooDense ? t("They are too many to draw, so here is the first.") : "";
    return `${t("{0} of {1}.", counted(count, "shortest ladder"), size)} ${note} ${unlisted}`.trim();
  };
  const doubtful = html`<p id="doubtful">
    ${t("Ladders through doubtful words are left out.")}
    <a href=${address("solve", { from, to })}>${t("Show them too")}</a>
  </p>`;
  const details = html`${first.length > 0 && opened.info.counted_words > 0 ? naturalView(index, first) : nothing}
    ${avoid.length > 0 ? doubtful : nothing}
    <div id="suggestions">
      ${ofStart.has(from) ? nothing : suggestionsView(first.from, first.to, index, (word) => ({ from: word, to }))}
      ${index.has(to) ? nothing : suggestionsView(first.to, first.from, ofStart, (word) => ({ from, to: word }))}
    </div>
    ${first.length > 0 ? pictureView(first.ladder, isTooDense ? undefined : edges) : nothing}`;
  shown = {
    ...{ ladders, details, listed: [], unlisted: ladders[Symbol.iterator]() },
    summary: first.length > 0 ? summary() : explain(index, first),
  };
  document.title = t("Word ladder from {0} to {1}", first.from, first.to);
  listMore();
  const picture = byId("picture");
  if (picture) picture.scrollLeft = (picture.scrollWidth - picture.clientWidth) / 2;
}

/**
 * @param {string[]} first
 * @param {[string, string][]} edges by default, just those of `first`
 */
function pictureView(first, edges = first.slice(1).map((word, before) => [first[before], word])) {
  return html`<div
    id="picture"
    tabindex="0"
    role="group"
    aria-label=${t("Picture of the shortest ladders")}
  >
    ${drawLadders(first, edges)}
  </div>`;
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
 * The natural ladder if it is not the first, and a remark if there is none in everyday words.
 * @param {Index} index
 * @param {import("./engine/types.js").Answer} first
 */
function naturalView(index, { from, to, ladder }) {
  const natural = index.ladder(from, to, { natural: true }) ?? ladder;
  const isEveryday = (/** @type {string} */ word) => (index.zipf(word) ?? 0) >= EVERYDAY_ZIPF;
  const hasEveryday = index.ladder(from, to, { zipf: EVERYDAY_ZIPF }) !== null;
  const [isAnother, steps] = [
    natural.join() !== ladder.join(),
    counted(natural.length - 1, "step"),
  ];
  const label = natural.slice(1, -1).every(isEveryday)
    ? t("In everyday words, {0}:", steps)
    : t("In commoner words, {0}:", steps);
  return html`<p id="natural" ?hidden=${hasEveryday && !isAnother}>
    ${hasEveryday ? nothing : t("There is no ladder in everyday words alone.")}
    ${isAnother ? html`${label} <span>${natural.join(" ")}</span>` : nothing}
  </p>`;
}

function listMore() {
  for (let added = 0; shown && added < LISTED_AT_ONCE; added++) {
    const { value: ladder } = shown.unlisted.next();
    if (ladder) shown.listed.push(ladder);
  }
  draw();
}

/**
 * Offers words that an unlisted end may be a typing mistake for, and that the other end could reach.
 * @param {string} typed
 * @param {string} otherEnd
 * @param {Index} index the one for words of the other end's length
 * @param {(word: string) => Record<string, string>} pairWith
 */
function suggestionsView(typed, otherEnd, index, pairWith) {
  const fitsOtherEnd = (/** @type {string} */ word) =>
    index.spell(word).length === index.spell(otherEnd).length;
  const matches = index.nearMatches(typed);
  const fitting = matches.filter(fitsOtherEnd);
  const links = (fitting.length > 0 ? fitting : matches)
    .slice(0, MOST_SUGGESTED)
    .map((word) => html` <a href=${address("solve", pairWith(word))}>${word}</a>`);
  return links.length > 0 ? html`<p>${t("For “{0}”, did you mean:", typed)}${links}</p>` : nothing;
}

function draw() {
  const field = (/** @type {string} */ id, /** @type {string} */ label) =>
    html`<label>
      ${label}
      <input
        id=${id}
        required
        maxlength="255"
        autocomplete="off"
        autocorrect="off"
        autocapitalize="none"
        spellcheck="false"
      />
    </label>`;
  const listed = shown?.listed ?? [];
  render(
    html`<form id="solve-form" @submit=${submit}>
        ${field("from", t("From"))} ${field("to", t("To"))}
        <button class="primary">${t("Solve")}</button>
      </form>
      <p id="summary" role="status">${shown?.summary}</p>
      <p id="first">${listed[0]?.join(" ")}</p>
      ${shown?.details}
      <details id="listing" ?hidden=${listed.length === 0}>
        <summary>${t("As a list")}</summary>
        <ol id="ladders">
          ${listed.map((ladder) => html`<li>${ladder.join(" ")}</li>`)}
        </ol>
        <button
          id="more"
          ?hidden=${listed.length >= (shown?.ladders.count ?? 0)}
          @click=${listMore}
        >
          ${t("Show more")}
        </button>
      </details>`,
    byId("solve"),
  );
}
