"""An experiment is one frozen value, and a run is a pure function of it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Self

from engine.model.dataset import Column, Dataset
from engine.model.families import FAMILIES, Family, Model
from engine.model.losses import LOSSES
from engine.model.settings import Settings
from engine.text.i18n import Refusal, tr


@dataclass(frozen=True)
class Roles:
    """Which columns are used, and for what."""

    model: Model
    target: str
    features: tuple[str, ...]

    @property
    def family(self) -> Family:
        return FAMILIES[self.model]


def retargeted(features: tuple[str, ...], target: str, freed: str | None) -> tuple[str, ...]:
    """The features for a new `target`. The column that it `freed` takes its place, or else comes last."""
    names = [freed if name == target else name for name in features]
    return tuple(name for name in dict.fromkeys([*names, freed]) if name is not None)


@dataclass(frozen=True)
class Experiment:
    """A logistic model's target is always a column of categories, and a linear model's one of numbers."""

    data: Dataset
    roles: Roles
    settings: Settings = field(default_factory=Settings)
    other_roles: Roles | None = None  # those of the other model, so that switching back restores them

    @classmethod
    def of(cls, data: Dataset, roles: Roles, settings: Settings | None = None) -> Self:
        """Converts the target to the kind of column that the model needs."""
        target = data[roles.target]
        converted = target.as_categories() if roles.family.classifies else target.as_numbers()
        if converted is None:
            raise Refusal(tr("“{name}” holds words, so a linear model cannot predict it.", name=target.name))
        return cls(data.with_column(converted), roles, settings or Settings())

    @property
    def target(self) -> Column:
        return self.data[self.roles.target]

    @property
    def features(self) -> tuple[Column, ...]:
        return tuple(self.data[name] for name in self.roles.features)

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
        return replace(
            changed, other_roles=self.other_roles if roles.model == self.roles.model else self.roles
        )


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

    def with_each_experiment(self, change: Callable[[Experiment], Experiment]) -> Self:
        """The project's own experiment is changed first, then those of its pins."""
        experiment = change(self.experiment)
        pins = tuple(replace(pin, experiment=change(pin.experiment)) for pin in self.pins)
        return replace(self, experiment=experiment, pins=pins)
