"""An experiment made ready to compute on: rows split, terms built, scaling fitted."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from engine.model.basis import ROUNDING, Basis
from engine.model.dataset import Floats, Indices
from engine.model.experiment import Experiment
from engine.model.limits import MAX_CELLS, MAX_MAGNITUDE, check_table
from engine.model.losses import LOSSES, SOFTMAX, Loss, losses_of, sigmoid, softmax
from engine.model.settings import Start
from engine.model.split import Split, split
from engine.model.terms import make_terms
from engine.model.validation import check_roles, classes_present
from engine.text.i18n import Refusal, tr

WILD = 30  # interquartile ranges from the median


@dataclass(frozen=True, eq=False)
class Sample:
    """The rows of one part."""

    rows: Indices  # their places in the dataset
    matrix: Floats  # (rows, terms) in the trained basis, each column contiguous
    targets: Floats  # (rows, outputs): numbers, 0 or 1, or one-hot

    def __len__(self) -> int:
        return len(self.rows)

    @cached_property
    def variation(self) -> float:
        """The targets' sum of squares about their mean, which R² divides by. NaN if it is only rounding."""
        mean = self.targets.mean()
        total = float(np.sum((self.targets - mean) ** 2))
        return total if total > len(self) * (ROUNDING * mean) ** 2 else np.nan


