"""Opening files, pasted tables and recovered work in the window."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import QMimeData, QObject, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.data.blank_canvas import blank
from engine.data.files import LESSON_SUFFIXES, SAVED_SUFFIX, stamp_of
from engine.data.table.options import SUFFIXES, Progress, ReadOptions
from engine.model.experiment import Project
from engine.text.i18n import tr
from engine.text.numbers import percent
from gui.files import recent
from gui.files.drops import Drops, local_files
from gui.files.notes import Notes
from gui.files.quitting import Quitting
from gui.files.recovery import Recovery
from gui.files.saving import Saver
from gui.files.title import Title
from gui.files.views import checked_view
from gui.state.build import Build
from gui.state.document import Document, Origin
from gui.state.notices import Notice, Notices
from gui.state.player import Player
from gui.state.view_state import SharedView
from gui.widgets.file_dialog import file_dialog
from gui.workers.job import Job

if TYPE_CHECKING:
    from engine.data.saved import Saved
    from engine.data.table.reading import Reading
    from gui.files.importing.importer import Importer
    from gui.files.store import RecoveryEntry, Store

_DRAWING_MS = 150  # for the file given at launch, before TensorFlow starts to load


class Files(QObject):
    started = Signal()  # the file given at launch is drawn, or will not be; other heavy work can begin
    lesson_chosen = Signal(object)  # the path of a lesson to open

    def __init__(
        self,
        window: QWidget,
        build: Build,
        document: Document,
        player: Player,
        view: SharedView,
        notices: Notices,
    ) -> None:
        super().__init__(window)
        self._window, self._build, self._document = window, build, document
        self._player, self._view, self._notices = player, view, notices
        self.saver, self.recovery = build(Saver, window=window), build(Recovery, parent=self)
        self.quitting = build(Quitting, window=window, saver=self.saver, recovery=self.recovery)
        self.notes: Notes | None = None
        Title(window, self._document)
        Drops(window, self._receive)
        self._opening = Job(self, self._opened, uses="files")
        self._opening_name = ""
        self._notices.show_progress(self._opening, self._describe_opening)
        self._document.paste_requested.connect(self.paste)
        self.saver.saved.connect(self.recovery.forget)
        self.recovery.recovered.connect(self._recovered)
        self._document.leaving.connect(self._opening.cancel)  # the newer wish wins

    @cached_property
    def importer(self) -> "Importer":
        from gui.files.importing.importer import Importer

        return self._build(Importer, window=self._window)

    def start(self, path: Path | None) -> None:
        """The launch calls this once, when the window is on screen. `started` follows."""
        if path:
            self.open(path)
        else:
            self.recovery.resume()
        if self._opening.busy:
            self._opening.ended.connect(self._report_started, Qt.ConnectionType.SingleShotConnection)
        else:
            self.started.emit()

    def start_apart(self, origin: Origin, saved: "Saved") -> None:
        """The window starts on this work. Unlike with `start`, it resumes none, and none resumes its own."""
        self.recovery.resumable = False
        self._show(origin, saved, tr("Open"))
        self._document.stack.clear()
        self._report_started()

    def new(self) -> None:
        had_work = self._document.modified
        self._document.load(Project(blank()), "", tr("New"))
        if had_work:
            self._notices.inform(tr("Undo, or File > Recover, brings your unsaved work back."))

    def choose_and_open(self) -> None:
        kinds = {
            tr("Experiments, tables and lessons"): (SAVED_SUFFIX, *SUFFIXES, *LESSON_SUFFIXES),
            tr("Fitscope experiments"): (SAVED_SUFFIX,),
            tr("All files"): ("",),
        }
        filters = ";;".join(f"{name} (*{' *'.join(suffixes)})" for name, suffixes in kinds.items())
        dialog = file_dialog(self._window, tr("Open"), recent.folder(), filters, self.open)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def open(self, path: Path | str) -> None:
        path = Path(path).absolute()
        if path.suffix.lower() in LESSON_SUFFIXES:
            self.lesson_chosen.emit(path)
        elif path.suffix.lower() == SAVED_SUFFIX:
            self._start(path.name, partial(_read_saved, path, self.recovery.store))
        else:
            self._start(path.name, partial(_read_table, path))

    def paste(self) -> None:
        if not self._receive(QGuiApplication.clipboard().mimeData()):
            self._notices.warn(tr("The clipboard holds no table. Copy two or more rows of a spreadsheet."))

    def show_notes(self, to_type: bool = True) -> None:
        if self.notes is None or not shiboken6.isValid(self.notes):
            self.notes = Notes(self._window, self._document)
        self.notes.show()
        if to_type:
            self.notes.activateWindow()

    def _receive(self, data: QMimeData | None) -> bool:
        """The result says whether the data held a file or a text."""
        files = local_files(data) if data else []
        if len(files) > 1:
            self._notices.warn(tr("Fitscope opens one file at a time."))
        elif files:
            self.open(files[0])
        elif data and data.text().strip():
            self._start(tr("Pasted table"), partial(_read_table, data.text()))
        else:
            return False
        return True

    def _start(self, name: str, work: Callable[[Progress], object]) -> None:
        self._opening_name = name
        self._opening.start(work)

    def _describe_opening(self, share: float) -> Notice:
        text = tr("Reading “{name}”… {share}", name=self._opening_name, share=percent(share) if share else "")
        return Notice(text, False, tr("Cancel"), self._opening.cancel)

    @Slot()
    def _report_started(self) -> None:
        QTimer.singleShot(_DRAWING_MS, self, self.started.emit)

    @Slot(object)
    def _opened(self, result: "Reading | tuple[Origin, Saved, RecoveryEntry | None]") -> None:
        if not isinstance(result, tuple):
            self.importer.take(result)
            return
        origin, saved, unsaved = result
        self._show(origin, saved, tr("Open"))
        assert origin.path
        recent.add(origin.path)
        if unsaved:
            text = tr("There are later changes to “{name}” that were never saved.", name=origin.title)
            self._notices.notify(Notice(text, True, tr("Recover"), partial(self.recovery.recover, unsaved)))

    @Slot(object, object)
    def _recovered(self, origin: Origin, saved: "Saved") -> None:
        untouched = self._document.untouched
        self._show(origin, saved, tr("Recover"))
        if untouched:
            self._document.stack.clear()  # there is nothing before it to go back to
        self._notices.notify(Notice(tr("Your unsaved work is back."), False, tr("Start afresh"), self.new))

    def _show(self, origin: Origin, saved: "Saved", label: str) -> None:
        origin.attempt = saved.attempt
        self._document.load(saved.project, origin, label)
        self._view.reset(checked_view(saved))
        self._player.seek(saved.playhead)
        if saved.project.notes.strip():
            self.show_notes(to_type=False)


def _read_table(source: Path | str, progress: Progress) -> "Reading":
    from engine.data.table.choosing import ColumnChoice
    from engine.data.table.reading import read

    return read(source, ReadOptions(), ColumnChoice(), False, progress)


def _read_saved(
    path: Path, store: "Store", progress: Progress
) -> "tuple[Origin, Saved, RecoveryEntry | None]":
    """The file comes with any unsaved changes that were made to it as it is now."""
    from engine.data.saved import read

    stamp = stamp_of(path)  # first, so that a change during the read counts as somebody else's
    saved = read(path)
    changes = (each for each in store.waiting() if (each.about.path, each.about.stamp) == (str(path), stamp))
    experiment = saved.project.experiment
    if saved.attempt:
        from engine.lessons.files import check_lesson, opening

        with opening(path):
            check_lesson(saved.attempt.lesson)
    loaded = experiment if len(experiment.data) and not saved.attempt else None  # a lesson's steps differ
    origin = Origin(path.name, path, stamp, loaded=loaded)
    return origin, saved, next(changes, None)
