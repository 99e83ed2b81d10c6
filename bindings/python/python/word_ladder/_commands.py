"""The entry points of `ladder-query` and `ladder-index`, which the wheel installs."""

import os
import signal
import sys

from .word_ladder import _ladder_index, _ladder_query


def _start_as_a_native_program() -> None:
    # Python only notes Ctrl-C, and would act on it after the command had finished.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # If a standard stream is closed, the next file opened would take its place and get its output.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(descriptor)


def ladder_query() -> None:
    _start_as_a_native_program()
    sys.exit(_ladder_query(["ladder-query", *sys.argv[1:]]))


def ladder_index() -> None:
    _start_as_a_native_program()
    sys.exit(_ladder_index(["ladder-index", *sys.argv[1:]]))
