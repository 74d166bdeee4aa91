"""The loss surface: the loss for every choice of weights, and the run's path over it."""

from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QStackedWidget

from engine.analysis.surface.plane_choice import MOST_DRIFT
from engine.analysis.surface.trajectory import Trajectory, blown_up
from engine.run.frame import Frame
from engine.run.history import Metric
from engine.text.i18n import tr
from engine.text.numbers import compact
from gui import widgets
from gui.plots.plot import Pointer
from gui.state.analysis import Analysis
from gui.state.document import Document
from gui.state.notices import Notices
from gui.state.player import Player
from gui.state.repaint_barrier import RepaintBarrier
from gui.state.replay import ReplayJob
from gui.state.view_state import OverlayFit, SharedOverlays, SharedView
from gui.style import theme
from gui.views.caption import Caption
from gui.views.surface import labels
from gui.views.surface.bar import SurfaceBar
from gui.views.surface.controller import SurfaceController, WantedPicture
from gui.views.surface.empty_state import EmptyState
from gui.views.surface.paths import PinnedPaths, SurfaceScene, drawn_path
from gui.views.surface.picture import SurfacePicture, same_axes
from gui.views.surface.plot import SurfacePlot
from gui.widgets.reactive import ReactiveView
from gui.workers.job import Job

