"""The window in which a teacher marks a class."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QFileDialog, QPushButton, QTableWidget, QTableWidgetItem, QWidget

from engine.data.files import SAVED_SUFFIX
from engine.data.lesson import Lesson
from engine.export.csv_file import write_rows
from engine.lessons.files import read_lesson
from engine.lessons.judging import Verdict
from engine.lessons.marking import Marks, hand_ins, mark_class, table
from engine.text.i18n import sentences, tr
from engine.text.numbers import percent
from gui import widgets
from gui.learn.lessons import Lessons
from gui.style import theme
from gui.widgets.file_dialog import ask_for_file, file_dialog
from gui.workers.awaited import AwaitedJob
from gui.workers.job import Job

_WIDEST = 260


class MarksWindow(QWidget):
    """The window has no parent, so that the main one can come in front of it with a hand-in."""

    def __init__(self, window: QWidget, lessons: Lessons, lesson_file: Path) -> None:
        super().__init__()
        self._main, self._lessons, self._lesson_file = window, lessons, lesson_file
        self._paths: list[Path] = []
        self._marked: tuple[Lesson, list[Marks]] | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        window.destroyed.connect(self.deleteLater)
        self.setWindowIcon(window.windowIcon())
        self.setWindowTitle(tr("Marks for {name}", name=lesson_file.name))
        self.table, self.status = QTableWidget(), widgets.label(role="muted", wrap=True)
        widgets.describe(self.table, tr("Marks"))
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.table.verticalHeader().hide()
        self.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.add_folder, self.add_files = QPushButton(tr("Add a folder…")), QPushButton(tr("Add files…"))
        self.export = QPushButton(tr("Export as CSV…"))
        self.export.setEnabled(False)
        self.add_folder.setProperty("role", "primary")
        buttons = widgets.row(self.add_folder, self.add_files, None, self.export)
        self.setLayout(widgets.column(buttons, self.table, self.status, margin=10, stretch=self.table))
        self.resize(window.size() * 0.75)
        self._marking = Job(self, self._show, self.status.setText, uses="tensorflow")
        self._writing = AwaitedJob(self, self.status.setText, self.status.setText, uses="files")
        self._marking.progressed.connect(self._show_progress)
        self.add_folder.clicked.connect(partial(self._choose, QFileDialog.FileMode.Directory))
        self.add_files.clicked.connect(partial(self._choose, QFileDialog.FileMode.ExistingFiles))
        self.export.clicked.connect(self._choose_export)
        self.table.cellActivated.connect(self._review)
        self.add([])

    def add(self, paths: Sequence[str]) -> None:
        """Everything is marked again, with the lesson as it now is."""
        self._paths += map(Path, paths)
        self._marking.start(partial(_mark, self._lesson_file, tuple(self._paths)))

    def _choose(self, mode: QFileDialog.FileMode) -> None:
        kinds = f"{tr('Fitscope experiments')} (*{SAVED_SUFFIX})"
        dialog = file_dialog(self, tr("Choose the hand-ins"), self._lesson_file.parent, kinds, lambda _: None)
        dialog.setFileMode(mode)
        dialog.filesSelected.connect(self.add)
        dialog.open()

    @Slot(float)
    def _show_progress(self, share: float) -> None:
        self.status.setText(tr("Marking… {share}", share=percent(share)))

    def _show(self, marked: tuple[Lesson, list[Marks]]) -> None:
        lesson, rows = self._marked = marked
        asked = [place for place, step in enumerate(lesson.steps) if step.question.kind != "reading"]
        self._step_ids = ["", "", *(lesson.steps[place].id for place in asked), ""]
        header = (
            tr("Name"),
            tr("Total mark"),
            *(tr("Step {step}", step=each + 1) for each in asked),
            tr("Note"),
        )
        most = sum(step.question.marked for step in lesson.steps)
        self.table.clear()
        self.table.setColumnCount(len(header))
        self.table.setRowCount(len(rows))
        self.table.setHorizontalHeaderLabels(header)
        for at, row in enumerate(rows):
            cells = [_cell(row.name or row.path.name, str(row.path))]
            cells += [_cell("" if row.score is None else f"{row.score} / {most}")]
            cells += [_verdict_cell(row.verdicts[place] if row.verdicts else Verdict()) for place in asked]
            for column, cell in enumerate([*cells, _cell(row.note)]):
                self.table.setItem(at, column, cell)
        self.table.resizeColumnsToContents()
        for column in range(len(header)):
            self.table.setColumnWidth(column, min(self.table.columnWidth(column), theme.scaled(_WIDEST)))
        self.table.resizeRowsToContents()
        self.export.setEnabled(bool(rows))
        hint = tr("Double-click a cell to open that hand-in at that step.")
        done = sentences(tr("Files: {count}.", count=len(rows)), hint)
        self.status.setText(done if rows else tr("Add the files that your students saved."))

    @Slot(int, int)
    def _review(self, row: int, column: int) -> None:
        assert self._marked
        self._lessons.review(self._marked[1][row].path, self._step_ids[column])
        self._main.raise_()
        self._main.activateWindow()

    @Slot()
    def _choose_export(self) -> None:
        suggested = self._lesson_file.with_name(tr("{name} marks", name=self._lesson_file.stem) + ".csv")
        ask_for_file(self, tr("Export the marks"), suggested, "CSV", self._export)

    def _export(self, path: Path) -> None:
        assert self._marked
        self._writing.submit(partial(_write, path, *self._marked))


def _cell(text: str, tip: str = "") -> QTableWidgetItem:
    cell = QTableWidgetItem(text[:400])
    cell.setToolTip(widgets.tip(tip or text) if tip or text else "")
    return cell


def _verdict_cell(verdict: Verdict) -> QTableWidgetItem:
    sign = {True: "✓ ", False: "✗ ", None: ""}[verdict.right]
    cell = _cell(
        sign + verdict.answer, verdict.expected and tr("The answer: {answer}", answer=verdict.expected)
    )
    if verdict.right is False:
        cell.setForeground(theme.colour(theme.current().warning))
    return cell


def _mark(file: Path, paths: Sequence[Path], progress: Callable[[float], None]) -> tuple[Lesson, list[Marks]]:
    lesson = read_lesson(file)
    return lesson, mark_class(lesson, hand_ins(paths), progress)


def _write(path: Path, lesson: Lesson, rows: list[Marks]) -> str:
    write_rows(path, table(lesson, rows))
    return tr("Saved “{name}”.", name=path.name)
