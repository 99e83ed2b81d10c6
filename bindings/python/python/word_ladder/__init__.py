"""Shortest word ladders from a prebuilt, memory-mapped index."""

from ._index import Index
from ._results import (
    ComponentInfo,
    Degree,
    Grapheme,
    GraphStats,
    Info,
    Measures,
    Puzzle,
    Stats,
    Verdict,
)
from .word_ladder import BadIndexError, Fillings, Ladders, __version__

__all__ = [
    "BadIndexError",
    "ComponentInfo",
    "Degree",
    "Fillings",
    "GraphStats",
    "Grapheme",
    "Index",
    "Info",
    "Ladders",
    "Measures",
    "Puzzle",
    "Stats",
    "Verdict",
    "__version__",
]
