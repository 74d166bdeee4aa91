"""The precompiler compiles ahead, so that the user seldom waits for XLA."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject, QTimer, Slot

from engine.data.generators import GENERATORS
from engine.model.problem import Problem
from gui.state.player import Player
from gui.state.tensorflow_loader import TensorFlowLoader
from gui.state.view_state import SharedView
from gui.workers.job import Job

_SOON_MS = 30
_IDLE_MS = 2000


class Precompiler(QObject):
    """What more points will need is compiled as soon as a run is on screen. Other optimizers, losses and
    degrees take seconds, and wait until the user is idle."""

    def __init__(self, player: Player, view: SharedView, tensorflow: TensorFlowLoader) -> None:
        super().__init__()
        self._player, self._tensorflow = player, tensorflow
        self._warming = Job(self, uses="tensorflow")
        self._speculating = Job(self, uses="tensorflow")
        self._soon = QTimer(self, interval=_SOON_MS, singleShot=True)
        self._soon.timeout.connect(self._warm_up)
        self._idle = QTimer(self, interval=_IDLE_MS, singleShot=True)
        self._idle.timeout.connect(self._speculate)
        for activity in (player.changed, view.changed, tensorflow.changed):
            activity.connect(self._wait)

    @Slot()
    def _wait(self) -> None:
        self._speculating.cancel()
        self._idle.start()
        if not self._soon.isActive():
            self._soon.start()

    @Slot()
    def _warm_up(self) -> None:
        player = self._player
        problem = player.problem
        waiting = problem and not player.current  # compiling two at once would slow the wanted one
        shape = problem and (len(problem.splits), problem.shape, problem.family.model, problem.settings)
        if self._tensorflow.ready and not waiting:
            self._warming.submit(partial(_warm_ups, problem), key=[shape])  # which a drag does not change

    @Slot()
    def _speculate(self) -> None:
        if self._tensorflow.ready and self._player.problem and not self._player.playing:
            self._speculating.submit(partial(_likely_next, self._player.problem))


def _warm_ups(problem: Problem | None) -> Iterator[None]:
    """With nothing to fit yet, this compiles for the first clicks of either task."""
    from engine.training.precompile import warm_ups

    for each in [problem] if problem else [Problem(GENERATORS[name].make(9)) for name in ("line", "blobs")]:
        yield from warm_ups(each)


def _likely_next(problem: Problem) -> Iterator[None]:
    from engine.training.precompile import likely_next

    yield from likely_next(problem)
