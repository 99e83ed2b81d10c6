// The page's wording, in the language of the index. English text is the key to its translations.

/** @type {Record<string, string[]>} */
let PHRASES = {};
/** @type {Record<string, string[]>} */
let NOUNS = {};

/** The languages of a translation's columns, by the names of their alphabets. */
const LANGUAGES = [
  ["French", "fr"],
  ["German", "de"],
  ["Spanish", "es"],
];

/** The column in use, or -1 for English. */
let column = -1;

export const language = () => LANGUAGES[column]?.[1] ?? "en";

/**
 * A phrase, with `values` in place of its {0}, {1} and so on.
 * @param {string} english
 * @param {(string | number)[]} values
 */
export function t(english, ...values) {
  const phrase = (Object.hasOwn(PHRASES, english) && PHRASES[english][column]) || english;
  return phrase.replace(/\{(\d)\}/g, (_, position) => String(values[position]));
}

/**
 * "1 step", "2 steps".
 * @param {number | bigint} number
 * @param {string} noun
 */
export function counted(number, noun) {
  const [one, many] = NOUNS[noun]?.[column]?.split("/") ?? [noun, `${noun}s`];
  const isOne = new Intl.PluralRules(language()).select(Number(number)) === "one";
  return `${number.toLocaleString(language())} ${isOne ? one : many}`;
}

/** The text and the labels of index.html, each with its English. */
const fixedText = (() => {
  /** @type {Node[]} */
  const nodes = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const element of document.body.querySelectorAll("*")) {
    nodes.push(
      ...["aria-label", "placeholder", "title"].flatMap(
        (name) => element.getAttributeNode(name) ?? [],
      ),
    );
  }
  const withEnglish = nodes.map((node) => ({
    node,
    english: (node.nodeValue ?? "").trim().replace(/\s+/g, " "),
  }));
  return withEnglish.filter(({ english }) => english);
})();

/**
 * The translations are downloaded only if they are needed.
 * @param {{ alphabet: string | null }} info
 */
export async function speakLanguageOf({ alphabet }) {
  const wanted = LANGUAGES.findIndex(([name]) => name === alphabet);
  if (wanted === column) return;
  ({ NOUNS, PHRASES } = await import("./translations.js"));
  column = wanted;
  document.documentElement.lang = language();
  for (const { node, english } of fixedText)
    node.nodeValue = node instanceof Attr ? t(english) : ` ${t(english)} `;
}
