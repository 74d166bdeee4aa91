"""The view is outside the undo stack, so it has to follow what edits, undo and redo do to the document."""

from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Slot

from gui.files.views import can_hold, playhead_of
from gui.state.document import Origin
from gui.state.session import Session
from gui.state.view_state import ViewState


class ViewKeeper(QObject):
    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self._left: WeakKeyDictionary[Origin, tuple[int, ViewState]] = WeakKeyDictionary()
        self._kinds = self._column_kinds()
        session.document.leaving.connect(self._remember)
        session.document.replaced.connect(self._recall)
        session.document.changed.connect(self._follow_columns)

    def _column_kinds(self) -> dict[str, bool]:
        return {each.name: each.levels is None for each in self._session.document.experiment.data.columns}

    @Slot()
    def _remember(self) -> None:
        self._left[self._session.document.origin] = playhead_of(self._session), self._session.view.now

    @Slot()
    def _recall(self) -> None:
        self._kinds = self._column_kinds()
        if self._session.document.origin.loaded or self._session.tool_state.now.tool == "pan":
            self._session.tool_state.set(tool=self._session.tool_state.first_tool)
        if left := self._left.get(self._session.document.origin):
            playhead, view = left
            self._session.view.set(axes=view.axes, held=view.held, threshold=view.threshold)
            self._session.player.seek(playhead)

    @Slot()
    def _follow_columns(self) -> None:
        was, now = self._kinds, self._column_kinds()
        self._kinds, view = now, self._session.view.now
        if not (view.axes or view.held):
            return
        data = self._session.document.experiment.data
        renamed = dict(zip(was, now, strict=True)) if len(was) == len(now) else {}
        held = {
            new: value
            for old, value in view.held.items()
            if can_hold(data, new := renamed.get(old, old), value) and was.get(old) == now[new]
        }
        self._session.view.set(axes=tuple(renamed.get(name, name) for name in view.axes), held=held)
