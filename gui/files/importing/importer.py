"""A table on its way to the canvas: straight there if the guesses can be used, else by way of the preview."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary, WeakSet

import numpy as np
from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QUndoCommand
from PySide6.QtWidgets import QWidget

from engine.data.table.choosing import renumbered
from engine.data.table.options import SUFFIXES
from engine.data.table.reading import Reading, read, with_edits
from engine.model.dataset import Dataset
from engine.model.experiment import Experiment, Project
from engine.text.i18n import sentences, tr
from gui.files import recent
from gui.files.importing.dialog import ImportDialog
from gui.state.document import Document, Origin
from gui.state.import_prompts import ImportPrompts
from gui.state.notices import Notice, Notices
from gui.state.player import Player
from gui.state.tools import SharedTools
from gui.state.view_state import ToolState
from gui.workers.job import Job


@dataclass(frozen=True)
class _Import:
    reading: Reading
    data: Dataset  # as it came from the file
    step: QUndoCommand  # the undo step that brought it
    place: int  # that step's, on the stack


class Importer(QObject):
    def __init__(
        self,
        window: QWidget,
        document: Document,
        player: Player,
        tool_state: SharedTools,
        notices: Notices,
        import_prompts: ImportPrompts,
    ) -> None:
        super().__init__(window)
        self._window, self._document, self._player = window, document, player
        self._tool_state, self._notices, self._prompts = tool_state, notices, import_prompts
        self._imports: WeakKeyDictionary[Origin, list[_Import]] = WeakKeyDictionary()
        self._dismissed: WeakSet[Origin] = WeakSet()
        self._revising = Job(self, self._take_revision, uses="files")
        notices.show_progress(self._revising, self._describe_revising)
        self._document.changed.connect(self._revising.cancel)  # it would overwrite the newer edit
        self._document.replaced.connect(self._ask)
        self._document.stack.indexChanged.connect(self._ask)
        self._document.stack.indexChanged.connect(self._offer_review)
        self._prompts.restore_requested.connect(self._restore_summaries)
        self._prompts.dismissed.connect(self._dismiss)

    @property
    def can_review(self) -> bool:
        return self._document.origin in self._imports

    def take(self, reading: Reading) -> None:
        error, source = reading.error, reading.source
        if not error:
            self._load(reading, reviewed=False)
        elif isinstance(source, str) and "\n" not in source.strip():
            self._notices.warn(tr("The clipboard holds no table. Copy two or more rows of a spreadsheet."))
        elif reading.table or reading.lines:
            self._preview(reading, self._load)
        elif isinstance(source, Path) and source.is_file() and source.suffix.lower() in SUFFIXES:
            self._notices.notify(
                Notice(error, True, tr("Review…"), partial(self._preview, reading, self._load))
            )
        else:
            self._notices.warn(error)

    def review(self) -> None:
        """The preview opens on the table that is on show."""
        self._preview(self._present_reading(), self._reread)

    def _present_reading(self) -> Reading:
        self._document.commit(tr("Edit"))
        shown, experiment = self._on_show(), self._document.experiment
        return with_edits(shown.reading, experiment, edited=_is_edited(experiment.data, shown.data))

    @Slot()
    def _ask(self) -> None:
        origin = self._document.origin
        if origin not in self._imports or origin in self._dismissed:
            self._prompts.ask()
            return
        reading = self._on_show().reading
        assert reading.table
        self._prompts.ask(reading.targets, reading.table.summary_notes)

    @Slot()
    def _offer_review(self) -> None:
        """A column that is included later may have a doubt that only the preview can settle."""
        experiment = self._document.experiment
        if self.can_review and any(each.file_fault for each in (experiment.target, *experiment.features)):
            self._notices.notify(Notice(_fault(experiment), True, tr("Review…"), self.review))

    @Slot()
    def _dismiss(self) -> None:
        self._dismissed.add(self._document.origin)
        self._ask()

    @Slot()
    def _restore_summaries(self) -> None:
        reading = self._present_reading()
        assert reading.table
        asked = replace(reading.asked, keep_rows=(*reading.asked.keep_rows, *reading.table.summary_rows))
        self._revising.start(partial(read, reading.source, asked, reading.choice, False))

    def _describe_revising(self, share: float) -> Notice:
        return Notice(tr("Reading “{name}”… {share}", name=self._document.title, share=""))

    @Slot(object)
    def _take_revision(self, reading: Reading) -> None:
        if reading.error:
            self._preview(reading, self._reread)
        else:
            self._reread(reading)

    def _preview(self, reading: Reading, chosen: Callable[[Reading], None]) -> None:
        dialog = ImportDialog(self._window, self._document, reading)
        dialog.chosen.connect(chosen)
        dialog.open()

    @Slot(object)
    def _load(self, reading: Reading, reviewed: bool = True) -> None:
        assert reading.experiment
        if isinstance(reading.source, Path):
            origin = Origin(reading.name, reading.source, table_file=reading.source)
            recent.add(reading.source)
        else:
            origin = Origin(reading.name, kept=None, authored=True)  # the clipboard will not keep it
        origin.loaded = renumbered(reading.experiment)
        self._document.load(Project(origin.loaded), origin, tr("Open"))
        self._player.play()  # or the random start would look like a result
        self._remember(reading)
        self._report(reading, reading.summary(reviewed))

    @Slot(object)
    def _reread(self, reading: Reading) -> None:
        before, current = self._on_show(), self._document.experiment
        assert reading.experiment
        chosen = renumbered(reading.experiment)
        if (chosen.data, chosen.roles) == (current.data, current.roles):
            return
        self._tool_state.set(selection=ToolState().selection)
        self._document.preview(chosen)
        self._document.commit(tr("Read the table again"), reloaded=not reading.edited)
        self._document.reread.emit()
        summary = reading.summary(reviewed=True)
        if not reading.edited:
            self._remember(reading)
            if _is_edited(current.data, before.data):
                summary = sentences(summary, tr("Undo brings back the table as you had changed it."))
        self._report(reading, summary)

    def _remember(self, reading: Reading) -> None:
        stack = self._document.stack
        place = stack.index() - 1
        done = _Import(reading, self._document.experiment.data, stack.command(place), place)
        self._imports.setdefault(self._document.origin, []).append(done)
        self._ask()

    def _on_show(self) -> _Import:
        """The last import that has not been undone."""
        stack = self._document.stack
        first, *later = self._imports[self._document.origin]
        done = (
            each for each in later if each.place < stack.index() and stack.command(each.place) is each.step
        )
        return [first, *done][-1]

    def _report(self, reading: Reading, summary: str) -> None:
        error = _fault(self._document.experiment) or reading.error
        self._notices.notify(Notice(error or summary, bool(error), tr("Review…"), self.review))


def _fault(experiment: Experiment) -> str:
    return next(filter(None, (each.fault for each in (experiment.target, *experiment.features))), "")


def _is_edited(now: Dataset, read: Dataset) -> bool:
    """A column that has only become a category, or numbers again, is not edited."""
    pairs = zip(now.columns, read.columns, strict=False)
    same = all(
        one == other or (one.as_numbers() or one) == (other.as_numbers() or other) for one, other in pairs
    )
    return not (same and now.names == read.names and np.array_equal(now.keys, read.keys))
