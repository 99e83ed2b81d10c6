"""Shortest word ladders from a prebuilt, memory-mapped index."""

from .word_ladder import BadIndexError, Fillings, Index, Ladders, __version__

__all__ = ["BadIndexError", "Fillings", "Index", "Ladders", "__version__"]
