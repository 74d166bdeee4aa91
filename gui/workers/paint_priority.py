"""Drawing goes first. Each call into Qt lets go of the interpreter, and beside a busy worker the GUI
thread then has to win it back hundreds of times in one frame."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_clear = threading.Event()
_clear.set()


@contextmanager
def drawing() -> Iterator[None]:
    """The GUI thread draws inside this block."""
    outermost = _clear.is_set()
    _clear.clear()
    try:
        yield
    finally:
        if outermost:
            _clear.set()


def give_way() -> None:
    """A worker calls this between short pieces of work."""
    _clear.wait(0.05)
