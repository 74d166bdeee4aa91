"""How a table's rows differ from those that were loaded, and the way back to them.

Rows are matched by key. Columns are matched by place, which renaming and converting them keep.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from engine.model.dataset import Column, Dataset, Floats, Indices
from engine.model.experiment import Experiment


class Changes(NamedTuple):
    """Counts of rows."""

    added: int = 0
    deleted: int = 0
    changed: int = 0


def count_changes(loaded: Dataset, data: Dataset) -> Changes:
    before, after = _shared_rows(loaded, data)
    changed = np.zeros(len(before), bool)
    for old, new in zip(loaded.columns, data.columns, strict=False):
        if old.values is not new.values:
            was, now = _comparable(old, new)
            was, now = was[before], now[after]
            changed |= (was != now) & ~(np.isnan(was) & np.isnan(now))
    return Changes(len(data) - len(after), len(loaded) - len(before), int(changed.sum()))


def reverted(loaded: Dataset, experiment: Experiment) -> Experiment:
    """The loaded rows, under the present column names, roles and settings. Raises `Refusal`."""
    data, columns = experiment.data, []
    for old, new in zip(loaded.columns, data.columns, strict=False):
        column = old.as_numbers() or old if new.levels is None else old.as_categories()
        if new.levels is not None and not new.fault and column.invalid_texts:
            column = column.invalid_as_categories()
        columns.append(replace(column, name=new.name))
    before, after = _shared_rows(loaded, data)
    for new in data.columns[len(columns) :]:  # made since, by a change of model
        values = np.zeros(len(loaded))
        values[before] = new.values[after]
        columns.append(replace(new, values=values))
    table = Dataset(tuple(columns), loaded.keys, data.next_key)
    return experiment.with_data(Experiment.of(table, experiment.roles).data)


def _shared_rows(loaded: Dataset, data: Dataset) -> tuple[Indices, Indices]:
    """The places, in each table, of the rows that both have."""
    return np.flatnonzero(np.isin(loaded.keys, data.keys)), np.flatnonzero(np.isin(data.keys, loaded.keys))


def _comparable(old: Column, new: Column) -> tuple[Floats, Floats]:
    """Both columns' values as numbers if they spell numbers, and else as places in their levels."""
    if old.levels == new.levels:
        return old.values, new.values
    if (was := old.as_numbers()) and (now := new.as_numbers()):
        return was.values, now.values
    return (old.invalid_as_categories() if old.invalid_texts else old.as_categories()).values, new.values