if TYPE_CHECKING:
    from engine.training.replay import Replayer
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
        super().__init__(
            player.moved, player.prepared, player.changed, view.changed, overlays.changed, analysis.solved
        )
        self._document, self._player, self._view, self.overlays = document, player, view, overlays
        self.controller = SurfaceController(player, analysis, repaint_barrier, self)
        self.bar, self.plot = SurfaceBar(view), SurfacePlot(document, notices, self.controller)
        self.hint, self.caption = EmptyState(player), Caption(tr("About the picture"), lines=1)
        self._views = QStackedWidget()
        self._views.addWidget(self.plot)
        self.view_3d: View3D | None = None  # built when first asked for
        self._camera: Any = None  # to see it from at first
        self._probing = Job(self, self._take_loss)
        self._tracing = ReplayJob(self, self._take_updates)
        self._traced: tuple[Frame, Trajectory] | None = None  # may lag the playhead by a moment
        self.scene: SurfaceScene | None = None
        self._pinned = PinnedPaths()
        self._pointer: Pointer | None = None
        self._drawn: tuple[object, ...] = ()
        self._reading = ""
        footer = widgets.row(self.caption, margin=(4, 0, 4, 0))
        self._body = widgets.holding(
            widgets.column(self.bar, self._views, footer, spacing=2, stretch=self._views)
        )
        self._body.hide()
        self.setLayout(widgets.column(self.hint, self._body, spacing=0))

        player.prepared.connect(self._request)
        self.controller.changed.connect(self.invalidate)
        self.plot.box.sigResized.connect(self.invalidate)
        document.replaced.connect(self._clear)
        self.plot.hovered.connect(self._hover)
        self.bar.reframed.connect(self._reframe)

    @property
    def viewpoint(self) -> tuple[Any, ...]:
        """An exported copy of this view takes over the plane, the zoom and the camera."""
        return self.controller.viewpoint, self.view_3d and self.view_3d.viewpoint

    @viewpoint.setter
    def viewpoint(self, viewpoint: tuple[Any, ...]) -> None:
        self.controller.viewpoint, self._camera = viewpoint

    def refresh(self) -> None:
        problem = self._player.problem
        empty = problem is None and bool(self._player.refusal or not len(self._document.experiment.data))
        if self._body.isHidden() != empty:
            self.hint.setVisible(empty)
            self._body.setVisible(not empty)
        if problem is None:
            self._clear()
            return
        self._request()
        picture = self.controller.picture
        if picture and same_axes(picture.problem, problem):
            with np.errstate(all="ignore"):
                self._draw(picture)

    @Slot()
    def _request(self) -> None:
        """This also runs ahead of `refresh`, so that the picture is made while the run is."""
        problem, bar = self._player.problem, self.bar
        if problem and self._body.isVisible():
            bar.show_problem(problem)
            text_height = theme.scaled(13) * self.devicePixelRatioF()
            self.controller.follow(
                WantedPicture(problem, bar.choice, bar.ellipse, self.plot.picture_size(), text_height)
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.caption.set_lines(
            2 if self.height() > theme.scaled(280) and self.width() < theme.scaled(700) else 1
        )

    def hideEvent(self, event: QHideEvent) -> None:
        self.controller.pause()
        self._tracing.forget()
        self._traced = None
        self._hover(None)
        self.invalidate()

    @Slot()
    def _clear(self) -> None:
        self.controller.clear()
        self.plot.clear_scene()
        self._tracing.forget()
        self.scene, self._traced, self._drawn = None, None, ()
        self._hover(None)
        if self.view_3d:
            self.view_3d.show_scene(None)

    def _draw(self, picture: SurfacePicture) -> None:
        window, player, view = self.controller.window, self._player, self._view
        frame = player.frame if player.frame and same_axes(player.frame.problem, picture.problem) else None
        traced = self._trace(picture, frame)
        runs = () if picture.plane.kind == "slice" else self.overlays.now.runs
        inputs = picture, window, frame, traced and traced[0], runs, view.now, player.playing
        if inputs == self._drawn or not window:
            return
        self._drawn = inputs
        path = drawn_path(picture, self._trajectory(picture, frame, traced), theme.current().accent)
        optimum = picture.bottom if view.now.optimum else None
        if optimum and picture.follows_playhead and path.losses[-1] > optimum[1] * (1 + 1e-6):
            optimum = None  # which does not lie on this slice
        self.scene = SurfaceScene(
            picture, view.notation, path, self._pinned.of(picture, runs), optimum, bool(traced)
        )
        self.bar.show_plane(picture.plane, picture.problem.settings.standardize)
        if self.bar.shown == "3d" and picture.contours:
            self._show_3d(self.scene, picture.contours.levels)
        else:
            self._views.setCurrentWidget(self.plot)
            self.plot.show_scene(self.scene, window)
        if frame and player.playing and not blown_up(path.losses[-1], frame.history.metrics[0, Metric.LOSS]):
            drifted = picture.plane.kind == "tilted" and path.drift > MOST_DRIFT
            sunk = picture.plane.approximate and path.losses[-1] < 0.9 * picture.surface.fine.min()
            if drifted or sunk or not window.holds(path.positions[-1]):
                self.controller.follow_run()
        self._hover(self._pointer)

    def _trace(self, picture: SurfacePicture, frame: Frame | None) -> tuple[Frame, Trajectory] | None:
        """With batches, the path has every update, which a job finds. During a drag that would lag."""
        edited = not (
            self.controller.idle or (frame and self._traced and self._traced[0].problem is frame.problem)
        )
        if not frame or edited or frame.batches == 1 or picture.plane.kind == "slice":
            self._tracing.forget()
            self._traced = None
            return None
        self._tracing.replay(frame, _updates, key=(frame.problem, frame.epoch, frame.batch))
        return self._traced if self._traced and self._traced[0].problem is frame.problem else None

    def _take_updates(self, traced: tuple[Frame, Trajectory] | None) -> None:
        self._traced = traced
        self.invalidate()

    def _trajectory(
        self, picture: SurfacePicture, frame: Frame | None, traced: tuple[Frame, Trajectory] | None
    ) -> Trajectory:
        """A slice holds only the weights that it was made for. So does any picture, until there is a run."""
        if picture.plane.kind == "slice":
            weights = picture.plane.anchor[None]
            return Trajectory(weights, picture.section.values(picture.plane.project(weights)))
        if frame is None:
            return Trajectory(*(each[:1] for each in picture.known.trajectory))
        frame, run = traced or (frame, Trajectory.of(frame))
        if frame.problem.objective.key == picture.problem.objective.key:
            return run
        # For a moment after an edit, the run and the picture are of different problems.
        return Trajectory(frame.problem.basis.conversion(picture.problem.basis) @ run.weights, run.losses)

    def _show_3d(self, scene: SurfaceScene, levels: np.ndarray) -> None:
        from gui.plots.view_3d import View3D
        from gui.views.surface.surface_3d import Surface3D

        if not self.view_3d:
            self.view_3d = View3D(tr("Loss surface in 3D"))
            self._views.addWidget(self.view_3d)
        self._views.setCurrentWidget(self.view_3d)
        self._pointer = None
        self.view_3d.show_scene(Surface3D(scene, levels, self.view_3d.scene))
        if self._camera:
            self.view_3d.viewpoint, self._camera = self._camera, None

    @Slot()
    def _reframe(self) -> None:
        self.controller.reframe()
        if self.view_3d:
            self.view_3d.turn_back()

    @Slot(object)
    def _hover(self, pointer: Pointer | None) -> None:
        """The fit at the position under the mouse appears on the data."""
        scene, self._pointer = self.scene, pointer
        if not (pointer and scene) or self.plot.placing:
            self._probing.cancel()
            self.overlays.show_fits("surface", ())
            self._reading = ""
        elif self._probing.is_new((scene.picture, pointer.pixel, self.plot.ranges())):
            problem, position = scene.picture.problem, self.plot.pointer_at(pointer.pixel)
            weights = scene.picture.plane.weights((position.x, position.y))
            self.overlays.show_fits("surface", [OverlayFit(problem, weights, theme.current().validation, 2)])
            height = problem.mean_loss if scene.picture.shows_penalty else problem.objective
            self._probing.submit(partial(height, weights))
        self._tell()

    def _take_loss(self, loss: float) -> None:
        if self.scene:
            name = labels.axis_titles(self.scene.picture, self.scene.notation)[-1][0]
            self._reading = tr("Here, {quantity} = {value}.", quantity=name, value=compact(loss, 4))
            self._tell()

    def _tell(self) -> None:
        if not self.scene:
            return
        picture, gone = self.scene.picture, ""
        hint = "" if picture.shows_penalty else tr("Click or drag to move the start.")
        if self.view_3d and self.bar.shown == "3d":
            hint = self.view_3d.accessibleDescription()
            gone = (
                ""
                if picture.window.holds(self.scene.path.positions[-1])
                else tr("The run has left the picture.")
            )
        foreign = any(each.foreign for each in self.scene.others)
        faint = tr("Faint paths descend another surface.") if foreign else ""
        self.caption.say(self._reading, gone, faint, *labels.notes(picture), widgets.instruction(self, hint))


def _updates(replayer: "Replayer", frame: Frame) -> tuple[Frame, Trajectory] | None:
    trajectory = replayer.trajectory(frame)
    return (frame, trajectory) if trajectory else None
