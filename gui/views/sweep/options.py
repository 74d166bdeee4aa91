"""The Sweep view's choices, as they are kept in `view.options`."""

from dataclasses import dataclass
from typing import Self

from engine.model.problem import Problem
from engine.resampling.axes import AXES
from engine.resampling.draws import Kind
from engine.resampling.fitting import Name
from engine.resampling.folds import Scheme
from engine.text.i18n import phrase, tr
from gui.state.view_state import SharedView

AXIS, PLOT, SCHEME, FOLD, PLAYHEAD, EPOCHS, KIND = (
    f"sweep.{name}" for name in ("axis", "plot", "scheme", "fold", "playhead", "epochs", "kind")
)
PLOTS = {"error": phrase("Error"), "paths": phrase("Paths"), "bias-variance": phrase("Bias–variance")}
# At fresh x, a few fits that extrapolate wildly swamp the variance of a flexible model.
KINDS: dict[Kind, str] = {"targets": phrase("Fresh noise"), "rows": phrase("Fresh samples")}
SCHEMES: tuple[Scheme, ...] = (5, 10, "loo", "hold-out")  # a file or a lesson may give any number of folds
LENGTHS = (0, 10, 100, 1000, 10_000)  # 0 is automatic


@dataclass(frozen=True)
class Options:
    axis: Name
    plot: str
    scheme: Scheme
    playhead: bool
    epochs: int
    kind: Kind

    @classmethod
    def of(cls, view: SharedView, problem: Problem | None) -> Self:
        axis = view.chosen(AXIS, [_default_axis(problem), *AXES])
        return cls(
            axis,
            view.chosen(PLOT, PLOTS),
            view.chosen(SCHEME, [*SCHEMES, *range(2, 101)]),
            view.chosen(PLAYHEAD, (False, True)) and axis != "epochs",
            view.chosen(EPOCHS, LENGTHS),
            view.chosen(KIND, KINDS),
        )


def _default_axis(problem: Problem | None) -> Name:
    """The penalty that is on; or the degree, for a curve. Classes may have no optimum without a penalty."""
    if problem is None:
        return "degree"
    if problem.settings.l1:
        return "l1"
    numeric = 0 < len(problem.features) <= 2 and not any(each.levels for each in problem.features)
    return "degree" if numeric and not (problem.settings.l2 or problem.classes) else "l2"


def scheme_name(scheme: Scheme) -> str:
    if isinstance(scheme, int):
        return tr("{count}-fold", count=scheme)
    return tr("leave-one-out") if scheme == "loo" else tr("hold-out")
