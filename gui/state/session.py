"""Everything behind one window: the document, the playhead, the shared state and the threads."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QDeadlineTimer, QObject, Signal, Slot

from engine.text.i18n import Refusal, tr
from gui.state.analysis import Analysis
from gui.state.document import Document
from gui.state.player import Player
from gui.state.repaint_barrier import RepaintBarrier
from gui.state.view_state import OverlayFit, Overlays, Shared, ToolState, ViewState
from gui.workers.job_queue import JobQueue
from gui.workers.training import TrainingThread


@dataclass(frozen=True)
class Notice:
    """One sentence for the message line, with at most one button."""

    text: str
    warning: bool = False
    button: str = ""
    act: Callable[[], None] | None = None


class Session(QObject):
    """Outlives its widgets, which are built anew when the language or the look changes."""

    noticed = Signal()  # another `notice`, or `tensorflow_ready` or `tensorflow_fault` changed

    def __init__(self) -> None:
        super().__init__()
        self.document = Document()
        self.view, self.tool_state, self.overlays = (
            Shared(ViewState()),
            Shared(ToolState()),
            Shared(Overlays()),
        )
        self.training = TrainingThread()
        self.analysis_queue = JobQueue("analysis")  # the optimum and the diagnoses
        self.drawing = JobQueue("drawing")  # NumPy work for what is on show
        self.tensorflow = JobQueue("tensorflow")  # loads it first; then other runs, and compiling ahead
        self.exploring = JobQueue("exploring")  # refits, whose single steps can take seconds
        self.files = JobQueue("files")
        self.recovery = JobQueue("recovery")  # autosave, which must not wait behind a long read
        self.lanes = (
            self.analysis_queue,
            self.drawing,
            self.tensorflow,
            self.exploring,
            self.files,
            self.recovery,
        )
        self.player = Player(self.document, self.training)
        self.analysis = Analysis(self.player, self.analysis_queue)
        self.repaint_barrier = RepaintBarrier(self.document, self.player, self.analysis)
        self.notice: Notice | None = None
        self.tensorflow_ready = False
        self.tensorflow_fault = ""
        for lane in self.lanes:
            lane.refused.connect(self.warn)
        self.document.replaced.connect(self._reset_views)
        self.document.changed.connect(self._drop_notice)

    @property
    def idle(self) -> bool:
        """Whether every view has what it asked for."""
        untouched = (
            not (self.player.frame or len(self.document.experiment.data)) and self.player.progress == 1
        )
        return (
            (self.player.current or untouched)
            and not self.repaint_barrier.holding
            and self.analysis.idle
            and all(lane.idle for lane in self.lanes)
        )

    def load_tensorflow(self) -> None:
        for thread in (self.training, *self.lanes):
            thread.wake()  # a thread cannot start while a library is being linked
        self.tensorflow.submit(self._take_tensorflow, _load_tensorflow, self._lack_tensorflow)

    def close(self, patience_ms: int = -1) -> bool:
        """Stop and join the threads. False if one was still in a long computation."""
        self.player.pause()
        threads = (self.training, *self.lanes)
        for thread in threads:
            thread.stop()
        deadline = QDeadlineTimer(patience_ms)
        return all(thread.wait(deadline) for thread in threads)

    def change_settings(self, label: str = "", /, **changes: Any) -> None:
        """One undo step."""
        try:
            self.document.edit(
                self.document.experiment.with_settings(**changes), label or tr("Change settings")
            )
        except Refusal as refusal:
            self.warn(str(refusal))

    def jump_to_optimum(self) -> None:
        """Start the run at the exact answer."""
        problem, optimum = self.analysis.solution or (None, None)
        fresh = problem and problem.experiment is self.document.experiment
        if problem and fresh and optimum and optimum.weights is not None:
            self.player.seek(0)
            self.change_settings(tr("Jump to the optimum"), start=problem.as_start(optimum.weights))

    def set_option(self, name: str, value: bool | int | float | str) -> None:
        """A panel's own choice, such as "surface.ellipse"."""
        self.view.set(options={**self.view.now.options, name: value})

    def show_overlay_fits(self, owner: str, overlay_fits: Sequence[OverlayFit]) -> None:
        if overlay_fits or self.overlays.now.overlay_fits.get(owner):
            self.overlays.set(overlay_fits={**self.overlays.now.overlay_fits, owner: tuple(overlay_fits)})

    def notify(self, notice: Notice | None) -> None:
        """It stays until it is dismissed or the next edit."""
        self.notice = notice
        self.noticed.emit()

    @Slot(object)
    def warn(self, text: str) -> None:
        self.notify(Notice(text, warning=True))

    @Slot()
    def _drop_notice(self) -> None:
        if self.notice:
            self.notify(None)

    @Slot()
    def _reset_views(self) -> None:
        self.view.set(axes=(), held={}, threshold=ViewState.threshold)
        self.tool_state.set(level=0, selection=ToolState().selection)

    def _take_tensorflow(self, _: None) -> None:
        self.tensorflow_ready = True
        self.training.tensorflow_loaded()
        self.noticed.emit()

    def _lack_tensorflow(self, fault: str) -> None:
        self.tensorflow_fault = fault
        self.player.disable()
        self.noticed.emit()


def _load_tensorflow() -> None:
    # What the first clicks need comes first: nothing else can be linked while TensorFlow is.
    import contourpy  # noqa: F401
    import numpy.random  # noqa: F401

    import engine.analysis.diagnoses
    import engine.data.saved
    from engine.training.runtime import load

    load()
    import engine.training.trainer  # noqa: F401
