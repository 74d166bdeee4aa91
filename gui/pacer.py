"""Makes an edit and the run that follows from it reach the screen in one repaint."""

import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from gui.document import Document
from gui.findings import Findings
from gui.player import Player

_HOLD_MS = 14


class Pacer(QObject):
    """Views wait a moment after an edit. Painting meanwhile would be wasted, and would take the
    interpreter from the workers. Where runs take longer than that moment, views do not wait."""

    released = Signal()

    def __init__(self, document: Document, player: Player, findings: Findings) -> None:
        super().__init__()
        self._player, self._findings = player, findings
        self._edited: float | None = None  # when the edit was made whose run is awaited
        self._quick = True
        self._timer = QTimer(self, interval=_HOLD_MS, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.released)
        document.changed.connect(self._hold)
        player.changed.connect(self._check)
        findings.solved.connect(self._check)

    @property
    def holding(self) -> bool:
        return self._timer.isActive()

    @Slot()
    def _hold(self) -> None:
        if self._player.frame and not self._player.current and self._edited is None:
            self._edited = time.monotonic()
            if self._quick:
                self._timer.start()

    @Slot()
    def _check(self) -> None:
        player, solution = self._player, self._findings.solution
        solved = player.problem is None or (solution and solution[0] is player.problem)
        if self._edited is not None and player.current and solved:
            self._quick, self._edited = time.monotonic() - self._edited < 3 * _HOLD_MS / 1000, None
            self._timer.stop()
            self.released.emit()
