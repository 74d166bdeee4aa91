"""The fit at eight epochs, side by side. A click goes to that epoch."""

import time
from collections.abc import Iterator
from functools import partial

import numpy as np
from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from engine.dataset import Indices
from engine.frame import Frame
from engine.history import Figure, History
from engine.text import number, tr
from gui import theme, widgets
from gui.editor.canvas import Canvas
from gui.editor.fit_layers import Fit, Shading
from gui.editor.point_layers import Data
from gui.editor.scene import Points, Scene
from gui.editor.tracing import Tracer
from gui.live import Live
from gui.player import END
from gui.plots.axes import padded
from gui.plots.plot import Plot, Pointer
from gui.session import Session
from gui.side_run import SideRun, train_all
from gui.state import Hand, Marks

STILLS = 8
_MOST_POINTS = 200
_REDRAW_SECONDS = 0.5


def spread(history: History) -> Indices:
    """Places in a history from its start to its end, closer together early on, where most happens."""
    if len(history) <= STILLS:
        return np.arange(len(history))
    epochs = [0]
    for left in range(STILLS - 1, 0, -1):  # equal ratios, wherever whole epochs allow
        epochs.append(
            max(epochs[-1] + 1, round(epochs[-1] * (history.last / max(epochs[-1], 1)) ** (1 / left)))
        )
    return np.unique([history.index(epoch) for epoch in epochs])


class _Picture(Plot):
    pressed = Signal()

    def __init__(self) -> None:
        super().__init__("", grid=False)
        self.plotItem.hideAxis("left")
        self.plotItem.hideAxis("bottom")
        self.plotItem.setContentsMargins(0, 0, 0, 0)
        self.plotItem.layout.setContentsMargins(0, 0, 0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setStyleSheet(f"QGraphicsView {{ border: 1px solid {theme.current().rule}; }}")

    def gesture(self, press: Pointer) -> None:
        self.pressed.emit()


class Still(QWidget):
    """One epoch: a small picture over a button."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._player = session.player
        self.epoch = 0
        self.plot = _Picture()
        self.plot.pressed.connect(self._go)
        self.shading, self.data, self.fit = Shading(self.plot), Data(self.plot), Fit(self.plot)
        self.fit.line.setPen(theme.pen(theme.current().accent, 1.75))
        self.button = widgets.tool_button(tr("Go to this epoch"))
        self.button.setCheckable(True)
        self.button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.button.setStyleSheet(f"padding: 0; font-size: {min(theme.scaled(11), 13)}px")
        self.button.clicked.connect(self._go)
        self.setLayout(widgets.column(self.plot, self.button, spacing=1, stretch=self.plot))

    def draw(self, scene: Scene, frame: Frame) -> None:
        self.epoch = frame.epoch
        self.plot.set_ranges(*scene.ranges)
        for layer in (self.shading, self.data, self.fit):
            layer.draw(scene)
        for scatter in self.data.scatters.values():
            if scatter.opts["size"] != theme.scaled(4):
                scatter.setSize(theme.scaled(4))
        title = tr("epoch {epoch}", epoch=f"{frame.epoch:,}")
        loss = frame.figures[Figure.LOSS]
        self.button.setText(title + "\n" + tr("loss {value}", value=number(loss, 3 if loss < 1e30 else 1)))
        self.button.setAccessibleName(title)

    @Slot()
    def _go(self) -> None:
        self.button.setChecked(True)
        self._player.seek(self.epoch)


class Filmstrip(Live):
    """It shows the whole run wherever the playhead is, so it trains to the end for itself."""

    def __init__(self, session: Session) -> None:
        player = session.player
        super().__init__(session, player.prepared, player.moved, session.view.changed)
        self._run: SideRun | None = None
        self._last: Frame | None = None
        self._drawn: tuple[object, ...] = ()
        self.hint = widgets.label(role="muted", wrap=True)
        self.hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.stills = [Still(session) for _ in range(STILLS)]
        grid = QGridLayout()
        grid.setContentsMargins(2, 2, 2, 2)
        grid.setSpacing(4)
        for place, still in enumerate(self.stills):
            grid.addWidget(still, *divmod(place, STILLS // 2))
            policy = still.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            still.setSizePolicy(policy)
        self.strip = widgets.holding(grid)
        self.strip.setProperty("figure", True)
        self.strip.setAccessibleName(tr("Filmstrip"))
        self.strip.setBackgroundRole(QPalette.ColorRole.Base)
        self.strip.setAutoFillBackground(True)
        self.setLayout(widgets.column(self.strip, self.hint))

    def refresh(self) -> None:
        player, lane = self.session.player, self.session.tensorflow
        if player.problem is None:
            lane.cancel(self._take)
            self._run = self._last = None
        elif self._run is None or self._run.experiment is not player.problem.experiment:
            self._run = run = SideRun(player.problem.experiment, player.frame)
            run.problem = player.problem
            lane.submit(self._take, partial(_progress, run))
        self._draw()

    def hideEvent(self, event: object) -> None:
        self.session.tensorflow.cancel(self._take)
        if self._run and (self._last is not self._run.latest or self._run.behind(END)):
            self._run = None
        self.invalidate()

    def _take(self, last: Frame | None) -> None:
        if last:
            self._last = last
            self._draw()

    def _draw(self) -> None:
        last, player, view = self._last, self.session.player, self.session.view.now
        self.strip.setVisible(last is not None)
        self.hint.setVisible(last is None)
        self.hint.setText(
            tr("Training…") if player.problem else tr("Add points to see the fit at eight epochs.")
        )
        if last is None:
            return
        inputs = last, view.axes, view.held, view.threshold
        if inputs != self._drawn:
            self._drawn = inputs
            with np.errstate(all="ignore"):
                self._draw_stills(last)
        here = player.frame.epoch if player.frame else 0
        reached = [still for still in self.stills if not still.isHidden() and still.epoch <= here]
        for still in self.stills:
            still.button.setChecked(still in reached[-1:])

    def _draw_stills(self, last: Frame) -> None:
        problem, view = last.problem, self.session.view.now
        canvas = Canvas(problem.experiment, view)
        count = len(problem.parts)
        # At random, since a regular stride could keep step with the order of the classes.
        rows = np.random.default_rng(0).choice(count, min(count, _MOST_POINTS), replace=False)
        points = Points(canvas, np.sort(rows))
        ranges = padded(points.x), padded(points.y if canvas.y else np.array([0.0, 1.0]))
        tracer = Tracer(canvas, problem, ranges, fine=problem.settings.degree == 1)
        places = spread(last.history)
        for place, still in enumerate(self.stills):
            still.setVisible(place < len(places))
            if place < len(places):
                frame = Frame(problem, last.plan, last.history, int(places[place]))
                still.draw(
                    Scene(canvas, points, ranges, view, Hand(), Marks(), problem, frame, tracer, False), frame
                )


def _progress(run: SideRun) -> Iterator[Frame | None]:
    """The end of the run so far, but not so often that drawing it would hold the window up."""
    due = 0.0
    for _ in train_all([run], END):
        wanted = time.monotonic() > due or not run.behind(END)
        if wanted:
            due = time.monotonic() + _REDRAW_SECONDS
        yield run.latest if wanted else None
