"""OLD20 on one thread, beside rapidfuzz.process.cdist. Run it through bench/run.

A list named *.dict is CMUdict, and is measured by sound, which gives PLD20.
"""

import random
import sys
import time
import warnings
from pathlib import Path

import numpy
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist
from word_ladder import Index

ROUNDS = 5
# The matrix of distances has a byte for each probe and word, so a long list gets fewer probes.
CELLS_IN_A_ROUND = 200_000_000
MOST_PROBES_IN_A_ROUND = 500


def measure(path: Path) -> None:
    with warnings.catch_warnings(action="ignore"):
        sounds = path if path.suffix == ".dict" else None
        index = Index.build(path, skip_capitalized=True, table_budget=0, pronunciations=sounds)
    words = index.words()
    # RapidFuzz is quickest on strings, so it gets one character for each sound.
    codes: dict[str, str] = {}
    coded = {
        word: "".join(codes.setdefault(sound, chr(33 + len(codes))) for sound in index.spell(word))
        if sounds
        else word
        for word in words
    }
    targets = list(coded.values())
    began = time.perf_counter()
    index.measures(words[:1])
    arranging = time.perf_counter() - began

    draw, ours, theirs = random.Random(1), 0.0, 0.0
    size = min(MOST_PROBES_IN_A_ROUND, len(words), CELLS_IN_A_ROUND // len(words))
    for _ in range(ROUNDS):
        probes = draw.sample(words, size)
        began = time.perf_counter()
        rows = index.measures(probes, threads=1)
        ours += time.perf_counter() - began

        # Only the distances are timed, and not the choice of the nearest among them.
        queries = [coded[probe] for probe in probes]
        began = time.perf_counter()
        distances = cdist(
            queries, targets, scorer=Levenshtein.distance, dtype=numpy.uint8, workers=1
        )
        theirs += time.perf_counter() - began
        # Each probe is listed, and so is its own nearest word, at distance 0.
        sums = numpy.partition(distances, 20, axis=1)[:, :21].sum(axis=1)
        if [row["old20"] for row in rows] != [int(total) / 20 for total in sums]:
            sys.exit(f"the two disagree on {path.name}")

    each = [f"{seconds / ROUNDS / size * 1e6:.0f} µs" for seconds in (ours, theirs)]
    print(f"| {path.name} | {arranging:.2f} s | {' | '.join(each)} | {theirs / ours:.1f} |")


if __name__ == "__main__":
    print("\n| OLD20 | first call | ours, a probe | cdist | × ours |\n|---|--:|--:|--:|--:|")
    for argument in sys.argv[1:]:
        measure(Path(argument))
