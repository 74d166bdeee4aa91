"""The Samples view's choices, as `view.options` keeps them."""

from dataclasses import dataclass
from typing import Self

from engine.data.populations import population_of
from engine.model.problem import Problem
from engine.resampling.draws import Kind
from engine.text.i18n import phrase
from gui.state.view_state import SharedView

KIND, COUNT, PLOT, PLAYHEAD, WEIGHT, LEVEL, SEED = (
    f"samples.{name}" for name in ("kind", "count", "plot", "playhead", "weight", "level", "seed")
)
KINDS: dict[Kind, str] = {
    "targets": phrase("Fresh noise"),
    "rows": phrase("Fresh samples"),
    "bootstrap": phrase("Bootstrap"),
    "permutation": phrase("Permutations"),
}
FRESH = "rows", "targets"
COUNTS = 1, 10, 100, 200, 1000
PLOTS = {
    "bias-variance": phrase("Bias and variance"),
    "histogram": phrase("Histogram"),
    "intervals": phrase("Intervals"),
    "table": phrase("Table"),
}
LEVELS = 0.5, 0.8, 0.9, 0.95, 0.99


def plots_of(kind: Kind) -> list[str]:
    """Only fresh samples have a truth to be biased from. A permutation leaves no value to cover."""
    lacking = {"bootstrap": ["bias-variance"], "permutation": ["bias-variance", "intervals"]}
    return [name for name in PLOTS if name not in lacking.get(kind, ())]


@dataclass(frozen=True)
class Options:
    kind: Kind
    count: int
    plot: str
    playhead: bool
    weight: int
    level: float
    seed: int

    @classmethod
    def of(cls, view: SharedView, problem: Problem | None) -> Self:
        usual: Kind = "targets" if problem and population_of(problem.experiment) else "bootstrap"
        kind, weights = view.chosen(KIND, (usual, *KINDS)), problem.start.size if problem else 1
        return cls(
            kind,
            view.chosen(COUNT, (200, *COUNTS)),
            view.chosen(PLOT, plots_of(kind)),
            view.chosen(PLAYHEAD, (True, False)),
            view.chosen_index(WEIGHT, weights, int(bool(problem and problem.terms.intercept))),
            view.chosen(LEVEL, (0.95, *LEVELS)),
            view.chosen_index(SEED, 2**31),
        )
