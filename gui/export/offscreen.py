"""The offscreen renderer draws any view afresh, on a session of its own, and leaves the window alone."""

import time
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QWidget

from engine.model.experiment import Project
from engine.model.problem import Problem
from engine.run.frame import Frame
from engine.text.i18n import Refusal, tr
from gui.editor.editor import Editor
from gui.export.gif import animation_epochs
from gui.export.page import Page
from gui.export.picture import LAYOUT, Picture
from gui.export.recording import Drawing
from gui.plots.legend import DASHES, LINE, LegendEntry
from gui.state.layouts import EDITOR
from gui.state.player import END
from gui.state.session import Session
from gui.state.view_state import ViewState
from gui.style import theme
from gui.views.panes import layout_shares
from gui.views.registry import view_class
from gui.views.viewpoints import Viewpoints, set_viewpoints
from gui.workers.job import jobs_of

T = TypeVar("T")
Steps = Generator[float, None, T]  # it yields the share that is done whenever the event loop must run

_QUIET_TURNS = 3  # a view asks a job, draws the answer, and is laid out anew
_TIMER_SECONDS = 1  # the longest wait for a view that refines its picture after a pause
_POLL_MS = 20
_ZOOMS_OUT = 1.15, 1.3, 1.5, 1.75, 1  # a view that scrolls is made smaller to fit, unless it never would


@dataclass(frozen=True)
class Source:
    """Everything that a picture depends on."""

    project: Project
    view: ViewState
    playhead: int
    frame: Frame | None = None  # saves training again, if it is this project's and has come far enough
    viewpoints: Viewpoints = field(default_factory=dict)
    updates: int | None = None  # past the playhead, part of the way through an epoch of batches


class Runs(NamedTuple):
    frame: Frame | None  # at the playhead
    refusal: str  # why there is none
    pins: list[tuple[str, Problem]]  # with their names


def trained(source: Source) -> Steps[Runs]:
    with OffscreenRenderer(source).running() as renderer:
        yield from renderer.settle()
        return renderer.runs


def still(source: Source, picture: Picture) -> Steps[Drawing]:
    with OffscreenRenderer(source).running() as renderer:
        yield from renderer.compose(picture)
        return renderer.drawing()


def animation(source: Source, picture: Picture) -> Steps[list[Drawing]]:
    with OffscreenRenderer(replace(source, playhead=END, updates=None)).running() as renderer:
        yield from part_of(renderer.compose(picture), 0, 0.25)
        epochs, drawings = renderer.animation_epochs(), []
        for place, epoch in enumerate(epochs):
            yield from part_of(renderer.seek(epoch), 0.25 + 0.75 * place / len(epochs), 0)
            drawings.append(renderer.drawing())
        return drawings


def part_of(steps: Steps[T], start: float, length: float) -> Steps[T]:
    """The steps, as that part of a longer piece of work."""
    with closing(steps):
        try:
            while True:
                yield start + length * next(steps)
        except StopIteration as end:
            return end.value


