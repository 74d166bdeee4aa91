"""Fills missing features with a value from the training rows."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from engine.model.dataset import Column, Floats, Indices
from engine.text.i18n import Refusal, tr


def fill_value(column: Column, train: Indices, counts: Floats | None, statistic: str) -> float:
    """The mean or the median, or a category's commonest level. `counts` repeat the training rows."""
    values = column.values[train]
    known = ~np.isnan(values)
    if not known.any():
        raise Refusal(
            tr("“{name}” has no value in any training row to fill the others with.", name=column.name)
        )
    values, counts = values[known], None if counts is None else counts[known]
    if column.levels is not None:
        return float(np.bincount(values.astype(int), counts).argmax())
    if statistic == "mean":
        return float(np.average(values, weights=counts))
    if counts is None:
        return float(np.median(values))
    low, high = (
        sign * np.quantile(sign * values, 0.5, weights=counts, method="inverted_cdf") for sign in (1, -1)
    )
    return float((low + high) / 2)


def filled(column: Column, fills: Mapping[str, float]) -> Column:
    if column.name not in fills or not (missing := np.isnan(column.values)).any():
        return column
    return replace(column, values=np.where(missing, fills[column.name], column.values))
