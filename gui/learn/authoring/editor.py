"""The lesson editor's window. Every edit is written to the lesson's file at once, so none can be lost."""

import secrets
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, Signal, Slot
from PySide6.QtWidgets import QDialog, QFormLayout, QLabel, QLineEdit, QListWidget, QPushButton, QWidget

from engine.data.files import LESSON_SUFFIX
from engine.data.lesson import MAX_STEP_ROWS, MAX_STEPS, Lesson, Question, Step
from engine.lessons.files import check_lesson, write_lesson
from engine.lessons.marking import check_key
from engine.model.experiment import Project
from engine.text.i18n import Refusal, tr
from engine.text.names import shortened
from gui import widgets
from gui.learn.authoring.form import KINDS, StepForm
from gui.learn.authoring.trial import term_names, trial
from gui.learn.checks import view_of
from gui.learn.file_names import ask_for_lesson_file
from gui.learn.lessons import Lessons
from gui.state.document import Document
from gui.state.player import Player
from gui.state.view_state import SharedView
from gui.style import theme
from gui.style.icons import icon
from gui.workers.awaited import AwaitedJob
from gui.workers.job import Job


class LessonEditor(QDialog):
    marking_requested = Signal(object)  # the lesson's file

    def __init__(
        self,
        window: QWidget,
        document: Document,
        player: Player,
        view: SharedView,
        lessons: Lessons,
        path: Path,
        lesson: Lesson,
    ) -> None:
        super().__init__(window)  # not a tool window, in which the main window's keys would work too
        self._document, self._view, self._lessons = document, view, lessons
        self._player, self.path, self.lesson = player, path, lesson
        self._undone: tuple[int, int, Step] | None = None  # the splice that restores what was overwritten
        self._writing = AwaitedJob(self, self._written, self._not_written, uses="files")
        self._copying = AwaitedJob(self, self._say, self._warn, uses="tensorflow")
        self._trying = Job(self, self._say, self._warn, uses="tensorflow")
        self.setWindowTitle(tr("Lesson editor"))
        self._build()
        self.resize(theme.scaled(430), min(theme.scaled(640), window.height() - 130))
        self.move(window.mapToGlobal(QPoint(window.width() - self.width() - 8, theme.scaled(92))))
        document.changed.connect(self._try)
        self._show_steps(0)
        self._keep(lesson)

    def _build(self) -> None:
        self.title, self.recap = QLineEdit(self.lesson.title), QLineEdit(self.lesson.recap)
        self.recap.setPlaceholderText(tr("optional; not in the students’ copy"))
        about = QFormLayout()
        for label, field in ((tr("Title"), self.title), (tr("Recap"), self.recap)):
            widgets.describe(field, label)
            about.addRow(label, field)
            field.textEdited.connect(self._retitle)
        self.steps, self.form = QListWidget(), StepForm()
        widgets.describe(self.steps, tr("Steps"))
        self.steps.setFixedHeight(theme.scaled(96))
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.steps.currentRowChanged.connect(self._show_step)
        self.form.edited.connect(self._edit)
        tools = {
            "eye-outline": (tr("Show this step on screen"), self._show_on_screen),
            "camera-retake-outline": (tr("Replace its experiment with what is on screen"), self._retake),
            "arrow-up": (tr("Move up"), partial(self._move, -1)),
            "arrow-down": (tr("Move down"), partial(self._move, 1)),
            "delete-outline": (tr("Delete the step"), self._delete),
            "undo": (tr("Undo the last deletion or replacement"), self._undo),
        }
        self.tools = {name: widgets.tool_button(text, icon=icon(name)) for name, (text, _) in tools.items()}
        for name, (_, act) in tools.items():
            self.tools[name].clicked.connect(act)
        self.add, self.preview = QPushButton(tr("Add what is on screen as a step")), QPushButton(tr("Try it"))
        self.copy, self.mark = QPushButton(tr("Save the students’ copy…")), QPushButton(tr("Mark…"))
        self.add.setProperty("role", "primary")
        acts = self._add, self._preview, self._choose_copy, self._mark
        for button, act in zip((self.add, self.preview, self.copy, self.mark), acts, strict=True):
            button.setAutoDefault(False)  # Enter in a field must not add a step
            button.clicked.connect(act)
        self.status, self.kept = widgets.label(wrap=True), widgets.label(role="note", wrap=True)
        page = widgets.scrolling(widgets.column(self.form, None))
        parts = about, self.steps, widgets.row(self.add, None, *self.tools.values(), spacing=0), page
        ends = self.status, widgets.row(self.preview, self.copy, self.mark, None), self.kept
        self.setLayout(widgets.column(*parts, *ends, margin=10, stretch=page))

    @property
    def _step(self) -> Step:
        return self.lesson.steps[self.steps.currentRow()]

    def _keep(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self._writing.submit(partial(write_lesson, self.path, lesson))

    def _written(self, _: None) -> None:
        _say(self.kept, tr("Every change is saved in “{name}”, with the answers.", name=self.path.name))

    def _not_written(self, cause: str) -> None:
        _say(self.kept, cause, warning=True)
        if not self.findChildren(QDialog):
            ask_for_lesson_file(self, self.path, self._move_to)

    def _move_to(self, path: Path) -> None:
        self.path = path
        self._keep(self.lesson)

    def _say(self, text: str) -> None:
        _say(self.status, text)

    def _warn(self, text: str) -> None:
        _say(self.status, text, warning=True)

    def _splice(self, start: int, stop: int, *steps: Step) -> None:
        old = self.lesson.steps
        self._keep(replace(self.lesson, steps=(*old[:start], *steps, *old[stop:])))

    def _show_steps(self, current: int) -> None:
        self.steps.clear()
        self.steps.addItems([_caption(at, step) for at, step in enumerate(self.lesson.steps)])
        self.steps.setCurrentRow(min(current, len(self.lesson.steps) - 1))
        for widget in (*self.tools.values(), self.preview, self.copy, self.mark):
            widget.setEnabled(bool(self.lesson.steps))
        self.tools["undo"].setEnabled(self._undone is not None)
        self.form.setVisible(bool(self.lesson.steps))
        if not self.lesson.steps:
            self._say(tr("Set up the data, settings and views in the main window, then add them as a step."))

    @Slot(int)
    def _show_step(self, row: int) -> None:
        if row >= 0:
            self.form.show_question(self._step.question, term_names(self._step))
            self._try()

    @Slot()
    def _try(self) -> None:
        if self.steps.currentRow() >= 0:
            self._trying.submit(partial(trial, self._step, self._document.experiment))

    @Slot()
    def _retitle(self) -> None:
        self._keep(replace(self.lesson, title=self.title.text(), recap=self.recap.text()))

    @Slot()
    def _edit(self) -> None:
        row = self.steps.currentRow()
        try:
            self._splice(row, row + 1, replace(self._step, question=self.form.question()))
        except Refusal as refusal:
            self._trying.stop()
            self._warn(str(refusal))
            return
        self.steps.item(row).setText(_caption(row, self._step))
        self._try()

    def _on_screen(self, key: str, question: Question) -> Step | None:
        project = self._document.project
        if len(project.experiment.data) > MAX_STEP_ROWS:
            self._warn(tr("A step holds at most {most} rows.", most=f"{MAX_STEP_ROWS:,}"))
            return None
        without_notes = Project(project.experiment, project.pins)
        return Step(key, question, without_notes, asdict(self._view.now), self._player.epoch)

    @Slot()
    def _add(self) -> None:
        count = len(self.lesson.steps)
        if count == MAX_STEPS:
            self._warn(tr("A lesson needs from 1 to {most} steps.", most=MAX_STEPS))
        elif step := self._on_screen(secrets.token_hex(4), Question("")):
            self._undone = None
            self._splice(count, count, step)
            self._show_steps(count)
            self.form.fields["ask"].setFocus()

    @Slot()
    def _retake(self) -> None:
        if step := self._on_screen(self._step.id, self._step.question):
            self._overwrite(step)

    @Slot()
    def _delete(self) -> None:
        self._overwrite()

    def _overwrite(self, *steps: Step) -> None:
        row = self.steps.currentRow()
        self._undone = row, row + len(steps), self._step
        self._splice(row, row + 1, *steps)
        self._show_steps(row)

    @Slot()
    def _undo(self) -> None:
        assert self._undone
        splice, self._undone = self._undone, None
        self._splice(*splice)
        self._show_steps(splice[0])

    def _move(self, by: int) -> None:
        row = self.steps.currentRow()
        if 0 <= row + by < len(self.lesson.steps):
            first, self._undone = min(row, row + by), None
            self._splice(first, first + 2, *self.lesson.steps[first : first + 2][::-1])
            self._show_steps(row + by)

    @Slot()
    def _show_on_screen(self) -> None:
        self._document.load(self._step.project, self.lesson.title, tr("Load lesson"))
        self._view.reset(view_of(self.lesson, self._step))
        self._player.seek(self._step.playhead)

    @Slot()
    def _preview(self) -> None:
        self._lessons.open(self.path)

    @Slot()
    def _mark(self) -> None:
        self.marking_requested.emit(self.path)

    @Slot()
    def _choose_copy(self) -> None:
        name = tr("{name} for students", name=self.path.stem) + LESSON_SUFFIX
        ask_for_lesson_file(self, self.path.with_name(name), self._write_copy)

    def _write_copy(self, path: Path) -> None:
        self._copying.submit(partial(_write_copy, path, self.path, self.lesson))


def _say(label: QLabel, text: str, warning: bool = False) -> None:
    label.setText(text)
    label.setStyleSheet(f"color: {theme.current().warning}" if warning else "")


def _caption(place: int, step: Step) -> str:
    return f"{place + 1}. {tr(KINDS[step.question.kind])}   {shortened(step.question.ask, 200)}"


def _write_copy(path: Path, teachers: Path, lesson: Lesson) -> str:
    if path.exists() and path.samefile(teachers):
        raise Refusal(tr("That is your own file, with the answers. Choose another name."))
    check_lesson(lesson)
    check_key(lesson)
    write_lesson(path, lesson.students_copy())
    return tr("Saved “{name}”. It holds no answers, so you can hand it out.", name=path.name)
