"""A fan of fits to resamples of the training points, and how widely each weight varies among them."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from engine.problem import Problem
from engine.text import Refusal, tr
from gui import theme, widgets
from gui.panels.computed import Computed, paced
from gui.panels.grid import Cell, Grid
from gui.panels.weights import listing
from gui.session import Session
from gui.state import Ghost

RESAMPLES = 100
_MOST_LINES = 36  # of the fan; a plane, or a fit of several classes, is drawn as several


@dataclass(frozen=True, eq=False)
class Fan:
    ghosts: list[Ghost]
    rows: list[tuple[Cell, ...]]
    status: str
    note: str


def fans(problem: Problem, colour: str) -> Iterator[Fan]:
    from engine.analysis.bootstrap import bootstrap
    from engine.analysis.optimum import optimum

    best = optimum(problem)
    if best.data_weights is None:
        raise Refusal(best.reason)
    names, exact = listing.names(problem), listing.listed(problem, best.data_weights).tolist()
    plane = not problem.classes and len(problem.experiment.features) > 1
    drawn = max(8, _MOST_LINES // (3 if plane else problem.outputs))
    fits = (
        None if weights is None else Ghost(problem, weights, colour, 1, 0.25)
        for weights in bootstrap(problem, RESAMPLES)
    )
    for tried, _ in paced(fits, drawn):
        ghosts = [ghost for ghost in tried if ghost]
        spreads = np.full(len(names), np.nan)
        if len(ghosts) > 1:
            weights = [listing.listed(problem, problem.in_data_units(ghost.weights)) for ghost in ghosts]
            spreads = np.std(weights, axis=0, ddof=1)
        counts = {"count": len(tried), "drawn": len(ghosts[:drawn]), "lost": len(tried) - len(ghosts)}
        status = tr("Resamples: {count}. Drawn: {drawn}.", **counts)
        if counts["lost"]:
            status = tr("Resamples: {count}. Drawn: {drawn}. With no optimum: {lost}.", **counts)
        yield Fan(
            ghosts[:drawn],
            list(zip(names, exact, spreads.tolist(), strict=True)),
            status,
            listing.note(problem),
        )


class Bootstrap(Computed[Fan]):
    def __init__(self, session: Session) -> None:
        super().__init__(session, fans, session.player.prepared)
        self.lane = session.exploring
        sentence = tr(
            "Each faint line is the optimum for points drawn again at random from yours: "
            "the wider the fan, the less sure the fit."
        )
        self.grid = Grid(tr("Spread of the weights"), tr("Ctrl+C copies the table."))
        self.status = widgets.Readout(tr("Resamples"), size=11, tint=theme.current().muted)
        self.note = widgets.label(role="note", wrap=True)
        parts = widgets.label(sentence, "muted", True), self.grid, self.note, self.status
        self.body.setLayout(widgets.column(*parts, spacing=4, stretch=self.grid))

    def inputs(self) -> tuple[object, ...] | None:
        problem = self.session.player.problem
        return (problem, theme.current().accent) if problem else None

    def present(self, result: Fan) -> None:
        tip = tr("The weight's standard deviation over the resamples, which estimates its standard error.")
        self.grid.show_rows([tr("Term"), tr("Optimum"), tr("Spread")], result.rows, ["", "", tip])
        self.note.setText(result.note)
        self.note.setVisible(bool(result.note))
        self.status.setText(result.status)
        self.session.show_ghosts("bootstrap", result.ghosts)

    def withdraw(self) -> None:
        self.session.show_ghosts("bootstrap", ())
