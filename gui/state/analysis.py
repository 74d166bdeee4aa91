"""The exact optimum and the diagnoses, kept up to date off the GUI thread."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from engine.model.problem import Problem
from engine.run.frame import Frame
from gui.state.player import Player
from gui.workers.job_queue import JobQueue

if TYPE_CHECKING:
    from engine.analysis.diagnoses import Diagnosis
    from engine.analysis.solvers.optimum import Optimum

_DIAGNOSIS_MS = 150  # sentences that change every frame cannot be read


class Analysis(QObject):
    solved = Signal()
    diagnosed = Signal()

    def __init__(self, player: Player, lane: JobQueue) -> None:
        super().__init__()
        # The optimum's weights are in its own problem's basis, which may lag the player's by a moment.
        self.solution: tuple[Problem, Optimum] | None = None
        self.diagnoses: list[Diagnosis] = []
        self._player, self._lane = player, lane
        self._timer = QTimer(self, interval=_DIAGNOSIS_MS, singleShot=True)
        self._timer.timeout.connect(self._diagnose)
        player.prepared.connect(self._solve)
        player.moved.connect(self._schedule)

    @property
    def idle(self) -> bool:
        return not self._timer.isActive()

    @Slot()
    def _solve(self) -> None:
        if self._player.problem:
            self._lane.submit(self._take_solution, partial(_solution, self._player.problem))
        else:
            self._lane.cancel(self._take_solution)
            self._take_solution(None)

    @Slot()
    def _schedule(self) -> None:
        if self._player.frame is None:
            self._lane.cancel(self._take_diagnoses)
            self._take_diagnoses([])
        elif not self._timer.isActive():
            self._timer.start()

    @Slot()
    def _diagnose(self) -> None:
        if self._player.frame:
            self._lane.submit(self._take_diagnoses, partial(_diagnoses, self._player.frame))

    def _take_solution(self, solution: "tuple[Problem, Optimum] | None") -> None:
        self.solution = solution
        self.solved.emit()

    def _take_diagnoses(self, diagnoses: "list[Diagnosis]") -> None:
        self.diagnoses = diagnoses
        self.diagnosed.emit()


def _solution(problem: Problem) -> "tuple[Problem, Optimum]":
    from engine.analysis.solvers.optimum import optimum

    return problem, optimum(problem)


def _diagnoses(frame: Frame) -> "list[Diagnosis]":
    from engine.analysis.diagnoses import diagnose

    return diagnose(frame)
