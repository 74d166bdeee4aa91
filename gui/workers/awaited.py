"""The writing of files that the user asked for, which quitting waits for."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot

from gui.workers.job import Job, Resource


class Awaited(QObject):
    """A child of the document that is writing a file which the user asked for."""

    finished = Signal(bool)  # whether the file is written
    busy = True


class AwaitedJob(Job):
    """A job in any window that writes a file which the user asked for."""

    finished = Signal(bool)

    def __init__(
        self,
        owner: QObject,
        on_done: Callable[[Any], None],
        on_refused: Callable[[str], None],
        uses: Resource,
    ) -> None:
        super().__init__(owner, on_done, on_refused, uses)
        self.done.connect(self._succeed)
        self.refused.connect(self._fail)
        self.failed.connect(self._fail)

    @Slot()
    def _succeed(self) -> None:
        self.finished.emit(True)

    @Slot()
    def _fail(self) -> None:
        self.finished.emit(False)
