"""The way downhill at the playhead, which takes a pass over all the rows."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from engine.analysis.surface.grid import downhill
from engine.model.dataset import Floats
from engine.model.problem import Problem
from gui.state.player import Player
from gui.workers.job import Job

# Rows × weights.
_AT_ONCE = 6_000  # takes no longer than handing it to another thread
_WHILE_PLAYING = 1_000_000  # more would take the processor from training


class GradientArrow(QObject):
    changed = Signal()

    def __init__(self, player: Player, parent: QObject) -> None:
        super().__init__(parent)
        self._player = player
        self._job = Job(self, self._take)
        self._known: tuple[Problem, Floats] | None = None

    def way(self, problem: Problem, weights: Floats) -> Floats | None:
        """With many rows, it is that of a moment ago until `changed`."""
        work = len(problem.splits) * weights.size
        if work <= _AT_ONCE:
            return downhill(problem, weights)
        if work > _WHILE_PLAYING and self._player.playing:
            self._job.cancel()
            self._known = None
        else:
            self._job.submit(partial(_way, problem, weights), key=(problem, weights.tobytes()))
        return self._known[1] if self._known and self._known[0] is problem else None

    def _take(self, known: tuple[Problem, Floats]) -> None:
        self._known = known
        self.changed.emit()


def _way(problem: Problem, weights: Floats) -> tuple[Problem, Floats]:
    return problem, downhill(problem, weights)
