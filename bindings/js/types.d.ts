// The shapes of options and results. Results have the fields of the command line's JSON.

/** Restricts the words between the ends of a ladder. */
export interface Filter {
  avoid?: Iterable<string>;
  /** Only these words. */
  only?: Iterable<string>;
  /** Only words spelt with these letters. */
  madeOf?: string;
  /** Only words that have a clue. */
  clued?: boolean;
  /** Only words of this rank or better. The index must have ranks. */
  top?: number;
  /** Only words at least this common: 3 is once in a million. The index must have counts. */
  zipf?: number;
  /** Of the shortest ladders, only those with the least sum of ranks. */
  preferCommon?: boolean;
}

export interface PuzzleOptions extends Filter {
  /** The fewest steps between the ends, or a range of them. By default, 5. */
  steps?: number | [number, number];
  /**
   * By default an index with counts gives familiar ends and a solution in common words. `true`
   * insists on that, and `false` allows any words.
   */
  natural?: boolean;
  /** The target of every puzzle. */
  to?: string;
  /** The only words that may be ends. */
  ends?: Iterable<string>;
  /** A calendar to mend: each puzzle stays on its day while its words are allowed and its par holds. */
  keep?: Iterable<PuzzlePair>;
  /** The first puzzle's date, as 2027-01-04. Each week then runs from easiest to hardest. */
  start?: string;
  /** Only the puzzle of this day, in the calendar that begins at `start`. */
  on?: string;
  /** Add a pattern that has just one filling. */
  blanks?: boolean;
  /** By default, 1. */
  seed?: number | bigint;
  /** The letters in both ends, or the least and the most. By default, any. */
  letters?: number | [number, number];
  /** Only puzzles with exactly one shortest ladder. */
  unique?: boolean;
  /** Pairs of ends to leave out. */
  skip?: [string, string][];
  /**
   * By default a puzzle that is much like a recent one, or is full of plurals, comes last. `true`
   * leaves it out, and `false` gives it as it is drawn.
   */
  varied?: boolean;
  /** Draw from the related pairs that the index carries. */
  related?: boolean;
  /** Draw from the related pairs of this theme. */
  theme?: string;
  /** Compose each ladder of exactly this many words. */
  rungs?: number;
  /** Your own puzzles, in order: starts, pairs of words, whole ladders, or objects. */
  pairs?: Iterable<string | string[] | PuzzlePair>;
  /** By word, clues in place of the index's. */
  clues?: Record<string, string>;
}

export interface ChainOptions extends Filter {
  /** A spelling list, whose words are to be the answers. */
  through?: string | Iterable<string>;
  /** A grapheme to put in most words, such as `sh`. */
  focus?: string;
  /** The most words in a chain. By default, 10. */
  rungs?: number;
  /** The most chains. By default it is 1, or as many as a spelling list needs. */
  number?: number;
  /** The letters or sounds in a word, or the least and the most. By default, any. */
  letters?: number | [number, number];
  /** By default, 1. */
  seed?: number | bigint;
  /** What counts as a step, such as `change,add-remove`. */
  moves?: string;
  /** By word, clues in place of the index's. */
  clues?: Record<string, string>;
}

/** A way to write one sound. */
export interface Grapheme {
  /** Such as `sh`, `a_e` or `oo=book`. */
  name: string;
  key_word: string;
  /** As a teacher writes it, such as `k` for `ck`. */
  sound: string;
  /** When it is usually taught, counting from 1. */
  stage: number;
}

/** A word of a spelling list that is in no chain. */
export interface Unplaced {
  word: string;
  code: "not_in_index" | "no_neighbor" | "no_room";
  reason: string;
}

export interface PuzzlePair {
  from: string;
  /** With none, a target is drawn. */
  to?: string;
  title?: string | null;
  ladder?: string[];
  clues?: (string | null)[];
  date?: string | null;
  /** Its par, when it was set. */
  steps?: number | null;
  chain?: boolean;
  word_bank?: string[];
}

export interface WorksheetOptions {
  layout?: "grid" | "classroom" | "shuffled" | "book";
  /** By default a book is 6x9, and a worksheet fits both A4 and Letter. */
  paper?: "6x9" | "8.5x11" | "a5" | "a4" | "letter";
  title?: string;
  instructions?: string;
  /** Show the index's clues on a grid too. */
  clued?: boolean;
}

