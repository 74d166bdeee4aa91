"""The repaint barrier makes an edit and the run that follows from it reach the screen in one repaint.

The repaint itself is each view's `refresh`, which gui/widgets/reactive.py calls.
"""

import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from gui.state.analysis import Analysis
from gui.state.document import Document
from gui.state.player import Player

_HOLD_MS = 22
# Views that do not wait slow the workers down. If `_HOLD_MS` were the limit, one slow edit would keep the
# rest of a drag slow, and painted twice.
_QUICK_SECONDS = 2 * _HOLD_MS / 1000


class ViewGate(QObject):
    """Every reactive view waits at the one gate, so that none has to be given a barrier."""

    opened = Signal()
    closed = False

    @Slot()
    def open(self) -> None:
        self.closed = False
        self.opened.emit()


GATE = ViewGate()


class RepaintBarrier(QObject):
    """After an edit, views wait for the next run and optimum. Painting meanwhile would be wasted, and
    would take the interpreter from the workers. Where those take longer than a moment, views do not wait."""

    def __init__(self, document: Document, player: Player, analysis: Analysis) -> None:
        super().__init__()
        self._player, self._analysis = player, analysis
        self._edited: float | None = None  # when the wait began
        self._before: tuple[object, object] = None, None  # the problem on show, and the solution, then
        self._quick = True
        self._expected: set[int] = set()
        self._timer = QTimer(self, interval=_HOLD_MS, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(GATE.open)
        self.destroyed.connect(GATE.open)
        document.changed.connect(self._hold)
        player.changed.connect(self._check)
        analysis.solved.connect(self._check)

    @property
    def holding(self) -> bool:
        return GATE.closed

    def expect(self, view: QObject, expected: bool) -> None:
        """Whether a view has a quick job of its own under way, which is worth waiting for too."""
        (self._expected.add if expected else self._expected.discard)(id(view))
        self._check()

    @Slot()
    def _hold(self) -> None:
        frame = self._player.frame
        if frame and not (self._player.current or self._player.deferred) and self._edited is None:
            self._edited, self._before = time.monotonic(), (frame.problem, self._analysis.solution)
            self._expected.clear()
            if self._quick:
                GATE.closed = True
                self._timer.start()

    @Slot()
    def _check(self) -> None:
        frame, (problem, solution) = self._player.frame, self._before
        arrived = frame is None or (frame.problem is not problem and self._analysis.solution is not solution)
        if self._edited is not None and arrived and not self._expected:
            self._quick = time.monotonic() - self._edited < _QUICK_SECONDS
            self._edited, self._before = None, (None, None)
            self._timer.stop()
            GATE.open()
