"""The project being edited, with its undo stack."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from engine.data.sketch import blank
from engine.dataset import Dataset
from engine.experiment import Experiment, Project
from engine.patch import Patch

_NO_DATA = blank().data


class Document(QObject):
    """A gesture previews any number of states and then commits them as one undo step."""

    changed = Signal()
    replaced = Signal()  # just before `changed`, when the project is another one, not an edit of the last

    def __init__(self) -> None:
        super().__init__()
        self.project = self._committed = Project(blank())
        self.title = ""  # where the project came from
        self.stack = QUndoStack(self)

    @property
    def experiment(self) -> Experiment:
        return self.project.experiment

    def edit(self, new: Experiment | Project, label: str) -> None:
        self.preview(new)
        self.commit(label)

    def preview(self, new: Experiment | Project) -> None:
        self.project = new if isinstance(new, Project) else replace(self.project, experiment=new)
        self.changed.emit()

    def commit(self, label: str) -> None:
        if self.project != self._committed:
            self.stack.push(_Step(self, label, self._committed, self.project))
        self._committed = self.project

    def cancel(self) -> None:
        """Drop what was previewed."""
        if self.project is not self._committed:
            self.preview(self._committed)

    def load(self, project: Project, title: str, label: str) -> None:
        """Show another project. Undo brings this one back."""
        self.commit(label)
        step = _Step(self, label, self.project, project, (self.title, title))
        self._restore(project, title)
        self.stack.push(step)

    def _restore(self, project: Project, title: str | None) -> None:
        self.project = self._committed = project
        if title is not None:
            self.title = title
            self.replaced.emit()
        self.changed.emit()


class _Step(QUndoCommand):
    """Keeps only the rows that changed, so that undo can be unlimited on a million points."""

    def __init__(
        self,
        document: Document,
        label: str,
        before: Project,
        after: Project,
        titles: tuple[str | None, str | None] = (None, None),
    ) -> None:
        super().__init__(label)
        self._document = document
        self._patch = Patch.between(before.experiment.data, after.experiment.data)
        self._before, self._after = _with_data(before, _NO_DATA), _with_data(after, _NO_DATA)
        self._titles = titles
        self._undone = False

    def undo(self) -> None:
        self._undone = True
        data = self._patch.revert(self._document._committed.experiment.data)
        self._document._restore(_with_data(self._before, data), self._titles[0])

    def redo(self) -> None:
        if self._undone:  # pushing calls this too, when the change is already made
            data = self._patch.apply(self._document._committed.experiment.data)
            self._document._restore(_with_data(self._after, data), self._titles[1])


def _with_data(project: Project, data: Dataset) -> Project:
    return replace(project, experiment=project.experiment.with_data(data))
