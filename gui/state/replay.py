"""Work on a run that has to be gone through again, for the updates that its history does not hold."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject

from engine.run.frame import Frame
from gui.workers.job import Job

if TYPE_CHECKING:
    from engine.training.replay import Replayer

Work = Callable[["Replayer", Frame], Any]


class ReplayJob(Job):
    """The job keeps its replayer from frame to frame. It delivers None while that is catching up."""

    def __init__(self, owner: QObject, on_done: Callable[[Any], object]) -> None:
        super().__init__(owner, on_done, uses="tensorflow")
        self._kept: list[Replayer] = []  # the work fills it, and must not refer to a Qt object

    @property
    def reached(self) -> int:
        """The replayer has been through the run up to this epoch."""
        return self._kept[0].reached if self._kept else 0

    def replay(self, frame: Frame, work: Work, key: object) -> None:
        self.submit(partial(_replay, self._kept, frame, work), key)

    def forget(self) -> None:
        self.cancel()
        self._kept = []


def _replay(kept: "list[Replayer]", frame: Frame, work: Work) -> Iterator[Any]:
    from engine.training.runtime import load

    load()
    from engine.training.replay import Replayer

    if not kept or kept[0].problem is not frame.problem:
        kept[:] = [Replayer(frame)]
    replayer = kept[0]
    yield from replayer.catch_up(frame)
    yield work(replayer, frame)
