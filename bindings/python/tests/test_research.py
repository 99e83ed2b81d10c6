"""The module as a researcher meets it: pandas, other processes, Ctrl-C and notebooks."""

import copy
import datetime
import errno
import importlib.metadata
import itertools
import multiprocessing
import pickle
import signal
import threading
import time
from functools import partial
from pathlib import Path

import pandas
import pytest
import scipy.sparse
import word_ladder
from word_ladder import Index

WORDS = ["hot", "dot", "dog", "lot", "log", "cog", "zip"]


def test_measures_make_a_data_frame():
    index = Index.build(WORDS, frequencies=pandas.Series({"lot": 0.9, "log": 0.1, "dot": None}))
    frame = pandas.DataFrame(index.measures(pandas.Series(["LOG", "lig", "log"])))
    assert list(frame["word"]) == ["log", "lig", "log"]
    assert list(frame["substitutions"]) == [3, 1, 3]
    assert (frame["zipf"][0], frame["commoner_neighbors"][0]) == (8, 1)
    assert index.nearest("lig", 2) == [("log", 1), ("cog", 2)]
    assert (index.frequency("lot"), index.frequency("dot"), index.zipf("log")) == (0.9, None, 8)


def test_everyday_words():
    english = Index.english()
    assert "wast" not in english.ladder("east", "west", natural=True)
    assert english.natural_hints("east", "west") == ["vast"]
    assert len(english.ladder("east", "west", zipf=3)) == 4
    assert next(english.fill(["cold", "c?r?", "*", "w???", "warm"]))[2] == "card"
    puzzles = english.puzzles(2, natural=True, steps=(4, 5), start=datetime.date(2027, 1, 4))
    assert [puzzle["date"] for puzzle in puzzles] == ["2027-01-04", "2027-01-05"]
    assert "a clue" in english.worksheet(puzzles, {puzzles[0]["ladder"][1]: "a clue"})


def test_build_takes_the_commands_options(tmp_path):
    (tmp_path / "w.txt").write_text("x y\n1 hot\n2 dot\n3 lot\n4 zip\n")
    (tmp_path / "f.txt").write_text("5 dot\n9 lot\n")
    options = {"delimiter": "space", "column": 2, "header": True}
    index = Index.build(
        tmp_path / "w.txt",
        frequencies=str(tmp_path / "f.txt::2,1"),
        exclude=["zip"],
        ends=["hot"],
        **options,
    )
    assert (list(index), index.rank("lot"), index.info()["ends"]) == (["dot", "hot", "lot"], 1, 1)
    with pytest.warns(UserWarning, match="can't"):
        Index.build(["can't", *WORDS[:4]])


def test_mistakes_say_what_to_pass(tmp_path):
    index = Index.build(WORDS)
    with pytest.raises(TypeError, match="pathlib.Path"):
        Index.build("words.txt")
    with pytest.raises(TypeError, match="zip"):
        index.batch(pandas.DataFrame({"from": ["hit"], "to": ["cog"]}))
    for options in [{"top": -1}, {"steps": (1, -2)}, {"seed": 2**64}]:
        with pytest.raises(ValueError, match="out of range") as raised:
            index.puzzles(**options)
    assert isinstance(pickle.loads(pickle.dumps(raised.value)), ValueError)
    with pytest.raises(OSError) as raised:
        Index.open(tmp_path / "none.bin")
    assert (raised.value.errno, raised.value.filename) == (errno.ENOENT, str(tmp_path / "none.bin"))


def test_graphs_keep_isolated_words():
    index = Index.build(WORDS)
    graph = index.to_networkx()
    matrix = scipy.sparse.csr_array(index.to_csr(), shape=(len(index), len(index)))
    assert (list(graph), len(graph.edges)) == (sorted(WORDS), 8)
    assert matrix.toarray().tolist() == [[graph.has_edge(a, b) for b in index] for a in index]


def work_in_a_child(index):
    index.verify()
    return Index.build(index).ladder("hit", "cog"), index.measures(["hit"])[0]["density"]


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_an_index_goes_to_another_process_which_can_build(method):
    index = Index.build(WORDS)
    assert copy.deepcopy(index).words() == copy.copy(index).words() == index.words()
    with multiprocessing.get_context(method).Pool(1) as pool:
        answer = pool.apply_async(work_in_a_child, [index]).get(timeout=120)
    assert answer == (["hit", "hot", "dot", "dog", "cog"], 1)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("delay", [0.002, 0.01, 0.03])
