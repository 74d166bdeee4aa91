"""A fair race of all the optimizers, and the sweep of rates that tunes each."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from engine.model.dataset import Floats
from engine.model.experiment import Experiment, Pin, Project
from engine.model.optimizers import OPTIMIZERS
from engine.model.problem import Problem
from engine.model.settings import SPECS
from engine.run.comparison import MAX_PINS, tolerance_in_effect
from engine.run.plan import PLAIN, Plan
from engine.text.i18n import Refusal, tr
from engine.text.numbers import rounded

RACE_EPOCHS = 200  # where no length is set: some optimizers never settle, and would dwarf the others' curves
SWEPT_RATES = 40
_TUNING_WORK = 3e7  # for one run of a race's sweeps, which then take a few seconds in all
_FEWEST_TUNING_EPOCHS = 20


def tune(experiment: Experiment) -> Iterator[dict[str, float]]:
    """Rates for a race, after each optimizer's sweep. There are none where the sweeps would take too long.

    A rate that suits one optimizer ruins another, so each gets the same search. The middle of its best rates
    is taken, since the single best is often a lucky one at the edge of divergence.
    """
    from engine.training.planner import epoch_work, plan  # the window starts without these
    from engine.training.sweep import sweep

    rates: dict[str, float] = {}
    for name, optimizer in OPTIMIZERS.items():
        if optimizer.second_order:  # its whole step is the right one
            continue
        problem = Problem(_racer(experiment, name, None))
        automatic = plan(problem)
        affordable = int(_TUNING_WORK / epoch_work(problem, automatic.batch_size))
        epochs = min(automatic.limit, RACE_EPOCHS, affordable)
        if epochs < min(automatic.limit, _FEWEST_TUNING_EPOCHS):
            break
        tried = swept_rates(automatic, automatic.rate)
        losses = sweep(problem, tried, epochs)
        drop = problem.objective(problem.start) - losses.min()
        best = tried[losses <= losses.min() + 1e-3 * drop] if drop > 0 else [automatic.rate]
        rates = rates | {name: float(best[(len(best) - 1) // 2])}
        yield rates


def raced(project: Project, rates: Mapping[str, float]) -> Project:
    """The project gets a pin for each optimizer, in place of the last race's. A missing rate is automatic."""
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
    """All racers share the points, the start, the batches, any decay and the rule for stopping."""
    settings = experiment.settings
    epochs = RACE_EPOCHS if settings.epochs is None else settings.epochs
    unaided = {name: plain for name, plain in PLAIN.items() if getattr(settings, name) is None}
    return experiment.with_settings(
        optimizer=optimizer,
        learning_rate=rate,
        epochs=epochs,
        tolerance=tolerance_in_effect(settings),
        **unaided,
    )


def is_racer(pin: Pin) -> bool:
    return pin.name == OPTIMIZERS[pin.experiment.settings.optimizer].label


def swept_rates(automatic: Plan, current: float) -> Floats:
    """Whole powers of ten, from a crawl to well past divergence, that hold still while the rate moves."""
    top = np.ceil(np.log10(max(30 * automatic.rate, 2 * (automatic.stable_below or 0))))
    low, high = min(top - 4, np.floor(np.log10(current))), max(top, np.ceil(np.log10(current)))
    low = max(low, np.log10(SPECS["learning_rate"].low))
    high = min(high, np.log10(SPECS["learning_rate"].high))
    return np.array([rounded(rate, 2) for rate in np.logspace(low, high, SWEPT_RATES)])
