"""The folds of a cross-validation, and their rows made ready to fit. Test rows are in none."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, Self

import numpy as np

from engine.model.basis import Basis
from engine.model.dataset import Floats, Indices
from engine.model.limits import MAX_FOLDS
from engine.model.problem import Problem
from engine.model.row_weights import RowWeights
from engine.model.split import Split, hash_keys
from engine.model.stack import CHUNK_CELLS, Moments, Stack, padded
from engine.text.i18n import Refusal, tr

Scheme = int | Literal["loo", "hold-out"]  # a number of folds, or leave-one-out, or the validation split

_FOLD_SEED, _SIZE_SEED = 0x5EED, 0x512E  # apart from the seed's other uses


class FoldData(NamedTuple):
    """Some folds. After them, `train` has one more sample: the problem's own training rows."""

    train: Stack
    held_out: Stack
    bases: Floats | None  # from each sample's own basis to the stacks', if they differ
    to_problem: Floats | None  # from each sample's own basis to the problem's, likewise
    starts: Floats | None


@dataclass(frozen=True, eq=False)
class Folds:
    rows: Indices  # places in the dataset: the training rows, then the validation rows
    held_out: list[Indices]  # for each fold, its places among those rows
    row_weights: Floats
    strata: Indices
    keys: Indices
    seed: int

    @classmethod
    def of(cls, problem: Problem, scheme: Scheme) -> Self:
        """Classes are spread evenly over the folds. One more point moves few others to another fold."""
        samples = [problem.sample(part) for part in (Split.TRAIN, Split.VALIDATION)]
        rows, seed = np.concatenate([each.rows for each in samples]), problem.settings.seed
        given = [each.row_weights.values for each in samples]
        strata, keys = np.zeros(len(rows), np.int64), problem.experiment.data.keys[rows]
        if problem.classes:
            targets = np.concatenate([each.targets for each in samples])
            strata = targets.argmax(axis=1) if problem.outputs > 1 else (targets[:, 0] > 0.5).astype(np.int64)
        if scheme == "hold-out":
            if not len(samples[1]):
                raise Refusal(tr("There are no validation rows. Set a validation share, or use folds."))
            held_out = [np.arange(len(samples[0]), len(rows))]
        else:
            count = len(rows) if scheme == "loo" else scheme
            if count > MAX_FOLDS:
                raise Refusal(tr("There can be at most {limit} folds.", limit=f"{MAX_FOLDS:,}"))
            if not 2 <= count <= len(rows) or len(rows) - -(-len(rows) // count) < 2:
                raise Refusal(tr("{rows} rows are too few for {count} folds.", rows=len(rows), count=count))
            hashes = hash_keys(keys, seed ^ _FOLD_SEED)
            folds = np.arange(count) if scheme == "loo" else _stratified_folds(strata, hashes, count)
            held_out = np.split(np.argsort(folds, kind="stable"), np.cumsum(np.bincount(folds))[:-1])
        return cls(rows, held_out, np.concatenate(given), strata, keys, seed)

    def __len__(self) -> int:
        return len(self.held_out)

    def validation_rows(self, fold: int) -> Indices:
        """The places in the dataset of the rows that this fold holds out."""
        return self.rows[self.held_out[fold]]

    @cached_property
    def totals(self) -> Floats:
        """The weight of the rows that each fold holds out."""
        return np.array([self.row_weights[each].sum() for each in self.held_out])

    @property
    def least_training_rows(self) -> int:
        return len(self.rows) - max(map(len, self.held_out))

    def chunks(self, problem: Problem, separate: bool) -> list[range]:
        """Runs of folds that fit in memory together. Unless `separate`, they share one matrix."""
        cells = len(self.rows) * len(problem.terms)
        size = max(CHUNK_CELLS // cells, 1 if separate else 10)
        if len(self) <= 10 and len(self) * cells <= 8 * CHUNK_CELLS:
            size = len(self)
        return [range(first, min(first + size, len(self))) for first in range(0, len(self), size)]

    def separate(self, problem: Problem, folds: range, size: int | None) -> FoldData:
        """Each fold as a problem of its own, with its own filling, scaling and start."""
        problems = []
        for places, held_out in zip(*self._places(problem, folds, size), strict=True):
            splits = np.where(problem.splits == Split.DROPPED, problem.splits, np.int8(Split.TEST))
            splits[self.rows[places]], splits[self.rows[held_out]] = Split.TRAIN, Split.VALIDATION
            problems.append(Problem(problem.experiment, splits=splits) if size or len(held_out) else problem)
        return FoldData(
            Stack.of([each.sample() for each in problems]),
            Stack.of([each.sample(Split.VALIDATION) for each in problems[:-1]]),
            None,
            np.array([each.basis.conversion(problem.basis) for each in problems]),
            np.array([each.start for each in problems]),
        )

    def shared(self, problem: Problem, folds: range, size: int | None, penalized: bool) -> FoldData:
        """The folds in the problem's own basis. In an exact fit, a fold's scaling shapes only L1 and L2."""
        own, other = problem.sample(), problem.sample(Split.VALIDATION)
        columns, targets = own.matrix.T, own.targets.T
        if len(other):
            columns, targets = np.hstack([columns, other.matrix.T]), np.hstack([targets, other.targets.T])

        def gathered(members: list[Indices]) -> Stack:
            places, shares = padded(members), padded([self.row_weights[each] for each in members])
            parts = (each.take(places, axis=1).swapaxes(0, 1) for each in (columns, targets))
            return Stack(next(parts), next(parts), shares / shares.sum(axis=1, keepdims=True))

        held_out = gathered(self.held_out[folds.start : folds.stop])
        if size:
            train = gathered(self._places(problem, folds, size)[0])
        else:
            pool = Stack(columns[None], targets[None], self.row_weights[None])
            train = self._masked(pool, folds, len(own), held_out)
        rescaled = penalized and problem.settings.standardize
        bases = self._bases(problem, train, folds, size) if rescaled else None
        return FoldData(train, held_out, bases, bases, None)

    def _masked(self, pool: Stack, folds: range, own_rows: int, held_out: Stack) -> Stack:
        """Every fold on all the rows, with weight 0 for its own. Its moments are the whole's less theirs."""
        whole, held = pool.shares.sum(), self.totals[folds.start : folds.stop]
        totals = np.append(whole - held, pool.shares[0, :own_rows].sum())
        shares = pool.shares * (1 / totals[:, None])
        for row, fold in zip(shares, folds, strict=False):
            row[self.held_out[fold]] = 0
        shares[-1, own_rows:] = 0
        own = pool if own_rows == pool.rows else Stack(pool.columns, pool.targets, shares[-1:] * totals[-1])
        moments = (
            (np.concatenate([everything - (part.T * held).T, last]).T / totals).T
            for everything, part, last in zip(pool.moments, held_out.moments, own.moments, strict=True)
        )
        return Stack(pool.columns, pool.targets, shares, Moments(*moments))

    def _bases(self, problem: Problem, train: Stack, folds: range, size: int | None) -> Floats:
        """The conversions from each fold's own standardized terms to the problem's."""
        terms, gram = problem.terms, train.moments.gram
        means = gram[:, 0, 1:]
        variances = gram.diagonal(axis1=1, axis2=2)[:, 1:] - means**2
        if terms.intercept and terms.degree <= 1 and (variances > 1e-6).all():
            bases = np.tile(np.eye(len(terms)), (len(gram), 1, 1))
            bases[:, 0, 1:] = -means
            bases[:, :, 1:] /= np.sqrt(variances)[:, None]
            return bases
        inputs = problem.inputs(self.rows).T
        own = (
            Basis.standard(terms, inputs.take(rows, axis=1).T, RowWeights(len(rows), self.row_weights[rows]))
            for rows in self._places(problem, folds, size)[0]
        )
        return np.array([basis.conversion(problem.basis) for basis in own])

    def _places(
        self, problem: Problem, folds: range, size: int | None
    ) -> tuple[list[Indices], list[Indices]]:
        """The training and the held-out places of these folds, and then of the problem's own training."""
        order = self._learning_order if size else np.arange(len(self.rows))
        held_out, training = self.held_out[folds.start : folds.stop], []
        for left_out in (*held_out, np.arange(len(problem.sample()), len(self.rows))):
            kept = np.ones(len(self.rows), bool)
            kept[left_out] = False
            training.append(order[kept[order]][:size])
        return training, [*held_out, order[:0]]

    @cached_property
    def _learning_order(self) -> Indices:
        """A random order of the rows, any start of which has the classes in about their shares."""
        order, counts = _by_stratum(self.strata, hash_keys(self.keys, self.seed ^ _SIZE_SEED))
        positions = np.concatenate([np.arange(count) / count for count in counts])
        return order[np.argsort(positions, kind="stable")]


def _by_stratum(strata: Indices, hashes: np.ndarray) -> tuple[Indices, Indices]:
    """The rows in a random order within each stratum, and the strata's sizes."""
    return np.argsort(strata << 58 | (hashes >> np.uint64(6)).astype(np.int64)), np.bincount(strata)


def _stratified_folds(strata: Indices, hashes: np.ndarray, count: int) -> np.ndarray:
    """Each row's fold. A fold gets as many of a stratum as it would in turn, but takes them in one run."""
    order, sizes = _by_stratum(strata, hashes)
    in_turn = np.tile(np.arange(count, dtype=np.int16), -(-len(order) // count))[: len(order)]
    folds = np.empty_like(in_turn)
    folds[order] = np.concatenate(
        [np.sort(each, kind="stable") for each in np.split(in_turn, np.cumsum(sizes))]
    )
    return folds
