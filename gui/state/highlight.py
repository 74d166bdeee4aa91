"""The rows that every view lights up: the one under the mouse, the selected ones, and the current batch."""

from PySide6.QtCore import QObject, Signal, Slot

from engine.model.dataset import Indices
from gui.state.player import Player
from gui.state.tools import SharedTools
from gui.state.view_state import SharedOverlays


class Highlight(QObject):
    """Rows are named by their keys. The signal is apart from the others, so that hovering redraws no fit."""

    changed = Signal()

    def __init__(self, tool_state: SharedTools, overlays: SharedOverlays, player: Player) -> None:
        super().__init__()
        self.hovered: int | None = None
        self._tools, self._overlays, self._player = tool_state, overlays, player
        self._batch: Indices = self.selected[:0]
        self._pointed_out = overlays.now.lit
        player.moved.connect(self._follow_batch)
        tool_state.changed.connect(self.changed)
        overlays.changed.connect(self._follow_overlays)

    @property
    def selected(self) -> Indices:
        return self._tools.now.selection

    @property
    def lit(self) -> Indices:
        """These are the rows that a view points out, or else the batch of the next update."""
        lit = self._overlays.now.lit
        return self._batch if lit is None else lit

    def hover(self, key: int | None) -> None:
        if key != self.hovered:
            self.hovered = key
            self.changed.emit()

    @Slot()
    def _follow_overlays(self) -> None:
        if self._overlays.now.lit is not self._pointed_out:
            self._pointed_out = self._overlays.now.lit
            self.changed.emit()

    @Slot()
    def _follow_batch(self) -> None:
        frame, old = self._player.frame, self._batch
        self._batch = (
            frame.problem.experiment.data.keys[frame.update.rows] if frame and frame.update else old[:0]
        )
        if len(old) or len(self._batch):
            self.changed.emit()
