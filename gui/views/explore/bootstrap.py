"""A fan of fits to resamples of the training points, and how widely each weight varies among them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from engine.analysis import listing
from engine.model.problem import Problem
from engine.text.i18n import Refusal, tr
from gui import widgets
from gui.state.player import Player
from gui.state.view_state import OverlayFit, SharedOverlays
from gui.style import theme
from gui.views.computed import Computed
from gui.views.labels import Note
from gui.widgets.grid import Cell, Grid

RESAMPLES = 100
_MOST_LINES = 36  # of the fan; a plane, or a fit of several classes, is drawn as several


@dataclass(frozen=True, eq=False)
class Fan:
    fits: list[OverlayFit]
    rows: Sequence[tuple[Cell, ...]]
    notes: list[str]


def fans(problem: Problem, colour: str) -> Iterator[Fan | None]:
    from engine.analysis.solvers.optimum import optimum
    from engine.resampling.samples import Samples

    best = optimum(problem)
    if best.data_weights is None:
        raise Refusal(best.reason)
    names, exact = listing.names(problem), listing.listed(problem, best.data_weights).tolist()
    plane = not problem.classes and len(problem.experiment.features) > 1
    drawn = max(8, _MOST_LINES // (3 if plane else problem.outputs))
    for tried in Samples(problem, "bootstrap", RESAMPLES, seed=problem.settings.seed).fits():
        fits = [OverlayFit(problem, weights, colour, 1, 0.25) for weights in tried.weights[tried.found]]
        errors = np.full(len(names), np.nan)
        if len(fits) > 1:
            weights = [listing.listed(problem, problem.in_data_units(fit.weights)) for fit in fits]
            errors = np.std(weights, axis=0, ddof=1)
        notes = [tr("Resamples: {count}. Drawn: {drawn}.", count=len(tried.weights), drawn=len(fits[:drawn]))]
        if lost := len(tried.weights) - len(fits):
            notes.append(tr("Left out, with no optimum: {count}.", count=lost))
        rows = list(zip(names, exact, errors.tolist(), strict=True))
        yield Fan(fits[:drawn], rows, [listing.note(problem), *notes])


class Bootstrap(Computed[Fan]):
    def __init__(self, player: Player, overlays: SharedOverlays) -> None:
        super().__init__(player, tr("Add points to see how sure the fit is."), fans, player.prepared)
        self._overlays = overlays
        sentence = tr(
            "Each faint line on the data is the best fit to a random resample of your points. "
            "The wider the fan, the less sure the fit."
        )
        self.grid = Grid(tr("Spread of the weights"), tr("Ctrl+C copies the table."))
        self.note = Note()
        parts = widgets.label(sentence, "muted", True), self.grid, self.note
        self.body.setLayout(widgets.column(*parts, spacing=4, stretch=self.grid))

    def inputs(self) -> tuple[object, ...]:
        return self.player.problem, theme.current().accent

    def present(self, result: Fan) -> None:
        tip = tr("The weight's standard deviation over the resamples, which estimates its standard error.")
        self.grid.show_rows([tr("Term"), tr("Optimum"), tr("Bootstrap SE")], result.rows, ["", "", tip])
        self.note.say(*result.notes)
        self._overlays.show_fits("bootstrap", result.fits)

    def withdraw(self) -> None:
        self._overlays.show_fits("bootstrap", ())
