"""The point editor: the equation, the plot with its layers, and the prediction under the mouse."""

from typing import TYPE_CHECKING, Any

import numpy as np
from PySide6.QtCore import QTimer, Slot
from PySide6.QtWidgets import QStackedLayout

from engine.model.rows import typical_value
from engine.run.frame import Frame
from engine.text.i18n import tr
from engine.text.numbers import rounded
from gui import widgets
from gui.editor.axes_bar import AxesBar
from gui.editor.bands import BandLayer
from gui.editor.canvas import Canvas
from gui.editor.captions import Captions
from gui.editor.colour_bar import ColourBar
from gui.editor.equation import Equation
from gui.editor.fan_layer import FanLayer
from gui.editor.fit_grid import FitGrid
from gui.editor.fit_layers import Fit, OverlayFits, ResidualLayer, Shading
from gui.editor.likelihood_layers import BinnedProportions, NoiseBells
from gui.editor.plot import EditorPlot
from gui.editor.point_layers import Data, Misclassified, point_size
from gui.editor.population_bar import PopulationBar
from gui.editor.readouts import Prediction, legend_entries
from gui.editor.scene import Scene
from gui.editor.truth_layer import TrueFunction, truth_colour
from gui.plots.axes import Range
from gui.plots.highlighter import Highlighter
from gui.plots.legend import LINE, RING, Legend, LegendEntry
from gui.plots.plot import Pointer
from gui.state.analysis import Analysis
from gui.state.document import Document
from gui.state.highlight import Highlight
from gui.state.notices import Notices
from gui.state.player import Player
from gui.state.tools import SharedTools
from gui.state.view_state import OverlayFit, SharedOverlays, SharedView
from gui.style import theme
from gui.widgets.reactive import ReactiveView

if TYPE_CHECKING:
    from gui.editor.fit_3d import FitView3D

_DIM_AFTER_MS = 120  # a recompute that takes longer dims the old fit


LAYERS = (
    Shading,
    BandLayer,
    NoiseBells,
    ResidualLayer,
    Data,
    Misclassified,
    OverlayFits,
    FanLayer,
    TrueFunction,
    Fit,
    BinnedProportions,
    ColourBar,
    Captions,
)


