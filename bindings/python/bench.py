"""One ladder from Python, beside NetworkX, igraph and rustworkx. Run it through bench/run."""

import random
import statistics
import sys
import time
import warnings
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

import igraph
import networkx
import rustworkx
from word_ladder import Index

Solver = Callable[[str, str], list[str] | None]

PAIRS = 10_000
ROUNDS = 5


def peers(graph: networkx.Graph) -> dict[str, Solver]:
    """Each library gets a dict from word to node and a graph for each component."""
    by_igraph: dict[str, tuple[igraph.Graph, list[str], int]] = {}
    by_rustworkx: dict[str, tuple[rustworkx.PyGraph[None, None], list[str], int]] = {}
    for component in networkx.connected_components(graph):
        words = sorted(component)
        nodes = {word: node for node, word in enumerate(words)}
        edges = [(nodes[one], nodes[other]) for one, other in graph.subgraph(words).edges]
        first = igraph.Graph(edges)
        second: rustworkx.PyGraph[None, None] = rustworkx.PyGraph()
        second.extend_from_edge_list(edges)
        for word, node in nodes.items():
            by_igraph[word], by_rustworkx[word] = (first, words, node), (second, words, node)

    def with_igraph(start: str, target: str) -> list[str]:
        part, words, node = by_igraph[start]
        return [words[step] for step in part.get_shortest_path(node, by_igraph[target][2])]

    def with_rustworkx(start: str, target: str) -> list[str]:
        (part, words, node), goal = by_rustworkx[start], by_rustworkx[target][2]
        paths = rustworkx.dijkstra_shortest_paths(part, node, goal)
        return [words[step] for step in paths[goal]]

    def with_networkx(start: str, target: str) -> list[str]:
        path: list[str] = networkx.bidirectional_shortest_path(graph, start, target)
        return path

    return {"NetworkX": with_networkx, "igraph": with_igraph, "rustworkx": with_rustworkx}


def draw_pairs(graph: networkx.Graph) -> list[tuple[str, str, int]]:
    """Pairs drawn uniformly from those that are connected, with their ladders' lengths."""
    draw = random.Random(1)
    components = sorted(sorted(words) for words in networkx.connected_components(graph))
    weights = [len(words) * (len(words) - 1) for words in components]
    pairs = [draw.sample(words, 2) for words in draw.choices(components, weights, k=PAIRS)]
    return [(a, b, networkx.shortest_path_length(graph, a, b) + 1) for a, b in pairs]


def main() -> None:
    path = Path(sys.argv[1])
    with warnings.catch_warnings(action="ignore"):
        index = Index.build(path, skip_capitalized=True)
    graph = networkx.Graph(index.edges())
    pairs = draw_pairs(graph)
    solvers: dict[str, Solver] = {"word_ladder": index.ladder, **peers(graph)}

    times: dict[str, list[int]] = {name: [] for name in solvers}
    for turn in range(ROUNDS):
        for name, solve in solvers.items():
            for start, target, _ in pairs[turn - 1 :: ROUNDS][:500]:
                solve(start, target)
            ladders = []
            for start, target, _ in pairs[turn::ROUNDS]:
                began = time.perf_counter_ns()
                ladder = solve(start, target)
                times[name].append(time.perf_counter_ns() - began)
                ladders.append(ladder or [])
            for ladder, asked in zip(ladders, pairs[turn::ROUNDS], strict=True):
                is_path = all(graph.has_edge(*step) for step in pairwise(ladder))
                if not is_path or (*ladder[:1], *ladder[-1:], len(ladder)) != asked:
                    sys.exit(f"{name} is wrong on {asked}")

    print(f"\n### {path.name}, from Python\n")
    print("| connected pairs | pairs | median | 99th percentile | × ours |\n|---|--:|--:|--:|--:|")
    ours = statistics.median(times["word_ladder"])
    for name, samples in times.items():
        median, tail = statistics.median(samples), statistics.quantiles(samples, n=100)[98]
        spread = f"{median / 1000:.1f} µs | {tail / 1000:.1f} µs"
        print(f"| {name} | {len(samples)} | {spread} | {median / ours:.1f} |")


if __name__ == "__main__":
    main()
