"""The rows that every view lights up: the one under the mouse, the selected ones, and the current batch."""

from PySide6.QtCore import QObject, Signal

from engine.model.dataset import Indices
from gui.state.tools import SharedTools
from gui.state.view_state import SharedOverlays


class Highlight(QObject):
    """Rows are named by their keys. The signal is apart from the others, so that hovering redraws no fit."""

    changed = Signal()

    def __init__(self, tool_state: SharedTools, overlays: SharedOverlays) -> None:
        super().__init__()
        self.hovered: int | None = None
        self._tools, self._overlays = tool_state, overlays
        tool_state.changed.connect(self.changed)
        overlays.changed.connect(self.changed)

    @property
    def selected(self) -> Indices:
        return self._tools.now.selection

    @property
    def lit(self) -> Indices:
        """These are the rows that a view points out, such as a batch."""
        lit = self._overlays.now.lit
        return self.selected[:0] if lit is None else lit

    def hover(self, key: int | None) -> None:
        if key != self.hovered:
            self.hovered = key
            self.changed.emit()