class Problem:
    """Raises `Refusal` if there is nothing to fit. Weights are (terms, outputs) in `basis`, unless a
    name says otherwise. Never changed once made, so threads may share it."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.settings = settings = experiment.settings
        self.model = experiment.roles.model
        self._features = experiment.features
        self.splits = split(experiment)
        usable = self.splits != Split.DROPPED.value
        check_roles(experiment, usable)
        self._check_rows(int(np.count_nonzero(usable)))
        self.classes = self._find_classes(usable)  # the target's levels that occur; () for a linear model
        self.outputs = len(self.classes) if len(self.classes) > 2 else 1
        self.loss = self._find_loss()
        self.terms = make_terms(self._features, usable, settings.degree, settings.intercept)
        self.shape = (len(self.terms), self.outputs)
        self._check_size()
        train = self.rows(Split.TRAIN)
        matrix = np.empty((len(train), len(self.terms)), order="F")
        inputs = self.inputs(train, out=matrix[:, self.terms.linear])  # scaled in place: half the memory
        self.standard = Basis.standard(self.terms, inputs)
        self.basis = self.standard if settings.standardize else Basis.raw(self.terms)
        self._samples = {Split.TRAIN: Sample(train, self.basis.expand(inputs, matrix), self._targets(train))}

    @property
    def class_names(self) -> tuple[str, ...]:
        return tuple(self.experiment.target.text(level) for level in self.classes)

    @cached_property
    def penalized(self) -> Floats:
        """(terms, 1): 1 where the penalties apply, which is all but the intercept."""
        return np.array([[float(bool(product))] for product in self.terms.products])

    @cached_property
    def level(self) -> float:
        """What the targets share, if it dwarfs their differences; or else 0.

        Solvers take it off the targets and the intercept, which changes no miss and keeps their digits.
        """
        if self.model != "linear" or not self.terms.intercept:
            return 0.0
        targets = self.sample().targets[:, 0]
        some = np.sort(targets[:: len(targets) // 64 + 1])
        low, middle, high = (some[len(some) * quarter // 4] for quarter in (1, 2, 3))
        return float(middle) if high - low < 1e-6 * abs(middle) else 0.0

    @cached_property
    def usual_targets(self) -> Floats:
        """The training targets that the start and the automatic rate are scaled to.

        A robust loss will ignore wild ones that the terms cannot explain, so they must not set the scale.
        """
        train = self.sample()
        targets = train.targets[:, 0]
        if self.model != "linear" or self.loss.quadratic:
            return targets
        low, middle, high = np.quantile(targets[:: len(targets) // 1024 + 1], (0.25, 0.5, 0.75))
        near = np.abs(targets - middle) <= WILD * (high - low)
        if low == high or near.all():
            return targets
        misses = targets - train.matrix @ np.linalg.lstsq(train.matrix, targets)[0]
        return targets[near] if misses.std() > targets.std() / 2 else targets

    def levelled(self, targets: Floats) -> Floats:
        return targets - self.level if self.level else targets

    @cached_property
    def level_weights(self) -> Floats:
        """Those that predict `level` everywhere, in any basis."""
        return self.level * np.eye(*self.shape)

    def rows(self, part: Split) -> Indices:
        return np.flatnonzero(self.splits == part.value)  # NumPy would widen the array for an enum

    def inputs(self, rows: Indices, out: Floats | None = None) -> Floats:
        """(rows, inputs) in the data's units."""
        chosen = slice(None) if len(rows) == len(self.splits) and (rows[1:] > rows[:-1]).all() else rows
        return self.terms.input_values({each.name: each.values[chosen] for each in self._features}, out)

    def sample(self, part: Split = Split.TRAIN) -> Sample:
        if part not in self._samples:
            rows = self.rows(part)
            self._samples.setdefault(
                part, Sample(rows, self.basis.expand(self.inputs(rows)), self._targets(rows))
            )
        return self._samples[part]

    @cached_property
    def start(self) -> Floats:
        """The given start if it fits these terms. Else one from the seed: near the data at any scale, and
        the same fit whether or not the features are standardized."""
        given = self.settings.start
        if given and self.fits(given) and not self.has_seen_held_out(given):
            weights = np.reshape(given.weights, (-1, self.outputs), order="F")
            if len(weights) > len(self.terms):
                weights = self.terms.folded(weights, given.origin)
            return Basis.raw(self.terms, given.origin or 0.0).conversion(self.basis) @ weights
        drawn = np.random.default_rng([self.settings.seed, 0]).standard_normal(self.shape)
        drawn = np.sign(drawn) * (0.5 + np.abs(drawn)) / np.sqrt(len(self.terms))  # never already fitted
        drawn /= np.array([[4.0 ** max(len(product) - 1, 0)] for product in self.terms.products])
        if self.model == "linear":
            targets = self.usual_targets
            drawn *= targets.std() or np.abs(targets).max() or 1
            drawn[0] += targets.mean() * self.terms.intercept
        elif self.outputs > 1:
            drawn -= drawn.mean(axis=1, keepdims=True)  # softmax ignores a common part, which would linger
        return self.standard.conversion(self.basis) @ drawn

    def fits(self, start: Start) -> bool:
        origins = (0, len(self.terms.inputs)) if self.terms.intercept else (0,)
        counts = len(self.terms), len(self.terms.with_all_powers)
        return len(start.weights) / self.outputs in counts and len(start.origin) in origins

    def has_seen_held_out(self, start: Start) -> bool:
        return start.held_out is not None and self._held_out not in (0, start.held_out)

    @cached_property
    def _held_out(self) -> int:
        """A checksum of the validation and test rows' keys, which is 0 for none."""
        held_out = np.isin(self.splits, (Split.VALIDATION, Split.TEST))
        return zlib.crc32(self.experiment.data.keys[held_out].astype("<i8").tobytes())

    def as_start(self, weights: Floats, fitted: bool = True) -> Start:
        origin = (
            tuple(self.standard.centre.tolist()) if self.settings.degree > 1 and self.terms.intercept else ()
        )
        converted = self.basis.conversion(Basis.raw(self.terms, origin or 0.0)) @ weights
        return Start(tuple(converted.ravel(order="F").tolist()), origin, self._held_out if fitted else None)

    def in_data_units(self, weights: Floats) -> Floats:
        return self.basis.to_data @ weights

    def scores(self, features: Mapping[str, ArrayLike], weights: Floats) -> Floats:
        """(rows, outputs), before any sigmoid, from features in their columns' units."""
        return self.basis.matrix(features) @ weights

    def respond(self, scores: Floats) -> Floats:
        """Scores as predictions: values, the second class's probability, or every class's."""
        if self.model == "linear":
            return scores
        return softmax(np, scores) if self.outputs > 1 else sigmoid(np, scores)

    def decide(self, scores: Floats, threshold: float = 0.5) -> Indices:
        """Each row's predicted class, as a place in `classes`. The threshold is for two classes."""
        if self.outputs > 1:
            return scores.argmax(axis=-1)
        return (scores[..., 0] > logit(threshold)).astype(np.int64)

    def penalty(self, weights: Floats) -> Floats:
        kept = weights * self.penalized
        return (self.settings.l1 * np.abs(kept) + self.settings.l2 / 2 * kept**2).sum(axis=(-2, -1))

    def mean_loss(self, weights: Floats, part: Split = Split.TRAIN) -> float:
        """Without the penalties, over a part that has rows."""
        sample = self.sample(part)
        values, _ = self.loss.evaluate(np, sample.matrix @ weights, sample.targets, self.settings)
        return float(values.sum() / len(sample))

    def objective(self, weights: Floats) -> float:
        """Mean training loss plus penalties."""
        return self.mean_loss(weights) + float(self.penalty(weights))

    def gradient(self, weights: Floats) -> Floats:
        """Of the mean training loss plus the L2 penalty; L1 has corners and is applied apart."""
        train = self.sample()
        _, slopes = self.loss.evaluate(np, train.matrix @ weights, train.targets, self.settings)
        return train.matrix.T @ slopes / len(train) + self.settings.l2 * self.penalized * weights

    def _targets(self, rows: Indices) -> Floats:
        values = self.experiment.target.values.take(rows)
        if not self.classes:
            return values[:, None]
        return np.equal.outer(self.classes[-self.outputs :], values).astype(float).T

    def _check_rows(self, usable: int) -> None:
        if usable == 1:
            raise Refusal(tr("One point is not enough to fit: add at least one more."))
        if np.count_nonzero(self.splits == Split.TRAIN.value) < 2:
            raise Refusal(tr("Fewer than two rows are left to train on. Add points or hold out fewer."))

    def _find_classes(self, usable: np.ndarray) -> tuple[int, ...]:
        if self.model == "linear":
            return ()
        target = self.experiment.target
        present = classes_present(self.experiment, usable)
        if len(present) == 1:
            name = target.text(present[0])
            raise Refusal(tr("Every point is in class “{name}”. Add points of another class.", name=name))
        return tuple(present.tolist())

    def _find_loss(self) -> Loss:
        loss = LOSSES[self.settings.loss] if self.settings.loss else losses_of(self.model)[0]
        if loss.model != self.model:
            raise Refusal(tr("The loss {loss} is for a {model} model.", loss=loss.name, model=loss.model))
        if self.outputs == 1:
            return loss
        if loss.name != SOFTMAX.name:
            raise Refusal(tr("With three or more classes, the loss must be cross-entropy."))
        return SOFTMAX

    def _check_size(self) -> None:
        rows = len(self.splits)
        check_table(rows, columns=1)
        if rows * len(self.terms) * self.outputs > MAX_CELLS:
            raise Refusal(
                tr("Rows × terms × classes is past the limit of {limit}. Use fewer.", limit=f"{MAX_CELLS:,}")
            )
        for column in (self.experiment.target, *self._features):
            size = max(np.fmax.reduce(column.values), -np.fmin.reduce(column.values))
            degree = 1 if column is self.experiment.target else self.settings.degree
            if size > MAX_MAGNITUDE ** (1 / degree) or 0 < size < MAX_MAGNITUDE ** (-1 / degree):
                raise Refusal(
                    tr(
                        "The numbers in “{name}” are too large or too small to compute with.",
                        name=column.name,
                    )
                )


def logit(chance: float) -> float:
    with np.errstate(divide="ignore"):
        return float(np.log(chance) - np.log1p(-chance))
