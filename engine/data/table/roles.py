"""Which columns to use, unless the user says; and which rows that choice leaves out."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.data.table.formula import with_formula
from engine.data.table.unused import MAYBE_TARGET, counts_rows, is_date, is_ones, unused_columns
from engine.model.dataset import Dataset, Indices
from engine.model.experiment import Experiment, usual_model
from engine.model.families import Model
from engine.model.losses import LOSSES
from engine.model.roles import Roles
from engine.model.settings import Settings
from engine.model.split import exclusions
from engine.text.i18n import Refusal, listed, sentences, tr
from engine.text.names import shortened

_TARGET = re.compile(r"(?i:target|label|outcome|response|dependent( variable)?|标签|目标|因变量)")


def choose(
    data: Dataset,
    *,
    model: Model | None = None,
    target: str | None = None,
    features: Sequence[str] | None = None,
    categorical: Sequence[str] = (),
    formula: str | None = None,
    positive: str | None = None,
    weights: str | None = None,
    trials: str | None = None,
    test_rows: str | None = None,
    settings: Settings | None = None,
) -> Experiment:
    """The experiment on these columns, each given by name or by position from 1. Raises `Refusal`."""
    asked = [find(data, each) for each in categorical]
    for name in asked:
        data = data.with_column(data[name].invalid_as_categories())
    target, weights, trials = (
        None if each is None else find(data, each) for each in (target, weights, trials)
    )
    if model is None and (trials or positive is not None):
        model = "logistic"
    if model is None and settings and settings.loss:
        model = LOSSES[settings.loss].model
    if formula is not None:
        nothing = Roles("linear", "", (), weights=weights, trials=trials, test_rows=test_rows)
        typed = with_formula(Experiment(data, nothing, settings or Settings()), formula, model, asked)
        return Experiment.of(
            typed.data, replace(typed.roles, positive=positive, trials=trials), typed.settings
        )
    unused = unused_columns(data, target)
    usable = [
        name
        for name in data.names
        if (name in asked or name not in unused) and name not in (weights, trials, test_rows)
    ]
    chosen = None if features is None else [*dict.fromkeys(find(data, each) for each in features)]
    target = target or _guess_target(data, usable, chosen or ())[0]
    if chosen is None:
        others = [each for each in data.columns if each.name != target]
        if settings and not settings.intercept:  # a column of ones then stands for it
            usable += [each.name for each in others if is_ones(each)]
        # A date, or else the row numbers, is the feature when there is no other, as in a series.
        spare = [each.name for test in (is_date, counts_rows, is_ones) for each in others if test(each)]
        chosen = [each.name for each in others if each.name in usable] or spare[:1]
    if target in chosen:
        raise Refusal(tr("“{name}” cannot be both the target and a feature.", name=target))
    if len(data.columns) == 1:
        raise Refusal(
            tr(
                "The table has only one column, “{name}”; a fit needs two. Check the separator.",
                name=shortened(target),
            )
        )
    roles = Roles(
        model or usual_model(data[target]), target, tuple(chosen), positive, weights, trials, test_rows
    )
    return Experiment.of(data, roles, settings)


def possible_targets(data: Dataset) -> tuple[str, ...]:
    """The usable columns, if the target is worth asking about: no name marks it, and there is a choice."""
    unused = unused_columns(data)
    usable = [name for name in data.names if name not in unused]
    return tuple(usable) if len(usable) > 2 and not _guess_target(data, usable, ())[1] else ()


def _guess_target(data: Dataset, usable: list[str], features: Sequence[str]) -> tuple[str, bool]:
    """The default target, and whether its name leaves no doubt."""
    free = [name for name in usable if name not in features] or [
        name for name in data.names if name not in features
    ]
    if not free:
        raise Refusal(tr("No column is left to predict. Choose fewer features."))
    if named := [*filter(_TARGET.fullmatch, free)]:
        return named[-1], True
    named = [*filter(MAYBE_TARGET.fullmatch, free)]
    lower = [name.lower() for name in free]
    # In x, y, z and in x, y, colour, y is a coordinate.
    point = lower[:2] == ["x", "y"] and (lower[-1] == "z" or usual_model(data[free[-1]]) == "logistic")
    if named and not point:
        return named[-1], named[-1].lower() == "y" or named[-1] == free[-1]
    return free[-1], False


def find(data: Dataset, wanted: str) -> str:
    return find_name(data.names, wanted)


def find_name(names: Sequence[str], wanted: str) -> str:
    """The name of the column with that name, or else that position, or else that name in another case."""
    if wanted in names:
        return wanted
    wanted = " ".join(wanted.split())
    if wanted.isdecimal() and len(wanted) < 10 and 1 <= int(wanted) <= len(names):
        return names[int(wanted) - 1]
    alike = [name for name in names if name.casefold() == wanted.casefold()]
    if len(alike) == 1:
        return alike[0]
    known = listed([*map(shortened, names)], 30)
    raise Refusal(tr("There is no column “{name}”. The columns are: {names}.", name=wanted, names=known))


def left_out(experiment: Experiment) -> str:
    """How many rows are left out, and why; "" if none is."""
    found = exclusions(experiment)
    missing = {each.missing: each.rows for each in found if each.missing is not None}
    others = [each.message for each in found if each.missing is None]
    return sentences(_missing(missing, len(experiment.data)) if missing else "", *others)


def _missing(rows: dict[str, Indices], length: int) -> str:
    counts = {name: len(each) for name, each in rows.items()}
    dropped = np.zeros(length, bool)
    dropped[np.concatenate([*rows.values()])] = True
    worst = sorted(counts, key=lambda name: -counts[name])
    each = [tr("“{name}” ({count})", name=name, count=f"{counts[name]:,}") for name in worst]
    columns = listed(each, 5) if len(worst) > 1 else f"“{worst[0]}”"
    count, total = np.count_nonzero(dropped), f"{len(dropped):,}"
    if count == 1:
        return tr(
            "1 of {total} rows is left out for a missing value in {columns}.", total=total, columns=columns
        )
    return tr(
        "{count} of {total} rows are left out for a missing value in {columns}.",
        count=f"{count:,}",
        total=total,
        columns=columns,
    )
