"""The playhead and the view: saved with a project, checked when read, and kept in step with its columns."""

import math
from dataclasses import asdict, fields, replace
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Slot

from engine.dataset import Dataset
from engine.limits import MAX_MAGNITUDE
from gui.document import Origin
from gui.session import Session
from gui.state import View

if TYPE_CHECKING:
    from engine.data.saved import Saved


def snapshot(session: Session) -> "Saved":
    from engine.data.saved import Saved

    return Saved(session.document.project, _playhead(session), asdict(session.view.now))


def _playhead(session: Session) -> int:
    player = session.player
    return player.frame.epoch if player.playing and player.frame else player.playhead


def checked_view(saved: "Saved") -> View:
    """Whatever is unknown, of the wrong kind or out of range takes its default."""
    import msgspec

    values: dict[str, Any] = {}
    for field in fields(View):
        try:
            values[field.name] = msgspec.convert(saved.view[field.name], field.type)
        except (KeyError, msgspec.ValidationError):
            continue
    view, experiment = View(**values), saved.project.experiment
    features = set(experiment.roles.features)
    axes_fit = len(view.axes) == len(set(view.axes) & features) <= 2
    return replace(
        view,
        axes=view.axes if axes_fit else (),
        held={name: value for name, value in view.held.items() if _can_hold(experiment.data, name, value)},
        threshold=view.threshold if 0 <= view.threshold <= 1 else View.threshold,
        options={
            name: value
            for name, value in view.options.items()
            if isinstance(value, str) or abs(value) <= MAX_MAGNITUDE
        },
    )


def _can_hold(data: Dataset, name: str, value: float) -> bool:
    if name not in data.names or not math.isfinite(value):
        return False
    levels = data[name].levels
    return levels is None or (value % 1 == 0 and 0 <= value < len(levels))


class ViewKeeper(QObject):
    """The view is outside the undo stack, so it follows what edits, undo and redo do to the document."""

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self._left: WeakKeyDictionary[Origin, tuple[int, View]] = WeakKeyDictionary()
        self._kinds = self._column_kinds()
        session.document.leaving.connect(self._remember)
        session.document.replaced.connect(self._recall)
        session.document.changed.connect(self._follow_columns)

    def _column_kinds(self) -> dict[str, bool]:
        return {each.name: each.levels is None for each in self._session.document.experiment.data.columns}

    @Slot()
    def _remember(self) -> None:
        self._left[self._session.document.origin] = _playhead(self._session), self._session.view.now

    @Slot()
    def _recall(self) -> None:
        self._kinds = self._column_kinds()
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
            if _can_hold(data, new := renamed.get(old, old), value) and was.get(old) == now[new]
        }
        self._session.view.set(axes=tuple(renamed.get(name, name) for name in view.axes), held=held)
