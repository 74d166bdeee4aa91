"""The predictions for a file's rows. They follow the model, and are saved as they are shown."""

import math
from collections.abc import Generator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QPushButton

from engine.data.second_table import open_question, options_like, read_second_table
from engine.data.table.options import Table
from engine.export.kinds import CSV, check_name
from engine.export.predicted_table import PredictedTable
from engine.model.dataset import Column
from engine.run.frame import Frame
from engine.text.i18n import Refusal, plain, sentences, tr
from engine.text.names import shortened
from gui import widgets
from gui.state.document import Document
from gui.state.export import Export
from gui.state.notices import Notices
from gui.state.player import Player
from gui.state.view_state import SharedView
from gui.style.icons import icon
from gui.views.computed import Computed
from gui.views.labels import Note
from gui.widgets.file_dialog import save_dialog
from gui.widgets.grid import Cell, Grid

_SHOWN_ROWS = 500


@dataclass(frozen=True, eq=False)
class FileResult:
    predicted: PredictedTable
    frame: Frame
    threshold: float
    header: list[str]
    rows: list[tuple[Cell, ...]]
    notes: list[str]


class FilePage(Computed[FileResult]):
    def __init__(self, document: Document, player: Player, view: SharedView, notices: Notices) -> None:
        super().__init__(player, "", _predict_file, player.moved, view.changed)
        self._document, self._view, self._notices = document, view, notices
        self._path: Path | None = None
        self._last: Table | PredictedTable | None = None  # which spares reading the file again
        self.name = widgets.Readout(tr("File"))
        self.save = widgets.push_button(
            tr("Save as CSV…"), tr("Save all of the file's columns, with predictions and intervals.")
        )
        self.close_file = widgets.tool_button(tr("Back to typed values"), icon=icon("close"))
        self.grid, self.note = Grid(tr("Predictions"), names=0), Note()
        self.fill = QPushButton(tr("Fill missing values"))
        self.fill.clicked.connect(self._fill)
        self.body.setLayout(widgets.column(self.grid, self.note, self.fill, spacing=4, stretch=self.grid))
        self.layout().insertLayout(0, widgets.row(self.name, self.save, self.close_file))  # type: ignore[union-attr]
        self.save.clicked.connect(self._choose_name)

    def show_file(self, path: Path, table: Table) -> None:
        self._path, self._last = path, table
        self.name.setText(path.name)
        self.invalidate()

    def forget_file(self) -> None:
        self._path = self._last = None

    def inputs(self) -> tuple[object, ...]:
        return self._path and self.player.frame, self._path, self._view.now.threshold

    def warm_start(self) -> tuple[object, ...]:
        return (self._last,)

    def present(self, result: FileResult) -> None:
        self._last = result.predicted
        self.grid.show_rows(result.header, result.rows)
        self.note.say(*result.notes)
        self.fill.setVisible(any(each.missing for each in result.predicted.exclusions))
        self.save.setEnabled(True)

    def withdraw(self) -> None:
        self.save.setEnabled(False)

    @Slot()
    def _fill(self) -> None:
        self._document.change_settings(self.fill.text(), impute="median")

    @Slot()
    def _choose_name(self) -> None:
        if self._path and (result := self.result):
            suggested = self._path.with_name(f"{self._path.stem}_predictions{CSV}")
            kinds = f"{tr('CSV table')} (*{CSV})"
            save = partial(self._save, result, self._path)
            save_dialog(self.window(), tr("Save the predictions"), suggested, kinds, save).open()

    def _save(self, result: FileResult, source: Path, name: str) -> None:
        path, sources = Path(name), (source, self._document.origin.table_file)
        Export(self._document, self._notices, path, "files").write(partial(_write, result, path, sources))


def _predict_file(frame: Frame, path: Path, threshold: float, last: Table | PredictedTable) -> FileResult:
    if isinstance(last, PredictedTable) and last.problem is frame.problem:
        predicted = last
    else:
        table = last.table if isinstance(last, PredictedTable) else last
        options = options_like(frame.problem.experiment, table.options)
        if (options.like, options.columns) != (table.options.like, table.options.columns):
            table = read_second_table(path, options)
        if question := open_question(table):
            raise Refusal(sentences(question.text, tr("Open the file again to answer.")))
        predicted = PredictedTable(frame.problem, table)
    shown = slice(_SHOWN_ROWS)
    first = predicted.own_columns(shown)[0]
    added = predicted.added_columns(frame.weights, threshold, shown)
    cells = [_texts(first), *(_texts(each) if each.levels or each.time else _numbers(each) for each in added)]
    notes = predicted.notes(frame.weights)
    if len(predicted) > _SHOWN_ROWS:
        notes.append(tr("The first {count} are shown.", count=_SHOWN_ROWS))
    header = [plain(each.name) for each in (first, *added)]
    return FileResult(predicted, frame, threshold, header, [*zip(*cells, strict=True)], notes)


def _texts(column: Column) -> list[Cell]:
    return [shortened(column.text(value), 30) for value in column.values.tolist()]


def _numbers(column: Column) -> list[Cell]:
    return ["" if math.isnan(value) else value for value in column.values.tolist()]


def _write(result: FileResult, path: Path, sources: tuple[Path | None, ...]) -> Generator[float, None, str]:
    for source in sources:
        check_name(path, source, (CSV,))
    yield from result.predicted.write(path, result.frame.weights, result.threshold)
    return result.predicted.count_sentence()
