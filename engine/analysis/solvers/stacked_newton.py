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


@np.errstate(over="ignore", invalid="ignore")
def stacked_newton(
    problem: Problem, stack: Stack, bases: Floats | None, penalty: Penalty, start: Floats
) -> tuple[Floats, Mask]:
    """Each sample's optimum, or NaN if it was not found; and which samples' classes proved separable.

    Weights are (samples, terms, outputs) in each sample's own basis, which `bases` convert to the stack's.
    """
    found, separable = np.full(start.shape, np.nan), np.zeros(len(start), bool)
    gram = stack.moments.gram if bases is None else bases.mT @ stack.moments.gram @ bases
    sizes = np.sqrt(np.abs(gram.diagonal(axis1=1, axis2=2)))[..., None]
    if not problem.classes:
        sizes = sizes / (problem.target_scale[1] or 1)
    floor = _separable_below(problem, stack, penalty)
    places: Indices = np.arange(len(start))
    going: Mask = np.ones(len(start), bool)
    point, step, least = start, np.zeros(start.shape), np.full(len(start), np.inf)
    for _ in range(_MAX_STEPS):
        trial = point - step
        value, gradient, hessian = _expand(problem, stack, bases, trial)
        value += penalty.value(np, trial)
        better = value <= least * (1 + 1e-12)
        point, least = np.where(better[:, None, None], trial, point), np.where(better, value, least)
        step = np.where(better[:, None, None], _step(trial, gradient, hessian, penalty, better), step / 4)
        done = going & better & ((np.abs(step) * sizes).sum(axis=(1, 2)) < _LAST_STEP)
        found[places[done]] = (point - step)[done]
        separable[places] |= least < floor
        going &= ~done & (least >= floor)
        if not going.any():
            break
        if 2 * np.count_nonzero(going) <= len(going):
            stack, bases = stack.taking(going), None if bases is None else taken(bases, going)
            sizes, floor = taken(sizes, going), taken(floor, going)
            point, step, least = point[going], step[going], least[going]
            places, going = places[going], going[going]
    found[separable] = np.nan
    return found, separable


def _separable_below(problem: Problem, stack: Stack, penalty: Penalty) -> Floats:
    """The loss that one row on the wrong side would cost alone. Shares of a class always cost something."""
    if not problem.classes or np.any(penalty) or (stack.targets % 1).any():
        return np.array([-np.inf])
    return np.log(2) * stack.shares.min(axis=1, where=stack.shares > 0, initial=1)


def _expand(problem: Problem, stack: Stack, bases: Floats | None, weights: Floats) -> list[Floats]:
    """The mean loss, its gradient and its Hessian."""
    count, terms, outputs = weights.shape
    value, gradient = np.zeros(count), np.zeros(weights.shape)
    hessian = np.zeros((count, terms * outputs, terms * outputs))
    converted = weights if bases is None else bases @ weights
    for block in stack.blocks(count * outputs):
        expansion = problem.loss.expansion(np, block.scores(converted).mT, block.targets.mT, problem.settings)
        values, gradients, curvatures = (each.mT for each in expansion)
        value += np.vecdot(values, block.shares[:, None]).sum(axis=1)
        gradient += block.sums(gradients * block.shares[:, None])
        hessian += block.hessian(curvatures)
    if bases is None:
        return [value, gradient, hessian]
    each_class = kronecker(np.eye(outputs), bases)
    return [value, bases.mT @ gradient, each_class.mT @ hessian @ each_class]


def _step(w: Floats, gradient: Floats, hessian: Floats, penalty: Penalty, sound: Mask) -> Floats:
    """The step to take off the weights. The active set has the samples along its last axis."""
    gradient = gradient + penalty.gradient(w)
    if not sound.all():
        hessian[~sound], gradient[~sound] = np.eye(hessian.shape[1]), 0
    hessian += np.diag(np.tile(penalty.l2[:, 0], w.shape[2]))
    laid_out = Penalty(*(np.broadcast_to(each, w.shape).T for each in penalty))
    method = active_set_of(np, _solve, hessian.T, w.T, gradient.T, laid_out)
    if penalty.l1.any():
        return method.step().reshape(w.T.shape).T
    return method.solve(np.ones_like(method.l1), method.l1, method.gradient).reshape(w.T.shape).T


def _solve(system: Floats, right: Floats) -> np.ndarray:
    return np.linalg.solve(system.T, right.T[..., None])[..., 0].T
