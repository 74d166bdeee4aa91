"""`fitscope train`: from the words on the command line to an exit status."""

import io
import os
import sys
from collections.abc import Sequence

from engine.cli.exports import Pictures
from engine.cli.options import parse
from engine.cli.terminal import printable
from engine.text import Refusal, tr

DIVERGED, REFUSED, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


def train_command(argv: Sequence[str], pictures: Pictures | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal has σ and ŷ
    try:
        request = parse(argv)
        from engine.cli.job import carry_out

        text, status = carry_out(request, pictures)
        print(text, flush=True)
        return DIVERGED if status == "diverged" else 0
    except SystemExit:  # after --help
        return 0
    except Refusal as refusal:
        return _stop(str(refusal), REFUSED)
    except MemoryError:
        return _stop(tr("There is not enough memory for this many rows and terms."), REFUSED)
    except KeyboardInterrupt:
        return _stop(tr("Stopped."), INTERRUPTED)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit complains
        return PIPE_CLOSED


def _stop(message: str, status: int) -> int:
    print(printable(message), file=sys.stderr)
    return status
