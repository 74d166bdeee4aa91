"""The lesson that is open, and how far the student is in it."""

from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal, Slot

from engine.model.dataset import Dataset
from engine.model.experiment import Pin, Project
from engine.model.settings import SPECS
from engine.text.i18n import Refusal, plain, tr
from gui.files.old_views import upgraded_controls
from gui.files.views import checked_view, panes_fault, view_fields
from gui.state.document import Document, Origin
from gui.state.layouts import EDITOR, LAYOUTS
from gui.state.notices import Notice, Notices
from gui.state.player import Player
from gui.state.tools import SharedTools
from gui.state.view_state import SharedView, ViewState
from gui.views.registry import VIEWS
from gui.workers.job import Job

if TYPE_CHECKING:
    from engine.data.lessons import Lesson, LessonStep

CONTROLS = (*SPECS, "task", "features", "tools", *VIEWS)  # what a lesson may hide


class Lessons(QObject):
    changed = Signal()

    def __init__(
        self, document: Document, player: Player, view: SharedView, notices: Notices, tool_state: SharedTools
    ) -> None:
        super().__init__()
        self._document, self._player, self._view = document, player, view
        self._notices, self._tool_state = notices, tool_state
        self._reading = Job(self, self._begin)
        self.lesson: Lesson | None = None
        self._path = Path()
        self._views: list[ViewState] = []
        self._steps: dict[Origin, int] = {}  # which step each load into the document was
        self._given: dict[Origin, Dataset] = {}  # the points of each such load, in earlier lessons too
        self.index = 0
        self.guess: int | None = None  # counted from 1, like the answer
        self.explained = False
        document.replaced.connect(self._follow_document)

    @property
    def step(self) -> "LessonStep":
        assert self.lesson
        return self.lesson.steps[self.index]

    def open(self, path: Path) -> None:
        self._reading.submit(partial(_read, path))

    def close(self) -> None:
        """The experiment stays, with every control back."""
        self.lesson = None
        self._tool_state.set(hidden=frozenset(), tool=self._tool_state.first_tool)
        self.changed.emit()

    def go(self, index: int) -> None:
        """Notes follow the student from step to step, and from lesson to lesson."""
        document, lesson = self._document, self.lesson
        assert lesson
        experiment = lesson.experiments[index]
        pins: tuple[Pin, ...] = ()
        if lesson.steps[index].line == "race":
            drawn = document.experiment
            mine = drawn if drawn.data == experiment.data and drawn.settings.start else experiment
            pins = (
                Pin(plain(tr("Your line")), experiment.with_settings(start=mine.settings.start, epochs=0)),
            )
        origin, notes = Origin(tr(lesson.title)), ""
        if document.origin in self._given and (notes := document.project.notes):
            origin.kept, origin.authored = None, True
            document.commit(tr("Edit notes"))
            # The notes move on, so the copy of this step must not push other work out of File > Recover.
            document.origin.authored = document.experiment.data != self._given[document.origin]
        self._steps[origin], self._given[origin] = index, experiment.data
        document.load(Project(experiment, pins, notes), origin, tr("Load lesson"))

    def go_on(self) -> None:
        """The next step is shown. After the last, the next built-in lesson is offered."""
        from engine.data.lessons import built_in, title_of

        assert self.lesson
        if self.index + 1 < len(self.lesson.steps):
            self.go(self.index + 1)
            return
        self.close()
        if following := dict(pairwise(built_in())).get(self._path):
            text = tr("Well done. The next lesson is “{title}”.", title=tr(title_of(following)))
            self._notices.notify(Notice(text, False, tr("Start it"), partial(self.open, following)))

    def predict(self, choice: int) -> None:
        self.guess = choice
        self.changed.emit()

    def demonstrate(self) -> None:
        """This does what the step asks."""
        from engine.data.lessons import changed

        self._player.seek(0)
        self._document.edit(changed(self._document.experiment, self.step.change), tr("Change settings"))
        self._player.play()

    def explain(self) -> None:
        self.explained = True
        self.changed.emit()

    def _begin(self, read: "tuple[Path, Lesson, list[ViewState]]") -> None:
        self._path, self.lesson, self._views = read
        self._steps = {}
        self.go(0)

    @Slot()
    def _follow_document(self) -> None:
        """The step is the one whose data is on show, after undo too. Other data ends the lesson."""
        lesson = self.lesson
        if lesson is None:
            return
        if self._document.origin not in self._steps:
            self.close()
            return
        self.index, self.guess, self.explained = self._steps[self._document.origin], None, False
        self._view.reset(view := self._views[self.index])
        shown = CONTROLS if lesson.show is None else upgraded_controls(lesson.show)
        hidden = (upgraded_controls(lesson.hide) | set(CONTROLS).difference(shown)) - set(view.shown)
        self._tool_state.set(hidden=frozenset(hidden), tool="line" if self.step.line == "drag" else "add")
        self.changed.emit()


def _read(path: Path) -> "tuple[Path, Lesson, list[ViewState]]":
    import msgspec

    from engine.data.lessons import check_names, read_lesson
    from engine.data.saved import Saved

    lesson = read_lesson(path)
    try:
        check_names(upgraded_controls((*lesson.hide, *(lesson.show or ()))), CONTROLS)
        for step in lesson.steps:
            check_names([str(step.view.get("layout", "descent"))], LAYOUTS)
            check_names(given := view_fields(step.view), vars(ViewState()))
            view = msgspec.convert(given, ViewState)  # a value of the wrong kind is named, not dropped
            if fault := panes_fault(view.panes):
                raise Refusal(fault)
            check_names([view.maximized or EDITOR], (EDITOR, *view.shown))
            check_names(view.kept, ("toolbar", "speed", *SPECS))
    except (Refusal, msgspec.ValidationError) as error:
        raise Refusal(
            tr("“{name}” is not a lesson: {cause}.", name=path.name, cause=str(error).rstrip("."))
        ) from None
    kept = {"kept": [name for name in lesson.show if name in SPECS]} if lesson.show else {}
    steps = zip(lesson.steps, lesson.experiments, strict=True)
    return (
        path,
        lesson,
        [checked_view(Saved(Project(experiment), 0, kept | step.view)) for step, experiment in steps],
    )
