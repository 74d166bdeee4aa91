"""Which columns to use, unless the user says; and which rows that choice leaves out."""

import re
from collections.abc import Sequence
from itertools import combinations_with_replacement

import numpy as np

from engine.model.dataset import Column, Dataset, Floats
from engine.model.experiment import Experiment, Roles
from engine.model.losses import LOSSES, Model
from engine.model.settings import Settings
from engine.text.i18n import Refusal, listed, tr
from engine.text.names import shortened

_FEW_LEVELS = 10  # never free text
_MANY_LEVELS = 100  # always free text
_ROW_NAME = re.compile(
    r"(?i:#|№|id|idx|index|rows?|row[ ._]?(names?|num(ber)?|no)|no\.?|nr\.?|s\.? ?no\.?|serial[ _]no\.?"
    r"|obs(ervation)?\.?|unnamed: ?\d+|.*[ ._-]id|id[ ._-].*|.*[编序学]号)|.*[a-z]I[dD]"
)
_MAYBE_ROW_NAME = re.compile(r"(?i:.*id|case|record|sample|subject|participant|num(ber)?|.*[ ._](no|nr)\.?)")
_REMARKS = re.compile(r"(?i:remarks?|comments?|notes?|bemerkung(en)?|备注)")
_TARGET = re.compile(r"(?i:target|label|outcome|response|dependent( variable)?|标签|目标|因变量)")
_MAYBE_TARGET = re.compile(r"(?i:y|y ?[(\[].*|.*\(y\)|class|类别)")
_FITTED = re.compile(r"(?i:(predicted|fitted)\b.*|predictions?|residuals?|y[ _-]?(hat|pred)|ŷ|预测值|残差)")


def choose(
    data: Dataset,
    *,
    model: Model | None = None,
    target: str | None = None,
    features: Sequence[str] | None = None,
    categorical: Sequence[str] = (),
    settings: Settings | None = None,
) -> Experiment:
    """Columns are given by name or by position from 1. Raises `Refusal`."""
    asked = [find(data, each) for each in categorical]
    for name in asked:
        data = data.with_column(data[name].invalid_as_categories())
    target = None if target is None else find(data, target)
    unused = unused_columns(data, target)
    usable = [name for name in data.names if name in asked or name not in unused]
    chosen = None if features is None else [*dict.fromkeys(find(data, each) for each in features)]
    target = target or _guess_target(data, usable, chosen or ())[0]
    if chosen is None:
        others = [each for each in data.columns if each.name != target]
        if settings and not settings.intercept:  # a column of ones then stands for it
            usable += [each.name for each in others if _is_ones(each)]
        # A date, or else the row numbers, is the feature when there is no other, as in a series.
        spare = [each.name for test in (_is_date, _counts_rows, _is_ones) for each in others if test(each)]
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
    if model is None and settings and settings.loss:
        model = LOSSES[settings.loss].model
    return Experiment.of(data, Roles(model or _model_for(data[target]), target, tuple(chosen)), settings)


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
    named = [*filter(_MAYBE_TARGET.fullmatch, free)]
    lower = [name.lower() for name in free]
    # In x, y, z and in x, y, colour, y is a coordinate.
    point = lower[:2] == ["x", "y"] and (lower[-1] == "z" or _model_for(data[free[-1]]) == "logistic")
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


def unused_columns(data: Dataset, target: str | None = None) -> dict[str, str]:
    """The columns that are not chosen by default, each with a sentence on why."""
    reasons = {each.name: why for each in data.columns if (why := why_unused(each))}
    sparse = [each.name for each in data.columns if each.name not in reasons and _ends_early(each)]
    for name in sparse if len(data.columns) - len(reasons) - len(sparse) > 1 else ():
        reasons[name] = tr(
            "“{name}” is filled only at the top, so it is not used unless you choose it.", name=name
        )
    for name in _working([each for each in data.columns if each.name not in reasons], target):
        reasons[name] = tr(
            "“{name}” is worked out from other columns, so it is not used unless you choose it.", name=name
        )
    return reasons


