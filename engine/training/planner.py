"""The automatic settings, which make a run slow enough to watch and still end it at the optimum."""

import math
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from engine.analysis.solvers.design import design
from engine.analysis.solvers.optimum import optimum
from engine.analysis.solvers.reparametrized import Reparametrized
from engine.model.optimizers import OPTIMIZERS, CurvatureEstimate
from engine.model.problem import Problem
from engine.model.settings import Settings
from engine.run.plan import PLAIN, TOLERANCE, Plan, batches
from engine.text.numbers import rounded
from engine.training.whitening import is_renewed, shift_curvature

EPOCH_CAP = 20_000
WORK_CAP = 4e10  # multiplications, or their like, in a run that nobody gave a length
HALF_LIVES = 14  # in a noisy run
MEMORY_EPOCHS = 8  # for which an adaptive rule remembers squared gradients, at least
MAX_WEIGHTS = 320  # that are decorrelated
MAX_EPOCH_WORK = 1e8  # that decorrelating may add
_QUICK_OPTIMUM = 2e8  # rows × weights², up to which planning may wait for a classifier's optimum


def plan(problem: Problem) -> Plan:
    return _Planner(problem).plan()


class _Planner:
    def __init__(self, problem: Problem) -> None:
        self.problem, self.given = problem, problem.settings
        self.optimizer = OPTIMIZERS[self.given.optimizer]
        train = problem.sample()
        self.rows = len(train)
        whole = self.optimizer.second_order or (self.given.batch_size or self.rows) >= self.rows
        self.batch_size = None if whole else self.given.batch_size
        self.batches = batches(self.rows, self.batch_size, even=False)[0]
        self.typical_loss, self.typical_gradient, self.curvature = _typical(problem)
        self.gram = train.row_weights.mean_products(train.matrix, train.matrix)
        self.ridge = np.diag(problem.objective.penalty.l2[:, 0])
        self.eigenvalues = np.linalg.eigvalsh(self.curvature * self.gram + self.ridge)
        self.classifies = problem.family.classifies
        self.robust = not (self.classifies or problem.loss.quadratic)
        self.noisy = not self.optimizer.second_order and (
            self.batches > 1 or self.robust or self.optimizer.needs_decay
        )
        # A typed rate and unscaled features get no help: crawling is a lesson.
        self.aided = self.given.learning_rate is None and self.given.standardize
        self.decays = self.aided and self.noisy and self.given.schedule is None

    def plan(self) -> Plan:
        given, settings = self.given, self.settings
        largest = self.curvature if settings.decorrelate else float(self.eigenvalues[-1])
        bounded = self.curvature == self.problem.loss.max_curvature
        plain = given.optimizer == "sgd" and not self.batch_size and bounded
        tolerance = TOLERANCE if given.epochs is None else None
        return Plan(
            settings=settings,
            rate=given.learning_rate or rounded(self.optimizer.auto_rate(self._estimate(), settings), 2),
            batch_size=self.batch_size,
            limit=self.cap if given.epochs is None else given.epochs,
            tolerance=tolerance if given.tolerance is None else given.tolerance,
            noisy=self.noisy or self.robust,
            stable_below=2 / largest if plain and largest > 0 else None,
            typical_loss=self.typical_loss,
            typical_gradient=self.typical_gradient,
            curvature=self.curvature,
        )

    @cached_property
    def settings(self) -> Settings:
        chosen = PLAIN | self._adjustments() if self.aided else dict(PLAIN)
        chosen |= {name: value for name in PLAIN if (value := getattr(self.given, name)) is not None}
        chosen["decorrelate"] = self.decorrelates
        return replace(self.given, **chosen)

    def _adjustments(self) -> dict[str, Any]:
        adjustments: dict[str, Any] = {}
        if self.decays:
            half_lives = HALF_LIVES / 2 if self.classifies else HALF_LIVES
            adjustments |= {"schedule": "exponential", "half_life": rounded(self.cap / half_lives, 2)}
        if self.batch_size:
            adjustments["even_batches"] = self.rows % self.batch_size > 0
            # A rule that forgets within an epoch scales a steep batch down by its own gradient, and so
            # settles beside the optimum.
            memory = 1 - rounded(1 / (MEMORY_EPOCHS * self.batches), 1)
            for name in {"rho", "beta2"} & {*self.optimizer.constants}:
                adjustments[name] = min(max(PLAIN[name], round(memory, 6)), 0.999999)
        return adjustments

    def _is_ill_conditioned(self) -> bool:
        """Whether the valley is too narrow for plain steps to reach its end."""
        largest = self.eigenvalues[-1]
        if self.optimizer.second_order:  # only rounding can slow it
            return bool(largest > 1e6 * self.eigenvalues[0])
        smallest = self._least_eigenvalue_at_optimum
        return smallest is not None and bool(largest > (10 if self.noisy else 200) * smallest)

    @cached_property
    def _least_eigenvalue_at_optimum(self) -> float | None:
        """The eigenvalue is None for classes with no optimum, whose weights need no help to grow."""
        problem, classes = self.problem, np.eye(self.problem.outputs)
        if not is_renewed(problem) or self.rows * math.prod(problem.shape) ** 2 > _QUICK_OPTIMUM:
            return float(self.eigenvalues[0])
        best, rows = optimum(problem), design(problem)
        if best.weights is None:
            return None if best.obstacle in ("separable", "absent-class") else 0.0
        hessian = Reparametrized.as_standardized(problem, rows).expand(best.weights).hessian
        reduce = np.kron(classes, rows.reduce)
        hessian = reduce.T @ (hessian + shift_curvature(problem, rows.gram)) @ reduce
        return float(np.linalg.eigvalsh(hessian + np.kron(classes, self.ridge))[0])

    @cached_property
    def decorrelates(self) -> bool:
        given, size = self.given, math.prod(self.problem.shape)
        affordable = size <= MAX_WEIGHTS and self._whitening_work <= MAX_EPOCH_WORK
        if not (given.standardize and affordable) or (given.l1 and self.optimizer.second_order):
            return False
        wanted = self.aided and self._is_ill_conditioned() if given.decorrelate is None else given.decorrelate
        return wanted and len(design(self.problem).reduce) > 0

    @property
    def _whitening_work(self) -> int:
        """The work that decorrelating adds to an epoch. With L1, each step also solves a system."""
        size = math.prod(self.problem.shape)
        return self.batches * size**2 * (10 * size if self.given.l1 else 2)

    @cached_property
    def nearly_separable(self) -> bool:
        """Whether the classes are all but separable, so that the optimum is far off."""
        return self.decorrelates and (self._least_eigenvalue_at_optimum or 0) < 3e-3 * self.eigenvalues[0]

    @cached_property
    def cap(self) -> int:
        """The most epochs: fewer where each is dear, or where noise keeps the gradient from vanishing."""
        work = epoch_work(self.problem, self.batch_size, least_rows=0)
        affordable = WORK_CAP / (work + self._whitening_work if self.decorrelates else work)
        if self.optimizer.second_order:
            return int(np.clip(affordable, 20, 200))
        least, most = (50, EPOCH_CAP // 10) if self.batch_size else (300, EPOCH_CAP)
        return int(np.clip(affordable, least, 10 * most if self.nearly_separable else most))

    def _estimate(self) -> CurvatureEstimate:
        half_life = self.settings.half_life if self.decays else 0
        largest = smallest = self.curvature
        if not self.decorrelates and self.eigenvalues[-1] > 0:
            largest = float(self.eigenvalues[-1])
            smallest = float(self.eigenvalues[self.eigenvalues > 1e-13 * largest][0])
        slow_share, stable_share = self._shares(smallest / largest)
        if half_life:  # the way must be gone before the rate has faded
            slow_share = max(slow_share, (300 if self.robust else 15) / half_life)
        return CurvatureEstimate(
            slow_rate=min(slow_share / smallest / self.batches, self._batch_limit(largest)),
            stable_rate=stable_share / largest,
            gradient=self.typical_gradient * (math.sqrt(self.gram.diagonal().max()) or 1),
            batches=self.batches,
            batch_rows=self.rows / self.batches,
            decays=self.decays,
            steep_epochs=4 if self.classifies else max(4, half_life / 2),
        )

    def _shares(self, inverse_condition: float) -> tuple[float, float]:
        """How much of the way an epoch goes in the flattest direction, and at most in the steepest."""
        if not self.classifies:
            return 0.1, 0.8
        if self.decorrelates:
            return 0.22 * (min(self.batches, 4) if self.nearly_separable else 1), 0.8
        slow_share = 0.11 * len(self.problem.classes)  # an even guess among more classes curves the loss less
        if slow_share <= 0.8 * inverse_condition:
            return slow_share, 0.8
        # The further apart the classes, the flatter the loss at its optimum, and the longer the way.
        return slow_share, 0.8 + min(self._explained() / 0.6, 1) ** 2

    def _batch_limit(self, largest: float) -> float:
        """The rate at which even the longest row in the shortest batch does not throw the fit."""
        if not self.batch_size:
            return math.inf
        count, size, _ = batches(self.rows, self.batch_size, self.settings.even_batches)
        shortest = min(size, self.rows - (count - 1) * size)
        share = 0.5 if self.nearly_separable else 0.25
        if self.decays and self.robust:  # past the corner, the gradient stops growing
            share = 4
        return share / (largest + self.curvature * self._longest_row() / shortest)

    def _longest_row(self) -> float:
        """The longest row's squared length, in the terms that the steps are taken in."""
        matrix = self.problem.sample().matrix
        if self.nearly_separable:  # one row alone may come to hold a direction
            return self.rows
        if self.settings.decorrelate:
            rows = design(self.problem)
            matrix = rows.matrix @ np.linalg.inv(np.linalg.cholesky(rows.gram)).T
        return float(self.problem.sample().row_weights.times(np.einsum("ij,ij->i", matrix, matrix)).max())

    def _explained(self) -> float:
        """R² of a straight fit to the classes."""
        train = self.problem.sample()
        weights = train.row_weights
        targets = train.targets - weights.times(train.targets).mean(axis=0)
        scale = np.sqrt(self.gram.diagonal())[:, None] + 1e-150
        covariances = weights.mean_products(train.matrix, targets) / scale
        fit = np.linalg.solve(self.gram / scale / scale.T + 1e-9 * np.eye(len(scale)), covariances)
        return float(np.vdot(covariances, fit) / (weights.mean(targets**2) or 1))


def _typical(problem: Problem) -> tuple[float, float, float]:
    """The loss and its gradient for a typical residual, and the curvature to plan for."""
    loss = problem.loss
    if problem.family.classifies:
        return math.log(len(problem.classes)), 0.5, loss.max_curvature
    mean, spread = problem.target_scale
    if not problem.terms.intercept or np.isnan(problem.sample().variance):
        spread = math.hypot(mean, spread) or 1.0
    value, gradient = np.mean(
        np.abs(problem.objective.row_losses(np.array([spread, -spread]), np.zeros(2))), axis=1
    )
    # A corner is planned for as if it were rounded off over a small share of the spread.
    return float(value), float(gradient), min(loss.max_curvature or math.inf, float(30 * gradient / spread))


def epoch_work(problem: Problem, batch_size: int | None, least_rows: int = 32) -> int:
    """The work is in multiplications, or their like. `least_rows` stands for a tiny epoch's overhead."""
    size = math.prod(problem.shape)
    rows = len(problem.terms) if problem.loss.quadratic and not batch_size else len(problem.sample())
    work = max(rows, least_rows) * (size + 8 * problem.outputs)
    if OPTIMIZERS[problem.settings.optimizer].second_order:
        return work * size + size**3
    return 10 * work if batch_size else work
