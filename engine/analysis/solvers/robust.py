"""The minimum of MAE and Huber losses, whose corners defeat Newton's method, by an interior-point path.

A row's loss is the most that dual × residual − softness × dual² / 2 reaches for a dual within 1 of a `tilt`:
softness is 0 for MAE and δ for Huber (scaled by 1 / δ), and the tilt is 0 if the loss is symmetric.
The L1 penalty is a few more rows with no softness.
The path ends in the middle of the set of minima, so the rows still at a corner tell if it is one point.
"""

from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np

from engine.analysis.solvers.newton import NotConverged
from engine.analysis.solvers.reparametrized import Reparametrized, products
from engine.model.algebra import rank
from engine.model.checkpoints import checkpoint
from engine.model.dataset import Floats
from engine.model.rows import strided

_GAP = 1e-13


@dataclass(frozen=True, eq=False)
class _Rows:
    matrix: Floats
    targets: Floats
    shares: Floats  # of the objective
    softness: Floats
    tilt: Floats

    def __getitem__(self, chosen: np.ndarray) -> Self:
        return type(self)(*(getattr(self, each.name)[chosen] for each in fields(self)))

    def __add__(self, other: Self) -> Self:
        return type(self)(
            *(np.concatenate([getattr(self, each.name), getattr(other, each.name)]) for each in fields(self))
        )

    def merged(self, chosen: np.ndarray) -> Self:
        """One row that stands for all of these, as long as they all lie on the same side."""
        total = (shares := self.shares * chosen).sum(keepdims=True)
        mean = shares / (total[0] or 1)
        return type(self)(
            (mean @ self.matrix)[None], (mean @ self.targets)[None], total, self.softness[:1], self.tilt[:1]
        )


def robust_minimum(objective: Reparametrized) -> tuple[Floats, np.ndarray, bool]:
    """The minimum, which penalized weights L1 holds at zero there, and whether it is unique."""
    design, settings, loss = objective.design, objective.settings, objective.loss
    low, high = loss.value_and_gradient(np, np.array([-1e150, 1e150]), 0.0, settings)[1]
    slope = (high - low) / 2  # of the loss's straight sides, on average
    sample = strided(design.targets[:, 0], 4096)
    unit = float(np.median(np.abs(sample - np.median(sample))) or np.abs(design.targets).max() or 1)
    unit = max(unit, 1e-4 * float(np.abs(sample).min()))  # finer residuals would be lost in rounding
    matrix = design.matrix @ objective.reduce if settings.l1 or settings.l2 else design.matrix
    count = len(design)
    softness = np.full(count, slope / loss.max_curvature / unit if loss.max_curvature else 0.0)
    shares, tilt = design.row_weights.relative / count, np.full(count, (high + low) / 2 / slope)
    rows = _Rows(matrix, design.targets[:, 0] / unit, shares, softness, tilt)
    penalized = objective.penalized if settings.l1 else objective.penalized[:0]
    sizes, nothing = np.linalg.norm(penalized, axis=1), np.zeros(len(penalized))
    lasso = _Rows(penalized / sizes[:, None], nothing, settings.l1 * sizes / slope, nothing, nothing)
    ridge = settings.l2 * unit / slope * objective.penalized.T @ objective.penalized

    point, held, zero = _solve(rows, lasso, ridge)
    ridge_rows = objective.penalized / np.linalg.norm(objective.penalized, axis=1, keepdims=True)
    unique = rank(np.vstack([held, ridge_rows if settings.l2 else lasso.matrix[zero]])) == len(point)
    return unit * point[:, None], zero, unique