@np.errstate(all="ignore")
def _working(columns: list[Column], target: str | None) -> list[str]:
    """The last columns, if they are the working of a fit by hand: products, deviations, residuals."""
    numbers = [each for each in columns if each.levels is None]
    if not 2 < len(numbers) < 15 or not 3 < len(numbers[0].values) < 5_000 or numbers[-1] is not columns[-1]:
        return []
    names, values = [each.name for each in numbers], np.array([each.values for each in numbers])
    values = values[:, ~np.isnan(values).any(0)]
    fitted = set() if target else {*filter(_FITTED.fullmatch, names)}
    count = len(names)
    while count > 2 and (
        names[count - 1] in fitted or _is_worked_out(values[count - 1], values[: count - 1])
    ):
        count -= 1
    data, working = names[:count], names[count:]
    if fitted.intersection(working):
        return working
    target = target or next(filter(_MAYBE_TARGET.fullmatch, data), None)
    # One product alone may well be the target, as revenue is of price and quantity.
    if target not in data and (target or len(working) < 2):
        return []
    # Powers and products of the features alone are features.
    values = np.delete(values, data.index(target) if target else count - 1, 0)
    independent = all(
        _is_worked_out(values[index], values[:index]) for index in range(count - 1, len(values))
    )
    return [] if independent else working


def _is_worked_out(values: Floats, earlier: Floats) -> bool:
    if len(values) < 4 or not np.ptp(values):
        return False
    centred = earlier - earlier.mean(1, keepdims=True)
    # The line through each column that comes closest covers deviations, guesses and z-scores.
    results = [values.mean() + x * (x @ values) / (x @ x) for x in centred]
    for first, second in combinations_with_replacement(range(len(earlier)), 2):
        x, y = centred[first], centred[second]
        results += [earlier[first] * earlier[second], x * y]
        if first != second:
            residual = y - x * (x @ y) / (x @ x)
            results += [residual, residual**2, earlier[second] - residual]
            results += [earlier[second] - earlier[first], earlier[first] - earlier[second]]
    return bool((np.abs(np.array(results) - values).max(1) < 2e-3 * np.ptp(values)).any())


def _ends_early(column: Column) -> bool:
    """Whether a column is empty from its middle on, as results written beside a table are."""
    values = column.values
    return len(values) > 5 and not column.fault and bool(np.isnan(values[len(values) // 2 :]).all())


def _is_date(column: Column) -> bool:
    return column.time is not None and column.time.kind != "duration"


def _is_ones(column: Column) -> bool:
    return (
        column.levels is None
        and len(column.values) > 2
        and column.values[0] == 1
        and bool((column.values == 1).all())
    )


def why_unused(column: Column) -> str:
    """A sentence on why a column is not chosen by default; "" if it is. One with a fault is chosen."""
    if _is_date(column):
        return tr("“{name}” holds dates or times, so it is not used unless you choose it.", name=column.name)
    if column.fault or not len(column.values):
        return ""
    known = np.count_nonzero(~np.isnan(column.values))
    if not known:
        return tr("“{name}” is empty, so it is not used.", name=column.name)
    if _counts_rows(column):
        return tr("“{name}” numbers the rows, so it is not used unless you choose it.", name=column.name)
    if _is_ones(column):
        return tr(
            "“{name}” is all ones, which the intercept stands for, so it is not used.", name=column.name
        )
    if column.levels is None:
        return ""
    count = len(column.levels)
    varied = count > _MANY_LEVELS or count > max(_FEW_LEVELS, known / 2) or count == known > 3
    if varied or _REMARKS.fullmatch(column.name):
        return tr("“{name}” holds free text, so it is not used unless you choose it.", name=column.name)
    return ""


def left_out(experiment: Experiment) -> str:
    """How many rows lack a value in a chosen column, and in which; "" if none does."""
    dropped = np.zeros(len(experiment.data), bool)
    counts = {}
    for column in (experiment.target, *experiment.features):
        missing = np.isnan(column.values)
        if missing.any():
            counts[column.name] = np.count_nonzero(missing)
            dropped |= missing
    if not counts:
        return ""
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


def _counts_rows(column: Column) -> bool:
    """Whether a column numbers the rows. Its name must say so too: 1, 2, 3 under “day” is a feature."""
    sure = _ROW_NAME.fullmatch(column.name)
    if column.levels is not None or not (sure or _MAYBE_ROW_NAME.fullmatch(column.name)):
        return False
    values = column.values[:10_000]
    values = values[~np.isnan(values)]
    if len(values) < 2 or (values != np.round(values)).any():
        return False
    return len(np.unique(values)) == len(values) if sure else bool((np.diff(values) == 1).all())


def _model_for(target: Column) -> Model:
    if target.levels is not None:
        return "logistic"
    known = target.values[~np.isnan(target.values)]
    others = known[known != known[0]] if len(known) else known
    return "logistic" if len(others) and (others == others[0]).all() else "linear"
