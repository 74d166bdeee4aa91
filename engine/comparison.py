"""Runs side by side: pinning, racing, and what differs between experiments."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count

import numpy as np

from engine.dataset import Floats
from engine.experiment import Experiment, Pin, Project
from engine.losses import losses_of
from engine.optimizers import OPTIMIZERS
from engine.plan import TOLERANCE, Plan, plan, work_of_epoch
from engine.problem import Problem
from engine.settings import SPECS, Settings, Start
from engine.text import Refusal, number, tr

MAX_PINS = 10
RACE_EPOCHS = 200  # where no length is set: some optimizers never settle, and would dwarf the others' curves
SWEPT_RATES = 40
_TUNING_WORK = 3e7  # for one run of a race's sweeps, which then take a few seconds in all
_FEWEST_TUNING_EPOCHS = 20


def pinned(project: Project) -> Project:
    """With the present run as one more pin."""
    for pin in project.pins:
        if pin.experiment.settings == project.experiment.settings and same_data(
            pin.experiment, project.experiment
        ):
            raise Refusal(tr("This run is pinned already. Change a setting to see the difference."))
    if len(project.pins) >= MAX_PINS:
        raise Refusal(tr("At most {limit} runs can be pinned. Remove one first.", limit=MAX_PINS))
    taken = {pin.name for pin in project.pins}
    name = next(each for n in count(1) if (each := tr("Run {number}", number=n)) not in taken)
    return replace(project, pins=(*project.pins, Pin(name, project.experiment)))


def tune(experiment: Experiment) -> Iterator[dict[str, float]]:
    """Rates for a race, after each optimizer's sweep. There are none where the sweeps would take too long.

    A rate that suits one optimizer ruins another, so each gets the same search. The middle of its best rates
    is taken, since the single best is often a lucky one at the edge of divergence.
    """
    from engine.training.sweep import sweep

    rates: dict[str, float] = {}
    for name, optimizer in OPTIMIZERS.items():
        if optimizer.second_order:  # its whole step is the right one
            continue
        problem = Problem(_racer(experiment, name, None))
        automatic = plan(problem)
        epochs = min(automatic.limit, RACE_EPOCHS, int(_TUNING_WORK / epoch_work(problem, automatic)))
        if epochs < min(automatic.limit, _FEWEST_TUNING_EPOCHS):
            break
        tried = swept_rates(automatic, automatic.rate)
        losses = sweep(problem, tried, epochs)
        drop = problem.objective(problem.start) - losses.min()
        best = tried[losses <= losses.min() + 1e-3 * drop] if drop > 0 else [automatic.rate]
        rates = rates | {name: float(best[(len(best) - 1) // 2])}
        yield rates


def raced(project: Project, rates: Mapping[str, float]) -> Project:
    """With a pin for each optimizer, in place of an earlier race's. A missing rate is automatic."""
    racers = [
        Pin(each.label, _racer(project.experiment, name, rates.get(name)))
        for name, each in OPTIMIZERS.items()
    ]
    kept = [pin for pin in project.pins if not is_racer(pin)]
    if len(kept) + len(racers) > MAX_PINS:
        raise Refusal(
            tr(
                "A race takes {count} of the {limit} pins. Remove some pins first.",
                count=len(racers),
                limit=MAX_PINS,
            )
        )
    return replace(project, pins=(*kept, *racers))


def _racer(experiment: Experiment, optimizer: str, rate: float | None) -> Experiment:
    """All share the points, the start, the batches and the rule for stopping."""
    settings = experiment.settings
    epochs = RACE_EPOCHS if settings.epochs is None else settings.epochs
    return experiment.with_settings(
        optimizer=optimizer, learning_rate=rate, epochs=epochs, tolerance=_tolerance(settings)
    )


def is_racer(pin: Pin) -> bool:
    return pin.name == OPTIMIZERS[pin.experiment.settings.optimizer].label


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
    """Columns that neither uses do not count."""
    return (
        one.roles == other.roles
        and (one.target, *one.features) == (other.target, *other.features)
        and (one.data.keys is other.data.keys or np.array_equal(one.data.keys, other.data.keys))
    )


def differences(runs: Sequence[tuple[Experiment, Plan | None]]) -> dict[str, list[str]]:
    """For each setting on which the runs disagree, its value in each. Empty where it plays no part."""
    found = {}
    for name, spec in SPECS.items():
        values = [_in_effect(name, *run) for run in runs]
        used = [spec.shown(experiment.settings) for experiment, _ in runs]
        if name == "tolerance" and len({experiment.settings.tolerance for experiment, _ in runs}) == 1:
            continue  # it only follows from the epochs
        if len({value for value, counts in zip(values, used, strict=True) if counts}) > 1:
            found[name] = [_text(name, value) * counts for value, counts in zip(values, used, strict=True)]
    return found


def swept_rates(automatic: Plan, current: float) -> Floats:
    """Whole powers of ten, from a crawl to well past divergence, that hold still while the rate moves."""
    top = np.ceil(np.log10(max(30 * automatic.rate, 2 * (automatic.stable_below or 0))))
    low, high = min(top - 4, np.floor(np.log10(current))), max(top, np.ceil(np.log10(current)))
    low = max(low, np.log10(SPECS["learning_rate"].low))
    high = min(high, np.log10(SPECS["learning_rate"].high))
    return np.array([float(f"{rate:.2g}") for rate in np.logspace(low, high, SWEPT_RATES)])


def epoch_work(problem: Problem, planned: Plan) -> int:
    """A guide to how many epochs can be had without a wait. Even a tiny epoch has its overhead."""
    return work_of_epoch(problem, planned.batch_size, least_rows=32)


def _tolerance(settings: Settings) -> float | None:
    return TOLERANCE if settings.tolerance is None and settings.epochs is None else settings.tolerance


def _in_effect(name: str, experiment: Experiment, planned: Plan | None) -> object:
    settings = experiment.settings
    if name == "learning_rate" and planned:
        return planned.rate
    if name == "loss":
        return settings.loss or losses_of(experiment.roles.model)[0].name
    return _tolerance(settings) if name == "tolerance" else getattr(settings, name)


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
