"""Runs side by side: pins, and what differs between them."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, Self

import numpy as np

from engine.model.dataset import Column
from engine.model.editing import as_category
from engine.model.experiment import Experiment, Pin, Project
from engine.model.formula.expressions import term_text
from engine.model.penalty_scales import PenaltyScale, strength
from engine.model.problem import Problem
from engine.model.settings import SPECS, Settings, Start
from engine.run.frame import Frame
from engine.run.plan import TOLERANCE, Plan
from engine.text.i18n import Refusal, isolated, listed, tr
from engine.text.names import shortened
from engine.text.numbers import number

MAX_PINS = 10
NO_FEATURES = "–"
PENALTIES = "l1", "l2"


class Run(NamedTuple):
    experiment: Experiment
    problem: Problem | None = None  # once it is known
    plan: Plan | None = None  # likewise; it has the automatic settings

    @classmethod
    def of(cls, experiment: Experiment, frame: Frame | None) -> Self:
        return cls(experiment, frame.problem, frame.plan) if frame else cls(experiment)

    @property
    def settings(self) -> Settings:
        return (self.plan or self.experiment).settings

    def uses(self, setting: str) -> bool:
        return SPECS[setting].shown(self.settings)


def pinned(project: Project) -> Project:
    """The project with the present run as one more pin, which has no name of its own yet."""
    for pin in project.pins:
        theirs, ours = pin.experiment, project.experiment
        alike = (theirs.settings, theirs.roles) == (ours.settings, ours.roles)
        if alike and not own_features([ours, theirs]) and same_data(ours, theirs):
            raise Refusal(tr("This run is pinned already. Change a setting to see the difference."))
    if len(project.pins) >= MAX_PINS:
        raise Refusal(tr("At most {limit} runs can be pinned. Remove one first.", limit=MAX_PINS))
    return replace(project, pins=(*project.pins, Pin("", project.experiment)))


def restored(experiment: Experiment, pin: Pin) -> Experiment:
    """The pin's settings on the present points, with its formula if that is for this target and table."""
    settings, roles = pin.experiment.settings, pin.experiment.roles
    same_target = (roles.model, roles.target) == (experiment.roles.model, experiment.roles.target)
    if same_target and set(roles.columns) <= set(experiment.data.names):
        with suppress(Refusal):  # in another table, a column of that name may hold words
            recoded = experiment
            for column in pin.experiment.features:
                recoded = as_category(recoded, column.name, column.levels is not None)
            experiment = recoded.with_roles(roles)
    if roles != experiment.roles:
        loss = settings.loss if roles.model == experiment.roles.model else None
        settings = replace(settings, start=None, loss=loss)
    return replace(experiment, settings=settings)


def same_task(one: Experiment, other: Experiment) -> bool:
    """Whether both predict the same thing in the same way, so that they can share a plot."""
    ours, theirs = (
        (each.model, each.response, each.positive, each.trials) for each in (one.roles, other.roles)
    )
    return ours == theirs


def same_data(one: Experiment, other: Experiment) -> bool:
    """Whether `one`'s table has the rows of `other`, and the columns that it uses, in any role."""
    data = one.data
    return (data.keys is other.data.keys or np.array_equal(data.keys, other.data.keys)) and all(
        name in data.names and _same_cells(data[name], other.data[name]) for name in other.roles.columns
    )


def _same_cells(one: Column, other: Column) -> bool:
    """Whether both hold the same, even if one takes as numbers what the other takes as categories."""
    if (one.levels is None) == (other.levels is None):
        return one == other
    numbers, categories = (one, other) if one.levels is None else (other, one)
    return categories.as_numbers() == numbers or numbers.invalid_as_categories() == categories


def own_features(experiments: Sequence[Experiment]) -> list[str]:
    """For each run, its terms that not all the others have; or nothing, if all have the same."""
    numeric = {column.name for each in experiments for column in each.features if column.levels is None}

    def names(experiment: Experiment) -> list[str]:
        roles, data = experiment.roles, experiment.data
        terms = [
            f"C({term})"
            if isinstance(term, str) and term in numeric and data[term].levels
            else term_text(term, str)
            for term in roles.terms
        ]
        return [*terms, *([tr("weighted by {name}", name=roles.weights)] if roles.weights else [])]

    features = [*map(names, experiments)]
    shared = set.intersection(*map(set, features))
    own = [[shortened(name) for name in names if name not in shared] for names in features]
    if not any(own):
        return []
    sign = "+ " if shared else ""
    return [sign + isolated(listed(names, 3)) if names else NO_FEATURES for names in own]


def differences(runs: Sequence[Run], scale: PenaltyScale = "mean") -> dict[str, list[str]]:
    """Each setting on which the runs disagree, with its value in each; "" where it plays no part."""
    found = {}
    for name in SPECS:
        if name == "tolerance" and len({run.experiment.settings.tolerance for run in runs}) == 1:
            continue  # it only follows from the epochs
        if len({_in_effect(name, run) for run in runs if run.uses(name)}) > 1:
            found[name] = [setting_text(name, run, scale) if run.uses(name) else "" for run in runs]
    return found


def setting_text(name: str, run: Run, scale: PenaltyScale) -> str:
    """A setting's value in effect. A penalty's is on the scale that the user types it in."""
    if name not in PENALTIES:
        return _text(name, _in_effect(name, run))
    stored = getattr(run.settings, name)
    if scale != "mean" and not run.problem:
        return "…"
    shown = strength(run.problem, name, scale).shown(stored) if run.problem else stored
    return f"{'C' if scale == 'C' else 'λ'} = {'∞' if math.isinf(shown) else number(shown, 6)}"


def tolerance_in_effect(settings: Settings) -> float | None:
    return TOLERANCE if settings.tolerance is None and settings.epochs is None else settings.tolerance


def _in_effect(name: str, run: Run) -> object:
    if name == "learning_rate" and run.plan:
        return run.plan.rate
    if name == "loss":
        return run.settings.loss or run.experiment.roles.family.default_loss
    return tolerance_in_effect(run.settings) if name == "tolerance" else getattr(run.settings, name)


def _text(name: str, value: object) -> str:
    spec = SPECS[name]
    if value is None:
        return tr(spec.blank)
    if isinstance(value, str):
        return tr(spec.choices[value].label)
    if isinstance(value, bool):
        return tr("on") if value else tr("off")
    if isinstance(value, Start):
        return listed([number(weight, 3) for weight in value.weights], 4)
    return number(value, 6) if isinstance(value, float) else f"{value:,}"
