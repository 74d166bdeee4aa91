"""The lower degree or stronger penalty that does best on the validation rows."""

from dataclasses import dataclass

from engine.analysis.memo import per_problem
from engine.analysis.solvers.optimum import optimum
from engine.model.problem import Problem
from engine.model.split import Split


@dataclass(frozen=True)
class SimplerModel:
    changes: dict[str, float]  # to the settings
    training: float  # mean losses at its optimum
    validation: float


@per_problem
def best_simpler_model(problem: Problem) -> SimplerModel | None:
    settings = problem.settings
    options: list[dict[str, float]] = [{"degree": degree} for degree in range(1, settings.degree)]
    options += [{"l2": l2} for l2 in (0.01, 0.1, 1.0) if l2 > settings.l2]
    tried = []
    for changes in options:
        simpler = Problem(problem.experiment.with_settings(**changes))
        if (weights := optimum(simpler).weights) is not None:
            losses = simpler.mean_loss(weights), simpler.mean_loss(weights, Split.VALIDATION)
            tried.append(SimplerModel(changes, *losses))
    return min(tried, key=lambda each: each.validation, default=None)
