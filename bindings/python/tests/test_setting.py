"""A setter's own pairs and clues."""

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
