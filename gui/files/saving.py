"""Save and Save As."""

from collections import deque
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtWidgets import QWidget

from engine.data.files import SAVED_SUFFIX, Stamp, stamp_of
from engine.text.i18n import Refusal, tr
from gui.files import recent
from gui.files.views import snapshot
from gui.state.document import Document, Origin
from gui.state.notices import Notice, Notices
from gui.state.player import Player
from gui.state.view_state import SharedView
from gui.widgets.file_dialog import ask_for_file
from gui.workers.job import Job

if TYPE_CHECKING:
    from engine.data.saved import Saved


@dataclass(frozen=True)
class _Request:
    origin: Origin
    revision: int
    work: "Saved"
    path: Path
    confirmed: bool  # the user has agreed to replace whatever is there


class Saver(QObject):
    """Saves are written in order, each with what was on show when it was asked for."""

    saved = Signal(object)  # an Origin that was replaced while it was written, and has nothing unsaved
    finished = Signal(bool)  # whether all that was asked for is written

    def __init__(
        self, window: QWidget, document: Document, player: Player, view: SharedView, notices: Notices
    ) -> None:
        super().__init__(window)
        self._window, self._document, self._notices = window, document, notices
        self._snapshot = partial(snapshot, document, player, view)
        self._waiting: deque[_Request] = deque()
        self._writing: _Request
        self._job = Job(self, self._written, self._refused, uses="files")
        self._job.failed.connect(self._failed)
        notices.show_progress(
            self._job, lambda _: Notice(tr("Saving “{name}”…", name=self._writing.path.name))
        )

    @property
    def busy(self) -> bool:
        return self._job.busy

    def save(self) -> None:
        if path := self._document.origin.file:
            self._ask(path, confirmed=False)
        else:
            self.save_as()

    def save_as(self) -> None:
        origin = self._document.origin
        path = origin.path or recent.folder() / f"{tr('Untitled')}{SAVED_SUFFIX}"
        suggested, save = path.with_suffix(SAVED_SUFFIX), partial(self._ask, confirmed=True)
        ask_for_file(self._window, tr("Save as"), suggested, tr("Fitscope experiments"), save, self._give_up)

    @Slot()
    def _give_up(self) -> None:
        self.finished.emit(False)

    def _ask(self, path: Path, confirmed: bool) -> None:
        self._document.commit(tr("Edit"))
        origin = self._document.origin
        self._waiting.append(_Request(origin, origin.revision, self._snapshot(), path, confirmed))
        if not self.busy:
            self._write_next()

    def _write_next(self) -> None:
        request = self._writing = self._waiting.popleft()
        known = request.origin.stamp if request.path == request.origin.file else None
        self._job.start(lambda progress: _write(request, known))

    @Slot(object)
    def _written(self, stamp: Stamp) -> None:
        request = self._writing
        self._document.mark_saved(request.origin, request.revision, request.path, stamp)
        recent.add(request.path)
        if request.origin is not self._document.origin and request.origin.revision == request.revision:
            self.saved.emit(request.origin)
        self._notices.inform(tr("Saved “{name}”.", name=request.path.name))
        if self._waiting:
            self._write_next()
        else:
            self.finished.emit(True)

    @Slot(object)
    def _refused(self, cause: str) -> None:
        on_show = self._writing.origin is self._document.origin  # or the button would save something else
        self._notices.notify(Notice(cause, True, tr("Save as…"), self.save_as if on_show else None))
        self._failed()

    @Slot()
    def _failed(self) -> None:
        self.finished.emit(False)
        if self._waiting:
            self._write_next()


def _write(request: _Request, known: Stamp | None) -> Stamp:
    from engine.data import saved

    path = request.path
    if not request.confirmed and stamp_of(path) not in (None, known):
        raise Refusal(
            tr("“{name}” was not overwritten: something else has been saved under that name.", name=path.name)
        )
    saved.write(path, request.work)
    return stamp_of(path) or (0, 0)
