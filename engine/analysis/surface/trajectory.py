"""A run's path through the space of weights, and where it is expected to end."""

from typing import NamedTuple, Self

import numpy as np

from engine.analysis.memo import per_problem
from engine.analysis.surface.grid import some_rows
from engine.model.dataset import Floats, Indices
from engine.model.problem import Problem
from engine.run.frame import Frame
from engine.run.history import History, Metric

# Every early step, then ever rarer pairs of neighbours, which still show a zigzag. They are the same for
# any length of run, so that a path does not shimmer as it grows.
_LOG_SPACED = np.geomspace(160, 2e7, 420).astype(np.int64)
_PLACES = np.unique(np.concatenate([np.arange(160), _LOG_SPACED, _LOG_SPACED + 1]))
_FEW_PLACES = np.unique(np.concatenate([np.arange(24), np.geomspace(24, 2e7, 100).astype(np.int64)]))


def subsample(history: History, last: int) -> Indices:
    """A few hundred places stand for a history up to place `last`, however long it is."""
    places = _PLACES if history.weights[0].size <= 100 else _FEW_PLACES
    return np.append(places[: np.searchsorted(places, last)], last)


class Trajectory(NamedTuple):
    weights: Floats  # (points, terms, outputs)
    losses: Floats  # with the penalties

    @classmethod
    def of(cls, frame: Frame) -> Self:
        history, places = frame.history, subsample(frame.history, frame.index)
        weights, losses = history.weights[places], history.metrics[places, Metric.LOSS]
        if frame.batch:
            return cls(
                np.vstack([weights, frame.weights[None]]), np.append(losses, frame.metrics[Metric.LOSS])
            )
        return cls(weights, losses)


def blown_up(losses: Floats, first: float) -> np.ndarray:
    """A view follows a run only until its loss has doubled."""
    return ~np.asarray(losses <= 2 * first)


def expected_trajectory(
    problem: Problem, history: History | None, best: Floats | None, least: float | None
) -> Trajectory:
    """The run as far as it is known, and last the optimum, or failing that the best weights to be had."""
    if history:
        places = subsample(history, len(history) - 1)
        weights, losses = history.weights[places], history.metrics[places, Metric.LOSS]
        kept = np.append(True, ~blown_up(losses[1:], losses[0]))
        weights, losses = weights[kept], losses[kept]
    else:
        weights = problem.start[None]
        losses = _sampled_objective(problem, weights)
    if best is None or least is None:
        best, least = _guess(problem)
        if history and (history.status == "converged" or losses.min() <= least):
            best, least = weights[losses.argmin()], float(losses.min())
    return Trajectory(np.concatenate([weights, best[None]]), np.append(losses, least))


@per_problem
def _guess(problem: Problem) -> tuple[Floats, float]:
    """Least squares, at its best multiple, gives good weights where no optimum is known."""
    train, (rows, shares) = problem.sample(), some_rows(problem, 1024)
    matrix = train.matrix[rows] @ problem.standard.conversion(problem.basis)
    wanted = train.targets[rows] - (1 / len(problem.classes) if problem.classes else 0)
    weighted = matrix.T * shares
    ridge = (1e-3 if problem.classes else 1e-9) * np.eye(len(weighted))
    fit = np.linalg.solve(weighted @ matrix + ridge, weighted @ wanted)
    multiples = np.reshape(np.geomspace(0.25, 24, 12) if problem.classes else (1, 0.5, 0.1), (-1, 1, 1))
    weights = multiples * (problem.standard.conversion(problem.basis) @ fit)
    losses = _sampled_objective(problem, weights)
    return weights[losses.argmin()], float(losses.min())


def _sampled_objective(problem: Problem, weights: Floats) -> Floats:
    train, (rows, shares) = problem.sample(), some_rows(problem, 1024)
    values, _ = problem.objective.row_losses(train.matrix[rows] @ weights, train.targets[rows])
    return np.asarray((shares @ values).sum(axis=1) + problem.objective.penalty.value(np, weights))
