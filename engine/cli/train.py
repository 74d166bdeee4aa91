"""`fitscope train`: from the words on the command line to an exit status."""

import io
import os
import sys
from collections.abc import Sequence

from engine.cli.exports import PictureWriter
from engine.cli.options import parse
from engine.text.i18n import Refusal, tr
from engine.text.tables import printable

DIVERGED, REFUSED, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


def train_command(argv: Sequence[str], pictures: PictureWriter | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives files and pipes a code page with no minus sign. Not every terminal has σ and ŷ.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        request = parse(argv)
        from engine.cli.job import run_request

        text, status = run_request(request, pictures)
        _print(text)
        return DIVERGED if status == "diverged" else 0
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
