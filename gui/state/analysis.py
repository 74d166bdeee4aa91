"""The exact optimum and the diagnoses, kept up to date off the GUI thread."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from engine.model.penalty_scales import PenaltyScale
from engine.model.problem import Problem
from engine.run.frame import Frame
from engine.text.i18n import tr
from gui.state.document import Document
from gui.state.player import Player
from gui.state.view_state import SharedView
from gui.workers.job import Job
from gui.workers.training import TrainingThread

if TYPE_CHECKING:
    from engine.analysis.diagnoses import Diagnosis
    from engine.analysis.solvers.optimum import Optimum

_DIAGNOSIS_MS = 150  # sentences that change every frame cannot be read


class Analysis(QObject):
    solved = Signal()
    diagnosed = Signal()

    def __init__(
        self, document: Document, player: Player, view: SharedView, training: TrainingThread
    ) -> None:
        super().__init__()
        # The optimum's weights are in its own problem's basis, which may lag the player's by a moment.
        self.solution: tuple[Problem, Optimum] | None = None
        self.diagnoses: list[Diagnosis] = []
        self._document, self._player, self._training = document, player, training
        self._view, self._scale = view, view.notation.scale
        self._solving = Job(self, self._take_solution)
        self._diagnosing = Job(self, self._take_diagnoses)
        self._timer = QTimer(self, interval=_DIAGNOSIS_MS, singleShot=True)
        self._timer.timeout.connect(self._diagnose)
        player.prepared.connect(self._solve)
        player.moved.connect(self._schedule)
        view.changed.connect(self._follow_scale)

    @property
    def idle(self) -> bool:
        return not self._timer.isActive()

    @Slot()
    def jump_to_optimum(self) -> None:
        """The run is made to start at the exact answer."""
        problem, optimum = self.solution or (None, None)
        fresh = problem and problem.experiment is self._document.experiment
        if problem and fresh and optimum and optimum.weights is not None:
            self._player.seek(0)
            self._document.change_settings(tr("Jump to the optimum"), start=problem.as_start(optimum.weights))

    @Slot()
    def _solve(self) -> None:
        problem, known = self._player.problem, self._training.solution
        if problem and not (known and known[0] is problem):
            self._solving.submit(partial(self._training.solve, problem))
        else:
            self._solving.cancel()
            self._take_solution(known if problem else None)

    @Slot()
    def _follow_scale(self) -> None:
        if self._scale != self._view.notation.scale:
            self._scale = self._view.notation.scale
            self._schedule()

    @Slot()
    def _schedule(self) -> None:
        if self._player.frame is None:
            self._diagnosing.cancel()
            self._take_diagnoses([])
        elif not self._timer.isActive():
            self._timer.start()

    @Slot()
    def _diagnose(self) -> None:
        if self._player.frame:
            self._diagnosing.submit(partial(_diagnoses, self._player.frame, self._scale))

    def _take_solution(self, solution: "tuple[Problem, Optimum] | None") -> None:
        self.solution = solution
        self.solved.emit()

    def _take_diagnoses(self, diagnoses: "list[Diagnosis]") -> None:
        self.diagnoses = diagnoses
        self.diagnosed.emit()


def _diagnoses(frame: Frame, scale: PenaltyScale) -> "list[Diagnosis]":
    from engine.analysis.diagnoses import diagnose

    return diagnose(frame, scale)
