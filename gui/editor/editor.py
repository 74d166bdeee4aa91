"""The point editor: the equation, the plot with its layers, and the prediction under the mouse."""

from collections.abc import Callable
from typing import Protocol

import numpy as np
from PySide6.QtCore import QTimer, Slot

from engine.model.rows import typical_value
from engine.run.frame import Frame
from engine.text.numbers import rounded
from gui import widgets
from gui.editor.axes_bar import AxesBar
from gui.editor.bands import BandLayer
from gui.editor.canvas import Canvas
from gui.editor.captions import Captions
from gui.editor.colour_bar import ColourBar
from gui.editor.fit_grid import FitGrid
from gui.editor.fit_layers import Fit, OverlayFits, Residuals, Shading
from gui.editor.plot import EditorPlot
from gui.editor.point_layers import Data, Rings
from gui.editor.readouts import Equation, Prediction
from gui.editor.scene import Sampler, Scene
from gui.plots.plot import Pointer
from gui.state.session import Session
from gui.state.view_state import OverlayFit
from gui.style import theme
from gui.widgets.reactive import ReactiveView

_DIM_AFTER_MS = 120  # a recompute that takes longer dims the old fit


class Layer(Protocol):
    def draw(self, scene: Scene) -> None: ...


LAYERS: tuple[Callable[[EditorPlot], Layer], ...] = (
    Shading,
    BandLayer,
    Residuals,
    Data,
    Rings,
    OverlayFits,
    Fit,
    Captions,
    ColourBar,
)


class Editor(ReactiveView):
    def __init__(self, session: Session) -> None:
        document, player = session.document, session.player
        shared = session.view.changed, session.tool_state.changed, session.overlays.changed
        super().__init__(document.changed, player.moved, player.prepared, *shared)
        self.session = session
        self.plot = EditorPlot(session)
        self.layers = {make: make(self.plot) for make in LAYERS}
        self.equation, self.prediction = Equation(), Prediction()
        self._grid: FitGrid | None = None
        self._fitted_axes: tuple[str, str | None] | None = (
            None  # the axes that the visible range was fitted to
        )
        self._pointer: Pointer | None = None
        self._dimmed = False
        self._dim_timer = QTimer(self, interval=_DIM_AFTER_MS, singleShot=True)
        self._dim_timer.timeout.connect(self._dim)
        self._resample_timer = QTimer(self, interval=150, singleShot=True)
        self._resample_timer.timeout.connect(self._resample)

        heading = widgets.column(self.equation, self.prediction, spacing=0)
        heading.setContentsMargins(12, 6, 10, 0)
        self.axes_bar = AxesBar(session)
        parts = heading, self.plot, self.axes_bar
        self.setLayout(widgets.column(*parts, spacing=0, margin=2, stretch=self.plot))

        self.plot.range_changed.connect(self.invalidate)
        self.plot.range_changed.connect(self._resample_timer.start)
        self.plot.hovered.connect(self._hover)
        document.replaced.connect(self._reset)
        document.reread.connect(self.plot.fit_view)
        player.changed.connect(self._watch_lag)
        for source in (session.analysis.solved, session.view.changed):
            source.connect(self._show_optimum)
        self._show_optimum()

    def refresh(self) -> None:
        session, plot = self.session, self.plot
        canvas = plot.canvas
        plot.label_axes()
        if canvas.axis_names != self._fitted_axes:
            self._fitted_axes = canvas.axis_names
            plot.fit_view()
        frame = self._frame(canvas)
        grid, ranges = self._grid, plot.ranges()
        if not frame:
            grid = None
        elif not (grid and grid.matches(canvas, frame.problem, ranges)):
            grid = FitGrid(canvas, frame.problem, ranges)
        self._grid = grid
        shared = session.view.now, session.tool_state.now, session.overlays.now
        scene = Scene(canvas, plot.points, ranges, *shared, session.player.problem, frame, grid, self._dimmed)
        with np.errstate(all="ignore"):
            for layer in self.layers.values():
                layer.draw(scene)
            self.equation.show_fit(frame)
        self._show_prediction()

    def _frame(self, canvas: Canvas) -> Frame | None:
        frame = self.session.player.frame
        return frame if frame and canvas.can_draw(frame.problem) else None

    @Slot(object)
    def _hover(self, pointer: Pointer | None) -> None:
        self._pointer = pointer
        if not self._outdated:  # else the coming refresh will
            self._show_prediction()

    def _show_prediction(self) -> None:
        canvas = self.plot.canvas
        self.prediction.show_at(self._pointer, canvas, self._frame(canvas))

    @Slot()
    def _show_optimum(self) -> None:
        overlay_fits, solution = [], self.session.analysis.solution
        if solution and solution[1].weights is not None and self.session.view.now.optimum:
            overlay_fits = [
                OverlayFit(solution[0], solution[1].weights, theme.current().ink, 1.25, 0.45, dashed=True)
            ]
        self.session.overlays.show_fits("optimum", overlay_fits)

    @Slot()
    def _reset(self) -> None:
        self._fitted_axes, self.plot.sampler = None, Sampler()
        self.plot.place_cross(None)
        target = self.session.document.experiment.target
        if target.levels is None:  # a value to paint that suits this data
            self.session.tool_state.set(value=rounded(typical_value(target), 3))

    @Slot()
    def _resample(self) -> None:
        if self.plot.points.sampled:
            self.plot.resample()
            self.invalidate()

    @Slot()
    def _watch_lag(self) -> None:
        frame = self.session.player.frame
        if frame is None or frame.problem.experiment is self.session.document.experiment:
            self._dim_timer.stop()
            self._dim(False)
        elif not self._dim_timer.isActive() and not self._dimmed:
            self._dim_timer.start()
        elif self._grid and frame.problem is not self._grid.problem:
            self._dim_timer.start()  # results are coming, if a little behind the mouse

    @Slot()
    def _dim(self, dimmed: bool = True) -> None:
        if dimmed != self._dimmed:
            self._dimmed = dimmed
            self.invalidate()
