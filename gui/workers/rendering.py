"""Runs the offscreen renderer's steps in the window."""

from collections.abc import Callable, Generator
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from engine.text.i18n import Refusal


class Rendering(QObject):
    """Widgets paint only on the GUI thread, so one step is taken there in each turn of the event loop."""

    progressed = Signal(float)
    refused = Signal(object)
    failed = Signal()  # any other error, which is then raised

    def __init__(self, owner: QObject, on_done: Callable[[Any], object]) -> None:
        super().__init__(owner)
        self._on_done = on_done
        self._steps: Generator[float, None, Any] | None = None
        self._clock = QTimer(self, interval=2)
        self._clock.timeout.connect(self._step)

    def start(self, steps: Generator[float, None, Any]) -> None:
        self.cancel()
        self._steps = steps
        self._clock.start()

    @Slot()
    def cancel(self) -> None:
        self._clock.stop()
        if self._steps:
            self._steps.close()

    @Slot()
    def _step(self) -> None:
        assert self._steps
        self._clock.stop()
        try:
            share = next(self._steps)
        except StopIteration as end:
            self._on_done(end.value)
        except Refusal as refusal:
            self.refused.emit(str(refusal))
        except Exception:
            self.failed.emit()
            raise
        else:
            self._clock.start()
            self.progressed.emit(share)
