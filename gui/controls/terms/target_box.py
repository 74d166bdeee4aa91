"""The list from which the target is chosen."""

from collections.abc import Sequence

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from engine.model.editing import set_target
from engine.model.experiment import Experiment
from engine.text.i18n import tr
from engine.text.names import shortened
from gui import widgets
from gui.state.document import Document


class TargetBox(QWidget):
    """Choices in a row all start from the same model, so that columns passed on the way leave no trace."""

    def __init__(self, document: Document, name: str, letters: int = 6) -> None:
        super().__init__()
        self._document = document
        self._names: Sequence[str] = ()
        self._before: Experiment | None = None
        self.after: Experiment | None = None  # the last choice made here
        self.box = widgets.combo(name, {}, tr("The column to predict."), letters)
        self.box.setMaxVisibleItems(20)
        self.setLayout(widgets.row(self.box))
        self.box.activated.connect(self._choose)

    def offer(self, names: Sequence[str]) -> None:
        if names != self._names:
            self._names = names
            self.box.clear()
            self.box.addItems([*map(shortened, names)])
        target = self._document.experiment.roles.target
        self.box.setCurrentIndex(names.index(target) if target in names else -1)

    @Slot(int)
    def _choose(self, index: int) -> None:
        document = self._document
        before = self._before if self._before and document.experiment is self.after else document.experiment

        def change(_: Experiment) -> Experiment:
            self._before, self.after = before, set_target(before, self._names[index])
            return self.after

        document.try_edit(change, tr("Change the target"))
        self.offer(self._names)
