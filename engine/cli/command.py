"""What every command shares: printing its result, and turning a failure into an exit status."""

import argparse
import io
import os
import sys
from collections.abc import Callable
from typing import NoReturn

from engine.text.i18n import Refusal, tr
from engine.text.tables import printable

REFUSED, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(tr("{mistake}. See {command} --help.", mistake=message, command=self.prog))


def run_command(work: Callable[[], tuple[str, int]]) -> int:
    """`work` gives the text to print and the exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives files and pipes a code page with no minus sign. Not every terminal has σ and ŷ.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        text, status = work()
        _print(text)
        return status
    except SystemExit as leaving:  # after --help, or when terminated
        return int(leaving.code or 0)
    except Refusal as refusal:
        return _stop(str(refusal), REFUSED)
    except MemoryError:
        return _stop(tr("There is not enough memory for this many rows and terms."), REFUSED)
    except KeyboardInterrupt:
        return _stop(tr("Stopped."), INTERRUPTED)
    except BrokenPipeError:
        return PIPE_CLOSED


def _print(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit complains
        if isinstance(error, BrokenPipeError):
            raise
        raise Refusal(tr("The report was not written: {cause}.", cause=error.strerror)) from None


def _stop(message: str, status: int) -> int:
    print(printable(message), file=sys.stderr)
    return status
