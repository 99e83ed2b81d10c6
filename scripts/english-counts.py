"""Prints dictionaries/english/counts.csv: how often each word occurs in a billion words.

Usage: english-counts.py WORDS SUBTITLE_COUNTS

It averages two sources: the unigram probabilities of PocketSphinx's language model, and counts
from film subtitles. Each source has a limited vocabulary, so a word that one lacks is unknown
there, not rare, and takes the other's value.
"""

import math
import statistics
import sys
from pathlib import Path

import pocketsphinx

BILLION = 10**9
# Subtitles overrate slang and sound effects, so the language model counts double.
MODEL_WEIGHT = 2
# PocketSphinx gives a probability as its logarithm to this base.
LOG_BASE = 1.0001


def model_rates(words: list[str]) -> dict[str, float]:
    model = pocketsphinx.NGramModel.readfile(pocketsphinx.get_model_path("en-us/en-us.lm.bin"))
    rates = {word: BILLION * math.pow(LOG_BASE, model.prob([word])) for word in words}
    # A word outside the model's vocabulary has probability 0.
    return {word: rate for word, rate in rates.items() if rate > 0}


def subtitle_rates(path: Path) -> dict[str, float]:
    rows = (line.rsplit(" ", 1) for line in path.read_text("utf-8").splitlines())
    counts = {word: int(count) for word, count in rows}
    total = sum(counts.values())
    return {word: BILLION * count / total for word, count in counts.items()}


def main() -> None:
    words = Path(sys.argv[1]).read_text("utf-8").split()
    sources = [model_rates(words)] * MODEL_WEIGHT + [subtitle_rates(Path(sys.argv[2]))]
    print(f"word,count out of {BILLION}")
    for word in words:
        if rates := [source[word] for source in sources if word in source]:
            three_digits = float(f"{statistics.geometric_mean(rates):.3g}")
            print(f"{word},{three_digits:.0f}")


if __name__ == "__main__":
    main()
