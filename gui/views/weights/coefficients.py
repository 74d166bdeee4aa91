"""The coefficient table: the weights at the playhead beside the exact answer, and how sure that is."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton

from engine.analysis import listing
from engine.analysis.equation import centring_note
from engine.analysis.memo import per_problem
from engine.model.problem import Problem
from engine.model.softmax_weights import reported
from engine.run.frame import Frame
from engine.run.history import Metric
from engine.text.i18n import phrase, tr
from engine.text.numbers import compact
from gui import widgets
from gui.state.analysis import Analysis
from gui.state.notices import Notice, Notices
from gui.state.player import Player
from gui.style import theme
from gui.style.icons import icon
from gui.views.caption import Caption
from gui.views.computed import Computed
from gui.views.labels import Note
from gui.widgets.grid import Cell, Grid, tab_separated

_WIDE = 600  # in a narrower panel, the inference is a second table under the first

_COLUMNS = {
    "term": (phrase("Term"), phrase("What the weight multiplies, in the data's own units.")),
    "now": (phrase("This epoch"), phrase("The weight at the playhead.")),
    "optimum": (phrase("Optimum"), phrase("The weight with the least loss, computed directly.")),
    "odds": (phrase("Odds ratio"), phrase("At the optimum, one more unit multiplies the odds by this.")),
    "error": (phrase("Std. error"), phrase("How much the optimum would vary from sample to sample.")),
    "low": (phrase("95% from"), phrase("Intervals made like this hold the true weight 95 times in 100.")),
    "high": (phrase("95% to"), phrase("Intervals made like this hold the true weight 95 times in 100.")),
    "p": (phrase("p-value"), phrase("How often a weight this far from 0 arises if the true one is 0.")),
}
_INFERENCE = ("error", "low", "high", "p")


@dataclass(frozen=True, eq=False)
class CoefficientTable:
    columns: dict[str, list[Cell]]  # those of `_COLUMNS` that are valid
    notes: tuple[str, ...]
    distance: str  # from the optimum; "" if there is none

    def part(self, names: list[str]) -> tuple[list[str], list[tuple[Cell, ...]], list[str]]:
        """The header, the rows and the tips of some columns."""
        titles, tips = ([tr(_COLUMNS[name][place]) for name in names] for place in (0, 1))
        return titles, list(zip(*(self.columns[name] for name in names), strict=True)), tips


def tabulate(frame: Frame) -> CoefficientTable:
    from engine.analysis.inference import why_no_inference
    from engine.analysis.solvers.optimum import optimum

    problem, best, distance = frame.problem, optimum(frame.problem), ""
    now = listing.listed(problem, reported(problem, frame.weights))
    columns: dict[str, list[Cell]] = {"term": [*listing.names(problem)], "now": now.tolist()}
    if best.data_weights is not None:
        exact = listing.listed(problem, best.data_weights)
        columns["optimum"] = exact.tolist()
        if len(problem.classes) == 2 or listing.against_first(problem):
            columns["odds"] = np.exp(exact).tolist()
        distance = tr(
            "The loss is {loss} above the optimum's, and no weight is more than {weight} away.",
            loss=compact(max(frame.metrics[Metric.LOSS] - best.loss, 0)),
            weight=compact(np.abs(now - exact).max()),
        )
        if np.allclose(now, exact, rtol=1e-9, atol=0):
            distance = tr("The run is at the optimum.")
    notes = listing.note(problem), centring_note(problem), why_no_inference(problem)
    return CoefficientTable(columns | _inference(problem), notes, distance)


@per_problem
def _inference(problem: Problem) -> dict[str, list[Cell]]:
    from engine.analysis.inference import coefficients
    from engine.text.numbers import LEAST_P_VALUE, p_value_text

    rows = [
        (row.standard_error, row.low, row.high, p_value_text(p) if (p := row.p_value) < LEAST_P_VALUE else p)
        for row in coefficients(problem) or ()
    ]
    return dict(zip(_INFERENCE, map(list, zip(*rows, strict=True)), strict=False))


class _Half(Grid):
    """Whichever columns it shows, it copies them all."""

    table: CoefficientTable | None = None

    def text(self) -> str:
        return tab_separated(*self.table.part(list(self.table.columns))[:2]) if self.table else ""


class Coefficients(Computed[CoefficientTable]):
    def __init__(self, player: Player, analysis: Analysis, notices: Notices) -> None:
        empty_state = tr("Add points to see the weights beside the exact answer.")
        super().__init__(player, empty_state, tabulate, player.moved)
        self._notices = notices
        help = tr("Ctrl+C copies the whole table with every digit.")
        self.estimates, self.inference = _Half(tr("Coefficients"), help), _Half(tr("Inference"), help)
        self.note = Note()
        self.distance = Caption(tr("Distance from the optimum"), lines=2)
        self.jump = QPushButton(tr("Jump to the optimum"))
        widgets.describe(self.jump, tr("Jump to the optimum"), tr("Start the run at the exact answer."))
        self.copy = widgets.tool_button(tr("Copy the table"), help, icon("content-copy"))
        buttons = widgets.row(self.jump, None, self.copy)
        parts = widgets.column(self.estimates, self.inference, self.note, self.distance, buttons, spacing=3)
        for half in (self.estimates, self.inference):
            parts.setStretchFactor(half, 1)
        self.body.setLayout(parts)
        bars = self.estimates.verticalScrollBar(), self.inference.verticalScrollBar()
        for one, other in (bars, bars[::-1]):
            one.valueChanged.connect(other.setValue)
        self.jump.clicked.connect(analysis.jump_to_optimum)
        self.copy.clicked.connect(self._copy)

    def inputs(self) -> tuple[object, ...]:
        return (self.player.frame,)

    def present(self, result: CoefficientTable) -> None:
        split = "error" in result.columns and self.width() < theme.scaled(_WIDE)
        self.estimates.table = self.inference.table = result
        self.inference.setVisible(split)
        first = [name for name in result.columns if not (split and name in _INFERENCE)]
        self.estimates.show_rows(*result.part(first))
        # With one spare line, so that a short first table is followed by the second, not by a gap.
        snug = self.estimates.row_height * (len(self.estimates.rows) + 2)
        self.estimates.setMaximumHeight(snug if split else self.maximumHeight())
        if split:
            self.inference.show_rows(*result.part(["term", *_INFERENCE]))
        self.note.say(*result.notes)
        self.distance.say(result.distance)
        self.distance.setVisible(bool(result.distance))
        self.jump.setVisible(bool(result.distance))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.invalidate()

    @Slot()
    def _copy(self) -> None:
        self.estimates.copy()
        self._notices.notify(Notice(tr("The table is copied, ready to paste into a spreadsheet.")))
