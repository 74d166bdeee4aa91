"""The Examples menu."""

from collections.abc import Iterable, Mapping
from functools import partial

import numpy as np
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QWidget

from engine.data.examples import EXERCISES, HOUSES, REAL_DATA, Example, ThumbnailPoints
from engine.data.generators import GENERATORS, Generator
from engine.model.experiment import Experiment, Project
from engine.text.i18n import phrase, tr
from gui import widgets
from gui.files.thumbnails import SIZE, thumbnail
from gui.state.document import Document, Origin
from gui.state.notices import Notice, Notices
from gui.state.player import Player
from gui.style import theme
from gui.workers.job import Job

_GENERATED = {  # each generator's name in the menu, which says what it teaches
    phrase("Lines and curves"): {
        "line": phrase("Line: slope and intercept"),
        "curve": phrase("Curve: polynomial terms"),
        "sine": phrase("Noisy sine: overfitting"),
        "outliers": phrase("Outliers: robust losses"),
    },
    phrase("Two classes"): {
        "blobs": phrase("Blobs: a straight boundary"),
        "moons": phrase("Moons: a curved boundary"),
        "circles": phrase("Circles: squared terms"),
        "xor": phrase("XOR: an interaction"),
    },
}
_TABLES = {
    phrase("Data sets"): (HOUSES, *REAL_DATA.values()),
    phrase("Classic exercises"): (*EXERCISES.values(),),
}


def _thumbnail_points(generator: Generator) -> ThumbnailPoints:
    x, y, *classes = (column.values for column in generator.make().data.columns)
    return np.column_stack([x, y]), classes[0].astype(int) if classes else None


class Examples(QObject):
    """An example is loaded and played. Undo brings back what was there."""

    def __init__(self, window: QWidget, document: Document, player: Player, notices: Notices) -> None:
        super().__init__(window)
        self._document, self._player, self._notices = document, player, notices
        self._job = Job(self, self.show)

    def fill(self, menu: QMenu) -> None:
        """A group's pictures are drawn when it opens. The first stands for the group."""
        size = theme.scaled(SIZE)
        menu.setStyleSheet(f"QMenu {{ icon-size: {size}px; }} QMenu::item {{ padding-right: {size}px; }}")
        for title, names in _GENERATED.items():
            group = menu.addMenu(thumbnail(_thumbnail_points(GENERATORS[next(iter(names))])), tr(title))
            widgets.filled(group, partial(self._list_generators, names))
        for title, examples in _TABLES.items():
            group = menu.addMenu(thumbnail(examples[0].thumbnail_points()), tr(title))
            widgets.filled(group, partial(self._list_examples, examples))

    def _list_generators(self, names: Mapping[str, str], menu: QMenu) -> None:
        for name, label in names.items():
            generator = GENERATORS[name]
            menu.addAction(
                thumbnail(_thumbnail_points(generator)), tr(label), partial(self.generate, generator)
            )

    def _list_examples(self, examples: Iterable[Example], menu: QMenu) -> None:
        for example in examples:
            item = menu.addAction(
                thumbnail(example.thumbnail_points()), tr(example.label), partial(self.open, example)
            )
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
