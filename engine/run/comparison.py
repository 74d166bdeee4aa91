"""Runs side by side: pins, and what differs between them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

import numpy as np

from engine.model.experiment import Experiment, Pin, Project
from engine.model.losses import losses_of
from engine.model.settings import SPECS, Settings, Start
from engine.run.plan import TOLERANCE, Plan
from engine.text.i18n import Refusal, isolated, listed, plain, tr
from engine.text.names import shortened
from engine.text.numbers import number

MAX_PINS = 10


def pinned(project: Project) -> Project:
    """With the present run as one more pin."""
    for pin in project.pins:
        theirs, ours = pin.experiment, project.experiment
        if (theirs.settings, theirs.roles) == (ours.settings, ours.roles) and same_data(ours, theirs):
            raise Refusal(tr("This run is pinned already. Change a setting to see the difference."))
    if len(project.pins) >= MAX_PINS:
        raise Refusal(tr("At most {limit} runs can be pinned. Remove one first.", limit=MAX_PINS))
    taken = {pin.name for pin in project.pins}
    name = next(each for n in count(1) if (each := tr("Run {number}", number=n)) not in taken)
    return replace(project, pins=(*project.pins, Pin(plain(name), project.experiment)))


def restored(experiment: Experiment, pin: Pin) -> Experiment:
    """The pin's settings on the present points, without those that only fit the pin's own columns."""
    settings, roles = pin.experiment.settings, pin.experiment.roles
    if roles != experiment.roles:
        loss = settings.loss if roles.model == experiment.roles.model else None
        settings = replace(settings, start=None, loss=loss)
    return replace(experiment, settings=settings)


def same_task(one: Experiment, other: Experiment) -> bool:
    """Whether both predict the same column in the same way, so that they can share a plot."""
    return (one.roles.model, one.roles.target) == (other.roles.model, other.roles.target)


def same_data(one: Experiment, other: Experiment) -> bool:
    """Whether `one`'s table has the rows of `other`, and the columns that it uses, in any role."""
    data = one.data
    return (data.keys is other.data.keys or np.array_equal(data.keys, other.data.keys)) and all(
        each.name in data.names and data[each.name] == each for each in (other.target, *other.features)
    )


def own_features(experiments: Sequence[Experiment]) -> list[str]:
    """For each run, its features that not all the others have."""
    shared = set.intersection(*(set(each.roles.features) for each in experiments))
    own = ([shortened(name) for name in each.roles.features if name not in shared] for each in experiments)
    return [("+ " if shared else "") + isolated(listed(names, 3)) if names else "–" for names in own]


def differences(runs: Sequence[tuple[Experiment, Plan | None]]) -> dict[str, list[str]]:
    """For each setting on which the runs disagree, its value in each. Empty where it plays no part."""
    found = {}
    for name, spec in SPECS.items():
        values = [_in_effect(name, *run) for run in runs]
        used = [spec.shown((planned or experiment).settings) for experiment, planned in runs]
        if name == "tolerance" and len({experiment.settings.tolerance for experiment, _ in runs}) == 1:
            continue  # it only follows from the epochs
        if len({value for value, counts in zip(values, used, strict=True) if counts}) > 1:
            found[name] = [_text(name, value) * counts for value, counts in zip(values, used, strict=True)]
    return found


def tolerance_in_effect(settings: Settings) -> float | None:
    return TOLERANCE if settings.tolerance is None and settings.epochs is None else settings.tolerance


def _in_effect(name: str, experiment: Experiment, planned: Plan | None) -> object:
    settings = planned.settings if planned else experiment.settings
    if name == "learning_rate" and planned:
        return planned.rate
    if name == "loss":
        return settings.loss or losses_of(experiment.roles.model)[0].name
    return tolerance_in_effect(settings) if name == "tolerance" else getattr(settings, name)


def _text(name: str, value: object) -> str:
    spec = SPECS[name]
    if value is None:
        return tr(spec.blank)
    if isinstance(value, str):
        return tr(spec.choices[value].label)
    if isinstance(value, bool):
        return tr("on") if value else tr("off")
    if isinstance(value, Start):
        return ", ".join(number(weight, 3) for weight in value.weights[:4]) + "…" * (len(value.weights) > 4)
    return number(value, 6) if isinstance(value, float) else f"{value:,}"
