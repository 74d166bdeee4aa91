"""An experiment made ready to compute on: rows split, terms built, scaling fitted."""

import zlib
from collections.abc import Mapping
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.model.basis import Basis
from engine.model.coding import make_terms
from engine.model.dataset import Column, Floats, Indices, Mask
from engine.model.exclusions import Exclusion, missing_rows, outside_domains
from engine.model.experiment import Experiment
from engine.model.families import MULTINOMIAL
from engine.model.formula.binding import bound, find_level
from engine.model.formula.expressions import evaluate, inverted, label
from engine.model.imputation import fill_value, filled
from engine.model.limits import MAX_CELLS, MAX_MAGNITUDE, MIN_RELATIVE_RANGE, check_table
from engine.model.losses import LOSSES, SOFTMAX, Loss
from engine.model.new_rows import invalid_values, recoded
from engine.model.objective import Objective, Penalty, Sample
from engine.model.row_weights import ROUNDING, RowWeights
from engine.model.rows import strided
from engine.model.settings import SPECS, Start
from engine.model.split import Split, exclusions, split
from engine.model.validation import check_roles
from engine.text.i18n import Refusal, plain, tr

OUTLIER = 30  # interquartile ranges from the median


class Problem:
    """Raises `Refusal` if there is nothing to fit. Weights are (terms, outputs) in `basis`, unless a
    name says otherwise. A problem never changes, so threads may share it."""

    def __init__(
        self,
        experiment: Experiment,
        row_weights: Floats | None = None,
        splits: NDArray[np.int8] | None = None,
    ) -> None:
        """Both arrays have an item for each row. `splits` replaces the settings' split, as for a fold."""
        self.experiment = experiment
        self.settings = settings = experiment.settings
        self.family = experiment.roles.family
        self.splits = split(experiment) if splits is None else splits
        usable = self._usable
        check_roles(experiment, usable)
        self._check_rows(int(np.count_nonzero(usable)))
        for name in experiment.roles.counts:
            row_weights = experiment.data[name].values * (1 if row_weights is None else row_weights)
        self._row_weights = row_weights
        self.response = experiment.response
        self.classes = self._find_classes(usable)  # the response's levels, the positive last; () if linear
        self.outputs = len(self.classes) if len(self.classes) > 2 else 1
        if self.outputs > 1:
            self.family = MULTINOMIAL
        self.loss = self._find_loss()
        train = self.rows(Split.TRAIN)
        self.fills = self._find_fills(train)  # what stands in for each feature's missing values
        self.features = tuple(filled(each, self.fills) for each in experiment.features)
        terms = tuple(bound(each, experiment.data) for each in experiment.roles.terms)
        self.terms = make_terms(terms, self.features, usable, settings.degree, settings.intercept)
        self.shape = (len(self.terms), self.outputs)
        self._check_size(usable)
        matrix = np.empty((len(train), len(self.terms)), order="F")
        inputs = self.inputs(train, out=self.terms.block_of_inputs(matrix))
        self.standard = Basis.standard(self.terms, inputs, self._weights_of(train))
        self.basis = self.standard if settings.standardize else Basis.raw(self.terms)
        self._samples = {Split.TRAIN: self._sample(train, self.basis.expand(inputs, matrix))}

    @property
    def class_names(self) -> tuple[str, ...]:
        if self.experiment.grouped:
            name = label(self.experiment.roles.response)
        elif self.experiment.roles.positive is not None and len(self._levels_present) > 2:
            name = self.response.text(self.classes[1])
        else:
            return tuple(self.response.text(level) for level in self.classes)
        return plain(tr("not {name}", name=name)), name

    @property
    def _usable(self) -> Mask:
        return self.splits != Split.DROPPED.value

    @cached_property
    def _levels_present(self) -> list[int]:
        return self.response.levels_in(self._usable) if self.response.levels else []

    @cached_property
    def exclusions(self) -> tuple[Exclusion, ...]:
        return tuple(exclusions(self.experiment))

    @property
    def weighted(self) -> bool:
        """Whether the rows have weights."""
        return self.sample().row_weights.given is not None

    @property
    def maximizes_likelihood(self) -> bool:
        """Whether the loss is the family's negative log-likelihood, at whose optimum inference is valid."""
        return self.loss.quadratic or self.loss.name == self.family.default_loss

    def trials(self, rows: Indices) -> Floats | None:
        name = self.experiment.roles.trials
        return None if name is None else self.experiment.data[name].values[rows]

    def to_target_units(self, values: ArrayLike) -> Floats | None:
        """Values of the response, with the formula's transform of the target undone; None if it cannot be."""
        return inverted(self.experiment.roles.response, values)

    def prepare(self, columns: Mapping[str, Column]) -> tuple[dict[str, Floats], list[Exclusion]]:
        """Another table's features, coded and filled as these are. A row that cannot be predicted is NaN."""
        usable, features, found = self._usable, {}, list[Exclusion]()
        for own in self.features:
            if own.name not in columns:
                raise Refusal(tr("The model needs a column “{name}”, which this table lacks.", name=own.name))
            column = recoded(own, columns[own.name], usable)
            found += invalid_values(column)
            missing = np.isnan(column.values)
            missing[column.invalid_rows] = False
            if own.name not in self.fills:
                found += missing_rows(own.name, missing)
            features[own.name] = np.where(missing, self.fills.get(own.name, np.nan), column.values)
        found += outside_domains((each.expression for each in self.terms.inputs), features)
        return features, found

    @cached_property
    def penalized(self) -> Floats:
        """The mask is (terms, 1), with 1 where the penalties apply: everywhere but at the intercept."""
        return np.array([[float(bool(product))] for product in self.terms.products])

    @cached_property
    def objective(self) -> Objective:
        settings = self.settings
        shaping = [name for name, spec in SPECS.items() if spec.group in ("model", "holdout")]
        key = (
            id(self.experiment.data),
            self.experiment.roles,
            *(self.loss if name == "loss" else getattr(settings, name) for name in shaping),
            settings.seed if settings.test or settings.validation else 0,
        )
        penalty = Penalty(settings.l1 * self.penalized, settings.l2 * self.penalized)
        return Objective(self.loss, settings, penalty, self.sample(), key)

    @cached_property
    def target_scale(self) -> tuple[float, float]:
        """The targets' mean and deviation, which the start and the automatic rate are scaled to.

        A robust loss will ignore outliers that the terms cannot explain, so they must not set the scale.
        """
        train = self.sample()
        targets, row_weights = train.targets[:, 0], train.row_weights
        if not (self.family.classifies or self.loss.quadratic):
            low, middle, high = np.quantile(strided(targets, 1024), (0.25, 0.5, 0.75))
            near = np.flatnonzero(np.abs(targets - middle) <= OUTLIER * (high - low))
            if low < high and len(near) < len(targets):
                residuals = targets - train.matrix @ np.linalg.lstsq(train.matrix, targets)[0]
                if residuals.std() > targets.std() / 2:
                    targets, row_weights = targets[near], row_weights[near]
        return row_weights.moments(targets)

    def rows(self, part: Split) -> Indices:
        return np.flatnonzero(self.splits == part.value)  # NumPy would widen the array for an enum

    def inputs(self, rows: Indices, out: Floats | None = None) -> Floats:
        """The inputs are (rows, inputs), in the data's units."""
        chosen = slice(None) if len(rows) == len(self.splits) and (rows[1:] > rows[:-1]).all() else rows
        out = np.empty((len(rows), len(self.terms.inputs)), order="F") if out is None else out
        return self.terms.input_values({each.name: each.values[chosen] for each in self.features}, out)

    def sample(self, part: Split = Split.TRAIN) -> Sample:
        if part not in self._samples:
            rows = self.rows(part)
            self._samples.setdefault(part, self._sample(rows, self.basis.expand(self.inputs(rows))))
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
        mean, spread = self.target_scale
        drawn = self.family.start(drawn, mean * self.terms.intercept, spread or abs(mean) or 1)
        return self.standard.conversion(self.basis) @ drawn

    def fits(self, start: Start) -> bool:
        origins = (0, len(self.terms.inputs)) if self.terms.intercept else (0,)
        counts = len(self.terms), len(self.terms.all_powers or self.terms)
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
            tuple(self.standard.centre.tolist()) if self.terms.degree > 1 and self.terms.intercept else ()
        )
        converted = self.basis.conversion(Basis.raw(self.terms, origin or 0.0)) @ weights
        return Start(tuple(converted.ravel(order="F").tolist()), origin, self._held_out if fitted else None)

    def in_data_units(self, weights: Floats) -> Floats:
        return self.basis.to_data @ weights

    def scores(self, features: Mapping[str, ArrayLike], weights: Floats) -> Floats:
        """The scores are (rows, outputs), before any sigmoid, for features in their columns' units."""
        return self.basis.matrix(features) @ weights

    def inverse_link(self, scores: Floats) -> Floats:
        """Scores as predictions: values, the second class's probability, or every class's."""
        return self.family.inverse_link(np, scores)

    def mean_loss(self, weights: Floats, part: Split = Split.TRAIN) -> float:
        """The loss without the penalties, over a split that has rows."""
        return self.objective.mean_loss(weights, self.sample(part))

    def _sample(self, rows: Indices, matrix: Floats) -> Sample:
        return Sample(rows, matrix, self._targets(rows), self._weights_of(rows))

    def _weights_of(self, rows: Indices) -> RowWeights:
        return RowWeights(len(rows), self._row_weights)[rows]

    def _targets(self, rows: Indices) -> Floats:
        values = self.response.values.take(rows)
        if self.response.levels is None:
            return values[:, None]
        return np.equal.outer(self.classes[-self.outputs :], values).astype(float).T

    def _check_rows(self, usable: int) -> None:
        if usable == 1:
            raise Refusal(tr("One point is not enough to fit: add at least one more."))
        if np.count_nonzero(self.splits == Split.TRAIN.value) < 2:
            raise Refusal(tr("Fewer than two rows are left to train on. Add points or hold out fewer."))

    def _find_classes(self, usable: Mask) -> tuple[int, ...]:
        if not self.family.classifies:
            return ()
        if self.experiment.grouped:
            shares = self.response.values[usable]
            if shares.max() == 0 or shares.min() == 1:
                raise Refusal(tr("Every trial has the same outcome, so there is nothing to tell apart."))
            return 0, 1
        present, positive = self._levels_present, self.experiment.roles.positive
        if len(present) == 1:
            name = self.response.text(present[0])
            raise Refusal(tr("Every point is in class “{name}”. Add points of another class.", name=name))
        if positive is None:
            return tuple(present)
        if (level := find_level(self.response, positive).index) not in present:
            raise Refusal(tr("No usable row is in the positive class “{name}”.", name=positive))
        return next(each for each in present if each != level), level

    def _find_fills(self, train: Indices) -> dict[str, float]:
        """Counts repeat rows, so they weigh on the fill; precision weights do not."""
        if not (statistic := self.settings.impute):
            return {}
        counts = self._weights_of(train).given if self.classes else None
        return {each.name: fill_value(each, train, counts, statistic) for each in self.experiment.features}

    def _find_loss(self) -> Loss:
        loss = LOSSES[self.settings.loss or self.family.default_loss]
        if loss.model != self.family.model:
            raise Refusal(tr("The loss {loss} is for a {model} model.", loss=loss.name, model=loss.model))
        if self.outputs == 1:
            return loss
        if loss.name != SOFTMAX.name:
            raise Refusal(tr("With three or more classes, the loss must be cross-entropy."))
        return SOFTMAX

    def _check_size(self, usable: Mask) -> None:
        rows = len(self.splits)
        check_table(rows, columns=1)
        if rows * len(self.terms) * self.outputs > MAX_CELLS:
            raise Refusal(
                tr("Rows × terms × classes is past the limit of {limit}. Use fewer.", limit=f"{MAX_CELLS:,}")
            )
        values = {each.name: each.values for each in self.features}
        _check_magnitude(self.response.name, self.response.values, 1)
        for name in self.experiment.roles.counts:
            _check_magnitude(name, self.experiment.data[name].values, 1)
        for each, degree in zip(self.terms.inputs, self.terms.degrees, strict=True):
            if each.level is None:
                _check_magnitude(each.name, own := evaluate(each.expression, values), degree)
                if self.fills and np.isnan(own[usable]).any():
                    raise Refusal(
                        tr("“{name}” is undefined where missing values are filled.", name=each.name)
                    )
        targets = self.response.values
        low, high = np.fmin.reduce(targets), np.fmax.reduce(targets)
        if ROUNDING * abs(high) < high - low < MIN_RELATIVE_RANGE * abs(high):
            raise Refusal(
                tr(
                    "The numbers in “{name}” differ only in their last digits. Subtract a constant first.",
                    name=self.response.name,
                )
            )


def _check_magnitude(name: str, values: Floats, degree: int) -> None:
    size = max(np.fmax.reduce(values), -np.fmin.reduce(values))
    if size > MAX_MAGNITUDE ** (1 / degree) or 0 < size < MAX_MAGNITUDE ** (-1 / degree):
        raise Refusal(tr("The numbers in “{name}” are too large or too small to compute with.", name=name))
