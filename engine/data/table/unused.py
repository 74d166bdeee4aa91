"""The columns that are no features by default: row numbers, free text, dates, derived columns."""

import re
from itertools import combinations_with_replacement

import numpy as np

from engine.model.dataset import Column, Dataset, Floats
from engine.text.i18n import tr

_FEW_LEVELS = 10  # never free text
_MANY_LEVELS = 100  # always free text
_ROW_NAME = re.compile(
    r"(?i:#|№|id|idx|index|rows?|row[ ._]?(names?|num(ber)?|no)|no\.?|nr\.?|s\.? ?no\.?|serial[ _]no\.?"
    r"|obs(ervation)?\.?|unnamed: ?\d+|.*[ ._-]id|id[ ._-].*|.*[编序学]号)|.*[a-z]I[dD]"
)
_MAYBE_ROW_NAME = re.compile(r"(?i:.*id|case|record|sample|subject|participant|num(ber)?|.*[ ._](no|nr)\.?)")
_REMARKS = re.compile(r"(?i:remarks?|comments?|notes?|bemerkung(en)?|备注)")
MAYBE_TARGET = re.compile(r"(?i:y|y ?[(\[].*|.*\(y\)|class|类别)")
_FITTED = re.compile(r"(?i:(predicted|fitted)\b.*|predictions?|residuals?|y[ _-]?(hat|pred)|ŷ|预测值|残差)")


def unused_columns(data: Dataset, target: str | None = None) -> dict[str, str]:
    """The columns that are not chosen by default, each with a sentence on why."""
    reasons = {each.name: why for each in data.columns if (why := why_unused(each))}
    sparse = [each.name for each in data.columns if each.name not in reasons and _ends_early(each)]
    for name in sparse if len(data.columns) - len(reasons) - len(sparse) > 1 else ():
        reasons[name] = tr(
            "“{name}” is filled only at the top, so it is not used unless you choose it.", name=name
        )
    for name in _derived_columns([each for each in data.columns if each.name not in reasons], target):
        reasons[name] = tr(
            "“{name}” is worked out from other columns, so it is not used unless you choose it.", name=name
        )
    return reasons


@np.errstate(all="ignore")
def _derived_columns(columns: list[Column], target: str | None) -> list[str]:
    """The last columns, if they are the working of a fit by hand: products, deviations, residuals."""
    numbers = [each for each in columns if each.levels is None]
    if not 2 < len(numbers) < 15 or not 3 < len(numbers[0].values) < 5_000 or numbers[-1] is not columns[-1]:
        return []
    names, values = [each.name for each in numbers], np.array([each.values for each in numbers])
    values = values[:, ~np.isnan(values).any(0)]
    fitted = set() if target else {*filter(_FITTED.fullmatch, names)}
    count = len(names)
    while count > 2 and (names[count - 1] in fitted or _is_derived(values[count - 1], values[: count - 1])):
        count -= 1
    data, working = names[:count], names[count:]
    if fitted.intersection(working):
        return working
    target = target or next(filter(MAYBE_TARGET.fullmatch, data), None)
    # One product alone may well be the target, as revenue is of price and quantity.
    if target not in data and (target or len(working) < 2):
        return []
    # Powers and products of the features alone are features.
    values = np.delete(values, data.index(target) if target else count - 1, 0)
    independent = all(_is_derived(values[index], values[:index]) for index in range(count - 1, len(values)))
    return [] if independent else working


def _is_derived(values: Floats, earlier: Floats) -> bool:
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


def is_date(column: Column) -> bool:
    return column.time is not None and column.time.kind != "duration"


def is_ones(column: Column) -> bool:
    return (
        column.levels is None
        and len(column.values) > 2
        and column.values[0] == 1
        and bool((column.values == 1).all())
    )


def why_unused(column: Column) -> str:
    """A sentence on why a column is not chosen by default; "" if it is. One with a fault is chosen."""
    if is_date(column):
        return tr("“{name}” holds dates or times, so it is not used unless you choose it.", name=column.name)
    if column.fault or not len(column.values):
        return ""
    known = np.count_nonzero(~np.isnan(column.values))
    if not known:
        return tr("“{name}” is empty, so it is not used.", name=column.name)
    if counts_rows(column):
        return tr("“{name}” numbers the rows, so it is not used unless you choose it.", name=column.name)
    if is_ones(column):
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


def counts_rows(column: Column) -> bool:
    """Whether a column numbers the rows. Its name must say so too: 1, 2, 3 under “day” is a feature."""
    sure = _ROW_NAME.fullmatch(column.name)
    if column.levels is not None or not (sure or _MAYBE_ROW_NAME.fullmatch(column.name)):
        return False
    values = column.values[:10_000]
    values = values[~np.isnan(values)]
    if len(values) < 2 or (values != np.round(values)).any():
        return False
    return len(np.unique(values)) == len(values) if sure else bool((np.diff(values) == 1).all())
