"""The precompiler compiles ahead, so that the user seldom waits for XLA."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject, QTimer, Slot

from engine.data.generators import GENERATORS
from engine.model.problem import Problem
from gui.state.session import Session
from gui.workers.job import Job

_SOON_MS = 30
_IDLE_MS = 2000


class Precompiler(QObject):
    """What more points will need is compiled as soon as a run is on screen. Other optimizers, losses and
    degrees take seconds, and wait until the user is idle."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._warming = Job(self, uses="tensorflow")
        self._guessing = Job(self, uses="tensorflow")
        self._soon = QTimer(self, interval=_SOON_MS, singleShot=True)
        self._soon.timeout.connect(self._warm_up)
        self._idle = QTimer(self, interval=_IDLE_MS, singleShot=True)
        self._idle.timeout.connect(self._guess)
        for activity in (session.player.changed, session.view.changed, session.tensorflow.changed):
            activity.connect(self._wait)

    @Slot()
    def _wait(self) -> None:
        self._guessing.cancel()
        self._idle.start()
        if not self._soon.isActive():
            self._soon.start()

    @Slot()
    def _warm_up(self) -> None:
        session, player = self._session, self._session.player
        problem = player.problem
        waiting = problem and not player.current  # compiling two at once would slow the wanted one
        shape = problem and (len(problem.splits), problem.shape, problem.model, problem.settings)
        if session.tensorflow.ready and not waiting:
            self._warming.submit(partial(_warm_ups, problem), key=[shape])  # which a drag does not change

    @Slot()
    def _guess(self) -> None:
        session = self._session
        if session.tensorflow.ready and session.player.problem and not session.player.playing:
            self._guessing.submit(partial(_likely_next, session.player.problem))


def _warm_ups(problem: Problem | None) -> Iterator[None]:
    """With nothing to fit yet, this compiles for the first clicks of either task."""
    from engine.training.precompile import warm_ups

    for each in [problem] if problem else [Problem(GENERATORS[name].make(9)) for name in ("line", "blobs")]:
        yield from warm_ups(each)


def _likely_next(problem: Problem) -> Iterator[None]:
    from engine.training.precompile import likely_next

    yield from likely_next(problem)
