"""The view is outside the undo stack, so it has to follow what edits, undo and redo do to the document."""

from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Slot

from gui.files.views import can_hold
from gui.state.document import Document, Origin
from gui.state.player import Player
from gui.state.tools import SharedTools
from gui.state.view_state import SharedView, ViewState


class ViewKeeper(QObject):
    def __init__(self, document: Document, player: Player, view: SharedView, tool_state: SharedTools) -> None:
        super().__init__()
        self._document, self._player, self._view = document, player, view
        self._tool_state = tool_state
        self._left: WeakKeyDictionary[Origin, tuple[int, ViewState]] = WeakKeyDictionary()
        self._kinds = self._column_kinds()
        document.leaving.connect(self._remember)
        document.replaced.connect(self._recall)
        document.changed.connect(self._follow_columns)

    def _column_kinds(self) -> dict[str, bool]:
        return {each.name: each.levels is None for each in self._document.experiment.data.columns}

    @Slot()
    def _remember(self) -> None:
        self._left[self._document.origin] = self._player.epoch, self._view.now

    @Slot()
    def _recall(self) -> None:
        self._kinds = self._column_kinds()
        origin = self._document.origin
        has_own_tool = origin.attempt is not None  # as a lesson's step has
        if not has_own_tool and (origin.loaded or self._tool_state.now.tool == "pan"):
            self._tool_state.set(tool=self._tool_state.first_tool)
        if left := self._left.pop(origin, None):
            playhead, view = left
            self._view.set(**view.of_data)
            self._player.seek(playhead)

    @Slot()
    def _follow_columns(self) -> None:
        was, now = self._kinds, self._column_kinds()
        self._kinds, view = now, self._view.now
        if not (view.axes or view.held):
            return
        data = self._document.experiment.data
        renamed = dict(zip(was, now, strict=True)) if len(was) == len(now) else {}
        held = {
            new: value
            for old, value in view.held.items()
            if can_hold(data, new := renamed.get(old, old), value) and was.get(old) == now[new]
        }
        self._view.set(axes=tuple(renamed.get(name, name) for name in view.axes), held=held)