export type NoLadder =
  | "different_lengths"
  | "target_not_in_index"
  | "not_connected"
  | "blocked_by_filter"
  | "no_ladder_of_that_length";

export interface Answer {
  from: string;
  to: string;
  /** Counts words, both ends included. It is 0 if there is no ladder. */
  length: number;
  steps: number | null;
  ladder: string[];
  reason?: NoLadder;
}

export type Flaw = "wrong_start" | "wrong_length" | "not_in_index" | "not_one_step" | "not_allowed";

export interface Verdict {
  valid: boolean;
  length: number;
  shortest: number;
  /** The first bad word, counting from 1. */
  position?: number;
  reason?: Flaw;
  flaws: { position: number; reason: Flaw }[];
  /** The position of the first word that was played before. */
  repeated: number | null;
  /** Whether it is finished, and no longer than the shortest. */
  on_par: boolean;
  complete?: boolean;
  steps_remaining?: number | null;
  /** The word to play next. This and the next two are there only if a hint was asked for. */
  hint?: string | null;
  /** The first letter that the hint changes, counting from 1. */
  hint_position?: number | null;
  /** How many steps following the hints takes. */
  hint_steps?: number | null;
  /** The steps taken plus the fewest that remain, less par. */
  over_par?: number | null;
}

export interface Puzzle {
  from: string;
  to: string;
  steps: number;
  ladder: string[];
  /** The number of shortest ladders, in decimal. */
  count: string;
  rarest_rank: number | null;
  detour: number;
  everyday_count: string | null;
  difficulty: number | null;
  date?: string;
  pattern?: string;
  title: string | null;
  /** One for each word of the ladder. */
  clues: (string | null)[];
  clue_source: "setter" | "dictionary" | null;
  moves: Move[];
  /** A chain has no target: every word but the first is an answer. */
  chain?: true;
  /** For a chain, what to do at each step. */
  tasks?: string[];
  /** The spelling list that a chain goes through. */
  word_bank?: string[];
}

export interface Move {
  kind: "change" | "add" | "remove" | "anagram" | "two_letters";
  position: number | null;
  /** For `two_letters`, how many letters are taken away, and how many are put in. */
  letters?: [number, number];
}

/** One of your own pairs that gives no puzzle. */
export interface RefusedPair {
  /** Its position among the pairs, counting from 1. */
  row: number;
  from: string;
  to: string;
  /** The cause for programs, such as `no_ladder`. */
  code: string;
  /** The cause for people. */
  reason: string;
  /** With the code `illegal_ladder`, the first bad word, counting from 1. */
  position?: number;
}

export interface MeasureOptions {
  /** Add `degree`, `component_words`, `closeness` and `eccentricity`. */
  network?: boolean;
  /** Add `neighbors`. */
  neighbors?: boolean;
  /** In an index by sound, count each spelling of a neighbour. */
  homophones?: boolean;
}

/** In an index by sound, every number is null for a spelling or a sound that it does not know. */
export interface Measures {
  word: string;
  letters: number;
  listed: boolean;
  zipf: number | null;
  substitutions: number;
  additions: number;
  deletions: number;
  transpositions: number;
  density: number;
  old20: number | null;
  neighbor_zipf: number | null;
  commoner_neighbors: number | null;
  clustering: number;
  degree?: number | null;
  component_words?: number | null;
  closeness?: number | null;
  eccentricity?: number | null;
  neighbors?: string[];
  /** The sounds of the probe that no listed word has, if there are any. */
  unknown_sounds?: string[];
}

export interface GraphStats {
  letters?: number;
  words: number;
  edges: number;
  components: number;
  isolated_words: number;
  largest_component: number;
  best_connected: { word: string; neighbors: number }[];
  longest_ladder: string[];
}

export interface Stats extends GraphStats {
  by_length: GraphStats[];
}

export interface ComponentInfo {
  first_word: string;
  words: number;
  guide: "table" | "labels" | "search";
}

export interface Info {
  format_version: number;
  name: string;
  words: number;
  edges: number;
  components: number;
  isolated_words: number;
  ranked_words: number;
  counted_words: number;
  counts_are_estimates: boolean;
  ends: number;
  accept_only_words: number;
  clues: number;
  pairs: number;
  themes: string[];
  moves: string[];
  /** The name of the alphabet, or null if the index has none. */
  alphabet: string | null;
  /** In an index by sound, the number of spellings. Otherwise 0. */
  pronunciations: number;
  keeps_stress: boolean;
  bytes: number;
  table_bytes: number;
  all_tables_bytes: number;
  components_without_table: number;
  largest_components: ComponentInfo[];
  label_bytes: number;
  notice: string;
}

