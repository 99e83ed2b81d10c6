"""Shortest word ladders from a prebuilt, memory-mapped index."""

from collections.abc import Iterable, Sequence
from os import PathLike
from typing import Literal, TypeAlias, TypedDict, final, type_check_only

from typing_extensions import NotRequired

__all__ = ["BadIndexError", "Index", "Ladders"]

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

@type_check_only
class Info(TypedDict):
    format_version: int
    name: str
    words: int
    edges: int
    components: int
    isolated_words: int
    ranked_words: int
    moves: list[str]
    alphabet: str | None
    bytes: int
    table_bytes: int
    all_tables_bytes: int
    components_without_table: int
    smallest_without_table: int | None
    largest_without_table: list[ComponentInfo]
    notice: str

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
        words: Iterable[str] | PathLike[str],
        *,
        moves: str = "change",
        table_budget: int = 32,
        frequencies: dict[str, int] | None = None,
        letters: int | tuple[int, int] | None = None,
        keep_symbols: bool = False,
        skip_capitalized: bool = False,
        encoding: str | None = None,
        name: str = "",
        notice: str = "",
        split: bool = False,
        language: str | None = None,
        alphabet: str | PathLike[str] | None = None,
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
        prefer_common: bool = False,
    ) -> list[str] | None: ...
    def ladders(
        self,
        start: str,
        target: str,
        *,
        avoid: Iterable[str] | None = None,
        top: int | None = None,
        prefer_common: bool = False,
    ) -> Ladders: ...
    def batch(
        self,
        pairs: Iterable[Sequence[str]],
        *,
        avoid: Iterable[str] | None = None,
        top: int | None = None,
        prefer_common: bool = False,
    ) -> list[list[str] | None]: ...
    def check(
        self,
        ladder: Iterable[str],
        start: str | None = None,
        target: str | None = None,
        *,
        avoid: Iterable[str] | None = None,
        top: int | None = None,
    ) -> Verdict: ...
    def neighbors(
        self, word: str, *, avoid: Iterable[str] | None = None, top: int | None = None
    ) -> list[str]: ...
    def distances(
        self, target: str, *, avoid: Iterable[str] | None = None, top: int | None = None
    ) -> dict[str, int]: ...
    def puzzles(
        self,
        number: int = 1,
        *,
        steps: int = ...,
        seed: int = ...,
        letters: int | tuple[int, int] | None = None,
        unique: bool = False,
        skip: Iterable[Sequence[str]] | None = None,
        avoid: Iterable[str] | None = None,
        top: int | None = None,
        prefer_common: bool = False,
    ) -> list[Puzzle]: ...
    def stats(self) -> Stats: ...
    def info(self) -> Info: ...
    def verify(self) -> None: ...
    def words(self) -> list[str]: ...
    def edges(self) -> list[tuple[str, str]]: ...
    def spell(self, word: str) -> list[str]: ...
    def spelling(self, word: str) -> str: ...
    def rank(self, word: str) -> int | None: ...
    def near_matches(self, word: str) -> list[str]: ...
    def __len__(self) -> int: ...
    def __contains__(self, word: str, /) -> bool: ...
