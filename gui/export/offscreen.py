"""The window's views on a session of their own, off screen, so that the user's playhead is left alone."""

import time
from collections.abc import Generator, Iterator
from dataclasses import replace

from PySide6.QtCore import QSize, Qt, Slot
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from engine.model.experiment import Project
from engine.model.problem import Problem
from engine.run.frame import Frame
from engine.text.i18n import Refusal, tr
from gui.editor.editor import Editor
from gui.export.figures import figures, snapshot
from gui.export.gif import film_epochs
from gui.files.old_views import OLD_PLOTS, upgraded_plot
from gui.plots.axes import Range
from gui.state.player import END
from gui.state.session import Session
from gui.state.view_state import ViewState
from gui.style import theme
from gui.views.curves import Curves
from gui.views.registry import VIEWS, view_class
from gui.views.subviews import SubViews
from gui.workers.job import jobs_of
from gui.workers.training import EpochBlock, TrainingRequest

PLOTS = (
    "data",
    *(name for name in VIEWS if name not in ("step", "table")),
    *OLD_PLOTS,
)  # those two have no plot
STILL = QSize(720, 450)
FILM = {"data": QSize(500, 400), "curves": QSize(320, 400)}

_CALM_SECONDS = 0.3  # longer than any view waits before it refines its picture


class OffscreenRenderer(QWidget):
    """Its generators yield whenever the event loop has to run before they can go on."""

    def __init__(
        self, project: Project, view: ViewState, known: Frame | None, sizes: dict[str, QSize]
    ) -> None:
        """`known` saves training again if it has the whole run. `sizes` has one or more of `PLOTS`."""
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.session = session = Session()
        whole = known and known.problem.experiment is project.experiment and known.history.status != "running"
        self._known = known if whole else None
        session.training.prepared.connect(self._supply)
        session.document.load(project, "", "")
        session.view.reset(replace(view, options=upgraded_plot(next(iter(sizes)), view.options)[1]))
        session.player.seek(END)
        self.views = {
            name: session.build(
                Editor if name == "data" else view_class(upgraded_plot(name, view.options)[0])
            )
            for name in sizes
        }
        for name, widget in self.views.items():
            widget.setParent(self)
            size = sizes[name] * theme.scaled(100) / 100
            if isinstance(widget, Editor | Curves):  # the size is the plot's, whatever is around it
                widget.plot.setFixedSize(size)
                size *= 2
            widget.resize(size)
        self.resize(self.childrenRect().size())
        self.show()

    def look_at(self, ranges: tuple[Range, Range]) -> None:
        """The part of the data to show."""
        for editor in self.findChildren(Editor):
            editor.set_ranges(*ranges)

    def figures(self) -> list[QWidget]:
        found = [each for widget in self.views.values() for each in figures(widget)]
        if not found:
            raise Refusal(tr("The panel “{name}” has no plot for this run.", name=next(iter(self.views))))
        return found

    def train(self) -> Generator[float, None, None]:
        """Until the run is at its end, and every view shows it."""
        session, player = self.session, self.session.player
        while not (player.frame and player.frame.ended):
            if fault := player.refusal or session.tensorflow.fault:
                raise Refusal(fault)
            yield player.progress
        yield from self._calm()
        for parts in self.findChildren(SubViews):  # a panel may open on a table
            for name in parts.offered():
                if not figures(self):
                    parts.choices.chosen.emit(name)
                    yield from self._calm()

    def _calm(self) -> Iterator[float]:
        calm_since = time.monotonic()
        while time.monotonic() - calm_since < _CALM_SECONDS:
            yield 1.0
            if not self.session.idle or any(job.busy for job in jobs_of(self)):
                calm_since = time.monotonic()

    def film(self) -> Generator[float, None, list[QImage]]:
        """The whole run. Yields the share that is done."""
        yield from (share / 4 for share in self.train())
        assert self.session.player.frame
        epochs = film_epochs(self.session.player.frame.history)
        images: list[QImage] = []
        jobs = jobs_of(self, self.session.pins)
        for epoch in epochs:
            self.session.player.seek(epoch)
            for _ in range(2):  # a view asks a job, and then draws the answer
                yield 0.25 + 0.75 * len(images) / len(epochs)
                while self.session.repaint_barrier.holding or any(job.busy for job in jobs):
                    yield 0.25 + 0.75 * len(images) / len(epochs)
            images.append(snapshot(self.figures()))
        return images

    def shut_down(self) -> Iterator[None]:
        """This yields until no thread works for the renderer."""
        self.hide()
        jobs = jobs_of(self, self.session)
        for job in jobs:
            job.cancel()
        while not self.session.close(patience_ms=0) or any(job.running for job in jobs):
            yield
        self.deleteLater()
        self.session.deleteLater()

    @Slot(object)
    def _supply(self, answer: tuple[TrainingRequest, Problem | Refusal]) -> None:
        (request, problem), known, training = answer, self._known, self.session.training
        if known and isinstance(problem, Problem):
            training.epochs.emit(EpochBlock(request, problem, known.plan, known.history, known.history))
        else:
            self.session.tensorflow.load()