def test_a_child_can_measure_though_its_parent_was_in_its_first_call(delay):
    index = Index.english()
    first_call = threading.Thread(target=index.measures, args=[["cat"]])
    first_call.start()
    time.sleep(delay)
    child = multiprocessing.get_context("fork").Process(target=index.measures, args=[["dog"]])
    child.start()
    child.join(timeout=120)
    child.kill()
    first_call.join()
    assert child.exitcode == 0


def test_a_shortage_of_puzzles_names_the_demand():
    with pytest.warns(UserWarning, match="natural=False"):
        assert Index.english().puzzles(letters=2, steps=6) == []
    assert len(Index.english().puzzles(letters=2, steps=6, natural=False)) == 1


@pytest.mark.parametrize("job", ["batch", "build", "stats", "puzzles", "measures"])
def test_a_signal_stops_a_long_job(job):
    words = list(map("".join, itertools.product("abcdefgh", repeat=5)))
    index, pairs = Index.build(words, table_budget=0), [("aaaaa", "hhhhh")] * 20_000
    work = {
        "batch": partial(index.batch, pairs),
        "build": partial(Index.build, words, table_budget=1000),
        "stats": index.stats,
        "puzzles": partial(index.puzzles, 10**5),
        "measures": partial(index.measures, ["x" * 900] * 1000),
    }[job]
    # No bytecode runs between the job and this list, so a job that ignored the signal would fill it.
    results = []
    handler = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.1)
            results.extend(itertools.starmap(work, [()]))
    finally:
        signal.signal(signal.SIGALRM, handler)
    assert results == []


def test_a_notebook_shows_ladders():
    index = Index.build(WORDS)
    assert "2 ladders from hit to cog:\n  hit hot dot dog cog\n" in repr(
        index.ladders("hit", "cog")
    )
    assert "not connected" in repr(index.ladders("hit", "zip"))


def test_the_package_has_its_version_and_its_types():
    assert word_ladder.__version__ == importlib.metadata.version("word-ladder")
    folder = Path(word_ladder.__file__).parent
    assert (folder / "py.typed").exists() and (folder / "word_ladder.pyi").exists()


def test_the_types_of_results_can_be_imported():
    index = Index.build(WORDS)
    for kind, result in [
        (word_ladder.Measures, index.measures(["hit"])[0]),
        (word_ladder.Info, index.info()),
        (word_ladder.Stats, index.stats()),
        (word_ladder.Puzzle, index.puzzles(steps=2)[0]),
        (word_ladder.Verdict, index.check(["hot", "dot"])),
    ]:
        assert kind.__required_keys__ == set(result)


def test_a_budget_may_be_a_fraction():
    assert Index.build(WORDS, table_budget=0.5).info()["table_bytes"] > 0
    assert Index.build(WORDS, table_budget=0.000001).info()["table_bytes"] == 0
    for budget in [-1, float("nan")]:
        with pytest.raises(ValueError, match="out of range"):
            Index.build(WORDS, table_budget=budget)


def test_closeness_and_the_matrix_of_steps():
    index = Index.build(["cat", "cot", "dot", "zip"])
    assert index.closeness(["cat", "cot", "zip", "nope"]) == [2 / 3, 1.0, None, None]
    steps = index.distance_matrix(["cat", "dot", "zip"]).tolist()
    assert [row[:2] for row in steps[:2]] == [[0, 2], [2, 0]]
    assert str(steps[2]) == "[nan, nan, 0.0]"


def test_a_doubt_about_columns_carries_the_candidates(tmp_path):
    (tmp_path / "w.csv").write_text("cat,chat\ndog,chien\n")
    with pytest.raises(ValueError, match="more than one column") as raised:
        Index.build(tmp_path / "w.csv")
    assert raised.value.code == "which_column"
    assert [it["examples"] for it in raised.value.candidates] == [["cat", "dog"], ["chat", "chien"]]
