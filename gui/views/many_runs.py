"""What the views of many runs share: they follow a drag when that is quick, and can be cancelled when not."""

import time
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QPushButton, QWidget

from engine.text.i18n import tr
from gui.state.player import Player
from gui.state.repaint_barrier import RepaintBarrier
from gui.state.view_state import SharedView
from gui.views.computed import Computed, T

_QUICK_SECONDS = 0.02  # the other views wait for work this quick, and all are painted together
_WHOLE_SECONDS, _EMPTY_SECONDS = 0.3, 1.0


def is_worth_showing(progress: float, seconds: float, empty: bool) -> bool:
    """Quick work arrives whole, so a drag does not flicker. Work with nothing to draw yet waits longer."""
    return progress == 1 or seconds > (_EMPTY_SECONDS if empty else _WHOLE_SECONDS)


class ManyRuns(Computed[T]):
    """The `bar` of controls stays beside a refusal. A subclass finds a place for the `cancel` button."""

    uses = "tensorflow"

    def __init__(
        self, player: Player, view: SharedView, barrier: RepaintBarrier, bar: QWidget, empty_state: str,
        compute: Callable[..., Any],
    ) -> None:  # fmt: skip
        super().__init__(player, empty_state, compute, player.moved, player.prepared, view.changed)
        self._view, self._barrier = view, barrier
        self._asked, self._quick = 0.0, True
        self.cancel = QPushButton(tr("Cancel"))
        self.cancel.clicked.connect(self._cancel_or_resume)
        rows: Any = self.layout()
        rows.insertWidget(0, bar)
        rows.setSpacing(0)
        for stretched in (self.body, self.hint):
            rows.setStretchFactor(stretched, 1)

    @property
    def busy(self) -> bool:
        return self._job.busy

    def show_progress(self, progress: float) -> None:
        self.cancel.setVisible(progress < 1)
        self.cancel.setText(tr("Cancel") if self.busy else tr("Start again"))

    def withdraw(self) -> None:
        self._barrier.expect(self, False)

    @Slot()
    def start_at_once(self) -> None:
        """The work begins while the other views still wait for the edit's run."""
        if self.isVisible() and self.result and self.inputs() != self._job.key:
            self._asked = time.monotonic()
            self.catch_up()
            self._barrier.expect(self, self._quick and self.busy)

    def _take(self, result: T | None) -> None:
        self._quick = time.monotonic() - self._asked < _QUICK_SECONDS
        super()._take(result)
        self._barrier.expect(self, False)

    @Slot()
    def _cancel_or_resume(self) -> None:
        """What is done stays on show. Stopping keeps the job's key, so only an edit starts it again."""
        self._job.stop() if self.busy else self._job.cancel()
        self.invalidate()
