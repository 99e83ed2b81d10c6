"""The commands that the wheel installs behave as the native ones in LADDER_COMMANDS do."""

import os
import signal
import subprocess
import sysconfig
from pathlib import Path
from subprocess import PIPE

import pytest
import word_ladder

WHEEL = Path(sysconfig.get_path("scripts"))
NATIVE = Path(os.environ["LADDER_COMMANDS"])
both = pytest.mark.parametrize("folder", [WHEEL, NATIVE], ids=["wheel", "native"])


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["ladder-query", "cold", "warm"], 0),
        (["ladder-query", "cold", "qqqq", "--json"], 1),
        (["ladder-query", "--batch", "-"], 0),
        (["ladder-query", "--help"], 0),
        (["ladder-query", "--no-such-flag"], 2),
        (["ladder-query", b"caf\xe9", "warm"], 2),
        (["ladder-index", "puzzles", "--natural", "--number", "3"], 0),
        (["ladder-index", "--completions", "bash"], 0),
        (["ladder-index", "verify", "missing.bin"], 2),
    ],
)
def test_the_output_and_the_exit_code_are_the_same(arguments, code):
    def run(folder):
        command = [folder / arguments[0], *arguments[1:]]
        done = subprocess.run(command, input=b"head tail\n", capture_output=True, check=False)
        return done.returncode, done.stdout, done.stderr

    assert run(WHEEL) == run(NATIVE)
    assert run(WHEEL)[0] == code


@both
def test_the_version_is_the_package_s(folder):
    printed = subprocess.check_output([folder / "ladder-query", "--version"], text=True)
    assert printed == f"ladder-query {word_ladder.__version__}\n"


@both
def test_ctrl_c_ends_a_command_at_once_and_in_silence(folder):
    command = [folder / "ladder-query", "--batch", "-"]
    with subprocess.Popen(
        command,
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        bufsize=0,
        # A shell's background job would pass on its own indifference to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as process:
        process.stdin.write(b"cold cord\n")
        assert process.stdout.readline() == b"cold cord\n"
        process.send_signal(signal.SIGINT)
        assert (process.wait(timeout=60), process.stderr.read()) == (-signal.SIGINT, b"")


@both
def test_a_closed_pipe_is_no_error(folder):
    with subprocess.Popen([folder / "ladder-index", "export"], stdout=PIPE, stderr=PIPE) as process:
        assert process.stdout.readline() == b"a\n"
        process.stdout.close()
        assert (process.wait(timeout=60), process.stderr.read()) == (0, b"")


@both
def test_a_build_needs_no_standard_streams(folder, tmp_path):
    (tmp_path / "words.txt").write_text("hot\ndot\nx1\n")
    script = '"$0" build words.txt <&- >&- 2>&-'
    subprocess.run(["sh", "-c", script, folder / "ladder-index"], cwd=tmp_path, check=True)
    assert list(word_ladder.Index.open(tmp_path / "idx.bin").words()) == ["dot", "hot"]
