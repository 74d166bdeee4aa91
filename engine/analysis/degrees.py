"""Training and validation error at the optimum, against polynomial degree."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.analysis.solvers.optimum import optimum
from engine.model.experiment import Experiment
from engine.model.limits import MAX_DEGREE
from engine.model.problem import Problem
from engine.model.split import Split
from engine.text.i18n import Refusal, tr
from engine.text.numbers import percent

_SHARE = 0.3


@dataclass(frozen=True)
class DegreeError:
    """Mean losses without the penalties. Where they are None, `reason` says why."""

    degree: int
    training: float | None
    validation: float | None
    reason: str = ""


def hold_out_note(experiment: Experiment) -> str:
    """What `degree_errors` holds out of its own accord; "" if the experiment has a validation share."""
    if experiment.settings.validation:
        return ""
    return tr("For this plot only, {share} of the training points are held out.", share=percent(_SHARE))


def degree_errors(experiment: Experiment) -> Iterator[DegreeError]:
    """From degree 1 up, as far as the limits allow. Raises `Refusal` if not even that can be fitted."""
    experiment = experiment.with_settings(validation=experiment.settings.validation or _SHARE)
    for degree in range(1, MAX_DEGREE + 1):
        try:
            problem = Problem(experiment.with_settings(degree=degree))
        except Refusal:
            if degree == 1:
                raise
            return
        if not len(problem.sample(Split.VALIDATION)):
            raise Refusal(tr("There are too few points to hold any out."))
        best = optimum(problem)
        if best.weights is None:
            yield DegreeError(degree, None, None, best.reason)
        else:
            validation = problem.mean_loss(best.weights, Split.VALIDATION)
            yield DegreeError(degree, problem.mean_loss(best.weights), validation)
