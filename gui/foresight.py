"""While the user is idle, compiles for the optimizer, loss or degree that they may choose next."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject, QTimer, Slot

from engine.problem import Problem
from gui.session import Session

IDLE_MS = 2000


class Foresight(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._idle = QTimer(self, interval=IDLE_MS, singleShot=True)
        self._idle.timeout.connect(self._compile)
        for activity in (session.player.changed, session.view.changed, session.noticed):
            activity.connect(self._wait)

    @Slot()
    def _wait(self) -> None:
        self._session.tensorflow.cancel(self._compiled)
        self._idle.start()

    @Slot()
    def _compile(self) -> None:
        session = self._session
        if session.tensorflow_ready and session.player.problem and not session.player.playing:
            session.tensorflow.submit(self._compiled, partial(_likely_next, session.player.problem))

    def _compiled(self, _: None) -> None:
        """There is no result."""


def _likely_next(problem: Problem) -> Iterator[None]:
    from engine.training.trainer import likely_next

    yield from likely_next(problem)
