"""An experiment is one frozen value, and a run is a pure function of it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np

from engine.model.dataset import Column, Dataset, Floats
from engine.model.families import Model
from engine.model.formula.binding import bound
from engine.model.formula.expressions import COMPARISONS, Call, columns_of, evaluate, label, negated
from engine.model.losses import LOSSES
from engine.model.population import Population
from engine.model.roles import Roles
from engine.model.settings import Settings
from engine.text.i18n import Refusal, tr


def usual_model(target: Column) -> Model:
    """The model is logistic for categories and for two-valued numbers."""
    if target.levels is not None:
        return "logistic"
    known = target.values[~np.isnan(target.values)]
    others = known[known != known[0]] if len(known) else known
    return "logistic" if len(others) and (others == others[0]).all() else "linear"


def are_proportions(values: Floats) -> bool:
    return bool(((values > 0) & (values < 1)).any() and not ((values < 0) | (values > 1)).any())


def retargeted(features: tuple[str, ...], target: str, freed: str | None) -> tuple[str, ...]:
    """The features for a new `target`. The column that it `freed` takes its place, or else comes last."""
    names = [freed if name == target else name for name in features]
    return tuple(name for name in dict.fromkeys([*names, freed]) if name is not None)


@dataclass(frozen=True)
class Experiment:
    """A target of classes is always a column of categories, and any other one of numbers."""

    data: Dataset
    roles: Roles
    settings: Settings = field(default_factory=Settings)
    other_roles: Roles | None = None  # those of the other model, so that switching back restores them
    population: Population | None = None  # what the data is a sample of, if that is known or supposed

    @classmethod
    def of(cls, data: Dataset, roles: Roles, settings: Settings | None = None) -> Self:
        """The target is converted to the kind of column that the model needs, and counts to numbers."""
        target = data[roles.target]
        if isinstance(roles.response, str):
            converted = target.as_categories() if _holds_classes(target, roles) else target.as_numbers()
            if converted is None and roles.trials:
                raise Refusal(tr("“{name}” holds words, so it cannot count successes.", name=target.name))
            if converted is None:
                raise Refusal(
                    tr("“{name}” holds words, so a linear model cannot predict it.", name=target.name)
                )
            data = data.with_column(converted)
        for name in roles.counts:
            if (numbers := data[name].as_numbers()) is None:
                raise Refusal(tr("“{name}” holds words, so it cannot weigh or count rows.", name=name))
            data = data.with_column(numbers)
        return cls(data, roles, settings or Settings())

    @property
    def target(self) -> Column:
        return self.data[self.roles.target]

    @property
    def features(self) -> tuple[Column, ...]:
        return tuple(self.data[name] for name in self.roles.features)

    @property
    def transformed(self) -> bool:
        return not isinstance(self.roles.response, str)

    @property
    def grouped(self) -> bool:
        """Whether a logistic model's rows hold shares of successes, and not classes."""
        response = self.roles.response
        classes = (
            response.function in COMPARISONS if isinstance(response, Call) else self.target.levels is not None
        )
        return self.roles.family.classifies and not classes

    @property
    def response(self) -> Column:
        """What the model predicts: the target, or what the formula and the trials make of it."""
        expression, column = self.roles.response, self.target
        if isinstance(expression, Call):
            values = {name: self.data[name].values for name in columns_of(expression)}
            column = Column(label(expression), evaluate(bound(expression, self.data), values))
            if self.roles.family.classifies and not self.grouped:
                return replace(column, levels=(label(negated(expression)), column.name))
        if self.roles.trials is None or are_proportions(column.values):
            return column
        with np.errstate(all="ignore"):
            return Column(
                f"{column.name}/{self.roles.trials}", column.values / self.data[self.roles.trials].values
            )

    def with_data(self, data: Dataset) -> Self:
        return replace(self, data=data)

    def with_settings(self, **changes: Any) -> Self:
        """Starting weights are dropped when the terms that they were for change."""
        settings = replace(self.settings, **changes)
        if (settings.degree, settings.intercept) != (self.settings.degree, self.settings.intercept):
            settings = replace(settings, start=changes.get("start"))
        return replace(self, settings=settings)

    def with_roles(self, roles: Roles) -> Self:
        if roles == self.roles:
            return self
        loss = self.settings.loss
        kept = loss if loss and LOSSES[loss].model == roles.model else None
        changed = self.of(self.data, roles, replace(self.settings, start=None, loss=kept))
        other = self.other_roles if roles.model == self.roles.model else self.roles
        return replace(changed, other_roles=other, population=self.population)


def _holds_classes(target: Column, roles: Roles) -> bool:
    """Two different fractions are labels like any others, unless weights say how many each is of."""
    if not roles.family.classifies or roles.trials:
        return False
    if target.levels is not None or roles.positive is not None or not are_proportions(target.values):
        return True
    return not roles.weights and usual_model(target) == "logistic"


@dataclass(frozen=True)
class Pin:
    """A run kept for comparison."""

    name: str
    experiment: Experiment


@dataclass(frozen=True)
class Project:
    """All that undo restores."""

    experiment: Experiment
    pins: tuple[Pin, ...] = ()
    notes: str = ""
    step: int = 0  # which of a lesson's steps this is, from 0

    def with_each_experiment(self, change: Callable[[Experiment], Experiment]) -> Self:
        """The project's own experiment is changed first, then those of its pins."""
        experiment = change(self.experiment)
        pins = tuple(replace(pin, experiment=change(pin.experiment)) for pin in self.pins)
        return replace(self, experiment=experiment, pins=pins)
