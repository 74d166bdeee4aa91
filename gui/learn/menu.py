"""The Learn menu."""

import secrets
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QWidget

from engine.data.files import LESSON_SUFFIX
from engine.text.i18n import Refusal, plain, tr
from gui import widgets
from gui.files import recent
from gui.learn.file_names import ask_for_lesson_file, choose_lesson
from gui.learn.lessons import Lessons
from gui.state.build import Build
from gui.workers.job import Job

if TYPE_CHECKING:
    from engine.data.lesson import Lesson
    from gui.learn.authoring.editor import LessonEditor


class LearnMenu(QObject):
    """The teacher's windows are imported only when they are wanted."""

    def __init__(self, window: QWidget, build: Build, lessons: Lessons) -> None:
        super().__init__(window)
        self._window, self._build, self._lessons = window, build, lessons
        self._reading = Job(self, self._edit_read, uses="files")
        self.editor: LessonEditor | None = None
        self.marks: QWidget | None = None

    def fill(self, menu: QMenu) -> None:
        from engine.lessons.files import PARTS, built_in
        from gui.learn.progress import progress_in

        course = [
            (f"{number}. {widgets.literal(tr(title))}", partial(self._lessons.open, path), progress_in(title))
            for number, (path, title) in enumerate(built_in().items(), 1)
        ]
        for name, start, _ in [each for each in course if not each[2].finished][:1]:
            menu.addAction(tr("Next lesson: {title}", title=name), start)
            menu.addSeparator()
        for first, after in pairwise((*PARTS, len(course) + 1)):
            lessons = course[first - 1 : after - 1]
            finished = sum(progress.finished for *_, progress in lessons)
            part = menu.addMenu(f"{tr(PARTS[first])}\t{finished}/{len(lessons)}")
            for name, start, progress in lessons:
                part.addAction(f"{name}\t✓" if progress.finished else name, start)
        choose = partial(choose_lesson, self._window)
        menu.addSeparator()
        menu.addAction(tr("Open a lesson file…"), partial(choose, tr("Open a lesson"), self._lessons.open))
        menu.addSeparator()
        menu.addAction(tr("New lesson…"), self._ask_for_new)
        menu.addAction(tr("Edit a lesson…"), partial(choose, tr("Edit a lesson"), self._read))
        menu.addAction(tr("Mark homework…"), partial(choose, tr("The lesson, with its answers"), self._mark))

    def _ask_for_new(self) -> None:
        from engine.data.lesson import Lesson

        def begin(path: Path) -> None:
            self._edit(Lesson(secrets.token_hex(8), path.stem, ()), path)

        ask_for_lesson_file(self._window, recent.folder() / plain(tr("Homework")), begin)

    def _read(self, path: Path) -> None:
        self._reading.submit(partial(_read_to_edit, path))

    def _edit_read(self, read: "tuple[Lesson, Path]") -> None:
        lesson, path = read
        if path.suffix.lower() == LESSON_SUFFIX:
            self._edit(lesson, path)
        else:  # TOML is the teacher's own text, which the editor never rewrites
            ask_for_lesson_file(self._window, path, partial(self._edit, lesson))

    def _edit(self, lesson: "Lesson", path: Path) -> None:
        from gui.learn.authoring.editor import LessonEditor

        if self.editor:
            self.editor.deleteLater()
        self.editor = self._build(
            LessonEditor, window=self._window, lessons=self._lessons, path=path, lesson=lesson
        )
        self.editor.marking_requested.connect(self._mark)
        self.editor.show()
        recent.add(path)

    def _mark(self, path: Path) -> None:
        from gui.learn.marks import MarksWindow

        self.marks = MarksWindow(self._window, self._lessons, path)
        self.marks.show()


def _read_to_edit(path: Path) -> "tuple[Lesson, Path]":
    from engine.lessons.files import read_lesson

    lesson = read_lesson(path, unfinished=True)
    if not lesson.has_key:
        raise Refusal(tr("This is the students’ copy, which has no answer key. Use the teacher’s file."))
    return lesson, path
