"""The Surface panel: the loss for every choice of weights, and the run's path over it."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QStackedWidget

from engine.analysis.surface.plane_choice import tame
from engine.model.problem import Problem
from engine.text.i18n import tr
from engine.text.numbers import compact
from gui import widgets
from gui.plots.plot import Pointer
from gui.state.analysis import Analysis
from gui.state.document import Document
from gui.state.notices import Notices
from gui.state.player import Player
from gui.state.repaint_barrier import RepaintBarrier
from gui.state.view_state import OverlayFit, SharedOverlays, SharedView
from gui.style import theme
from gui.views.caption import Caption
from gui.views.surface import labels as words
from gui.views.surface.bar import Bar
from gui.views.surface.controller import SurfaceController
from gui.views.surface.empty_state import EmptyState
from gui.views.surface.gradient_arrow import GradientArrow
from gui.views.surface.paths import OtherTrails, Sight, own_trail
from gui.views.surface.picture import Picture, same_axes
from gui.views.surface.plot import SurfacePlot
from gui.widgets.reactive import ReactiveView
from gui.workers.job import Job

if TYPE_CHECKING:
    from gui.plots.view_3d import View3D


class SurfacePanel(ReactiveView):
    def __init__(
        self,
        document: Document,
        player: Player,
        view: SharedView,
        overlays: SharedOverlays,
        analysis: Analysis,
        notices: Notices,
        repaint_barrier: RepaintBarrier,
    ) -> None:
        shared = view.changed, overlays.changed, analysis.solved
        super().__init__(player.moved, player.prepared, player.changed, *shared)
        self._document, self._player, self._view, self.overlays = document, player, view, overlays
        self.controller = SurfaceController(player, analysis, repaint_barrier, self)
        self.bar, self.plot = Bar(view), SurfacePlot(document, notices, self.controller)
        self.hint, self.caption = EmptyState(player), Caption(tr("About the picture"), lines=2)
        self.caption.setContentsMargins(10, 0, 8, 0)
        self._views = QStackedWidget()
        self._views.addWidget(self.plot)
        self.solids: dict[str, View3D] = {}  # built when first asked for
        self._probing = Job(self, self._take_loss)
        self._gradient_arrow = GradientArrow(player, self)
        self._sight: Sight | None = None
        self._others = OtherTrails()
        self._pointer: Pointer | None = None
        self._drawn: tuple[object, ...] = ()
        self._reading = ""
        self._body = widgets.holding(
            widgets.column(self.bar, self._views, self.caption, spacing=3, stretch=self._views)
        )
        self._body.hide()
        self.setLayout(widgets.column(self.hint, self._body, spacing=0))

        player.prepared.connect(self._order)
        self.controller.changed.connect(self.invalidate)
        self.plot.box.sigResized.connect(self.invalidate)
        self._document.replaced.connect(self._clear)
        self.plot.hovered.connect(self._hover)
        self.bar.reframe.clicked.connect(self._reframe)
        self._gradient_arrow.changed.connect(self._redraw)

    def refresh(self) -> None:
        problem = self._player.problem
        empty = problem is None and bool(self._player.refusal or not len(self._document.experiment.data))
        if self._body.isHidden() != empty:
            self.hint.setVisible(empty)
            self._body.setVisible(not empty)
        if problem is None:
            self._clear()
            return
        self._order()
        self._show_view(self.bar.view)
        picture = self.controller.picture
        with np.errstate(all="ignore"):
            if self.bar.view == "fit":
                self._draw_fit(problem)
            elif picture and same_axes(picture.problem, problem):
                self._draw(picture)

    @Slot()
    def _order(self) -> None:
        """Also ahead of `refresh`, so that the picture is made while the run is."""
        problem, bar = self._player.problem, self.bar
        if problem is None or not self._body.isVisible():
            return
        bar.show_problem(problem)
        self.caption.set_lines(2 + (problem.shape[0] * problem.shape[1] > 2))
        if bar.view == "fit":
            self.controller.pause()
        else:
            self.controller.follow(problem, bar.pair, bar.ellipse.isChecked(), self.plot.picture_size())

    def hideEvent(self, event: QHideEvent) -> None:
        self.controller.pause()
        self._hover(None)
        self.invalidate()

    @Slot()
    def _clear(self) -> None:
        self.controller.clear()
        self.plot.clear_sight()
        self._sight, self._drawn = None, ()
        self._hover(None)
        for solid in self.solids.values():
            solid.show_scene(None)

    def _show_view(self, view: str) -> None:
        if view != "map" and view not in self.solids:
            from gui.plots.view_3d import View3D

            self.solids[view] = View3D(tr("Loss surface in 3D") if view == "3d" else tr("Fit in 3D"))
            self._views.addWidget(self.solids[view])
        if self._views.currentWidget() is not (widget := self.solids.get(view, self.plot)):
            self._views.setCurrentWidget(widget)
            self._pointer, self._drawn = None, ()
            self._hover(None)

    def _draw(self, picture: Picture) -> None:
        window, player = self.controller.window, self._player
        frame = player.frame if player.frame and same_axes(player.frame.problem, picture.problem) else None
        runs, optimum = self.overlays.now.runs, self._view.now.optimum
        inputs = picture, window, frame, runs, optimum, player.playing
        if inputs == self._drawn or not window:
            return
        self._drawn = inputs
        trail = own_trail(picture, frame, theme.current().accent)
        way = None
        if self.bar.view == "map":
            way = self._gradient_arrow.way(
                *((frame.problem, frame.weights) if frame else (picture.problem, picture.start))
            )
        downhill = None if way is None else picture.plane.readers @ way.ravel()
        self._sight = sight = Sight(picture, trail, self._others.of(picture, runs), optimum, downhill)
        if solid := self.solids.get(self.bar.view):
            from gui.views.surface.surface_3d import Landscape

            solid.show_scene(Landscape(sight, solid.scene))
        else:
            self.plot.show_sight(sight, window)
        gone = player.playing and not window.holds(trail.spots[-1])
        if gone and frame and tame(frame.history, np.array(frame.index)):
            self.controller.catch()
        self._hover(self._pointer)

    def _draw_fit(self, problem: Problem) -> None:
        from gui.views.surface.fit_3d import MOST_POINTS, Fitted

        frame, solid = self._player.frame, self.solids["fit"]
        if (problem, frame) != self._drawn:
            self._drawn = problem, frame
            solid.show_scene(
                Fitted(frame.problem if frame else problem, frame.weights if frame else None, solid.scene)
            )
            sampled = tr("A sample of the points is shown.") if len(problem.splits) > MOST_POINTS else ""
            self.caption.say(sampled, solid.accessibleDescription())

    @Slot()
    def _redraw(self) -> None:
        self._drawn = ()
        self.invalidate()

    @Slot()
    def _reframe(self) -> None:
        self.controller.reframe()
        if solid := self.solids.get(self.bar.view):
            solid.turn_back()

    @Slot(object)
    def _hover(self, pointer: Pointer | None) -> None:
        """The fit at the spot under the mouse appears on the data."""
        sight = self._sight
        self._pointer = pointer
        if not (pointer and sight) or self.plot.placing:
            self._probing.cancel()
            self.overlays.show_fits("surface", ())
            self._reading = ""
        elif self._probing.is_new((sight.picture, pointer.pixel, self.plot.ranges())):
            picture, spot = sight.picture, self.plot.pointer_at(pointer.pixel)
            weights = picture.plane.weights((spot.x, spot.y))
            self.overlays.show_fits(
                "surface", [OverlayFit(picture.problem, weights, theme.current().validation, 2)]
            )
            self._probing.submit(partial(picture.problem.objective, weights))
        self._tell()

    def _take_loss(self, loss: float) -> None:
        self._reading = tr("The loss here is {value}. Click to start from here.", value=compact(loss, 4))
        self._tell()

    def _tell(self) -> None:
        if self._sight and self.bar.view != "fit":
            picture, solid = self._sight.picture, self.solids.get(self.bar.view)
            notes = [words.projection(picture), *words.caveats(picture, flat=not solid)]
            if solid and not picture.window.holds(self._sight.trail.spots[-1]):
                notes.insert(0, tr("The run has left the picture."))
            hint = solid.accessibleDescription() if solid else tr("Click or drag to move the start.")
            self.caption.say(self._reading, *notes, "" if self._reading else hint)
