"""What the automatic settings come to for one problem."""

import math
from dataclasses import dataclass

import numpy as np

from engine.dataset import Floats
from engine.optimizers import OPTIMIZERS, Terrain
from engine.problem import Problem

TOLERANCE = 1e-7
EPOCH_CAP = 20_000
WORK_CAP = 4e10  # multiplications, or their like, in a run that nobody gave a length


@dataclass(frozen=True)
class Plan:
    rate: float
    limit: int  # the last epoch, unless the run converges or diverges first
    tolerance: float | None  # None: run to the limit
    stable_below: float | None  # plain gradient descent converges at any smaller rate
    batch_size: int | None  # None: every step uses all training rows
    usual_loss: float  # of a miss by the targets' spread, or of a coin toss
    usual_slope: float  # the loss's slope there: the unit of the tolerance


def plan(problem: Problem) -> Plan:
    settings, rows = problem.settings, len(problem.sample())
    optimizer = OPTIMIZERS[settings.optimizer]
    batch_size = settings.batch_size
    if optimizer.second_order or (batch_size or rows) >= rows:
        batch_size = None
    usual_loss, usual_slope, bend = _usual(problem)
    terrain, steepest = _survey(problem, batch_size, usual_slope, bend)
    plain = settings.optimizer == "sgd" and not batch_size and bend == problem.loss.max_bend and steepest > 0
    automatic = TOLERANCE if settings.epochs is None else None
    return Plan(
        rate=settings.learning_rate or float(f"{optimizer.auto_rate(terrain, settings):.2g}"),
        limit=_cap(problem, batch_size) if settings.epochs is None else settings.epochs,
        tolerance=automatic if settings.tolerance is None else settings.tolerance,
        stable_below=2 / steepest if plain else None,
        batch_size=batch_size,
        usual_loss=usual_loss,
        usual_slope=usual_slope,
    )


def _usual(problem: Problem) -> tuple[float, float, float]:
    """The loss and its slope for a usual miss, and the curvature to plan for."""
    loss = problem.loss
    if problem.model == "logistic":
        return math.log(len(problem.classes)), 0.5, loss.max_bend
    targets = problem.usual_targets
    varies = problem.terms.intercept and targets.min() < targets.max()
    spread = float(problem.levelled(targets).std() if varies else np.sqrt(np.mean(targets**2))) or 1.0
    value, slope = loss.evaluate(np, np.array(spread), np.array(0.0), problem.settings)
    # A corner is planned for as if it were rounded off over a small share of the spread.
    return float(value), float(slope), min(loss.max_bend or math.inf, float(30 * slope / spread))


def _survey(problem: Problem, batch_size: int | None, slope: float, bend: float) -> tuple[Terrain, float]:
    """The terrain, and the objective's greatest curvature."""
    matrix, l2 = problem.sample().matrix, problem.settings.l2
    rows = len(matrix)
    moments = matrix.T @ matrix / rows
    curvatures = np.linalg.eigvalsh(bend * moments + np.diag(l2 * problem.penalized[:, 0]))
    steepest = float(curvatures[-1])
    if steepest <= 0:
        return Terrain(1.0, 1.0, slope, 1), 0.0
    flattest = float(curvatures[curvatures > 1e-13 * steepest][0])
    batches = -(-rows // (batch_size or rows))
    pace, stride = 0.1, 0.8  # how much of the way one epoch goes, in the flattest and the steepest direction
    if problem.model == "logistic":
        pace = 0.11 * len(problem.classes)  # an even guess among more classes bends the loss less
        if pace / flattest > stride / steepest:
            # The further apart the classes, the flatter the loss at its optimum, and the longer the way.
            stride += min(_explained(problem, moments) / 0.6, 1) ** 2
    gentle = pace / flattest / batches
    if batch_size:  # even the longest row in the shortest batch must not throw the fit
        longest = float(np.einsum("ij,ij->i", matrix, matrix).max())
        last = rows - (batches - 1) * batch_size
        gentle = min(gentle, 0.25 / (steepest + bend * longest / last))
    gradient = slope * math.sqrt(moments.diagonal().max())
    return Terrain(gentle, stride / steepest, gradient, batches), steepest


def _explained(problem: Problem, moments: Floats) -> float:
    """R² of a straight fit to the classes."""
    train = problem.sample()
    targets = train.targets - train.targets.mean(axis=0)
    scale = np.sqrt(moments.diagonal())[:, None] + 1e-150
    links = train.matrix.T @ targets / len(train) / scale
    fit = np.linalg.solve(moments / scale / scale.T + 1e-9 * np.eye(len(scale)), links)
    return float(np.vdot(links, fit) / (np.vdot(targets, targets) / len(train) or 1))


def work_of_epoch(problem: Problem, batch_size: int | None, least_rows: int = 0) -> int:
    """Multiplications, or their like."""
    size = math.prod(problem.shape)
    rows = len(problem.terms) if problem.loss.quadratic and not batch_size else len(problem.sample())
    work = max(rows, least_rows) * (size + 8 * problem.outputs)
    if OPTIMIZERS[problem.settings.optimizer].second_order:
        return work * size + size**3
    return 10 * work if batch_size else work


def _cap(problem: Problem, batch_size: int | None) -> int:
    """Fewer epochs where each is dear, or where noise keeps the gradient from ever vanishing."""
    affordable = WORK_CAP / work_of_epoch(problem, batch_size)
    if OPTIMIZERS[problem.settings.optimizer].second_order:
        return int(np.clip(affordable, 20, 200))
    if batch_size:
        return int(np.clip(affordable, 50, EPOCH_CAP // 10))
    return int(np.clip(affordable, 300, EPOCH_CAP))
