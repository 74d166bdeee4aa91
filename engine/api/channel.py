"""The pipes to the Python that started this process. Messages are marshalled plain values."""

import marshal
import os
import threading
from contextlib import suppress
from typing import Any

Message = dict[str, Any]


class Channel:
    """A channel takes over standard input and output, so that no library can print into a message.

    On Windows, too, loading a library would hang while a thread waits on standard input itself.
    """

    def __init__(self) -> None:
        self._input, self._output = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        self._sending = threading.Lock()
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)

    def receive(self) -> Message:
        """The next message. Raises `EOFError` once the caller has gone."""
        return marshal.loads(self._input.read(int.from_bytes(self._input.read(8))))

    def send(self, message: Message) -> None:
        content = marshal.dumps(message)
        with self._sending, suppress(OSError):  # the caller has gone
            self._output.writelines([len(content).to_bytes(8), content])
            self._output.flush()
