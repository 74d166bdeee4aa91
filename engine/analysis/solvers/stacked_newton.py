"""Newton's method on many samples at once."""

import numpy as np

from engine.model.active_set import active_set_of
from engine.model.algebra import kronecker
from engine.model.dataset import Floats, Indices, Mask
from engine.model.objective import Penalty
from engine.model.problem import Problem
from engine.model.stack import Stack, taken

_MAX_STEPS = 25  # too few for the damping to stop a run toward infinity, which would pass for convergence
_LAST_STEP = 1e-5  # in the scores. What is left after it is about its square.
_MANY_ROWS = 2000  # for which a Hessian is dear enough to be used again,
_STALE = 0.02  # until the scores have moved this far


class StackedNewton:
    """Weights are (samples, terms, outputs) in each sample's own basis, which `bases` convert to the stack's.

    It keeps each sample's last point with the loss's derivatives there, from which the next penalty starts.
    """

    def __init__(self, problem: Problem, stack: Stack, bases: Floats | None) -> None:
        self._problem, self._stack, self._bases = problem, stack, bases
        self._point, self._drift = np.zeros((len(stack), *stack.shape)), np.zeros(len(stack))
        self._derivatives = _expand(problem, stack, bases, self._point, with_hessian=True)
        gram = stack.moments.gram if bases is None else bases.mT @ stack.moments.gram @ bases
        unit = 1 if problem.classes else problem.target_scale[1] or 1
        self._scales = np.sqrt(np.abs(gram.diagonal(axis1=1, axis2=2)))[..., None] / unit

    @np.errstate(over="ignore", invalid="ignore")
    def solve(self, penalty: Penalty) -> tuple[Floats, Mask]:
        """Each sample's optimum, or NaN if it was not found; and which samples' classes proved separable."""
        stack, point, (value, gradient, hessian) = self._stack, self._point, self._derivatives
        found, floor = np.full(point.shape, np.nan), _separable_below(self._problem, stack, penalty)
        places: Indices = np.arange(len(point))
        going, better, step = np.ones(len(point), bool), np.ones(len(point), bool), np.zeros(point.shape)
        for _ in range(_MAX_STEPS):
            step[~better] /= 4
            moved = places[better]
            if len(moved):
                step[better] = _step(point[moved], gradient[moved], hessian[moved], penalty)
            length = (np.abs(step) * taken(self._scales, places)).sum(axis=(1, 2))
            done = going & better & (length < _LAST_STEP)
            found[places[done]] = (point[places] - step)[done]
            going &= ~done & (value >= floor)[places]
            if not going.any():
                break
            if 2 * np.count_nonzero(going) <= len(going):
                stack, step, length = stack.taking(going), step[going], length[going]
                places, going = places[going], going[going]
            better = self._try(stack, places, step, length, penalty)
        return np.where((value < floor)[:, None, None], np.nan, found), value < floor

    def _try(self, stack: Stack, places: Indices, step: Floats, length: Floats, penalty: Penalty) -> Mask:
        """Which of these samples the step does no harm. They take it."""
        point, drift = self._point[places], self._drift[places] + length
        bases = None if self._bases is None else taken(self._bases, places)
        renewed = stack.rows < _MANY_ROWS or bool(drift.max() > _STALE)
        new = _expand(self._problem, stack, bases, point - step, renewed)
        before = self._derivatives[0][places] + penalty.value(np, point)
        better = new[0] + penalty.value(np, point - step) <= before * (1 + 1e-12)
        kept = self._point, self._drift, *self._derivatives
        for old, values in zip(kept, (point - step, drift * (not renewed), *new), strict=False):
            old[places[better]] = values[better]
        return better


def _separable_below(problem: Problem, stack: Stack, penalty: Penalty) -> Floats:
    """The loss that one row on the wrong side would cost alone. Shares of a class always cost something."""
    if not problem.classes or np.any(penalty) or (stack.targets % 1).any():
        return np.array([-np.inf])
    return np.log(2) * stack.shares.min(axis=1, where=stack.shares > 0, initial=1)


def _expand(
    problem: Problem, stack: Stack, bases: Floats | None, weights: Floats, with_hessian: bool
) -> list[Floats]:
    """The mean loss, its gradient and, if asked, its Hessian."""
    converted = weights if bases is None else bases @ weights

    def terms(block: Stack) -> list[Floats]:
        expansion = problem.loss.expansion(np, block.scores(converted).mT, block.targets.mT, problem.settings)
        values, gradients, curvatures = (each.mT for each in expansion)
        shares = block.shares[:, None]
        sums = [np.vecdot(values, shares).sum(axis=1), block.sums(gradients * shares)]
        return [*sums, block.hessian(curvatures)] if with_hessian else sums

    value, gradient, *hessian = stack.summed(terms, len(weights) * problem.outputs)
    if bases is None:
        return [value, gradient, *hessian]
    each_class = kronecker(np.eye(problem.outputs), bases)
    return [value, bases.mT @ gradient, *(each_class.mT @ each @ each_class for each in hessian)]


def _step(w: Floats, gradient: Floats, hessian: Floats, penalty: Penalty) -> Floats:
    """The step to take off the weights. The active set has the samples along its last axis."""
    gradient = gradient + penalty.gradient(w)
    hessian += np.diag(np.tile(penalty.l2[:, 0], w.shape[2]))
    laid_out = Penalty(*(np.broadcast_to(each, w.shape).T for each in penalty))
    method = active_set_of(np, _solve, hessian.T, w.T, gradient.T, laid_out)
    if penalty.l1.any():
        return method.step().reshape(w.T.shape).T
    return method.solve(np.ones_like(method.l1), method.l1, method.gradient).reshape(w.T.shape).T


def _solve(system: Floats, right: Floats) -> np.ndarray:
    return np.linalg.solve(system.T, right.T[..., None])[..., 0].T
