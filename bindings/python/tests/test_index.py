import itertools
import sys
import threading

import pytest
from word_ladder import BadIndexError, Index

WORDS = ["hot", "dot", "dog", "lot", "log", "cog", "zip"]
FIRST = ["hit", "hot", "dot", "dog", "cog"]
SECOND = ["hit", "hot", "lot", "log", "cog"]


@pytest.fixture
def index():
    return Index.build(iter(WORDS), frequencies={"lot": 9, "log": 8, "hot": 7, "dot": 1})


def test_a_ladder_is_a_list_or_none(index):
    assert index.ladder("HIT", "cog") == FIRST
    assert index.ladder("hit", "zip") is None
    assert index.batch([("hit", "cog"), ["hit", "zip"]]) == [FIRST, None]
    assert len(Index.english().ladder("cold", "warm")) == 5


def test_a_filter_lasts_for_one_call(index):
    for options in [{"avoid": {"dot"}}, {"top": 3}, {"prefer_common": True}]:
        assert index.ladder("hit", "cog", **options) == SECOND
        assert index.ladder("hit", "cog") == FIRST


def test_the_game_makers_queries(index):
    assert list(index.ladders("hit", "cog")) == [FIRST, SECOND]
    assert index.ladders("hot", "cog").hints == ["dot", "lot"]
    blocked = index.ladders("hit", "cog", avoid=["hot"])
    assert (bool(blocked), blocked.count, blocked.reason) == (False, 0, "blocked_by_filter")
    clean = {"flaws": [], "repeated": None, "on_par": True}
    assert index.check(SECOND) == {"valid": True, "length": 5, "shortest": 5, **clean}
    assert index.check(" -> ".join(SECOND)) == index.check(SECOND)
    assert index.check(["hit", "hot"], "hit", "cog")["steps_remaining"] == 3
    assert index.neighbors("hog") == ["cog", "dog", "hot", "log"]
    assert list(index.distances("cog").items())[:2] == [("cog", 1), ("dog", 2)]
    assert (len(index), "Zip" in index, index.rank("log")) == (7, True, 2)
    assert (index.words(), index.edges()[0]) == (sorted(WORDS), ("cog", "dog"))


def test_all_ladders_are_lazy_and_counted_exactly():
    index = Index.build(map("".join, itertools.product("ab", repeat=14)), table_budget=0)
    ladders = index.ladders("a" * 14, "b" * 14)
    assert ladders.count == 87_178_291_200
    assert next(ladders)[1] == "a" * 13 + "b"


def test_files(index, tmp_path):
    index.save(tmp_path / "idx.bin")
    assert Index.open(str(tmp_path / "idx.bin")).to_bytes() == index.to_bytes()
    (tmp_path / "words.csv").write_bytes(b"word,n\nb\xe4r,1\nbar,2\nbarn,3\n")
    built = Index.build(tmp_path / "words.csv", encoding="latin1", letters=3)
    assert built.words() == ["bar", "bär"]
    with pytest.raises(FileExistsError, match="force=True"):
        index.save(tmp_path / "words.csv")


def test_errors_are_ordinary_exceptions(index, tmp_path):
    with pytest.raises(FileNotFoundError, match="none.bin"):
        Index.open(tmp_path / "none.bin")
    with pytest.raises(IsADirectoryError):
        Index.open(tmp_path)
    with pytest.raises(BadIndexError, match="damaged"):
        Index.from_bytes(index.to_bytes()[:-1])
    with pytest.raises(ValueError, match="no ranks"):
        Index.build(WORDS).ladder("hit", "cog", top=3)
    with pytest.raises(ValueError, match="not a move"):
        Index.build(WORDS, moves="swap")
    with pytest.raises(ValueError, match="two words"):
        index.batch([("hit",)])
    with pytest.raises(TypeError, match="not one string"):
        Index.build("words.txt")
    with pytest.raises(TypeError, match="not one string"):
        index.ladder("hit", "cog", avoid="dot")
    with pytest.raises(ValueError, match="allow_skipped=True"):
        Index.build(["1st", "2nd", "third"])
    with pytest.warns(UserWarning, match="skipped 2"):
        assert list(Index.build(["1st", "2nd", "third"], allow_skipped=True)) == ["third"]


@pytest.mark.parametrize("job", ["batch", "build"])
def test_long_jobs_release_the_gil(job):
    english = Index.english()
    words, pairs = english.words(), [("black", "white")] * 50_000
    work = {"batch": lambda: english.batch(pairs), "build": lambda: Index.build(words)}[job]
    events = []
    thread = threading.Thread(target=lambda: (work(), events.append("job")))
    # With so long an interval, this thread runs again only when the other lets go of the GIL.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        thread.start()
        events.append("main")
        thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert events == ["main", "job"]


def test_advice_names_keywords_that_work(tmp_path):
    (tmp_path / "words.txt").write_text("ant bee elk")
    with pytest.raises(ValueError, match="pass split=True"):
        Index.build(tmp_path / "words.txt")
    assert len(Index.build(tmp_path / "words.txt", split=True)) == 3


def test_letters_follow_a_language_or_an_alphabet(tmp_path):
    (tmp_path / "cy.txt").write_text("letter ll\nignore U+0302")
    for options in [{"language": "cy"}, {"alphabet": tmp_path / "cy.txt"}]:
        index = Index.build(["llan", "tân"], **options)
        assert index.ladder("LLAN", "tan") == ["llan", "tân"]
        assert (index.spell("llân"), index.spelling("TAN")) == (["ll", "a", "n"], "tân")


def test_an_index_may_be_a_list_or_give_one_part(index):
    assert Index.build(index).to_bytes() == index.to_bytes()
    more = Index.build(index, ["hog"], exclude=["zip"])
    assert (len(more), "hog" in more, more.rank("lot")) == (7, True, 1)
    english = Index.english()
    own = Index.build(["cat", "cot", "qat"], frequencies=english, ends=english, clues=english)
    assert (own.zipf("cat"), own.clue("cat")) == (english.zipf("cat"), english.clue("cat"))
    assert own.info()["notice"] == english.info()["notice"]


@pytest.mark.parametrize("kind", [list, set])
def test_a_filter_is_read_again_once_it_has_changed(index, kind):
    bans = kind(["dot"])
    assert [index.ladder("hit", "cog", avoid=bans) for _ in range(2)] == [SECOND, SECOND]
    bans.clear()
    assert index.ladder("hit", "cog", avoid=bans) == FIRST
    words = iter(["dot"])
    assert [index.ladder("hit", "cog", avoid=words) for _ in range(2)] == [SECOND, FIRST]
