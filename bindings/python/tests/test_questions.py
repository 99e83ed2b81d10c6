"""Every front end gives the same answers, and the same refusals, to questions.jsonl.

The environment is as in test_agreement.py. LADDER_C_LIBRARY is the C library's shared object.
"""

import ctypes
import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from word_ladder import Index

LINES = (Path(__file__).parent / "questions.jsonl").read_text().splitlines()
REFUSED = "refused"
# No method has a way to ask these.
ONLY_AS_REQUESTS = [
    '{"from":"cold","to":"warm","count":true,"dot":true}',
    '{"from":"cold","to":"warm","limit":2}',
    '{"from":"cold","to":"warm","neighbors":"cold"}',
    '{"spell":"cold","colour":true}',
]
FILTER = ["avoid", "top", "zipf", "prefer_common", "made_of", "clued"]


def run(name, *arguments, text=None):
    program = Path(os.environ["LADDER_COMMANDS"]) / name
    return subprocess.run(
        [program, *arguments], check=False, input=text, capture_output=True, encoding="utf-8"
    )


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    path = tmp_path_factory.mktemp("questions") / "idx.bin"
    Index.english().save(path)
    return path


@pytest.fixture(scope="module")
def replies(path):
    lines = run("ladder-query", path, "--requests=-", text="\n".join(LINES)).stdout.splitlines()
    replies = [json.loads(line) for line in lines]
    assert sum("error" in reply for reply in replies) == 13
    return [{**reply, "line": 1} if "error" in reply else reply for reply in replies]


def as_flags(options):
    for key, value in options.items():
        flag = "--" + key.replace("_", "-")
        if key not in ("from", "to") or "from" not in options:
            text = ",".join(value) if isinstance(value, list) else value
            yield flag if value is True else f"{flag}={text}"
        else:
            yield value


def by_command(path, request):
    text, gathered = None, next((k for k in ("puzzles", "measures", "nearest") if k in request), "")
    if "info" in request:
        arguments = ["ladder-index", "info", path]
    elif "puzzles" in request:
        arguments = ["ladder-index", "puzzles", path, *as_flags(request["puzzles"])]
    elif "measures" in request:
        arguments, text = ["ladder-query", path, "--measures=-"], "\n".join(request["measures"])
    else:
        arguments = ["ladder-query", path, *as_flags(request)]
    done = run(*arguments, "--json", text=text)
    objects = [json.loads(line) for line in done.stdout.splitlines()]
    return REFUSED if done.returncode == 2 else {gathered: objects} if gathered else objects[0]


def by_keywords(index, request):
    """The field of the reply that one of Python's own methods gives, and that method's result.

    It is None if no method can ask that question.
    """
    options = {key: request[key] for key in FILTER if key in request}
    ends = request.get("from"), request.get("to")
    match sorted(set(request) - set(options) - {"from", "to"}):
        case [] | ["natural"]:
            return "ladder", index.ladder(*ends, natural="natural" in request, **options) or []
        case ["rungs"]:
            return "ladder", index.ladder(*ends, rungs=request["rungs"], **options)
        case ["hint", "natural"]:
            return "hints", index.natural_hints(*ends, **options)
        case ["count"]:
            return "count", str(index.ladders(*ends, **options).count)
        case ["hint"]:
            return "hints", index.ladders(*ends, **options).hints
        case ["dot"]:
            return "dot", index.ladders(*ends, **options).to_dot()
        case ["all", "limit"]:
            return "ladders", list(index.ladders(*ends, **options))[: request["limit"]]
        case ["distances"]:
            lengths = index.distances(request["distances"], **options)
            return "distances", [{"word": word, "length": n} for word, n in lengths.items()]
        case ["limit", "nearest"] | ["nearest"]:
            nearest = index.nearest(request["nearest"], request.get("limit", 20), **options)
            return "nearest", [{"word": word, "distance": n} for word, n in nearest]
        case ["info"]:
            return None, index.info()
        case ["check"] | ["check", "hint"]:
            return None, index.check(request["check"], *ends, hint="hint" in request, **options)
        case ["all", "fill", "limit"]:
            return "ladders", list(index.fill(request["fill"], **options))[: request["limit"]]
        case [("neighbors" | "near_matches" | "measures") as name] if ends[0] is None:
            return name, getattr(index, name)(request[name], **options)
        case ["spell"]:
            return "letters", index.spell(request["spell"])
        case ["puzzles"]:
            puzzles = dict(request["puzzles"])
            if "steps" in puzzles:
                puzzles["steps"] = tuple(map(int, puzzles["steps"].split("-")))
            return "puzzles", index.puzzles(**puzzles)
    return None


def has_same_cause(message, engines):
    """A binding may word a refusal itself, but it then names something that the engine names."""
    names = set(re.findall(r"[a-z_]{3,}|-?\d+", message.lower())) - {
        "the",
        "and",
        "not",
        "got",
        "must",
    }
    return bool(names & set(re.findall(r"[a-z_]{3,}|-?\d+", engines.lower())))


def test_the_commands_agree(path, replies):
    for line, reply in zip(LINES, replies, strict=True):
        assert by_command(path, json.loads(line)) == (REFUSED if "error" in reply else reply), line


def test_python_agrees(path, replies):
    index = Index.open(path)
    for line, reply in zip(LINES, replies, strict=True):
        if line in ONLY_AS_REQUESTS:
            assert "error" in reply and by_keywords(index, json.loads(line)) is None, line
        elif "error" in reply:
            with pytest.raises((ValueError, TypeError)) as raised:
                by_keywords(index, json.loads(line))
            is_wrong_type = raised.type is TypeError and "invalid type" in reply["error"]
            assert is_wrong_type or has_same_cause(str(raised.value), reply["error"]), raised.value
        else:
            field, result = by_keywords(index, json.loads(line))
            assert result == (reply[field] if field else reply), line


def test_javascript_agrees(path, replies):
    script = Path(os.environ["LADDER_ANSWERS_JS"]).with_name("questions.js")
    left_out = [*ONLY_AS_REQUESTS, '{"nearest":"cold","top":5}', '{"check":["cold"],"hint":true}']
    asked = {
        line: reply for line, reply in zip(LINES, replies, strict=True) if line not in left_out
    }
    done = subprocess.run(
        ["node", script, path], input="\n".join(asked), capture_output=True, text=True, check=True
    )
    for (line, reply), (field, result) in zip(asked.items(), json.loads(done.stdout), strict=True):
        if "error" in reply:
            assert field == "error" and has_same_cause(result, reply["error"]), (line, result)
        else:
            assert result == (reply[field] if field else reply), line


def test_c_agrees(path, replies):
    library = ctypes.CDLL(os.environ["LADDER_C_LIBRARY"])
    library.ladder_open.restype = library.ladder_request.restype = ctypes.c_void_p
    index = ctypes.c_void_p(library.ladder_open(bytes(path), None))
    for line, reply in zip(LINES, replies, strict=True):
        answer = ctypes.c_void_p(library.ladder_request(index, line.encode()))
        assert json.loads(ctypes.string_at(answer)) == reply, line
        library.ladder_free(answer)
    library.ladder_close(index)
