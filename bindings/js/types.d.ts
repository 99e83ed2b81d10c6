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
  /** Only puzzles with familiar ends and a solution in common words. The index must have counts. */
  natural?: boolean;
  /** The target of every puzzle. */
  to?: string;
  /** The only words that may be ends. */
  ends?: Iterable<string>;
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
  /** Leave out a puzzle that is much like a recent one, or is full of plurals. */
  varied?: boolean;
  /** Draw from the related pairs that the index carries. */
  related?: boolean;
  /** Draw from the related pairs of this theme. */
  theme?: string;
  /** Compose each ladder of exactly this many words. */
  rungs?: number;
  /** Your own puzzles, in order: pairs of words, whole ladders, or objects. */
  pairs?: Iterable<string[] | PuzzlePair>;
  /** By word, clues in place of the index's. */
  clues?: Record<string, string>;
}

export interface PuzzlePair {
  from: string;
  to: string;
  title?: string | null;
  ladder?: string[];
  clues?: (string | null)[];
}

export interface WorksheetOptions {
  layout?: "grid" | "classroom" | "shuffled";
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

export interface Verdict {
  valid: boolean;
  length: number;
  shortest: number;
  /** The first bad word, counting from 1. */
  position?: number;
  reason?: "wrong_start" | "not_in_index" | "not_one_step";
  complete?: boolean;
  steps_remaining?: number | null;
  /** The word to play next. This and the next two are there only if a hint was asked for. */
  hint?: string | null;
  /** The first letter that the hint changes, counting from 1. */
  hint_position?: number | null;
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
  everyday_count?: string;
  difficulty?: number;
  date?: string;
  pattern?: string;
  title?: string | null;
  clues?: (string | null)[];
  moves?: { kind: "change" | "add" | "remove" | "anagram"; position: number | null }[];
}

export interface MeasureOptions {
  /** Add `degree`, `component_words`, `closeness` and `eccentricity`. */
  network?: boolean;
  /** Add `neighbors`. */
  neighbors?: boolean;
  /** In an index by sound, count each spelling of a neighbour. */
  homophones?: boolean;
}

/** In an index by sound, every number is null for a spelling that it does not know. */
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
  smallest_without_table: number | null;
  largest_without_table: ComponentInfo[];
  largest_components: ComponentInfo[];
  label_bytes: number;
  notice: string;
}
