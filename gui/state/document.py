"""The project being edited, with its undo stack."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from engine.data.blank_canvas import blank
from engine.data.diff import Diff
from engine.data.files import Stamp
from engine.model.dataset import Dataset
from engine.model.experiment import Experiment, Project
from engine.text.i18n import Refusal, retranslated, tr

if TYPE_CHECKING:
    from engine.data.attempt import Attempt

_NO_DATA = blank().data


@dataclass(eq=False)
class Origin:
    """Where a project came from. Each load makes one, and its edits share it."""

    title: str = ""
    path: Path | None = None  # the table or the saved file
    stamp: Stamp | None = None  # of a saved file, when it was last read or written for this project
    kept: int | None = 0  # the revision that can be had again, from a file or a menu
    revision: int = 0  # the one that undo and redo have come to
    authored: bool = False  # whether more than its settings was ever changed
    loaded: Experiment | None = None  # as it was read, if its data is a table's or a file's
    attempt: "Attempt | None" = None  # the lesson that it is a step of, and the answers
    table_file: Path | None = None  # that the data was read from, even once it is saved as an experiment

    @property
    def file(self) -> Path | None:
        """What Save writes to."""
        return self.path if self.stamp else None


_Place = tuple[Origin, int, Experiment | None]  # an origin, with its `revision` and its `loaded`


def _place(origin: Origin) -> _Place:
    return origin, origin.revision, origin.loaded


class Document(QObject):
    """A gesture previews any number of states and then commits them as one undo step."""

    changed = Signal()
    leaving = Signal()  # just before another project is shown, while this one still is
    replaced = Signal()  # just before `changed`, when the project is another one, not an edit of the last
    reread = Signal()  # the table was read in another way, so its points may lie elsewhere
    restated = Signal()  # `modified` or the origin's name may have changed, and the project has not
    paste_requested = Signal()  # a view asks for the clipboard to be opened as a new table
    refused = Signal(object)  # why `try_edit` changed nothing

    def __init__(self) -> None:
        super().__init__()
        self.project = self._committed = Project(blank())
        self.origin = Origin()
        self.stack = QUndoStack(self)
        self._revisions = count(1)
        self._stamps: dict[Path | None, Stamp | None] = {}  # the newest that is known of each file

    @property
    def experiment(self) -> Experiment:
        return self.project.experiment

    @property
    def title(self) -> str:
        return self.origin.title

    @property
    def untouched(self) -> bool:
        """Whether this is still the empty canvas that the window opened with."""
        return not (self.stack.count() or len(self.experiment.data))

    @property
    def modified(self) -> bool:
        """Whether this is work that exists nowhere else. An empty canvas that has no file is not."""
        origin, project = self.origin, self.project
        if not (
            origin.file or origin.attempt or len(project.experiment.data) or project.pins or project.notes
        ):
            return False
        overwritten = origin.stamp != self._stamps.get(origin.file, origin.stamp)
        return overwritten or origin.revision != origin.kept or project is not self._committed

    def step_name(self, offset: int) -> str:
        """The name of the step to undo (−1) or to redo (0), in the present language; "" if there is none."""
        step = self.stack.command(self.stack.index() + offset)
        return retranslated(step.label) if isinstance(step, _UndoStep) else ""

    def edit(self, new: Experiment | Project, label: str) -> None:
        self.preview(new)
        self.commit(label)

    def change_settings(self, label: str = "", /, **changes: Any) -> None:
        """The changes make one undo step."""
        self.try_edit(lambda experiment: experiment.with_settings(**changes), label or tr("Change settings"))

    def try_edit(self, change: Callable[[Experiment], Experiment], label: str) -> bool:
        """The change makes one undo step. If it is refused, the user is told why and the result is False."""
        try:
            changed = change(self.experiment)
        except Refusal as refusal:
            self.refused.emit(str(refusal))
            return False
        self.edit(changed, label)
        return True

    def preview(self, new: Experiment | Project) -> None:
        self.project = new if isinstance(new, Project) else replace(self.project, experiment=new)
        self.changed.emit()

    def commit(self, label: str, reloaded: bool = False) -> None:
        """`reloaded` says that the step reads the data again, so that edits count from here."""
        before, after, origin = self._committed, self.project, self.origin
        if after is before:
            return
        self._committed = after
        if after != before:
            was = _place(origin)
            if reloaded:
                origin.loaded = after.experiment
            origin.revision = next(self._revisions)
            origin.authored |= (
                after.experiment.data is not before.experiment.data or after.notes != before.notes
            )
            self.stack.push(_UndoStep(self, label, (before, after), (was, _place(origin))))
        self.restated.emit()

    def cancel(self) -> None:
        """Drop what was previewed."""
        if self.project is not self._committed:
            self.preview(self._committed)

    def load(self, project: Project, title: str | Origin, label: str) -> None:
        """Show another project. Undo brings this one back, with its file and whether it was modified."""
        self.commit(label)
        origin = title if isinstance(title, Origin) else Origin(title)
        if origin.file and origin.kept is not None:
            self._stamps[origin.file] = origin.stamp
        places = _place(self.origin), _place(origin)
        self.stack.push(_UndoStep(self, label, (self.project, project), places))
        self._restore(project, *places[1])

    def mark_unsaved(self) -> None:
        """Work was done that is no undo step, and so no undo brings back what was saved."""
        origin = self.origin
        origin.kept, origin.revision, origin.authored = None, next(self._revisions), True
        self.restated.emit()

    def mark_saved(self, origin: Origin, revision: int, path: Path, stamp: Stamp) -> None:
        """Writing takes time, so by now there may be later edits, or another project."""
        origin.title, origin.path, origin.stamp, origin.kept = path.name, path, stamp, revision
        self._stamps[path] = stamp
        self.restated.emit()

    def _restore(self, project: Project, origin: Origin, revision: int, loaded: Experiment | None) -> None:
        another = origin is not self.origin or project.step != self.project.step
        if origin is not self.origin:
            self.leaving.emit()
        self.project = self._committed = project
        self.origin, origin.revision, origin.loaded = origin, revision, loaded
        if another:
            self.replaced.emit()
        self.changed.emit()


class _UndoStep(QUndoCommand):
    """A step keeps only the rows that changed, so that undo can be unlimited on a million points."""

    def __init__(
        self,
        document: Document,
        label: str,
        projects: tuple[Project, Project],
        places: tuple[_Place, _Place],
    ) -> None:
        """Each pair is before and after."""
        super().__init__(label)
        self.label = label
        before, after = projects
        self._document = document
        self._diff = Diff.between(before.experiment.data, after.experiment.data)
        self._before, self._after = _with_data(before, _NO_DATA), _with_data(after, _NO_DATA)
        self._places = places
        self._undone = False

    def undo(self) -> None:
        self._undone = True
        data = self._diff.revert(self._document._committed.experiment.data)
        self._document._restore(_with_data(self._before, data), *self._places[0])

    def redo(self) -> None:
        if self._undone:  # pushing calls this too, when the document makes the change itself
            data = self._diff.apply(self._document._committed.experiment.data)
            self._document._restore(_with_data(self._after, data), *self._places[1])


def _with_data(project: Project, data: Dataset) -> Project:
    return replace(project, experiment=project.experiment.with_data(data))
