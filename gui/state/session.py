"""The composition root: it makes the state behind one window, and connects the parts."""

import inspect
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QDeadlineTimer, QObject, Slot

from gui.state.analysis import Analysis
from gui.state.document import Document
from gui.state.highlight import Highlight
from gui.state.import_prompts import ImportPrompts
from gui.state.notices import Notices
from gui.state.pins import Pins
from gui.state.player import Player
from gui.state.repaint_barrier import RepaintBarrier
from gui.state.tensorflow_loader import TensorFlowLoader
from gui.state.tools import SharedTools
from gui.state.view_state import SharedOverlays, SharedPresentation, SharedView, ToolState, ViewState
from gui.workers.job import jobs_of
from gui.workers.training import TrainingThread

T = TypeVar("T")


class Session(QObject):
    """A session outlives its widgets, which are built anew when the language or the look changes."""

    def __init__(self) -> None:
        super().__init__()
        self.document = Document()
        self.notices = Notices()
        self.import_prompts = ImportPrompts()
        self.view = SharedView()
        self.presentation = SharedPresentation()
        self.tool_state = SharedTools(self.document)
        self.overlays = SharedOverlays()
        self.training = TrainingThread()
        self.player = Player(self.document, self.training)
        self.highlight = Highlight(self.tool_state, self.overlays, self.player)
        self.tensorflow = TensorFlowLoader(self.player, self.training)
        self.analysis = Analysis(self.document, self.player, self.view, self.training)
        self.repaint_barrier = RepaintBarrier(self.document, self.player, self.analysis)
        self.document.refused.connect(self.notices.warn)
        self.document.replaced.connect(self._reset_views)
        self.document.changed.connect(self.notices.clear)
        self.pins = Pins(self.document, self.player, self.view, self.overlays, self.notices)
        parts = self.document, self.player, self.tensorflow, self.analysis, self.repaint_barrier, self.pins
        for part in parts:
            part.setParent(self)  # so that their jobs and timers end with the session

    def build(self, part: Callable[..., T], **given: object) -> T:
        """A view or other part is given the state that its constructor names, as pytest gives fixtures."""
        names = inspect.signature(part.__init__ if inspect.isclass(part) else part).parameters
        wanted = names.keys() - {"self", *given}
        return part(**{name: getattr(self, name) for name in wanted}, **given)

    @property
    def idle(self) -> bool:
        """Whether the state has caught up with the last edit."""
        player = self.player
        empty = not (player.frame or player.has_points) and player.progress == 1
        return (
            (player.current or empty)
            and not self.repaint_barrier.holding
            and self.analysis.idle
            and not any(job.busy for job in jobs_of(self.tensorflow, self.analysis, self.pins))
        )

    def close(self, patience_ms: int = -1) -> bool:
        """The jobs are cancelled and the training thread is joined. False means that it still computes."""
        self.player.pause()
        for job in jobs_of(self):
            job.cancel()
        self.training.stop()
        return self.training.wait(QDeadlineTimer(patience_ms))

    @Slot()
    def _reset_views(self) -> None:
        self.view.set(**ViewState().of_data)
        self.tool_state.set(level=0, selection=ToolState().selection)
