"""The Examples menu, and the dialog that tunes a generator."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, Slot
from PySide6.QtWidgets import QDialog, QDoubleSpinBox, QFormLayout, QMenu, QPushButton, QSpinBox, QWidget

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
        self._window, self._document, self._player, self._notices = window, document, player, notices
        self._job = Job(self, self.show)

    def fill(self, menu: QMenu) -> None:
        _add_heading(menu, tr("Shapes"))
        for generator in GENERATORS.values():
            menu.addAction(tr(generator.label), partial(self.generate, generator))
        menu.addAction(
            tr("Choose count, noise and seed…"),
            lambda: GeneratorDialog(self._window, self._document, self).show(),
        )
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


class GeneratorDialog(QDialog):
    """The canvas follows each change."""

    def __init__(self, window: QWidget, document: Document, examples: Examples) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Generate points"))
        self._document, self._examples = document, examples
        self._job = Job(self, self._show)
        self._made: Experiment | None = None
        self.shape = widgets.combo(
            tr("Shape"), {name: tr(each.label) for name, each in GENERATORS.items()}, letters=16
        )
        self.count = QSpinBox(minimum=2, maximum=2_000_000, value=100, singleStep=50)
        self.noise = QDoubleSpinBox(maximum=10, value=0.6, singleStep=0.1)
        self.seed = QSpinBox(maximum=2**31 - 1)
        form = QFormLayout()
        form.addRow(tr("Shape"), self.shape)
        for box, name, help in (
            (self.count, tr("Points"), tr("How many points to make.")),
            (self.noise, tr("Noise"), tr("How far points stray from the shape.")),
            (self.seed, tr("Seed"), tr("The same seed makes the same points.")),
        ):
            widgets.describe(box, name, help)
            box.setKeyboardTracking(False)
            box.valueChanged.connect(self._generate)
            form.addRow(name, box)
        self.shape.activated.connect(self._start)
        done = QPushButton(tr("Done"), autoDefault=False)  # Enter applies a typed number, and no more
        done.clicked.connect(self.accept)
        self.setLayout(widgets.column(form, widgets.row(None, done), margin=14, spacing=12))
        # Over the side panels, since in the middle it would hide the points that it changes.
        self.move(window.mapToGlobal(QPoint(window.width() - self.sizeHint().width() - 48, 120)))
        self._start()

    @Slot()
    def _start(self) -> None:
        self._made = None
        self._generate()

    @Slot()
    def _generate(self) -> None:
        generator = GENERATORS[self.shape.currentData()]
        make = partial(generator.make, self.count.value(), self.noise.value(), self.seed.value())
        self._job.submit(make)

    def _show(self, made: Experiment) -> None:
        document = self._document
        if (
            self._made
            and self._made.roles == made.roles == document.experiment.roles
            and not document.origin.loaded
        ):
            document.edit(
                replace(document.experiment, data=made.data, other_roles=None), tr("Generate points")
            )
        else:
            self._examples.show((made, Origin(self.shape.currentText()), ""))
        self._made = made
