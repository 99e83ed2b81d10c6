"""Closeness and a matrix of steps on one thread, beside igraph. Run it through bench/run."""

import random
import statistics
import sys
import time
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import igraph
import numpy
from word_ladder import Index

PROBES = 500
ROUNDS = 3


def timed(work: Callable[[], Any]) -> tuple[Any, float]:
    began = time.perf_counter()
    result = work()
    return result, time.perf_counter() - began


def compare(name: str, ours: Callable[[], Any], theirs: Callable[[], Any]) -> None:
    """The two take turns, and each one's median time counts."""
    rounds = []
    for _ in range(ROUNDS):
        (found, our_time), (expected, their_time) = timed(ours), timed(theirs)
        rounds.append((our_time, their_time))
    our_time, their_time = map(statistics.median, zip(*rounds, strict=True))
    found, expected = (numpy.array(result, dtype=float) for result in (found, expected))
    expected[numpy.isinf(expected)] = numpy.nan
    if not numpy.allclose(found, expected, equal_nan=True):
        sys.exit(f"the two disagree on {name}")
    print(f"| {name} | {our_time:.4f} s | {their_time:.3f} s | {their_time / our_time:.1f} |")


def measure(path: Path, moves: str) -> None:
    with warnings.catch_warnings(action="ignore"):
        index = Index.build(path, skip_capitalized=True, moves=moves, table_budget=0)
    words = index.words()
    nodes = {word: node for node, word in enumerate(words)}
    graph = igraph.Graph(len(words), [(nodes[one], nodes[other]) for one, other in index.edges()])
    compare(
        f"closeness of every word, {moves}",
        lambda: index.closeness(words, threads=1),
        graph.closeness,
    )

    giant = max(graph.connected_components(), key=len)
    probes = random.Random(1).sample(giant, min(PROBES, len(giant)))
    compare(
        f"steps between {len(probes)} words of the largest component, {moves}",
        lambda: index.distance_matrix([words[node] for node in probes], threads=1),
        lambda: graph.distances(probes, probes),
    )


if __name__ == "__main__":
    print("\n| the network | ours | igraph | × ours |\n|---|--:|--:|--:|")
    for moves in ("change", "change,add-remove"):
        measure(Path(sys.argv[1]), moves)
