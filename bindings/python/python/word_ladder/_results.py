"""The types of the dicts that methods return. They have the fields of the command line's JSON."""

# Python 3.10 has no NotRequired, so the optional fields are in classes with total=False.

from typing import Literal, TypedDict


class Flaw(TypedDict):
    position: int
    reason: Literal["wrong_start", "wrong_length", "not_in_index", "not_one_step", "not_allowed"]


class _OptionalVerdict(TypedDict, total=False):
    position: int
    reason: Literal["wrong_start", "wrong_length", "not_in_index", "not_one_step", "not_allowed"]
    complete: bool
    steps_remaining: int | None
    hint: str | None
    hint_position: int | None
    hint_steps: int | None
    over_par: int | None


class Verdict(_OptionalVerdict):
    valid: bool
    length: int
    shortest: int
    flaws: list[Flaw]
    repeated: int | None
    on_par: bool


# "from" is a keyword, so a class statement cannot declare it.
_Ends = TypedDict("_Ends", {"from": str, "to": str})


class _OptionalMove(TypedDict, total=False):
    letters: list[int]


class _Move(_OptionalMove):
    kind: Literal["change", "add", "remove", "anagram", "two_letters"]
    position: int | None


class _OptionalPuzzle(TypedDict, total=False):
    date: str
    pattern: str
    chain: bool
    word_bank: list[str]
    tasks: list[str]


class Puzzle(_Ends, _OptionalPuzzle):
    steps: int
    ladder: list[str]
    count: str
    rarest_rank: int | None
    detour: int
    everyday_count: str | None
    difficulty: int | None
    title: str | None
    clues: list[str | None]
    clue_source: Literal["setter", "dictionary"] | None
    moves: list[_Move]


class Grapheme(TypedDict):
    name: str
    key_word: str
    sound: str
    stage: int


class Degree(TypedDict):
    word: str
    neighbors: int


class _OptionalStats(TypedDict, total=False):
    letters: int


class GraphStats(_OptionalStats):
    words: int
    edges: int
    components: int
    isolated_words: int
    largest_component: int
    best_connected: list[Degree]
    longest_ladder: list[str]


class Stats(GraphStats):
    by_length: list[GraphStats]


class ComponentInfo(TypedDict):
    first_word: str
    words: int
    guide: Literal["table", "labels", "search"]


class Info(TypedDict):
    format_version: int
    name: str
    words: int
    edges: int
    components: int
    isolated_words: int
    ranked_words: int
    counted_words: int
    counts_are_estimates: bool
    ends: int
    accept_only_words: int
    clues: int
    pairs: int
    themes: list[str]
    moves: list[str]
    alphabet: str | None
    pronunciations: int
    keeps_stress: bool
    bytes: int
    table_bytes: int
    all_tables_bytes: int
    components_without_table: int
    largest_components: list[ComponentInfo]
    label_bytes: int
    notice: str


class _OptionalMeasures(TypedDict, total=False):
    degree: int | None
    component_words: int | None
    closeness: float | None
    eccentricity: int | None
    neighbors: list[str]
    unknown_sounds: list[str]


class Measures(_OptionalMeasures):
    """In an index by sound, every number is None for a spelling or sound that it does not know."""

    word: str
    letters: int
    listed: bool
    zipf: float | None
    substitutions: int
    additions: int
    deletions: int
    transpositions: int
    density: int
    old20: float | None
    neighbor_zipf: float | None
    commoner_neighbors: int | None
    clustering: float
