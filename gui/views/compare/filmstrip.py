"""The fit at eight epochs, side by side. A click goes to that epoch."""

import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

import numpy as np
from PySide6.QtCore import Qt, QTimer, Signal, Slot
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from engine.model.dataset import Indices
from engine.model.problem import Problem
from engine.run.frame import Frame
from engine.run.history import History
from engine.text.i18n import Refusal, tr
from engine.text.numbers import compact
from gui import widgets
from gui.editor.canvas import Canvas, view_key
from gui.editor.fit_grid import COARSE, FINE, FitGrid
from gui.editor.fit_layers import Fit, Shading
from gui.editor.many_features import fitted_canvas
from gui.editor.point_layers import Data
from gui.editor.scene import Points, Scene
from gui.plots.plot import Plot, Pointer
from gui.state.background_run import BackgroundRun, train_all
from gui.state.player import END, Player
from gui.state.view_state import Overlays, SharedView, ToolState, ViewState
from gui.style import theme
from gui.views.computed import Computed
from gui.widgets.labels import Title, fitting

STILLS = 8
_COLUMNS = 4
_MOST_POINTS = 200
_REDRAW_SECONDS = 0.5


def spread_indices(history: History) -> Indices:
    """The indices span the history, and lie closer together early on, where most happens."""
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
        widgets.ignore_size_hint(self)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setStyleSheet(f"QGraphicsView {{ border: 1px solid {theme.current().rule}; }}")

    def gesture(self, press: Pointer) -> None:
        self.pressed.emit()


class Still(QWidget):
    """One epoch: a small picture over a button."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player = player
        self.epoch = 0
        self._lines: tuple[Title, ...] = ()
        self.plot = _Picture()
        self.plot.pressed.connect(self._go)
        self.shading, self.data = Shading(self.plot), Data(self.plot, theme.scaled(4))
        self.fit = Fit(self.plot)
        self.fit.line.setPen(theme.pen(theme.current().accent, 1.75))
        self.button = widgets.tool_button(tr("Go to this epoch"))
        self.button.setCheckable(True)
        self.button.setProperty("controls", False)  # it is the caption in an exported picture
        self.button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.button.setStyleSheet(f"padding: 0; font-size: {min(theme.scaled(11), 13)}px")
        self.button.clicked.connect(self._go)
        self.setLayout(widgets.column(self.plot, self.button, spacing=1, stretch=self.plot))

    def draw(self, scene: Scene) -> None:
        frame = scene.frame
        assert frame
        self.epoch = frame.epoch
        self.plot.set_ranges(*scene.ranges)
        for layer in (self.shading, self.data, self.fit):
            layer.draw(scene)
        loss = float(frame.training_loss(frame.index))
        epoch, value = f"{frame.epoch:,}", compact(loss, 3 if loss < 1e30 else 1)
        self._lines = (tr("epoch {epoch}", epoch=epoch), epoch), (tr("loss {value}", value=value), value)
        self.button.setAccessibleName(self._lines[0][0])
        self._fit_caption()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_caption()

    def _fit_caption(self) -> None:
        """A narrow still gives up the words, and keeps the numbers whole."""
        self.button.ensurePolished()  # which gives it its font
        metrics, room = self.button.fontMetrics(), self.width() - 2
        self.button.setText("\n".join(fitting(line, metrics, room) for line in self._lines))

    @Slot()
    def _go(self) -> None:
        self.button.setChecked(True)
        self._player.seek(self.epoch)


class Filmstrip(Computed[Frame]):
    """It shows the whole run wherever the playhead is, so it trains to the end for itself."""

    uses = "tensorflow"

    def __init__(self, player: Player, view: SharedView) -> None:
        empty_state = tr("Add points to see the fit at eight epochs.")
        super().__init__(player, empty_state, _train, player.prepared, player.moved, view.changed)
        self._view = view
        self.stills: list[Still] = []
        self._drawn: tuple[object, ...] = ()
        self._waiting: dict[int, Scene | None] = {}  # by the place of the still; the longest wait first
        self._next = QTimer(self, interval=0, singleShot=True)
        self._next.timeout.connect(self.invalidate)
        self._grid = QGridLayout()
        self._grid.setContentsMargins(2, 2, 2, 2)
        self._grid.setSpacing(4)
        for place in range(STILLS):
            self._grid.setRowStretch(place // _COLUMNS, 1)
            self._grid.setColumnStretch(place % _COLUMNS, 1)
        self.strip = widgets.holding(self._grid)
        self.strip.setBackgroundRole(QPalette.ColorRole.Base)
        self.strip.setAutoFillBackground(True)
        self.body.setLayout(widgets.column(self.strip))

    @property
    def complete(self) -> bool:
        return not self._waiting

    def inputs(self) -> tuple[object, ...]:
        return (self.player.problem,)

    def warm_start(self) -> tuple[object, ...]:
        return (self.player.frame,)

    def present(self, result: Frame) -> None:
        """One still is drawn at a time, since all eight would hold the window up."""
        view, frame = self._view.now, self.player.frame
        with np.errstate(all="ignore"):
            if (inputs := (result, view_key(view))) != self._drawn:
                self._drawn = inputs
                self._waiting |= dict(zip_longest(range(STILLS), _scenes(result, view)))
            if self._waiting:
                place = next(iter(self._waiting))
                self._draw(place, self._waiting.pop(place))
                self._next.start()
        here = frame.epoch if frame else 0
        reached = [still for still in self.stills if not still.isHidden() and still.epoch <= here]
        for still in self.stills:
            still.button.setChecked(still in reached[-1:])

    def withdraw(self) -> None:
        self._drawn, self._waiting = (), {}
        for still in self.stills:
            still.hide()

    def _draw(self, place: int, scene: Scene | None) -> None:
        if place == len(self.stills):
            self.stills.append(Still(self.player))
            self._grid.addWidget(self.stills[place], *divmod(place, _COLUMNS))
        self.stills[place].setVisible(scene is not None)
        if scene:
            self.stills[place].draw(scene)


def _scenes(last: Frame, view: ViewState) -> list[Scene]:
    problem, count = last.problem, len(last.problem.splits)
    canvas = Canvas(problem.experiment, view, fills=problem.fills)
    # At random, since a regular stride could keep step with the order of the classes.
    rows = np.random.default_rng(0).choice(count, min(count, _MOST_POINTS), replace=False)
    scenes, grid, points = [], None, Points(canvas, np.sort(rows))
    for place in spread_indices(last.history).tolist():
        frame = replace(last, index=place)
        if (own := fitted_canvas(canvas, frame)) is not canvas:
            points = Points(own, np.sort(rows))
        ranges = own.extent(points.x, points.y)
        if not (grid and grid.matches(own, problem, ranges)):
            grid = FitGrid(own, problem, ranges, FINE if own.is_straight(problem) else COARSE)
        scenes.append(Scene(own, points, ranges, view, ToolState(), Overlays(), problem, frame, grid, False))
    return scenes


def _train(problem: Problem, known: Frame | None) -> Iterator[Frame | None]:
    """The end of the run so far, but not so often that drawing it would hold the window up."""
    run, due = BackgroundRun(problem.experiment, known), 0.0
    run.problem = problem
    for _ in train_all([run], END):
        if run.refusal:
            raise Refusal(run.refusal)
        wanted = time.monotonic() > due or not run.behind(END)
        if wanted:
            due = time.monotonic() + _REDRAW_SECONDS
        yield run.latest if wanted else None
