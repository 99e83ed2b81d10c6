"""The command line, Python and JavaScript give the same answers from one file.

LADDER_COMMANDS is the folder of the two commands. LADDER_ANSWERS_JS is a copy of
bindings/js/test/answers.js in a folder where the npm package is installed.
"""

import json
import os
import random
import subprocess
from pathlib import Path

import networkx
import pytest
from word_ladder import Index

FILTERS = [
    ([], {}, {}),
    (
        ["--avoid", "cord,bare", "--top", "3000", "--prefer-common"],
        {"avoid": ["cord", "bare"], "top": 3000, "prefer_common": True},
        {"avoid": ["cord", "bare"], "top": 3000, "preferCommon": True},
    ),
]


def run(*arguments, text=None):
    done = subprocess.run(arguments, input=text, capture_output=True, encoding="utf-8", check=True)
    return done.stdout


def command(name, *arguments, text=None):
    return run(Path(os.environ["LADDER_COMMANDS"]) / name, *arguments, text=text)


def objects(text):
    return [json.loads(line) for line in text.splitlines()]


@pytest.fixture(params=["change", "change,add-remove,anagram"])
def path(request, tmp_path):
    english = Index.english()
    counts = {word: 100_000 - rank for word in english.words() if (rank := english.rank(word))}
    index = Index.build(counts, letters=(3, 5), moves=request.param, frequencies=counts)
    index.save(tmp_path / "idx.bin")
    return tmp_path / "idx.bin"


@pytest.mark.parametrize(("flags", "keywords", "options"), FILTERS)
def test_three_ways_agree(path, flags, keywords, options):
    index, draw, seed = Index.open(path), random.Random(1), 2**63 + 5
    words = [*index.words(), *["cöld", "CAFÉ", "zzz", "hqt"] * 100]
    pairs = [draw.sample(words, 2) for _ in range(400)]

    text = "".join(f"{start} {target}\n" for start, target in pairs)
    batch = objects(
        command("ladder-query", path, "--batch=-", "--count", "--json", *flags, text=text)
    )
    asked = ["--letters=4", "--steps=4", "--number=365", f"--seed={seed}", "--json", *flags]
    game = {"from": "cold", "to": "warm", "check": "cold,gold"}
    expected = {
        "answers": [[a["ladder"] or None, a["count"], a.get("reason")] for a in batch],
        "puzzles": objects(command("ladder-index", "puzzles", path, *asked)),
        "verdict": json.loads(command("ladder-query", path, "--requests=-", text=json.dumps(game))),
        "stats": json.loads(command("ladder-index", "stats", path, "--json")),
        "info": json.loads(command("ladder-index", "info", path, "--json")),
    }
    assert sum(answer["length"] > 0 for answer in batch) > 20

    each = [index.ladders(*pair, **keywords) for pair in pairs]
    firsts = index.batch(pairs, **keywords)
    assert expected == {
        "answers": [
            [one, str(all.count), all.reason] for one, all in zip(firsts, each, strict=True)
        ],
        "puzzles": index.puzzles(365, letters=4, steps=4, seed=seed, **keywords),
        "verdict": index.check(["cold", "gold"], "cold", "warm"),
        "stats": index.stats(),
        "info": index.info(),
    }
    request = json.dumps({"path": str(path), "pairs": pairs, "seed": str(seed), "filter": options})
    assert expected == json.loads(run("node", os.environ["LADDER_ANSWERS_JS"], text=request))


def test_networkx_loads_the_exports(tmp_path):
    words = ['a"', "a<", "a&", "a#", "a:", "node", "nods", "graph", "grape", "alone"]
    index = Index.build(words, keep_symbols=True)
    index.save(tmp_path / "idx.bin")
    for name in ["edges", "dot"]:
        (tmp_path / name).write_text(
            command("ladder-index", "export", tmp_path / "idx.bin", "--format", name)
        )

    graph = networkx.read_edgelist(tmp_path / "edges", delimiter="\t", comments=None)
    assert sorted(tuple(sorted(edge)) for edge in graph.edges) == index.edges()
    graph = networkx.nx_pydot.read_dot(tmp_path / "dot")
    assert (len(graph), len(graph.edges), graph.has_edge("node", "nods")) == (10, 12, True)
