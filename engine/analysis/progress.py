"""What a run's history says about its descent. Each measure reads a bounded number of epochs."""

from bisect import bisect_left
from dataclasses import dataclass

import numpy as np

from engine.analysis.memo import per_problem
from engine.analysis.solvers.design import design
from engine.analysis.solvers.optimum import optimum
from engine.model.problem import Problem
from engine.run.frame import Frame
from engine.run.history import Metric

_WINDOW = 400


@dataclass(frozen=True)
class Curvatures:
    """The greatest mean square of the terms along any direction, and the condition number."""

    trained: float
    standard: float
    trained_condition: float
    standard_condition: float


@per_problem
def curvatures(problem: Problem) -> Curvatures:
    root = design(problem).root
    if not root.size:
        return Curvatures(0, 0, 1, 1)
    trained, standard = (
        np.maximum(np.linalg.svd(each, compute_uv=False), 1e-150) ** 2
        for each in (root @ problem.basis.conversion(problem.standard), root)
    )
    with np.errstate(over="ignore"):
        return Curvatures(trained[0], standard[0], trained[0] / trained[-1], standard[0] / standard[-1])


def oscillates(frame: Frame) -> bool:
    """Whether the weights oscillate, getting nowhere, at a loss clearly above the least."""
    history, decays = frame.history, frame.plan.decays
    running = history.status == "running"
    if history.status == "converged" or (running and decays):
        return False
    end = len(history)
    if not decays:  # thinned epochs would hide an oscillation of period two
        end = bisect_left(range(end), True, key=lambda index: history.epochs[index] != index)
    if end < (100 if running else 10):
        return False
    window = slice(end - min(end // 4, _WINDOW // 2) * 2, end)
    least = optimum(frame.problem).loss
    losses = history.metrics[window, Metric.LOSS]
    if least is None:
        least = history.metrics[: end : end // _WINDOW | 1, Metric.LOSS].min()
    earlier, later = (losses - least).reshape(2, -1).mean(axis=1)
    if later < (0.15 if frame.plan.batch_size else 0.02) * frame.plan.typical_loss:
        return False
    if not running and later + least > history.metrics[0, Metric.LOSS]:  # worse than not training at all
        return True
    if later < 0.8 * earlier:
        return False
    path = history.weights[window].reshape(len(losses), -1)
    return bool(
        np.linalg.norm(path[-1] - path[0]) < 0.3 * np.linalg.norm(np.diff(path, axis=0), axis=1).sum()
    )


def is_unconverged(frame: Frame) -> bool:
    """Whether the run ends clearly above the least loss, or will at its present pace."""
    history, least = frame.history, optimum(frame.problem).loss
    running = history.status == "running"
    if least is None or (history.status != "converged" and history.last < (200 if running else 10)):
        return False
    half = history.index(history.last // 2)
    span, losses = min(half // 8, _WINDOW), history.metrics[:, Metric.LOSS]  # looks past batches' noise
    before, excess = (losses[end - span : end + 1].min() - least for end in (half, len(history) - 1))
    if not running:
        excess = losses[-1] - least
    elif 0 < excess < before:
        excess *= (excess / before) ** (
            (frame.plan.limit - history.last) / (history.last - history.epochs[half])
        )
    plan = frame.plan
    if frame.problem.settings.epochs is not None:  # a run of a given length need not arrive
        return bool(excess > 0.01 * plan.typical_loss)
    # An exact fit has a loss of 0, which no run comes within a share of.
    share, floor = (0.02, 1e-5) if plan.noisy else (1e-4, 1e-13)
    return bool(excess > share * least + floor * plan.typical_loss)
