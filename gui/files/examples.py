"""The Examples menu."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QWidget

from engine.data.examples import EXERCISES, REAL_DATA, Example
from engine.data.generators import GENERATORS, Generator
from engine.model.experiment import Experiment, Project
from engine.text.i18n import tr
from gui import widgets
from gui.state.document import Document, Origin
from gui.state.notices import Notice, Notices
from gui.state.player import Player
from gui.workers.job import Job


def _add_heading(menu: QMenu, text: str) -> None:
    """QMenu.addSection shows no text under a style sheet, or on macOS."""
    menu.addAction(text).setEnabled(False)


class Examples(QObject):
    """An example is loaded and played. Undo brings back what was there."""

    def __init__(self, window: QWidget, document: Document, player: Player, notices: Notices) -> None:
        super().__init__(window)
        self._document, self._player, self._notices = document, player, notices
        self._job = Job(self, self.show)

    def fill(self, menu: QMenu) -> None:
        _add_heading(menu, tr("Shapes"))
        for generator in GENERATORS.values():
            menu.addAction(tr(generator.label), partial(self.generate, generator))
        for heading, examples in ((tr("Classic exercises"), EXERCISES), (tr("Published data"), REAL_DATA)):
            menu.addSeparator()
            _add_heading(menu, heading)
            for example in examples.values():
                item = menu.addAction(tr(example.label), partial(self.open, example))
                item.setToolTip(widgets.tip(tr(example.about)))

    def generate(self, generator: Generator) -> None:
        self._job.cancel()
        self.show((generator.make(), Origin(tr(generator.label)), ""))

    def open(self, example: Example) -> None:
        def read() -> tuple[Experiment, Origin, str]:
            experiment = example.make()
            return experiment, Origin(tr(example.label), loaded=experiment), tr(example.about)

        self._job.submit(read)

    def show(self, made: tuple[Experiment, Origin, str]) -> None:
        experiment, origin, about = made
        self._document.load(Project(experiment), origin, tr("Load example"))
        self._player.play()
        if about:
            self._notices.notify(Notice(about))
