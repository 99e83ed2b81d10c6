"""Shortest word ladders from a prebuilt, memory-mapped index."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from os import PathLike
from typing import (
    Any,
    Literal,
    Protocol,
    SupportsFloat,
    TypeAlias,
    TypedDict,
    final,
    type_check_only,
)

from typing_extensions import NotRequired

__all__ = ["BadIndexError", "Fillings", "Index", "Ladders", "__version__"]

__version__: str

_Reason: TypeAlias = Literal[
    "different_lengths", "target_not_in_index", "not_connected", "blocked_by_filter"
]

@type_check_only
class Verdict(TypedDict):
    valid: bool
    length: int
    shortest: int
    position: NotRequired[int]
    reason: NotRequired[Literal["wrong_start", "not_in_index", "not_one_step"]]
    complete: NotRequired[bool]
    steps_remaining: NotRequired[int | None]

Puzzle = TypedDict(
    "Puzzle",
    {
        "from": str,
        "to": str,
        "steps": int,
        "ladder": list[str],
        "count": str,
        "rarest_rank": int | None,
        "detour": int,
        "everyday_count": NotRequired[str],
        "difficulty": NotRequired[int],
        "date": NotRequired[str],
        "pattern": NotRequired[str],
    },
)

@type_check_only
class Degree(TypedDict):
    word: str
    neighbors: int

@type_check_only
class GraphStats(TypedDict):
    letters: NotRequired[int]
    words: int
    edges: int
    components: int
    isolated_words: int
    largest_component: int
    best_connected: list[Degree]
    longest_ladder: list[str]

@type_check_only
class Stats(GraphStats):
    by_length: list[GraphStats]

@type_check_only
class ComponentInfo(TypedDict):
    first_word: str
    words: int
    guide: Literal["table", "labels", "search"]

@type_check_only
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
    moves: list[str]
    alphabet: str | None
    bytes: int
    table_bytes: int
    all_tables_bytes: int
    components_without_table: int
    smallest_without_table: int | None
    largest_without_table: list[ComponentInfo]
    largest_components: list[ComponentInfo]
    label_bytes: int
    notice: str

@type_check_only
class Measures(TypedDict):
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

@type_check_only
class _HasCounts(Protocol):
    def items(self) -> Iterable[tuple[Any, SupportsFloat]]: ...

_Counts: TypeAlias = _HasCounts | str | PathLike[str]
_Words: TypeAlias = Iterable[str] | PathLike[str]

@final
class Fillings:
    def __iter__(self) -> Fillings: ...
    def __next__(self) -> list[str]: ...

class BadIndexError(ValueError): ...

@final
class Ladders:
    def __iter__(self) -> Ladders: ...
    def __next__(self) -> list[str]: ...
    def __bool__(self) -> bool: ...
    @property
    def count(self) -> int: ...
    @property
    def hints(self) -> list[str]: ...
    @property
    def edges(self) -> list[tuple[str, str]]: ...
    @property
    def reason(self) -> _Reason | None: ...
    def to_dot(self) -> str: ...

@final
class Index:
    @staticmethod
    def open(path: str | PathLike[str]) -> Index: ...
    @staticmethod
    def from_bytes(data: bytes) -> Index: ...
    @staticmethod
    def english() -> Index: ...
    @staticmethod
    def build(
        words: _Words,
        *,
        moves: str = "change",
        table_budget: int = 32,
        frequencies: _Counts | None = None,
        letters: int | tuple[int, int] | None = None,
        keep_symbols: bool = False,
        skip_capitalized: bool = False,
        encoding: str | None = None,
        name: str = "",
        notice: str = "",
        split: bool = False,
        language: str | None = None,
        alphabet: str | PathLike[str] | None = None,
        column: int | str | None = None,
        header: bool = False,
        delimiter: str | None = None,
        exclude: _Words | None = None,
        frequency_columns: str | None = None,
        ranks: _Counts | None = None,
        ends: _Words | None = None,
        accept_only: _Words | None = None,
    ) -> Index: ...
    def save(self, path: str | PathLike[str], *, force: bool = False) -> None: ...
    def to_bytes(self) -> bytes: ...
    def ladder(
        self,
        start: str,
        target: str,
        *,
        avoid: Iterable[str] | None = None,
        top: int | None = None,
        zipf: float | None = None,
        prefer_common: bool = False,
        natural: bool = False,
    ) -> list[str] | None: ...
    def ladders(
        self,
        start: str,
        target: str,
        *,
        avoid: Iterable[str] | None = None,
        top: int | None = None,
        zipf: float | None = None,
        prefer_common: bool = False,
    ) -> Ladders: ...
    def batch(
        self,
        pairs: Iterable[Sequence[str]],
        *,
        avoid: Iterable[str] | None = None,
        top: int | None = None,
        zipf: float | None = None,
        prefer_common: bool = False,
        natural: bool = False,
    ) -> list[list[str] | None]: ...
    def check(
        self,
        ladder: Iterable[str],
        start: str | None = None,
        target: str | None = None,
        *,
        avoid: Iterable[str] | None = None,
        top: int | None = None,
        zipf: float | None = None,
    ) -> Verdict: ...
    def neighbors(
        self,
        word: str,
        *,
        avoid: Iterable[str] | None = None,
        top: int | None = None,
        zipf: float | None = None,
    ) -> list[str]: ...
    def distances(
        self,
        target: str,
        *,
        avoid: Iterable[str] | None = None,
        top: int | None = None,
        zipf: float | None = None,
    ) -> dict[str, int]: ...
    def puzzles(
        self,
        number: int = 1,
        *,
        steps: int | tuple[int, int] | None = None,
        seed: int = ...,
        letters: int | tuple[int, int] | None = None,
        unique: bool = False,
        skip: Iterable[Sequence[str]] | None = None,
        avoid: Iterable[str] | None = None,
        top: int | None = None,
        zipf: float | None = None,
        prefer_common: bool = False,
        natural: bool = False,
        to: str | None = None,
        ends: Iterable[str] | None = None,
        start: str | date | None = None,
        blanks: bool = False,
    ) -> list[Puzzle]: ...
    def worksheet(
        self, puzzles: Iterable[Puzzle], clues: Mapping[str, str] | None = None
    ) -> str: ...
    def natural_hints(
        self,
        start: str,
        target: str,
        *,
        avoid: Iterable[str] | None = None,
        top: int | None = None,
        zipf: float | None = None,
    ) -> list[str]: ...
    def fill(
        self,
        rungs: Iterable[str],
        *,
        avoid: Iterable[str] | None = None,
        top: int | None = None,
        zipf: float | None = None,
    ) -> Fillings: ...
    def measures(self, probes: Iterable[str], *, threads: int | None = None) -> list[Measures]: ...
    def nearest(self, word: str, limit: int = 20) -> list[tuple[str, int]]: ...
    def frequency(self, word: str) -> float | None: ...
    def zipf(self, word: str) -> float | None: ...
    def to_networkx(self) -> Any: ...
    def to_csr(self) -> tuple[array[int], array[int], array[int]]: ...
    def __iter__(self) -> Iterator[str]: ...
    def __copy__(self) -> Index: ...
    def __deepcopy__(self, memo: object, /) -> Index: ...
    def stats(self) -> Stats: ...
    def info(self) -> Info: ...
    def verify(self) -> None: ...
    def words(self) -> list[str]: ...
    def edges(self) -> list[tuple[str, str]]: ...
    def spell(self, word: str) -> list[str]: ...
    def spelling(self, word: str) -> str: ...
    def rank(self, word: str) -> int | None: ...
    def near_matches(
        self,
        word: str,
        *,
        avoid: Iterable[str] | None = None,
        top: int | None = None,
        zipf: float | None = None,
    ) -> list[str]: ...
    def __len__(self) -> int: ...
    def __contains__(self, word: str, /) -> bool: ...
