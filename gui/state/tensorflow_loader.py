"""TensorFlow is loaded in the background, after the window is on screen."""

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QImage

from gui.state.player import Player
from gui.workers.job import Job
from gui.workers.training import TrainingThread


class TensorFlowLoader(QObject):
    changed = Signal()  # `ready` or `fault`

    def __init__(self, player: Player, training: TrainingThread) -> None:
        super().__init__()
        self.ready = False
        self.fault = ""
        self._player, self._training = player, training
        self._job = Job(self, self._loaded, self._refused, uses="tensorflow")

    @Slot()
    def load(self) -> None:
        # A thread cannot start while a library is being linked, so these start first.
        self._training.wake()
        _start_painting_threads()
        self._job.submit(_load)

    def _loaded(self, _: None) -> None:
        self.ready = True
        self._training.tensorflow_loaded()
        self.changed.emit()

    def _refused(self, fault: str) -> None:
        self.fault = fault
        self._player.disable(fault)
        self.changed.emit()


def _start_painting_threads() -> None:
    """Qt starts them for the first large image that it paints or converts."""
    QImage(1024, 1024, QImage.Format.Format_RGB888).convertToFormat(QImage.Format.Format_RGB16)


def _load() -> None:
    # What the first clicks need comes first: nothing else can be linked while TensorFlow is.
    import contourpy  # noqa: F401
    import numpy.random  # noqa: F401

    import engine.analysis.diagnoses
    import engine.data.saved
    from engine.training.runtime import load

    load()
    import engine.training.trainer  # noqa: F401
