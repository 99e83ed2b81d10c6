"""Cuts words of one syllable into graphemes, by matching their letters to their sounds in CMUdict.

Usage: align-graphemes.py GRAPHEMES CMUDICT < WORDS

It prints a line such as "cape<tab>c a_e p" for each word. A word that the graphemes cannot spell,
such as "said", is left out.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

VOWEL_SOUND = re.compile(r"[AEIOU]")
# What may stand between the two letters of a split grapheme, and after them.
SPLIT_REST = re.compile(r"([^aeiourwxy]|th)e([sd]?)")
# In "lodged" and "fried", one e serves both such a grapheme and ed.
ENDING_IN_SILENT_E = {"are", "dge", "ge", "ie", "oe", "ore", "se=cheese", "ue", "ve", "ze"}


class Grapheme(NamedTuple):
    name: str
    letters: str
    sounds: tuple[str, ...]


def read_graphemes(path: Path) -> list[Grapheme]:
    rows = [line.split("\t") for line in path.read_text().splitlines() if not line.startswith("#")]
    return [
        Grapheme(name, name.split("=")[0], tuple(way.split()))
        for _stage, name, _key_word, _said, ways in rows
        for way in ways.split(",")
    ]


def read_pronunciations(path: Path) -> dict[str, tuple[str, ...]]:
    """Each word's first stressed pronunciation, which is how it is said alone, without its stress."""
    said: dict[str, tuple[str, ...]] = {}
    for line in path.read_text().splitlines():
        word, *sounds = line.split("#")[0].split()
        if any(sound.endswith("1") for sound in sounds):
            said.setdefault(word.split("(")[0], tuple(sound.rstrip("012") for sound in sounds))
    return said


def letters_after(grapheme: Grapheme, letters: str) -> str | None:
    """What is left of `letters` after `grapheme`, or None if they do not start with it."""
    if "_" in grapheme.letters:
        rest = SPLIT_REST.fullmatch(letters[1:]) if letters[:1] == grapheme.letters[0] else None
        # In "baked", one e serves both a_e and ed.
        return rest and rest[1] + rest[2].replace("d", "ed")
    if not letters.startswith(grapheme.letters):
        return None
    after = letters.removeprefix(grapheme.letters)
    # An r changes the vowel before it, so the two are taught as one grapheme.
    if VOWEL_SOUND.match(grapheme.sounds[-1]) and after.startswith("r"):
        return None
    return after


def alignments(
    letters: str, sounds: tuple[str, ...], graphemes: list[Grapheme]
) -> Iterator[list[str]]:
    if not letters and not sounds:
        yield []
    for grapheme in graphemes:
        after = letters_after(grapheme, letters)
        if after is not None and sounds[: len(grapheme.sounds)] == grapheme.sounds:
            for rest in alignments(after, sounds[len(grapheme.sounds) :], graphemes):
                yield [grapheme.name, *rest]


def main() -> None:
    graphemes = read_graphemes(Path(sys.argv[1]))
    said = read_pronunciations(Path(sys.argv[2]))
    for word in sys.stdin.read().split():
        sounds = said.get(word, ())
        if sum(bool(VOWEL_SOUND.match(sound)) for sound in sounds) != 1:
            continue
        # Of equally short ways, the first has the graphemes that are taught first.
        if best := min(alignments(word, sounds, graphemes), key=len, default=None):
            if best[-1] == "d" and best[-2] in ENDING_IN_SILENT_E:
                best[-1] = "ed"
            print(word, " ".join(best), sep="\t")


if __name__ == "__main__":
    main()
