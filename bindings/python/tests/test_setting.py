"""A setter's own pairs and clues."""

from types import MappingProxyType

import pandas
import pytest
from word_ladder import Index

WORDS = ["hot", "dot", "dog", "lot", "log", "cog"]


def test_pairs_are_set_in_order_and_a_bad_one_is_named():
    index = Index.build(WORDS, clues={"dot": "A spot"}, pairs=[("hot", "cog")])
    with pytest.warns(UserWarning, match="pair 2"):
        mine = index.puzzles(
            pairs=[{"from": "hot", "to": "dog", "title": "Lunch"}, ("hot", "zip"), ("lot", "cog")]
        )
    assert [puzzle["ladder"] for puzzle in mine] == [["hot", "dot", "dog"], ["lot", "log", "cog"]]
    assert index.puzzles(pairs=mine) == mine
    assert index.puzzles(related=True)[0]["clues"][1] == index.clue("dot") == "A spot"
    page = index.worksheet(mine, layout="classroom", title="<Week 5>")
    assert "&lt;Week 5&gt;" in page and "A spot" in page and "Lunch" in page


def test_pairs_and_clues_may_be_any_table():
    index = Index.build(WORDS)
    frame = pandas.DataFrame({"To": ["dog", "cog"], "From": ["hot", "lot"], "n": [1, 2.5]})
    frame["title"] = ["Lunch", float("nan")]
    records = frame.to_dict("records")
    for pairs in [frame, records, map(MappingProxyType, records), frame.convert_dtypes()]:
        found = [(puzzle["ladder"], puzzle["title"]) for puzzle in index.puzzles(pairs=pairs)]
        assert found == [(["hot", "dot", "dog"], "Lunch"), (["lot", "log", "cog"], None)]
    puzzles = index.puzzles(pairs={"hot": "dog"})
    assert index.puzzles(pairs=pandas.DataFrame(puzzles)) == puzzles

    table = pandas.DataFrame({"clue": ["A spot", None], "word": ["dot", "log"]})
    series = table.set_index("word")["clue"]
    for clues in [table, table.to_dict("records"), series, MappingProxyType({"dot": "A spot"})]:
        assert index.puzzles(pairs=[("hot", "dog")], clues=clues)[0]["clues"][1] == "A spot"
        assert Index.build(WORDS, clues=clues).info()["clues"] == 1


def test_a_bad_cell_is_named_by_its_row_and_field():
    index = Index.build(WORDS)
    with pytest.raises(TypeError, match='pairs, row 2: .*"to", found 5'):
        index.puzzles(pairs=[("hot", "dog"), {"from": "hot", "to": 5}])
    with pytest.raises(TypeError, match="pairs, row 1: .*'hot dog'"):
        index.puzzles(pairs=["hot dog"])
    with pytest.raises(TypeError, match='clues, row 1: .*"clue"'):
        index.puzzles(clues={"dot": 7})


def test_a_spelling_list_gives_a_puzzle_for_each_word():
    with pytest.warns(UserWarning, match="'because', gives no puzzle"):
        puzzles = Index.english().puzzles(pairs=["rain", "because", "snow"])
    assert [(puzzle["from"], puzzle["steps"]) for puzzle in puzzles] == [("rain", 5), ("snow", 5)]


def test_chains_through_a_list_and_in_phonics():
    with pytest.warns(UserWarning, match="no chain has 'squirrel'"):
        (chain,) = Index.english().chains(through=["rain", "train", "squirrel"])
    assert {"rain", "train"} <= set(chain["ladder"][1:])
    assert "Word bank" in Index.english().worksheet([chain], layout="classroom")
    phonics = Index.phonics()
    taught = " ".join(it["name"] for it in phonics.graphemes() if it["stage"] <= 3)
    chains = phonics.chains(2, made_of=taught, focus="sh")
    assert [sum("sh" in word for word in it["ladder"]) >= 7 for it in chains] == [True, True]
