"""The class `Index`: the native calls, and a typed method for each of the other requests."""

from __future__ import annotations

import json
import warnings
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, cast

from ._options import ChainOptions, Filter, PuzzleOptions, Table, as_request, whole
from ._results import Grapheme, Info, Measures, Puzzle, Stats, Verdict
from .word_ladder import NativeIndex, _chain_keys, _puzzle_keys, _read_clues, _words

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Index(NativeIndex):
    """A compiled dictionary. Threads may share one."""

    __module__ = "word_ladder"

    def _answer(self, filter: Filter, **request: object) -> Any:
        return json.loads(self._ask(_to_json(request), **filter))

    def _answer_slowly(self, threads: int | None = None, **request: object) -> Any:
        return json.loads(self._run(_to_json(request), threads))

    def request(self, request: dict[str, Any]) -> dict[str, Any]:
        """Answer a request, given as a dict, as `ladder-query --requests` would."""
        return cast("dict[str, Any]", json.loads(self._request(json.dumps(request))))

    def natural_hints(self, start: str, target: str, **filter: Unpack[Filter]) -> list[str]:
        """The words that can come next on a natural ladder."""
        reply = self._answer(filter, **_ends(start, target), natural=True, hint=True)
        return list(reply["hints"])

    def check(
        self,
        ladder: str | Iterable[str],
        start: str | None = None,
        target: str | None = None,
        *,
        hint: bool = False,
        **filter: Unpack[Filter],
    ) -> Verdict:
        """Judge a ladder, given as its words or as typed.

        With `start` and `target` it is a game, which may be unfinished, and
        `hint=True` adds the word to play next and the player's standing against par."""
        if (start is None) != (target is None):
            raise ValueError("give both start and target, or neither")
        if hint and start is None:
            raise ValueError("a hint needs start and target")
        words = ladder if isinstance(ladder, str) else _words(ladder)
        reply = self._answer(filter, **_ends(start, target), check=words, hint=bool(hint))
        return cast(Verdict, reply)

    def neighbors(self, word: str, **filter: Unpack[Filter]) -> list[str]:
        """The listed words one step from `word`, which need not be listed."""
        return list(self._answer(filter, neighbors=word)["neighbors"])

    def near_matches(self, word: str, **filter: Unpack[Filter]) -> list[str]:
        """The listed words that `word` may be a typing mistake for, commonest first."""
        return list(self._answer(filter, near_matches=word)["near_matches"])

    def distances(self, target: str, **filter: Unpack[Filter]) -> dict[str, int]:
        """For each word that reaches `target`, its ladder's length; nearest first."""
        distances = self._answer(filter, distances=target)["distances"]
        return {distance["word"]: distance["length"] for distance in distances}

    def spell(self, word: str) -> list[str]:
        """The letters of `word`, which need not be listed: the tiles that a game would show."""
        return list(self._answer({}, spell=word)["letters"])

    def spelling(self, word: str) -> str:
        """`word` as a ladder would print it."""
        return str(self._answer({}, spell=word)["word"])

    def clue(self, word: str) -> str | None:
        """The clue that the index carries for `word`, or None."""
        return cast("str | None", self._answer({}, word=word)["clue"])

    def puzzles(self, number: int | None = None, **options: Unpack[PuzzleOptions]) -> list[Puzzle]:
        """Up to `number` puzzles: those that `ladder-index puzzles` gives for the same options."""
        if options.get("natural") and options.get("prefer_common"):
            _warn("prefer_common has no effect with natural, which goes by counts")
        request = as_request({**options, "number": number}, _puzzle_keys())
        reply = self._answer_slowly(puzzles=request)
        for pair in reply.get("refused", []):
            ends = " to ".join(repr(pair[end]) for end in ("from", "to") if pair[end])
            _warn(f"pair {pair['row']}, {ends}, gives no puzzle: {pair['reason']}")
        if "redrawn" in reply:
            _warn("new puzzles on " + ", ".join(day["date"] for day in reply["redrawn"]))
        if "shortage" in reply:
            advice = reply["shortage"]["advice"].replace('"natural": false', "natural=False")
            _warn(f"too few puzzles: found {len(reply['puzzles'])}. {advice}")
        return list(reply["puzzles"])

    def chains(self, number: int | None = None, **options: Unpack[ChainOptions]) -> list[Puzzle]:
        """The chains that `ladder-index chains` gives for the same options."""
        reply = self._answer_slowly(chains=as_request({**options, "number": number}, _chain_keys()))
        for unplaced in reply["unplaced"]:
            _warn(f"no chain has {unplaced['word']!r}: {unplaced['reason']}")
        if reply["shortfall"]:
            _warn(reply["shortfall"])
        return list(reply["chains"])

    def graphemes(self) -> list[Grapheme]:
        """The graphemes of `Index.phonics()`, in a usual teaching order."""
        return list(self._answer({}, graphemes=True)["graphemes"])

    def worksheet(
        self,
        puzzles: Iterable[Puzzle],
        clues: Table | None = None,
        *,
        layout: Literal["grid", "classroom", "shuffled", "book"] = "grid",
        paper: Literal["6x9", "8.5x11", "a5", "a4", "letter"] | None = None,
        title: str | None = None,
        instructions: str | None = None,
        clued: bool = False,
    ) -> str:
        """Puzzles as a page of HTML to print, with their key. `clues` maps words to their clues."""
        sheet = {
            "puzzles": list(puzzles),
            "clues": None if clues is None else _read_clues(clues),
            "layout": layout,
            "paper": paper,
            "title": title,
            "instructions": instructions,
            "clued": clued,
        }
        reply = self._answer_slowly(worksheet=sheet)
        for number in reply.get("left_out", []):
            _warn(f"puzzle {number} has no box to fill, and is left out")
        return str(reply["worksheet"])

    def measures(
        self,
        probes: Iterable[str],
        *,
        threads: int | None = None,
        network: bool = False,
        neighbors: bool = False,
        homophones: bool = False,
    ) -> list[Measures]:
        """The neighbourhood measures of each probe, in order, ready for `pandas.DataFrame`."""
        additions = {"network": network, "neighbors": neighbors}
        request = {
            "measures": _words(probes),
            "with": [name for name, is_wanted in additions.items() if is_wanted],
            "homophones": homophones,
        }
        return list(self._answer_slowly(threads, **request)["measures"])

    def nearest(self, word: str, limit: int = 20) -> list[tuple[str, int]]:
        """The listed words nearest to `word`, each with its edit distance."""
        nearest = self._answer({}, nearest=word, limit=whole(limit))["nearest"]
        return [(near["word"], near["distance"]) for near in nearest]

    def stats(self) -> Stats:
        """The statistics that `ladder-index stats --json` prints."""
        return cast(Stats, self._answer_slowly(stats=True))

    def info(self) -> Info:
        """The description that `ladder-index info --json` prints."""
        return cast(Info, self._answer_slowly(info=True))

    def to_networkx(self) -> Any:
        """The whole graph for NetworkX, isolated words included."""
        graph = import_module("networkx").Graph()
        graph.add_nodes_from(self.words())
        graph.add_edges_from(self.edges())
        return graph

    def __iter__(self) -> Iterator[str]:
        return iter(self.words())

    def __reduce__(self) -> tuple[Callable[[bytes], Index], tuple[bytes]]:
        """Pickle as the bytes, which hold wherever they are unpickled, as a path might not."""
        return type(self).from_bytes, (self.to_bytes(),)

    def __copy__(self) -> Index:
        """An index never changes, so it is its own copy."""
        return self

    def __deepcopy__(self, memo: object, /) -> Index:
        return self

    def __repr__(self) -> str:
        return f"<word_ladder.Index of {len(self)} words>"


_to_json = json.JSONEncoder(allow_nan=False).encode


def _ends(start: str | None, target: str | None) -> dict[str, str | None]:
    return {"from": start, "to": target}


def _warn(message: str) -> None:
    """Warn the caller of the method that calls this."""
    warnings.warn(message, stacklevel=3)