class OffscreenRenderer(QObject):
    """A composition root, like the window. It is the application's child until its threads have stopped."""

    def __init__(self, source: Source) -> None:
        super().__init__(QCoreApplication.instance())
        self._source = source
        self._session = session = Session()
        session.setParent(self)
        self._root = QWidget()
        self._root.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self._root.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        known = source.frame
        if known and (known.history.status != "running" or known.history.last >= source.playhead):
            session.training.reuse(known)
        session.document.load(source.project, "", "")
        session.view.reset(source.view)
        session.player.seek(source.playhead, source.updates)
        session.tensorflow.load()

    @contextmanager
    def running(self) -> Iterator["OffscreenRenderer"]:
        try:
            yield self
        finally:
            self._root.hide()
            self._shut_down()

    def compose(self, picture: Picture) -> Steps[None]:
        session, view = self._session, self._source.view
        yield from self.settle()
        if picture.views == LAYOUT:
            widths, heights = layout_shares(view)
            panes = zip(view.panes, heights, strict=True)
            columns = [{EDITOR: 1.0}, *(dict(zip(*each, strict=True)) for each in panes)]
        else:
            columns = [{name: 1.0} for name in picture.views]
            widths = [3 if name == EDITOR else 2 for name in picture.views]
        names = [name for column in columns for name in column]
        # The views beside the editor may draw on it, so they are at work even when they are off the page.
        beside = [name for name in view.shown if name not in names and EDITOR in names and not view.maximized]
        views = {}
        for name in (*names, *beside):
            views[name] = session.build(Editor if name == EDITOR else view_class(name))
            views[name].setParent(self._root)
            yield 1.0
        for name in beside:
            views[name].setUpdatesEnabled(False)
        self._page = Page(columns, widths, views)
        self._page.setParent(self._root)
        self._resize(picture.page_size)
        self._root.show()
        yield from self.settle()
        set_viewpoints(views, self._source.viewpoints)
        if picture.key:
            self._page.show_key(self._key(EDITOR in names))
        else:
            self._page.hide_legends()
        yield from self._finish()
        for zoom in _ZOOMS_OUT if len(names) == 1 and names != [EDITOR] else ():
            if self._page.scrolls:
                self._resize(picture.page_size * zoom)
                yield from self._finish()

    def _resize(self, size: QSize) -> None:
        self._page.setFixedSize(size)
        self._root.resize(size)

    @property
    def runs(self) -> Runs:
        session = self._session
        refusal = session.player.refusal or session.tensorflow.fault or tr("There are no points.")
        pins = [(run.name, run.frame.problem) for run in session.overlays.now.runs]
        return Runs(session.player.frame, refusal, pins)

    def animation_epochs(self) -> list[int]:
        frame, refusal, _ = self.runs
        if not frame:
            raise Refusal(refusal)
        return animation_epochs(
            [frame.history, *(run.frame.history for run in self._session.overlays.now.runs)]
        )

    def seek(self, epoch: int) -> Steps[None]:
        self._session.player.seek(epoch)
        return self._finish()

    def drawing(self) -> Drawing:
        return self._page.drawing()

    def _finish(self) -> Steps[None]:
        yield from self.settle()
        self._page.replace_controls()
        if frame := self._session.player.frame:
            self._page.show_epoch(frame.epoch, frame.history.last)
        yield from self.settle()

    def _key(self, has_editor: bool) -> list[LegendEntry]:
        """The key names the runs and the exact optimum, if the page has their lines."""
        look, overlays, strokes = theme.current(), self._session.overlays.now, self.drawing().strokes
        key = [
            LegendEntry(run.name, run.colour, LINE) for run in overlays.runs if (run.colour, False) in strokes
        ]
        current = (self._session.pins.current_name or tr("Current")) if key else tr("Fit")
        if has_editor and overlays.overlay_fits.get("optimum") and (look.ink, True) in strokes:
            key.append(LegendEntry(tr("Exact optimum"), look.muted, DASHES))
        has_threshold = self._session.document.experiment.roles.family.classifies  # which the editor names
        if key and (look.accent, False) in strokes and (overlays.runs or not has_threshold):
            key.insert(0, LegendEntry(current, look.accent, LINE))
        return key

    def settle(self) -> Steps[None]:
        """The steps go on until the run has come to the playhead, and every view shows it."""
        session, quiet, worked = self._session, 0, time.monotonic()
        while quiet < _QUIET_TURNS:
            yield session.player.progress
            quiet += 1
            is_empty = not len(session.document.experiment.data)
            trained = session.player.current or session.tensorflow.fault or is_empty
            jobs = jobs_of(self._root, session.player, session.tensorflow, session.analysis, session.pins)
            if not trained or session.repaint_barrier.holding or any(job.busy for job in jobs):
                quiet, worked = 0, time.monotonic()
            elif time.monotonic() - worked < _TIMER_SECONDS and any(
                timer.isActive() and timer.isSingleShot() for timer in self._root.findChildren(QTimer)
            ):
                quiet = 0

    def _shut_down(self) -> None:
        jobs = jobs_of(self._root, self, self._session.player)
        for job in jobs:
            job.cancel()
        if self._session.close(patience_ms=0) and not any(job.running for job in jobs):
            self._root.deleteLater()
            self.deleteLater()
        else:
            QTimer.singleShot(_POLL_MS, self, self._shut_down)
