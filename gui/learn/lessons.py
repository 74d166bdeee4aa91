"""The lesson that is open, and how far the student is in it."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from engine.experiment import Pin, Project
from engine.settings import SPECS
from engine.text import Refusal, tr
from gui.files.views import checked_view
from gui.panels.tabs import PANELS
from gui.session import Session
from gui.state import View

if TYPE_CHECKING:
    from engine.data.lessons import Lesson, Step

CONTROLS = (*SPECS, "task", "features", "tools", *PANELS)  # what a lesson may hide


class Lessons(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.lesson: Lesson | None = None
        self._views: list[View] = []
        self.index = 0
        self.guess: int | None = None  # counted from 1, like the answer
        self.explained = False

    @property
    def step(self) -> "Step":
        assert self.lesson
        return self.lesson.steps[self.index]

    def open(self, path: Path) -> None:
        self._session.files.submit(self._begin, partial(_read, path))

    def close(self) -> None:
        """The experiment stays, with every control back."""
        self.lesson = None
        self._session.hand.set(hidden=frozenset(), tool="add")
        self.changed.emit()

    def go(self, index: int) -> None:
        session, lesson = self._session, self.lesson
        assert lesson
        self.index, self.guess, self.explained = index, None, False
        experiment = lesson.experiments[index]
        pins: tuple[Pin, ...] = ()
        if self.step.line == "race":
            drawn = session.document.experiment
            mine = drawn if drawn.data == experiment.data and drawn.settings.start else experiment
            pins = (Pin(tr("Your line"), experiment.with_settings(start=mine.settings.start, epochs=0)),)
        session.document.load(Project(experiment, pins), tr(lesson.title), tr("Load lesson"))
        session.view.reset(self._views[index])
        hidden = set(lesson.hide) | (set() if lesson.show is None else set(CONTROLS) - set(lesson.show))
        session.hand.set(hidden=frozenset(hidden), tool="line" if self.step.line == "drag" else "add")
        self.changed.emit()

    def predict(self, choice: int) -> None:
        self.guess = choice
        self.changed.emit()

    def demonstrate(self) -> None:
        """Do what the step asks."""
        from engine.data.lessons import changed

        session = self._session
        session.player.seek(0)
        session.document.edit(changed(session.document.experiment, self.step.change), tr("Change settings"))
        session.player.play()

    def explain(self) -> None:
        self.explained = True
        self.changed.emit()

    def _begin(self, read: "tuple[Lesson, list[View]]") -> None:
        self.lesson, self._views = read
        self.go(0)


def _read(path: Path) -> "tuple[Lesson, list[View]]":
    import msgspec

    from engine.data.lessons import check_names, read_lesson
    from engine.data.saved import Saved

    lesson = read_lesson(path)
    try:
        check_names((*lesson.hide, *(lesson.show or ())), CONTROLS)
        for step in lesson.steps:
            check_names(step.view, vars(View()))
            msgspec.convert(step.view, View)  # a value of the wrong kind is named, not dropped
    except (Refusal, msgspec.ValidationError) as error:
        raise Refusal(
            tr("“{name}” is not a lesson: {cause}.", name=path.name, cause=str(error).rstrip("."))
        ) from None
    steps = zip(lesson.steps, lesson.experiments, strict=True)
    return lesson, [checked_view(Saved(Project(experiment), 0, step.view)) for step, experiment in steps]