def _solve(rows: _Rows, lasso: _Rows, ridge: Floats) -> tuple[Floats, Floats, np.ndarray]:
    """The minimum, the data's rows that hold it in place, and which rows of `lasso` do.

    Of many rows only those near a sample's fit are kept apart (Portnoy and Koenker, 1997).
    """
    count, size = rows.matrix.shape
    few = int(2 * (count * (size + 1)) ** (2 / 3)) + 500
    if 3 * few > count:
        point, held = _central_path(rows + lasso, ridge)
        return point, rows.matrix[held[:count]], held[count:]
    sample = rows[np.random.default_rng(0).integers(count, size=few)]
    point = _solve(replace(sample, shares=sample.shares * count / few), lasso, ridge)[0]
    centres = rows.targets + rows.softness * rows.tilt
    residuals = rows.matrix @ point - centres
    norms = np.sqrt(np.einsum("ij,ij->i", rows.matrix, rows.matrix)) + 1e-100
    distances, sides = (np.abs(residuals) - rows.softness) / norms, np.sign(residuals)
    near = distances <= max(np.partition(distances, few)[few], 1e-9)
    while True:
        far = rows.merged(~near & (sides > 0)) + rows.merged(~near & (sides < 0))
        kept = rows[near] + far[far.shares > 0]
        point, held = _central_path(kept + lasso, ridge)
        crossed = ~near & ((rows.matrix @ point - centres) * sides < rows.softness + 1e-9)
        if not crossed.any():
            return point, kept.matrix[held[: len(kept.shares)]], held[len(kept.shares) :]
        if np.count_nonzero(crossed) > few / 4:
            few = min(2 * few, count - 1)
            crossed = distances <= np.partition(distances, few)[few]
        near |= crossed


def _central_path(rows: _Rows, ridge: Floats) -> tuple[Floats, np.ndarray]:
    """Mehrotra's predictor and corrector. Returns the minimum and which rows are not past their corner."""
    matrix, shares = rows.matrix, rows.shares
    sides, same = np.array([[1.0], [-1.0]]), np.eye(len(ridge))

    def inverted(weights: Floats) -> Floats:
        hessian = products(matrix, np.sqrt(weights)) + ridge
        return np.asarray(np.linalg.inv(hessian + 1e-15 * hessian.diagonal() * same))

    def direction(centring: Floats) -> tuple[Floats, Floats, Floats, float]:
        """The step toward slack = `centring`, and the longest share that keeps slack and room positive."""
        errors = residuals - centring[0] + centring[1]
        step = -inverse @ (dual_residual + (weights * errors) @ matrix)
        room_step = sides * ((matrix @ step + errors) / -stiffness)
        slack_step = centring - slack - ratios * room_step
        longest = 1 / max(-(room_step / room).min(), -(slack_step / slack).min(), 1e-9)
        return step, room_step, slack_step, longest

    point = inverted(shares) @ ((shares * rows.targets) @ matrix)
    residuals = matrix @ point - rows.targets
    room = np.ones((2, len(shares)))  # from each row's dual to 1 and to −1
    slack = np.maximum(sides * residuals, 0) + np.abs(residuals).mean() + 1e-3  # past the corner on each side
    for _ in range(150):
        checkpoint()
        duals = (room[1] - room[0]) / 2 + rows.tilt
        gap = np.vdot(room, slack) / room.size
        if gap < _GAP:
            return point, (slack < 10 * room).all(axis=0)
        residuals = matrix @ point - rows.targets - rows.softness * duals
        dual_residual = (shares * duals) @ matrix + ridge @ point
        ratios = slack / room
        stiffness = rows.softness + ratios[0] + ratios[1]
        weights = shares / stiffness
        inverse = inverted(weights)
        _, room_step, slack_step, share = direction(np.zeros((2, 1)))
        share = min(share, 1)
        affine_gap = np.vdot(room + share * room_step, slack + share * slack_step) / room.size
        centring = gap * max((affine_gap / gap) ** 3, 1e-3)
        step, room_step, slack_step, share = direction((centring - share * room_step * slack_step) / room)
        share = min(0.995 * share, 1)
        point, room, slack = point + share * step, room + share * room_step, slack + share * slack_step
    raise NotConverged
