"""The native module. `_index.py` adds the rest of `Index`."""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, Protocol, SupportsFloat, TypeAlias, final, type_check_only

from typing_extensions import Self, Unpack, disjoint_base

from ._options import Filter, LadderFilter, Table

__all__ = [
    "BadIndexError",
    "Fillings",
    "Ladders",
    "NativeIndex",
    "__version__",
    "_chain_keys",
    "_ladder_index",
    "_ladder_query",
    "_puzzle_keys",
    "_read_clues",
    "_read_pairs",
    "_words",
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

_Counts: TypeAlias = _HasCounts | str | PathLike[str] | NativeIndex
_Words: TypeAlias = Iterable[str] | PathLike[str]

def _words(words: Iterable[str]) -> list[str]: ...
def _read_pairs(pairs: Table) -> list[dict[str, Any]]: ...
def _read_clues(clues: Table) -> list[tuple[str, str]]: ...
def _chain_keys() -> list[str]: ...
def _puzzle_keys() -> list[str]: ...
def _ladder_query(arguments: Sequence[str]) -> int: ...
def _ladder_index(arguments: Sequence[str]) -> int: ...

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

@disjoint_base
class NativeIndex:
    def __new__(cls, other: NativeIndex, /) -> Self: ...
    @classmethod
    def open(cls, path: str | PathLike[str]) -> Self: ...
    @classmethod
    def from_bytes(cls, data: bytes) -> Self: ...
    @classmethod
    def english(cls) -> Self: ...
    @classmethod
    def phonics(cls) -> Self: ...
    @classmethod
    def build(
        cls,
        words: _Words,
        *more: _Words,
        moves: str | None = None,
        table_budget: float = 32.0,
        frequencies: _Counts | None = None,
        letters: int | tuple[int, int] | None = None,
        keep_symbols: bool = False,
        skip_capitalized: bool = False,
        encoding: str | None = None,
        name: str | None = None,
        notice: str | None = None,
        split: bool = False,
        language: str | None = None,
        alphabet: str | PathLike[str] | NativeIndex | None = None,
        column: int | str | None = None,
        header: bool = False,
        delimiter: str | None = None,
        exclude: _Words | None = None,
        allow_skipped: bool = False,
        ends: _Words | None = None,
        accept_only: _Words | None = None,
        corpus_size: float | None = None,
        clues: Table | None = None,
        pairs: Table | None = None,
        pronunciations: Mapping[str, str] | str | PathLike[str] | NativeIndex | None = None,
        keep_stress: bool = False,
        stems: bool = False,
    ) -> Self: ...
    def save(self, path: str | PathLike[str], *, force: bool = False) -> None: ...
    def to_bytes(self) -> bytes: ...
    def ladder(
        self,
        start: str,
        target: str,
        *,
        natural: bool = False,
        rungs: int | None = None,
        **filter: Unpack[LadderFilter],
    ) -> list[str] | None: ...
    def ladders(self, start: str, target: str, **filter: Unpack[LadderFilter]) -> Ladders: ...
    def batch(
        self,
        pairs: Iterable[Sequence[str]],
        *,
        natural: bool = False,
        rungs: int | None = None,
        **filter: Unpack[LadderFilter],
    ) -> list[list[str] | None]: ...
    def _ask(self, request: str, /, **filter: Unpack[Filter]) -> str: ...
    def _run(self, request: str, threads: int | None = None, /) -> str: ...
    def _request(self, request: str, /) -> str: ...
    def fill(self, rungs: Iterable[str], **filter: Unpack[Filter]) -> Fillings: ...
    def closeness(
        self, words: Iterable[str], *, threads: int | None = None
    ) -> list[float | None]: ...
    def distance_matrix(
        self, words: Iterable[str], *, threads: int | None = None
    ) -> memoryview: ...
    def frequency(self, word: str) -> float | None: ...
    def zipf(self, word: str) -> float | None: ...
    def to_csr(self) -> tuple[array[int], array[int], array[int]]: ...
    def verify(self) -> None: ...
    def words(self) -> list[str]: ...
    def edges(self) -> list[tuple[str, str]]: ...
    def rank(self, word: str) -> int | None: ...
    def __len__(self) -> int: ...
    def __contains__(self, word: str, /) -> bool: ...
