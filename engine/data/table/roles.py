"""Which columns to use, unless the user says; and which rows that choice leaves out."""

import re
from collections.abc import Sequence

import numpy as np

from engine.dataset import Column, Dataset, shortened
from engine.experiment import Experiment, Roles
from engine.joining import listed
from engine.losses import LOSSES, Model
from engine.settings import Settings
from engine.text import Refusal, tr

_FEW_LEVELS = 10  # never free text
_MANY_LEVELS = 100  # always free text
_ROW_NAME = re.compile(
    r"(?i:#|№|id|idx|index|rows?|row[ ._]?(names?|num(ber)?|no)|no\.?|nr\.?|s\.? ?no\.?|serial[ _]no\.?"
    r"|obs(ervation)?\.?|unnamed: ?\d+|.*[ ._-]id|id[ ._-].*|.*[编序学]号)|.*[a-z]I[dD]"
)
_MAYBE_ROW_NAME = re.compile(r"(?i:.*id|case|record|sample|subject|participant|num(ber)?|.*[ ._](no|nr)\.?)")
_REMARKS = re.compile(r"(?i:remarks?|comments?|notes?|bemerkung(en)?|备注)")
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = re.compile(
    rf"(\d{{1,4}}([-/.])\d\d?\2\d{{1,4}}|\d{{4}}[-/](0\d|1[012])$|\d{{4}}年\d|\d\d?:\d\d"
    rf"|\d\d?[-. ]+{_MONTH}([-, ]+\d|$)|{_MONTH}[- ]\d)",
    re.IGNORECASE,
)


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
        data = data.with_column(data[name].strays_as_categories())
    usable = [each.name for each in data.columns if each.name in asked or not why_unused(each)]
    chosen = None if features is None else [*dict.fromkeys(find(data, each) for each in features)]
    if target is None:
        free = [name for name in (*data.names, *usable) if name not in (chosen or ())]
        if not free:
            raise Refusal(tr("No column is left to predict. Choose fewer features."))
        target = free[-1]
    else:
        target = find(data, target)
    if chosen is None:
        chosen = [name for name in usable if name != target]
        # Row numbers are the feature when there is no other, as in a series.
        chosen = (
            chosen or [each.name for each in data.columns if each.name != target and _counts_rows(each)][:1]
        )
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


def find(data: Dataset, wanted: str) -> str:
    """The name of the column with that name, or else that position, or else that name in another case."""
    if wanted in data.names:
        return wanted
    wanted = " ".join(wanted.split())
    if wanted.isdecimal() and len(wanted) < 10 and 1 <= int(wanted) <= len(data.names):
        return data.names[int(wanted) - 1]
    alike = [name for name in data.names if name.casefold() == wanted.casefold()]
    if len(alike) == 1:
        return alike[0]
    names = listed([*map(shortened, data.names)], 30)
    raise Refusal(tr("There is no column “{name}”. The columns are: {names}.", name=wanted, names=names))


def why_unused(column: Column) -> str:
    """A sentence on why a column is not chosen by default; "" if it is. One with a fault is chosen."""
    if column.fault or not len(column.values):
        return ""
    known = np.count_nonzero(~np.isnan(column.values))
    if not known:
        return tr("“{name}” is empty, so it is not used.", name=column.name)
    if _counts_rows(column):
        return tr("“{name}” numbers the rows, so it is not used unless you choose it.", name=column.name)
    if column.levels is None:
        return ""
    count, sample = len(column.levels), column.levels[:50]
    if sum(bool(_DATE.match(level)) for level in sample) > 0.8 * len(sample):
        return tr("“{name}” holds dates or times, so it is not used unless you choose it.", name=column.name)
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
    """The name must say so too: 1, 2, 3 under “day” is a feature."""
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
