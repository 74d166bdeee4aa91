"""A table on its way to the canvas: straight there if the guesses can be used, else by way of the preview."""

from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Slot

from engine.data.table.options import SUFFIXES
from engine.experiment import Project
from engine.text import tr
from gui.document import Origin
from gui.files import recent
from gui.files.choosing import Outcome, adopted, renumbered
from gui.files.dialogs import ColumnsDialog, ImportDialog
from gui.files.reading import Reading
from gui.session import Notice
from gui.state import Hand

if TYPE_CHECKING:
    from gui.window import Window


class Importer(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._session, self._document = window, window.session, window.session.document
        self._readings: WeakKeyDictionary[Origin, Reading] = WeakKeyDictionary()

    @property
    def can_review(self) -> bool:
        return self._document.origin in self._readings

    @property
    def table_file(self) -> Path | None:
        """Where the data on show was read from, even if it has since been saved as an experiment."""
        reading = self._readings.get(self._document.origin)
        return reading.source if reading and isinstance(reading.source, Path) else None

    def take(self, reading: Reading) -> None:
        trouble, source = reading.outcome.trouble, reading.source
        if not trouble:
            self._load(reading)
        elif isinstance(source, str) and "\n" not in source.strip():
            self._session.warn(tr("The clipboard holds no table. Copy two or more rows of a spreadsheet."))
        elif reading.table or reading.lines:
            self._preview(reading)
        elif isinstance(source, Path) and source.is_file() and source.suffix.lower() in SUFFIXES:
            self._session.notify(Notice(trouble, True, tr("Review…"), lambda: self._preview(reading)))
        else:
            self._session.warn(trouble)

    def review(self) -> None:
        """Change how the table on show was read."""
        dialog = ImportDialog(self._window, self._session, self._readings[self._document.origin])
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
    def _load(self, reading: Reading) -> None:
        assert reading.outcome.experiment
        if isinstance(reading.source, Path):
            origin = Origin(reading.name, reading.source)
            recent.add(reading.source)
        else:
            origin = Origin(reading.name, kept=None, authored=True)  # the clipboard will not keep it
        self._document.load(Project(renumbered(reading.outcome.experiment)), origin, tr("Open"))
        self._report(reading)

    @Slot(object)
    def _reread(self, reading: Reading) -> None:
        before, current = self._readings[self._document.origin], self._document.experiment
        assert reading.outcome.experiment
        chosen = renumbered(reading.outcome.experiment)
        untouched = (reading.asked, reading.outcome.choice) == (before.asked, before.outcome.choice)
        if untouched and chosen.roles == current.roles:
            return  # only looked at: edits since then stay
        self._session.hand.set(selection=Hand().selection)
        self._document.edit(adopted(current, chosen), tr("Read the table again"))
        self._window.workspace.editor.plot.fit_view()
        self._report(reading)

    def _report(self, reading: Reading) -> None:
        self._readings[self._document.origin] = reading
        experiment = self._document.experiment
        faults = (column.fault for column in (experiment.target, *experiment.features) if column.fault)
        trouble = next(faults, reading.outcome.trouble)
        self._session.notify(Notice(trouble or reading.summary, bool(trouble), tr("Review…"), self.review))

    @Slot(object)
    def _change_columns(self, outcome: Outcome) -> None:
        assert outcome.experiment
        self._document.edit(adopted(self._document.experiment, outcome.experiment), tr("Change columns"))
        if outcome.left_out:
            self._session.notify(Notice(outcome.left_out))
