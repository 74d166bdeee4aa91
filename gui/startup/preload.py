"""Importing a view is half the time of opening it, so one is imported whenever the user is idle."""

from PySide6.QtCore import QObject, QTimer, Slot

from gui.state.notices import Notices
from gui.state.player import Player
from gui.state.tensorflow_loader import TensorFlowLoader
from gui.views.registry import VIEWS, view_class

_IDLE_MS = 250


class Preloader(QObject):
    def __init__(self, player: Player, notices: Notices, tensorflow: TensorFlowLoader) -> None:
        super().__init__()
        self._tensorflow, self._waiting = tensorflow, list(VIEWS)
        self._idle = QTimer(self, interval=_IDLE_MS, singleShot=True)
        self._idle.timeout.connect(self._import_next)
        for activity in (notices.changed, tensorflow.changed, player.changed):
            activity.connect(self._wait)

    @Slot()
    def _wait(self) -> None:
        if self._waiting and self._tensorflow.ready:
            self._idle.start()

    @Slot()
    def _import_next(self) -> None:
        view_class(self._waiting.pop())
        self._wait()