/** The reply to `{ word }`. */
export interface WordFacts {
  word: string;
  listed: boolean;
  rank: number | null;
  frequency: number | null;
  zipf: number | null;
  clue: string | null;
}

/** A request. Its keys are the long options of `ladder-query`, with `_` for `-`. */
export type Request = Record<string, unknown>;

/** By the key that asks a question, its reply. */
interface Replies {
  chains: { chains: Puzzle[]; unplaced: Unplaced[]; shortfall: string | null };
  check: Verdict;
  distances: { to: string; distances: { word: string; length: number }[]; reason?: NoLadder };
  fill: Pick<Answer, "length" | "steps" | "ladder"> & { ladders?: string[][] };
  graphemes: { graphemes: Grapheme[] };
  info: Info;
  matrix: { words: string[]; steps: (number | null)[][] };
  measures: { measures: Measures[] };
  near_matches: { word: string; near_matches: string[] };
  nearest: { nearest: { word: string; distance: number }[] };
  neighbors: { word: string; neighbors: string[] };
  puzzles: {
    puzzles: Puzzle[];
    refused?: RefusedPair[];
    redrawn?: { date: string; code?: string; reason?: string }[];
    shortage?: { found: number; demands: string[]; advice: string };
  };
  spell: { word: string; letters: string[] };
  stats: Stats;
  word: WordFacts;
  worksheet: { worksheet: string; left_out?: number[] };
}

/** The reply to a question about two words. It has the further fields that were asked for. */
export interface LadderReply extends Answer {
  shortest?: number;
  ladders?: string[][];
  count?: string;
  hints?: string[];
  dot?: string;
}

/** The reply to the request `R`. */
export type Reply<R> = ([keyof R & keyof Replies] extends [never]
  ? LadderReply
  : Replies[keyof R & keyof Replies]) & { id?: string | number };

/** A file's bytes. With a name, its extension says what kind of file it is. It may be an index. */
export type FileContents =
  | ArrayBuffer
  | ArrayBufferView
  | {
      name: string;
      bytes: ArrayBuffer | ArrayBufferView;
      /** Which sheet or columns to read, as they would follow `::` in the file's name. */
      part?: string;
      /** The `.aff` file, if this is a Hunspell `.dic`. */
      affixes?: ArrayBuffer | ArrayBufferView;
    };

/** A sheet or a column that could be the one that is meant. */
export interface Candidate {
  /** The `part` that chooses it. */
  part: string;
  name: string;
  examples: string[];
}

/** What the library throws. The codes are in the manual's page on files. */
export interface LadderError extends Error {
  code: string;
  candidates: Candidate[];
}

/** A file, or any mixture of words and files. */
export type Words = FileContents | Iterable<string | FileContents>;

/** A file, or a value for each of some words. */
export type ByWord<T> = FileContents | Record<string, T> | Map<string, T>;

/** Each is the option of `ladder-index build` of that name. */
export interface CompileOptions {
  /** Any of `change`, `add-remove`, `anagram` and `two-letters`, with commas. `all` is the first three. */
  moves?: string;
  /** In MiB. By default 32, and 0 gives the smallest index. */
  tableBudget?: number;
  letters?: number | [number, number];
  exclude?: Words;
  frequencies?: ByWord<number>;
  corpusSize?: number;
  ends?: Words;
  acceptOnly?: Words;
  clues?: ByWord<string>;
  pairs?: FileContents | Iterable<PuzzlePair>;
  language?: string;
  /** A file, or its text. */
  alphabet?: FileContents | string;
  pronunciations?: ByWord<string>;
  keepStress?: boolean;
  name?: string;
  notice?: string;
  encoding?: string;
  delimiter?: "space" | "tab" | "comma" | "semicolon";
  column?: number | string;
  header?: boolean;
  split?: boolean;
  stems?: boolean;
  keepSymbols?: boolean;
  allowSkipped?: boolean;
  skipCapitalized?: boolean;
  /** Hears of entries that were skipped, such as `can't`. By default they go to the console. */
  onWarning?: (message: string) => void;
}
