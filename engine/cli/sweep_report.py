"""A cross-validated sweep, as JSON fields and as text."""

from typing import Any

import numpy as np

from engine.cli.report import by_class
from engine.cli.spelling import flag, setting_text
from engine.resampling.axes import AXES
from engine.resampling.sweeps import Sweep
from engine.text.i18n import plain, tr
from engine.text.numbers import number
from engine.text.tables import aligned


def sweep_fields(sweep: Sweep) -> dict[str, Any]:
    values = sweep.values.tolist()
    return {
        "name": flag(sweep.name).removeprefix("--"),
        "folds": len(sweep.folds),
        "epochs": None if sweep.name == "epochs" else sweep.epoch,
        "values": values,
        "training": sweep.training.tolist(),
        "validation": sweep.validation.tolist(),
        "standard_error": sweep.standard_error.tolist(),
        "weights": [
            by_class(sweep.data_weights(place)) if np.isfinite(weights).all() else None
            for place, weights in enumerate(sweep.weights)
        ],
        "least": None if sweep.least is None else values[sweep.least],
        "one_standard_error": None if sweep.one_standard_error is None else values[sweep.one_standard_error],
        "note": plain(sweep.note) or None,
    }


def sweep_text(sweep: Sweep) -> str:
    title = tr("Mean losses in {count}-fold cross-validation:", count=f"{len(sweep.folds):,}")
    if len(sweep.folds) == 1:
        title = tr("Mean losses with the validation rows held out:")
    values = [setting_text(each) for each in sweep.values.tolist()]
    rows = [[tr(AXES[sweep.name].label), tr("Training"), tr("Validation"), tr("Standard error")]]
    for value, *losses in zip(values, sweep.training, sweep.validation, sweep.standard_error, strict=True):
        rows.append([value, *map(number, losses)])
    lines = [title, *aligned(rows), *filter(None, [sweep.note])]
    least, simplest = sweep.least, sweep.one_standard_error
    if len(values) > 1 and sweep.name != "size" and least is not None and simplest is not None:
        options = [f"{flag(sweep.name)} {value}" for value in values]
        lines.append(tr("Least validation loss: {option}", option=options[least]))
        lines.append(tr("Simplest within one standard error of it: {option}", option=options[simplest]))
    return "\n".join(lines)