class Editor(ReactiveView):
    def __init__(
        self,
        document: Document,
        player: Player,
        view: SharedView,
        tool_state: SharedTools,
        overlays: SharedOverlays,
        analysis: Analysis,
        notices: Notices,
        highlight: Highlight,
    ) -> None:
        shared = view.changed, tool_state.changed, overlays.changed
        super().__init__(document.changed, player.moved, player.prepared, *shared)
        self._document, self._player, self._view = document, player, view
        self._tools, self._overlays, self._analysis = tool_state, overlays, analysis
        self.plot = EditorPlot(document, player, view, tool_state, notices)
        self.view_3d: FitView3D | None = None
        self.setFocusProxy(self.plot)
        self.layers: dict[type, Any] = {layer: layer(self.plot) for layer in LAYERS}
        for layer in (BandLayer, NoiseBells):
            self.layers[layer].job.done.connect(self.invalidate)
        self._highlight, self.highlighter = highlight, Highlighter(self.plot, highlight)
        self.equation, self.prediction, self.legend = Equation(view), Prediction(), Legend()
        self.scene: Scene | None = None  # as last drawn
        self._grid: FitGrid | None = None
        self._pointer: Pointer | None = None
        self._dimmed = False
        self._dim_timer = QTimer(self, interval=_DIM_AFTER_MS, singleShot=True)
        self._dim_timer.timeout.connect(self._dim)
        self._resample_timer = QTimer(self, interval=150, singleShot=True)
        self._resample_timer.timeout.connect(self._resample)

        heading = widgets.column(
            self.equation, self.prediction, self.legend, spacing=0, margin=(12, 6, 10, 0)
        )
        self.axes_bar = AxesBar(view, notices)
        self._figures = QStackedLayout()
        self.population_bar = PopulationBar(document, player, view, tool_state)
        parts = heading, self._figures, self.axes_bar, self.population_bar
        self.setLayout(widgets.column(*parts, spacing=0, margin=2, stretch=self._figures))
        self._figures.addWidget(self.plot)

        self.plot.range_changed.connect(self.invalidate)
        self.plot.range_changed.connect(self._resample_timer.start)
        self.plot.hovered.connect(self._hover)
        document.replaced.connect(self._reset)
        document.reread.connect(self.plot.fit_view)
        self.population_bar.committed.connect(self._show_all_points)
        player.changed.connect(self._watch_lag)
        for source in (analysis.solved, view.changed):
            source.connect(self._show_optimum)
        self._show_optimum()

    @property
    def canvas(self) -> Canvas:
        return self.plot.canvas

    def fit_view(self) -> None:
        self.plot.fit_view()

    def zoom(self, factor: float) -> None:
        self.plot.zoom_about(factor, self.plot.crosshair)

    @property
    def viewpoint(self) -> tuple[Range, Range]:
        """An exported copy of the editor is given this."""
        return self.plot.ranges()

    @viewpoint.setter
    def viewpoint(self, ranges: tuple[Range, Range]) -> None:
        self.catch_up()  # the first refresh fits the range to the data
        if not self.canvas.moves:
            self.plot.show_ranges(*ranges)

    def select_all(self) -> None:
        self._tools.choose_tool("select")
        self._tools.select(np.flatnonzero(self.canvas.usable()))
        self.setFocus()

    def refresh(self) -> None:
        plot, canvas = self.plot, self.plot.canvas
        self.axes_bar.show_canvas(canvas)
        with np.errstate(all="ignore"):
            plot.update_axes()
            frame, ranges = self._frame(canvas), plot.ranges()
            grid = self._grid = FitGrid.reusing(self._grid, canvas, frame.problem, ranges) if frame else None
            shared = self._view.now, self._tools.now, self._overlays.now
            self.scene = scene = Scene(
                canvas, plot.points, ranges, *shared, self._player.problem, frame, grid, self._dimmed
            )
            if canvas.picture == "3d":
                self._draw_3d(scene)
            else:
                self._draw_plot(scene)
            self.equation.show_fit(frame)
        self.legend.show_entries(legend_entries(scene) + self._layer_entries(scene))
        self._show_prediction()

    def _draw_plot(self, scene: Scene) -> None:
        self._figures.setCurrentWidget(self.plot)
        for layer in self.layers.values():
            layer.draw(scene)
        points = scene.points
        self.highlighter.set_points(points.keys, points.x, points.y, point_size(len(points.x)))

    def _draw_3d(self, scene: Scene) -> None:
        if self.view_3d is None:
            from gui.editor.fit_3d import FitView3D  # start-up is spared it

            self.view_3d = FitView3D(self._highlight)
            self._figures.addWidget(self.view_3d)
        self._figures.setCurrentWidget(self.view_3d)
        self.view_3d.draw(scene)

    def _frame(self, canvas: Canvas) -> Frame | None:
        frame = self._player.frame
        return frame if frame and canvas.can_draw(frame.problem) else None

    @Slot(object)
    def _hover(self, pointer: Pointer | None) -> None:
        self._pointer = pointer
        if not self._outdated:  # else the coming refresh will
            self._show_prediction()

    def _layer_entries(self, scene: Scene) -> list[LegendEntry]:
        if scene.canvas.picture == "3d":
            return []
        entries, look = [*self.layers[FanLayer].entries], theme.current()
        if self.layers[TrueFunction].shown:
            entries.append(LegendEntry(tr("true function"), truth_colour(), LINE))
        if widgets.is_exported(self):  # a picture's reader has not seen the guide
            if scene.points.held_out(scene.problem).any():
                entries.append(LegendEntry(tr("held out"), look.point, hollow=True))
            if len(self.layers[Misclassified].rings.data):
                entries.append(LegendEntry(tr("misclassified"), look.muted, RING))
        return entries

    def _show_prediction(self) -> None:
        canvas = self.plot.canvas
        self.prediction.show_at(self._pointer, canvas, self._frame(canvas))

    @Slot()
    def _show_optimum(self) -> None:
        overlay_fits, solution = [], self._analysis.solution
        if solution and solution[1].weights is not None and self._view.now.optimum:
            overlay_fits = [
                OverlayFit(solution[0], solution[1].weights, theme.current().ink, 1.25, 0.45, dashed=True)
            ]
        self._overlays.show_fits("optimum", overlay_fits)

    @Slot()
    def _reset(self) -> None:
        self.plot.forget_data()
        self.plot.place_cross(None)
        target = self._document.experiment.target
        if target.levels is None:  # new points get a target that suits this data
            self._tools.set(value=rounded(typical_value(target), 3))

    @Slot()
    def _show_all_points(self) -> None:
        """New points that all lie in view leave it still, so that samples can be compared."""
        points = self.plot.points
        if any(
            ((at < low) | (at > high)).any()
            for at, (low, high) in zip((points.x, points.y), self.plot.ranges(), strict=True)
        ):
            self.fit_view()

    @Slot()
    def _resample(self) -> None:
        if self.plot.points.sampled and not self.canvas.moves:
            self.plot.resample()
            self.invalidate()

    @Slot()
    def _watch_lag(self) -> None:
        frame = self._player.frame
        if frame is None or frame.problem.experiment is self._document.experiment:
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
