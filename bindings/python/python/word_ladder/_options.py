"""The types of arguments, and keyword arguments as a request has them."""

import operator
from collections.abc import Iterable, Mapping
from datetime import date
from os import PathLike
from typing import Any, Protocol, TypeAlias, TypedDict

from .word_ladder import _read_clues, _read_pairs, _words


class DataFrame(Protocol):
    @property
    def columns(self) -> Any: ...


# A path, a DataFrame, a mapping or a Series, or rows, each a sequence or a mapping.
Table: TypeAlias = str | PathLike[str] | DataFrame | Iterable[Any]


class Filter(TypedDict, total=False):
    avoid: Iterable[str] | None
    only: Iterable[str] | None
    made_of: str | None
    clued: bool
    top: int | None
    zipf: float | None


class LadderFilter(Filter, total=False):
    prefer_common: bool


class PuzzleOptions(LadderFilter, total=False):
    steps: int | tuple[int, int] | None
    seed: int
    letters: int | tuple[int, int] | None
    unique: bool
    skip: Table | None
    keep: Table | None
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
    pairs: Table | None
    clues: Table | None


class ChainOptions(Filter, total=False):
    through: str | Iterable[str] | None
    focus: str | None
    rungs: int | None
    letters: int | tuple[int, int] | None
    seed: int
    moves: str | None
    clues: Table | None


def whole(number: Any) -> int:
    """A number of any integer type, such as NumPy's, that is not negative."""
    checked = operator.index(number)
    if not 0 <= checked < 2**64:
        raise ValueError(f"{number} is out of range: it is negative, or too large")
    return checked


def as_request(options: Mapping[str, Any], known: list[str]) -> dict[str, object]:
    """Keyword arguments as the options of a request that has those keys."""
    for key in options:
        if key not in known:
            raise TypeError(f"got an unexpected keyword argument '{key}'")
    return {key: _as_json(key, value) for key, value in options.items() if value is not None}


def _as_json(key: str, value: Any) -> object:
    match key:
        case "avoid" | "only" | "ends":
            return _words(value)
        case "through" if not isinstance(value, str):
            return _words(value)
        case "pairs" | "skip" | "keep":
            return _read_pairs(value)
        case "clues":
            return _read_clues(value)
        case "steps" | "letters" if isinstance(value, tuple):
            return [whole(end) for end in value]
        case "number" | "steps" | "letters" | "seed" | "rungs" | "top":
            return whole(value)
        case "start" | "on":
            return str(value)
    # NumPy's floats and booleans become Python's own.
    return value.item() if hasattr(value, "item") else value
