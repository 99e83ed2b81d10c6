"""Prints how often each word occurs in a billion words, as the mean of two sources.

Usage: pool-counts.py SUBTITLE_COUNTS ONBOARD_MODEL

The subtitles have spoken words, but lack those with a capital, such as German nouns. Onboard's
language model has written words. An arithmetic mean lets each fill the other's gaps.
"""

import sys
from collections import Counter
from pathlib import Path

BILLION = 10**9


def subtitle_counts(path: Path) -> Counter[str]:
    rows = (line.rsplit(" ", 1) for line in path.read_text("utf-8").splitlines())
    return Counter({word: int(count) for word, count in rows})


def onboard_counts(path: Path) -> Counter[str]:
    """Reads the model's section of single words, whose lines are a count and a word."""
    unigrams = path.read_text("utf-8").split("\\1-grams:")[1].split("\\2-grams:")[0]
    counts: Counter[str] = Counter()
    for line in unigrams.strip().splitlines():
        count, word = line.split(" ", 1)
        counts[word.lower()] += int(count)
    return counts


def main() -> None:
    sources = [subtitle_counts(Path(sys.argv[1])), onboard_counts(Path(sys.argv[2]))]
    totals = [source.total() for source in sources]
    print(f"word,count out of {BILLION}")
    for word in sorted(filter(str.isalpha, set().union(*sources))):
        rates = [source[word] / total for source, total in zip(sources, totals, strict=True)]
        print(f"{word},{round(BILLION * sum(rates) / len(rates))}")


if __name__ == "__main__":
    main()
