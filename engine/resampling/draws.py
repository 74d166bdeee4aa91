"""Other samples that the training rows might have been."""

from typing import Literal

import numpy as np
from numpy.random import Generator as Random

from engine.model.dataset import Floats, Indices
from engine.model.problem import Problem
from engine.model.stack import Stack
from engine.model.truth import Features, Truth
from engine.text.i18n import Refusal, tr

# Fresh targets at the same features; fresh rows; resamples with replacement; shuffled targets.
Kind = Literal["targets", "rows", "bootstrap", "permutation"]


def draw(problem: Problem, kind: Kind, truth: Truth | None, random: Random, count: int) -> Stack:
    """So many samples of as many rows as are trained on, in the problem's basis."""
    own = Stack.of([problem.sample()])
    shape, batched = (count, own.rows), bool(problem.settings.batch_size)
    counts = _frequencies(problem)
    if kind == "permutation":
        if counts is not None:
            return Stack(own.columns, _shuffled(random, own.targets[0], counts, count), own.shares)
        places = random.permuted(np.broadcast_to(np.arange(own.rows), shape), axis=1)
        shares = own.shares[0, places] if problem.weighted else own.shares  # they go with the targets
        return Stack(own.columns, _gathered(own.targets, places), shares)
    if kind == "bootstrap":
        if counts is not None:
            return _recounted(random, own, counts, count, gather=batched)
        return _resampled(own, random.integers(own.rows, size=shape), gather=batched)
    if truth is None:
        raise Refusal(tr("Fresh samples need a true function."))
    if kind == "rows" and truth.rows:
        features, targets = truth.rows(random, count * own.rows)
        _check(problem, targets, matrix := problem.basis.matrix(features))
        columns, targets = (each.T.reshape(-1, *shape).swapaxes(0, 1) for each in (matrix, targets))
        return Stack(columns, targets, np.full((1, own.rows), 1 / own.rows))
    means = true_means(problem, truth, training_features(problem))
    given = problem.sample().row_weights.given
    stack, weights = Stack(own.columns, means.T[None], own.shares), np.ones(1) if given is None else given
    if kind == "rows" and counts is not None:
        stack = _recounted(random, stack, counts, count, gather=batched)
        weights = stack.shares * counts.sum()
    elif kind == "rows":
        places = random.integers(own.rows, size=shape)
        stack, weights = _resampled(stack, places, gather=True), weights if given is None else given[places]
    means = np.broadcast_to(stack.targets, (count, *stack.targets.shape[1:]))
    if not problem.classes:
        deviations = truth.noise / np.sqrt(weights / weights.mean())
        targets = means + (deviations * random.standard_normal(shape))[:, None]
    else:
        targets = _classes(random, means, None if given is None else weights.round().clip(1, 1e15))
    return Stack(stack.columns, targets, stack.shares)


def training_features(problem: Problem) -> Features:
    """The model's features, and any that only the true function reads."""
    rows, data, population = problem.sample().rows, problem.experiment.data, problem.experiment.population
    omitted = [data[name] for name in population.features] if population and population.is_in(data) else []
    return {each.name: each.values[rows] for each in (*omitted, *problem.features)}


def true_means(problem: Problem, truth: Truth, features: Features) -> Floats:
    """The means are (rows, outputs), also where the truth is a constant."""
    means = truth.mean(features)
    _check(problem, means)
    rows = max(map(len, features.values()), default=len(problem.sample()))
    return np.broadcast_to(means, (rows, problem.outputs))


def _frequencies(problem: Problem) -> Indices | None:
    """The rows' counts, in a table of classes and counts. Its observations are resampled, not its rows."""
    given = problem.sample().row_weights.given
    if given is None or not problem.classes or problem.experiment.grouped:
        return None
    return None if (given % 1).any() or given.sum() >= 1e9 else given.astype(np.int64)  # NumPy's limit


def _check(problem: Problem, targets: Floats, *others: Floats) -> None:
    if targets.shape[1] != problem.outputs:
        raise Refusal(tr("The true function is for another number of classes."))
    if not all((np.abs(each) < 1e100).all() for each in (targets, *others)):
        raise Refusal(tr("The true function or a term is undefined at some of the points."))


def _gathered(values: Floats, places: np.ndarray) -> Floats:
    """Each sample's rows, (samples, …, rows), are taken from values of (1, …, rows)."""
    return values[0].take(places, axis=1).swapaxes(0, 1)


def _resampled(own: Stack, places: np.ndarray, gather: bool) -> Stack:
    """Counts of the rows serve as well as copies, which only batches and fresh targets need."""
    if gather:
        columns, targets = _gathered(own.columns, places), _gathered(own.targets, places)
        shares = own.shares[0, places]
    else:
        offsets = own.rows * np.arange(len(places))[:, None]
        counts = np.bincount((places + offsets).ravel(), minlength=places.size)
        columns, targets, shares = own.columns, own.targets, counts.reshape(places.shape) * own.shares
    return Stack(columns, targets, shares / shares.sum(axis=1, keepdims=True))


def _recounted(random: Random, own: Stack, counts: Indices, count: int, gather: bool) -> Stack:
    """Resamples of the observations in a table of counts."""
    shares = random.multinomial(counts.sum(), own.shares[0], count) / counts.sum()
    if not gather:
        return Stack(own.columns, own.targets, shares)
    places = np.argsort(shares == 0, kind="stable")  # an ensemble's batches end at the first empty row
    shares = np.take_along_axis(shares, places, axis=1)
    return Stack(_gathered(own.columns, places), _gathered(own.targets, places), shares)


def _shuffled(random: Random, targets: Floats, counts: Indices, count: int) -> Floats:
    """Each row's shares of the classes, (samples, outputs, rows), once its observations' are shuffled."""
    first, *others = (targets @ counts).astype(np.int64)
    drawn = [random.multivariate_hypergeometric(counts, first, count)]
    for total in others:  # each class is drawn from the observations that are left
        drawn.append(
            np.array([random.multivariate_hypergeometric(left, total) for left in counts - sum(drawn)])
        )
    return np.stack(drawn, axis=1) / counts


def _classes(random: Random, probabilities: Floats, trials: Floats | None) -> Floats:
    """Targets drawn with probabilities (samples, outputs, rows). A row's count is its number of trials."""
    count, outputs, rows = probabilities.shape
    if outputs > 1 and trials is not None:
        return (random.multinomial(trials.astype(np.int64), probabilities.mT) / trials[..., None]).mT
    if outputs > 1:
        drawn = (probabilities.cumsum(axis=1)[:, :-1] < random.random((count, 1, rows))).sum(axis=1)
        return (drawn[:, None] == np.arange(outputs)[:, None]).astype(float)
    if trials is None:
        return (random.random(probabilities.shape) < probabilities).astype(float)
    return (random.binomial(trials.astype(np.int64), probabilities[:, 0]) / trials)[:, None]
