"""A table on its way to the canvas: straight there if the guesses can be used, else by way of the preview."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QUndoCommand

from engine.data.table.choosing import Outcome, adopted, renumbered
from engine.data.table.options import SUFFIXES
from engine.model.dataset import Dataset
from engine.model.experiment import Project
from engine.text.i18n import sentences, tr
from gui.files import recent
from gui.files.dialogs import ColumnsDialog, ImportDialog
from gui.files.reading import Reading, brought_up_to_date
from gui.state.document import Origin
from gui.state.notices import Notice
from gui.state.view_state import ToolState

if TYPE_CHECKING:
    from gui.shell.window import Window


@dataclass(frozen=True)
class _Import:
    reading: Reading
    data: Dataset  # as it came from the file
    step: QUndoCommand  # the undo step that brought it
    place: int  # that step's, on the stack


class Importer(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._session, self._document = window, window.session, window.session.document
        self._imports: WeakKeyDictionary[Origin, list[_Import]] = WeakKeyDictionary()

    @property
    def can_review(self) -> bool:
        return self._document.origin in self._imports

    @property
    def table_file(self) -> Path | None:
        """Where the data on show was read from, even if it has since been saved as an experiment."""
        source = self._on_show().reading.source if self.can_review else None
        return source if isinstance(source, Path) else None

    def take(self, reading: Reading) -> None:
        trouble, source = reading.outcome.trouble, reading.source
        if not trouble:
            self._load(reading, reviewed=False)
        elif isinstance(source, str) and "\n" not in source.strip():
            self._session.notices.warn(
                tr("The clipboard holds no table. Copy two or more rows of a spreadsheet.")
            )
        elif reading.table or reading.lines:
            self._preview(reading)
        elif isinstance(source, Path) and source.is_file() and source.suffix.lower() in SUFFIXES:
            self._session.notices.notify(Notice(trouble, True, tr("Review…"), lambda: self._preview(reading)))
        else:
            self._session.notices.warn(trouble)

    def review(self) -> None:
        """Change how the table on show was read."""
        self._document.commit(tr("Edit"))
        shown, experiment = self._on_show(), self._document.experiment
        reading = brought_up_to_date(shown.reading, experiment, edited=experiment.data != shown.data)
        dialog = ImportDialog(self._window, self._session, reading)
        dialog.chosen.connect(self._reread)
        dialog.open()

    def choose_columns(self) -> None:
        self._document.commit(tr("Edit"))
        dialog = ColumnsDialog(self._window, self._session)
        dialog.chosen.connect(self._change_columns)
        dialog.open()

    def _preview(self, reading: Reading) -> None:
        dialog = ImportDialog(self._window, self._session, reading)
        dialog.chosen.connect(self._load)
        dialog.open()

    @Slot(object)
    def _load(self, reading: Reading, reviewed: bool = True) -> None:
        assert reading.outcome.experiment
        if isinstance(reading.source, Path):
            origin = Origin(reading.name, reading.source)
            recent.add(reading.source)
        else:
            origin = Origin(reading.name, kept=None, authored=True)  # the clipboard will not keep it
        origin.loaded = renumbered(reading.outcome.experiment)
        self._document.load(Project(origin.loaded), origin, tr("Open"))
        self._session.player.play()  # or the random start would look like a result
        self._remember(reading)
        self._report(reading, reading.summary(reviewed))

    @Slot(object)
    def _reread(self, reading: Reading) -> None:
        before, current = self._on_show(), self._document.experiment
        assert reading.outcome.experiment
        chosen = adopted(current, renumbered(reading.outcome.experiment))
        if (chosen.data, chosen.roles) == (current.data, current.roles):
            return
        self._session.tool_state.set(selection=ToolState().selection)
        self._document.preview(chosen)
        self._document.commit(tr("Read the table again"), reloaded=not reading.edited)
        self._window.workspace.editor.plot.fit_view()
        summary = reading.summary(reviewed=True)
        if not reading.edited:
            self._remember(reading)
            if current.data != before.data:
                summary = sentences(summary, tr("Undo brings back the table as you had changed it."))
        self._report(reading, summary)

    def _remember(self, reading: Reading) -> None:
        stack = self._document.stack
        place = stack.index() - 1
        done = _Import(reading, self._document.experiment.data, stack.command(place), place)
        self._imports.setdefault(self._document.origin, []).append(done)

    def _on_show(self) -> _Import:
        """The last that has not been undone."""
        stack = self._document.stack
        first, *later = self._imports[self._document.origin]
        done = (
            each for each in later if each.place < stack.index() and stack.command(each.place) is each.step
        )
        return [first, *done][-1]

    def _report(self, reading: Reading, summary: str) -> None:
        experiment = self._document.experiment
        faults = (column.fault for column in (experiment.target, *experiment.features) if column.fault)
        trouble = next(faults, reading.outcome.trouble)
        self._session.notices.notify(Notice(trouble or summary, bool(trouble), tr("Review…"), self.review))

    @Slot(object)
    def _change_columns(self, outcome: Outcome) -> None:
        assert outcome.experiment
        self._document.edit(adopted(self._document.experiment, outcome.experiment), tr("Change columns"))
        if outcome.left_out:
            self._session.notices.notify(Notice(outcome.left_out))
