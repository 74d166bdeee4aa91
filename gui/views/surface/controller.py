"""Keeps a picture of the loss up to date: rough while things move, and sharp once they rest."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from engine.analysis.surface.grid import landscape
from engine.analysis.surface.plane_choice import Viewport
from engine.model.problem import Problem
from gui.state.analysis import Analysis
from gui.state.player import Player
from gui.state.repaint_barrier import RepaintBarrier
from gui.style import theme
from gui.views.surface.picture import Picture, PictureRequest, pictures, same_axes
from gui.workers.job import Job

_REST_MS = 120


class SurfaceController(QObject):
    changed = Signal()  # another `picture` or `window`

    def __init__(
        self, player: Player, analysis: Analysis, repaint_barrier: RepaintBarrier, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.picture: Picture | None = None
        self._player, self._analysis, self._repaint_barrier = player, analysis, repaint_barrier
        self._chosen: Viewport | None = None  # by zooming or panning
        self._gripped = False  # the start is being dragged
        self._placed = False  # the start was put on this plane by hand, so the plane stays
        self._afresh = False
        self._wish: tuple[Problem, tuple[int, int] | None, bool, tuple[int, int]] | None = None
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

    def follow(
        self, problem: Problem, pair: tuple[int, int] | None, ellipse: bool, size: tuple[int, int]
    ) -> None:
        """Cheap when nothing that matters has changed."""
        if self._wish and not (same_axes(problem, self._wish[0]) and pair == self._wish[1]):
            self._chosen, self._placed = None, False
        elif self._wish and landscape(problem) != landscape(self._wish[0]):
            self._placed = False
        self._wish = problem, pair, ellipse, size
        player = self._player
        asked = landscape(problem), pair, ellipse, size, self._chosen
        history = None if player.playing or not player.frame else player.frame.history
        seen = asked, problem, history, self._solved(problem)
        if self._job.is_new(asked):
            self._order(at_rest=False)
        if seen != self._seen:
            self._seen = seen
            self._rest.start()

    def catch(self) -> None:
        """The run has left the picture."""
        if self.idle and not (self._chosen or self._gripped):
            self._rest.start()

    def grip(self, gripped: bool) -> None:
        """Nothing moves under the mouse while it holds the start."""
        self._gripped = gripped
        self._placed = True
        if gripped:
            self._cancel()
        self._rest.start()

    def look_at(self, window: Viewport) -> None:
        self._chosen = window
        self.changed.emit()

    def reframe(self) -> None:
        """Forget zooming, and choose the plane and the window anew."""
        self._chosen, self._placed, self._afresh = None, False, True
        self._job.key, self._seen = None, ()
        self.changed.emit()

    def pause(self) -> None:
        self._cancel()
        self._rest.stop()
        self._job.key, self._seen = None, ()

    def clear(self) -> None:
        self.pause()
        self.picture = self._wish = self._chosen = None
        self._placed = False

    def _cancel(self) -> None:
        self._job.stop()
        self._repaint_barrier.expect(self, False)

    def _solved(self, problem: Problem) -> bool:
        solution = self._analysis.solution
        return bool(solution and solution[0] is problem)

    @Slot()
    def _settle(self) -> None:
        self._order(at_rest=True)

    def _order(self, at_rest: bool) -> None:
        if not self._wish:
            return
        (problem, pair, ellipse, size), player, old = self._wish, self._player, self.picture
        if old and (self._afresh or not same_axes(problem, old.problem) or pair != old.order.pair):
            old = None
        solved = self._solved(problem)
        unchanged = bool(old and landscape(problem) == landscape(old.problem))
        if old and unchanged and old.order.solved and not solved:
            # The optimum is on its way again, and a guess at it would shake the picture.
            self._cancel()  # what is under way may be for a setting that has been put back
            return
        playing = player.playing and bool(old and old.order.solved)
        order = PictureRequest(
            problem,
            history=player.frame.history if player.frame and player.frame.problem is problem else None,
            solved=solved,
            pair=pair,
            ellipse=ellipse,
            size=size,
            look=theme.current(),
            window=self.window if self._gripped else self._chosen,
            hold_plane=self._gripped or (unchanged and (self._placed or playing)),
            at_rest=at_rest,
        )
        self._job.submit(partial(pictures, order, old))
        if not at_rest:
            self._repaint_barrier.expect(self, True)

    def _take(self, picture: Picture | None) -> None:
        if picture:
            self.picture, self._afresh = picture, False
            self.changed.emit()
            self._repaint_barrier.expect(self, False)
