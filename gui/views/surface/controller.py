"""The controller keeps the loss's picture up to date: rough while things move, and sharp once they rest."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from engine.analysis.surface.plane_choice import Choice
from engine.analysis.surface.viewport import Viewport
from engine.model.problem import Problem
from gui.state.analysis import Analysis
from gui.state.player import Player
from gui.state.repaint_barrier import RepaintBarrier
from gui.style import theme
from gui.views.surface.picture import PictureRequest, SurfacePicture, pictures, same_axes
from gui.workers.job import Job

_REST_MS = 120
_QUICK_TO_SOLVE = 1e5  # rows × weights²: the optimum is worth waiting for


class WantedPicture(NamedTuple):
    problem: Problem
    choice: Choice
    ellipse: bool
    size: tuple[int, int]
    text_height: float


class SurfaceController(QObject):
    changed = Signal()  # another `picture` or `window`

    def __init__(self, player: Player, analysis: Analysis, barrier: RepaintBarrier, parent: QObject) -> None:
        super().__init__(parent)
        self.picture: SurfacePicture | None = None
        self._player, self._analysis, self._barrier = player, analysis, barrier
        self._chosen: Viewport | None = None  # by zooming or panning
        self._dragging = False  # the start is being dragged
        self._placed = False  # the start was put on this plane by hand, so the plane stays
        self._afresh = False
        self._wanted: WantedPicture | None = None
        self._job = Job(self, self._take)  # its key is what the picture cannot wait to follow
        self._seen: tuple[object, ...] = ()  # what it follows once that has come to rest
        self._rest = QTimer(self, interval=_REST_MS, singleShot=True)
        self._rest.timeout.connect(self._settle)

    @property
    def idle(self) -> bool:
        return not self._rest.isActive()

    @property
    def window(self) -> Viewport | None:
        return self._chosen or (self.picture.window if self.picture else None)

    def follow(self, wanted: WantedPicture) -> None:
        """This is cheap when nothing that matters has changed."""
        frame, old, present = self._player.frame, self._wanted, None
        if (
            frame
            and self.picture
            and self.picture.follows_playhead
            and same_axes(frame.problem, wanted.problem)
        ):
            wanted, present = wanted._replace(problem=frame.problem), frame.weights.tobytes()
        objective = wanted.problem.objective.key
        if old and not (same_axes(wanted.problem, old.problem) and wanted.choice == old.choice):
            self._chosen, self._placed = None, False
        elif old and (objective, *wanted[2:]) != (old.problem.objective.key, *old[2:]):
            self._placed = False
        self._wanted = wanted
        asked = objective, wanted[1:], self._chosen, present
        history = frame.history if frame and not self._player.playing else None
        seen = asked, wanted.problem, history, self._solved(wanted.problem)
        if self._job.is_new(asked):
            self._request(at_rest=False)
        if seen != self._seen:
            self._seen = seen
            self._rest.start()

    def follow_run(self) -> None:
        """The run has gone where the picture cannot show it."""
        if self.idle and not (self._chosen or self._dragging or self._job.busy):
            self._placed = False
            self._rest.start()

    def set_dragging(self, dragging: bool) -> None:
        """Nothing moves under the mouse while it holds the start."""
        self._dragging, self._placed = dragging, True
        if dragging:
            self._cancel()
            if self.picture and self.picture.plane.kind == "slice":  # on which only the start can be moved
                self._player.seek(0)
        self._rest.start()

    def look_at(self, window: Viewport) -> None:
        self._chosen = window
        self.changed.emit()

    @property
    def viewpoint(self) -> tuple[SurfacePicture | None, Viewport | None]:
        return self.picture, self._chosen

    @viewpoint.setter
    def viewpoint(self, viewpoint: tuple[SurfacePicture | None, Viewport | None]) -> None:
        self.picture, self._chosen = viewpoint
        self._job.key, self._seen = None, ()
        self.changed.emit()

    def reframe(self) -> None:
        """Zooming is forgotten, and the plane and the window are chosen anew."""
        self._chosen, self._placed, self._afresh = None, False, True
        self._job.key, self._seen = None, ()
        self.changed.emit()

    def pause(self) -> None:
        self._cancel()
        self._rest.stop()
        self._job.key, self._seen = None, ()

    def clear(self) -> None:
        self.pause()
        self.picture = self._wanted = self._chosen = None
        self._placed = False

    def _cancel(self) -> None:
        self._job.stop()
        self._barrier.expect(self, False)

    def _solved(self, problem: Problem) -> bool:
        solution = self._analysis.solution
        quick = len(problem.splits) * problem.start.size**2 <= _QUICK_TO_SOLVE
        return quick or bool(solution and solution[0] is problem)

    @Slot()
    def _settle(self) -> None:
        self._request(at_rest=True)

    def _request(self, at_rest: bool) -> None:
        if not self._wanted:
            return
        (problem, choice, ellipse, size, text_height), old = self._wanted, self.picture
        if old and (self._afresh or not same_axes(problem, old.problem) or choice != old.request.choice):
            old = None
        solved, frame = self._solved(problem), self._player.frame
        unchanged = bool(old and problem.objective.key == old.problem.objective.key)
        if old and unchanged and old.request.solved and not solved:
            # The optimum is on its way again, and a guess at it would shake the picture.
            self._cancel()  # what is under way may be for a setting that has been put back
            return
        request = PictureRequest(
            problem,
            frame if frame and frame.problem is problem else None,
            solved,
            choice,
            ellipse,
            size,
            text_height,
            theme.current(),
            window=self.window if self._dragging else self._chosen,
            hold=self._dragging or (unchanged and self._placed),
            at_rest=at_rest,
        )
        self._job.submit(partial(pictures, request, old))
        if not at_rest:
            self._barrier.expect(self, True)

    def _take(self, picture: SurfacePicture | None) -> None:
        if picture:
            self.picture, self._afresh = picture, False
            self.changed.emit()
            self._barrier.expect(self, False)
