"""The writing of files that the user asked for, which quitting waits for."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot

from gui.workers.job import Job, Resource


class AwaitedJob(Job):
    """Quitting finds these among the descendants of the document and of every window."""

    finished = Signal(bool)  # whether the file is written

    def __init__(
        self,
        owner: QObject,
        on_done: Callable[[Any], None],
        on_refused: Callable[[str], None],
        uses: Resource | None,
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
