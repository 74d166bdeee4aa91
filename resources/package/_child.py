"""The child processes. Messages are marshalled plain values on their pipes; engine/api is the other side."""

import marshal
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

Message = dict[str, Any]

_POLL_SECONDS = 0.1  # on Windows, Ctrl+C does not end a wait
# OpenCV and IPython set these for a Qt of their own.
_FOREIGN = ("QT_QPA_PLATFORM_PLUGIN_PATH", "QT_PLUGIN_PATH", "QT_API", "PYQTGRAPH_QT_LIB")


class Refusal(ValueError):
    """The data, the formula or a setting cannot be used. The text says why."""

    __module__ = "fitscope"


class _Child:
    """A thread reads the child's messages, so that neither Ctrl+C nor a busy caller can cut one short."""

    def __init__(self, option: str) -> None:
        self.latest: Message = {}
        self.ended = False
        self._updated = threading.Condition()
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            [sys.executable, Path(__file__).with_name("main.py"), option],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            pipesize=2**20,
            env={name: value for name, value in os.environ.items() if name not in _FOREIGN},
            # Out of reach of a Ctrl+C that is meant for the caller.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self.log_tail = ""
        threading.Thread(target=self._listen, name="fitscope", daemon=True).start()

    def send(self, message: Message) -> None:
        assert self._process.stdin
        content = marshal.dumps(message)
        try:
            self._process.stdin.writelines([len(content).to_bytes(8), content])
            self._process.stdin.flush()
        except OSError:
            pass  # it has ended, which waiting reports
        except BaseException:
            self._process.kill()  # it has half a message
            self.wait(lambda: False)
            raise

    def wait(self, until: Callable[[], bool]) -> None:
        """The wait also ends with the child."""
        with self._updated:
            while not (self.ended or until()):
                self._updated.wait(_POLL_SECONDS)

    def reply(self, is_wanted: Callable[[Message], bool]) -> Message:
        self.wait(lambda: is_wanted(self.latest))
        if not is_wanted(reply := self.latest):
            raise RuntimeError(
                f"Fitscope's process ended with status {self._process.returncode}.{self.log_tail}"
            )
        if "refusal" in reply:
            raise Refusal(reply["refusal"])
        if "fault" in reply:
            raise RuntimeError(f"Fitscope failed.\n\n{reply['fault']}")
        return reply

    def _listen(self) -> None:
        output = self._process.stdout
        assert output
        with suppress(OSError), self._log, self._process:
            with suppress(EOFError):
                while not self.latest.get("is_last"):
                    message = marshal.loads(output.read(int.from_bytes(output.read(8))))
                    with self._updated:
                        self.latest = message
                        self._updated.notify_all()
            self._process.wait()
            self._log.seek(0)
            self.log_tail = ("\n\n" + self._log.read()[-2000:].decode(errors="replace")).rstrip()
        with self._updated:
            self.ended = True
            self._updated.notify_all()


class Window(_Child):
    """A window's process, whose latest message is what it holds. It outlives the caller, to lose no work."""

    def __init__(self, call: Message) -> None:
        super().__init__("--python-window")
        self.send(call)
        self.reply(bool)


class Worker:
    """One warm process trains and predicts. It is started anew if it has died."""

    def __init__(self) -> None:
        self._child: _Child | None = None
        self._held: object = None  # the experiment that the child has, and need not be sent again
        self._lock, self._ids = threading.RLock(), count()

    def start(self) -> _Child:
        with self._lock:
            if not self._child or self._child.ended:
                self._child, self._held = _Child("--python-worker"), None
            return self._child

    def ask(self, action: str, experiment: object = None, **values: Any) -> Message:
        with self._lock:
            child, number = self.start(), next(self._ids)
            held, self._held = self._held, None
            child.send(
                {
                    "id": number,
                    "action": action,
                    "experiment": None if experiment is held else experiment,
                    **values,
                }
            )
            try:
                reply = child.reply(lambda message: message.get("id") == number)
            except KeyboardInterrupt:
                child.send({"id": None, "action": "interrupt"})
                raise
            self._held = reply.get("experiment", experiment)
            return reply


def worker() -> Worker:
    """A forked process gets a worker of its own."""
    return _worker_of(os.getpid())


@cache
def _worker_of(process: int) -> Worker:
    return Worker()
