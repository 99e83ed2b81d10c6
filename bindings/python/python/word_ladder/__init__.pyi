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

from typing_extensions import Unpack

from ._results import ComponentInfo, Degree, GraphStats, Info, Measures, Puzzle, Stats, Verdict

__all__ = [
    "BadIndexError",
    "ComponentInfo",
    "Degree",
    "Fillings",
    "GraphStats",
    "Index",
    "Info",
    "Ladders",
    "Measures",
    "Puzzle",
    "Stats",
    "Verdict",
    "__version__",
]

__version__: str

_Reason: TypeAlias = Literal[
    "different_lengths",
    "target_not_in_index",
    "not_connected",
    "blocked_by_filter",
    "no_ladder_of_that_length",
]

@type_check_only
class _HasCounts(Protocol):
    def items(self) -> Iterable[tuple[Any, SupportsFloat]]: ...

_Counts: TypeAlias = _HasCounts | str | PathLike[str]
_Pairs: TypeAlias = Iterable[Sequence[str] | Mapping[str, Any]] | str | PathLike[str]
_Clues: TypeAlias = Mapping[str, str] | str | PathLike[str]
_Words: TypeAlias = Iterable[str] | PathLike[str]

@type_check_only
class _Filter(TypedDict, total=False):
    avoid: Iterable[str] | None
    only: Iterable[str] | None
    made_of: str | None
    clued: bool
    top: int | None
    zipf: float | None

@type_check_only
class _LadderFilter(_Filter, total=False):
    prefer_common: bool

@type_check_only
class _PuzzleOptions(_LadderFilter, total=False):
    steps: int | tuple[int, int] | None
    seed: int
    letters: int | tuple[int, int] | None
    unique: bool
    skip: Iterable[Sequence[str]] | None
    natural: bool
    to: str | None
    ends: Iterable[str] | None
    start: str | date | None
    on: str | date | None
    blanks: bool
    varied: bool
    related: bool
    theme: str | None
    rungs: int | None
    pairs: _Pairs | None
    clues: _Clues | None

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
        table_budget: float = 32.0,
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
        corpus_size: float | None = None,
        clues: _Clues | None = None,
        pairs: _Pairs | None = None,
        pronunciations: Mapping[str, str] | str | PathLike[str] | None = None,
        keep_stress: bool = False,
    ) -> Index: ...
    def save(self, path: str | PathLike[str], *, force: bool = False) -> None: ...
    def to_bytes(self) -> bytes: ...
    def ladder(
        self,
        start: str,
        target: str,
        *,
        natural: bool = False,
        rungs: int | None = None,
        **filter: Unpack[_LadderFilter],
    ) -> list[str] | None: ...
    def ladders(self, start: str, target: str, **filter: Unpack[_LadderFilter]) -> Ladders: ...
    def batch(
        self,
        pairs: Iterable[Sequence[str]],
        *,
        natural: bool = False,
        rungs: int | None = None,
        **filter: Unpack[_LadderFilter],
    ) -> list[list[str] | None]: ...
    def check(
        self,
        ladder: Iterable[str],
        start: str | None = None,
        target: str | None = None,
        *,
        hint: bool = False,
        **filter: Unpack[_Filter],
    ) -> Verdict: ...
    def neighbors(self, word: str, **filter: Unpack[_Filter]) -> list[str]: ...
    def distances(self, target: str, **filter: Unpack[_Filter]) -> dict[str, int]: ...
    def puzzles(
        self, number: int | None = None, **options: Unpack[_PuzzleOptions]
    ) -> list[Puzzle]: ...
    def request(self, request: dict[str, Any]) -> dict[str, Any]: ...
    def worksheet(
        self,
        puzzles: Iterable[Puzzle],
        clues: _Clues | None = None,
        *,
        layout: Literal["grid", "classroom", "shuffled"] = "grid",
        title: str | None = None,
        instructions: str | None = None,
        clued: bool = False,
    ) -> str: ...
    def natural_hints(self, start: str, target: str, **filter: Unpack[_Filter]) -> list[str]: ...
    def fill(self, rungs: Iterable[str], **filter: Unpack[_Filter]) -> Fillings: ...
    def measures(
        self,
        probes: Iterable[str],
        *,
        threads: int | None = None,
        network: bool = False,
        neighbors: bool = False,
        homophones: bool = False,
    ) -> list[Measures]: ...
    def closeness(
        self, words: Iterable[str], *, threads: int | None = None
    ) -> list[float | None]: ...
    def distance_matrix(
        self, words: Iterable[str], *, threads: int | None = None
    ) -> memoryview: ...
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
    def clue(self, word: str) -> str | None: ...
    def spell(self, word: str) -> list[str]: ...
    def spelling(self, word: str) -> str: ...
    def rank(self, word: str) -> int | None: ...
    def near_matches(self, word: str, **filter: Unpack[_Filter]) -> list[str]: ...
    def __len__(self) -> int: ...
    def __contains__(self, word: str, /) -> bool: ...
