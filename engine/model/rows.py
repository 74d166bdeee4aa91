"""Finding rows by their keys, and letting a few rows stand for many."""

import numpy as np

from engine.model.dataset import Column, Indices
from engine.model.split import hash_keys


def find_rows(keys: Indices, wanted: Indices) -> Indices:
    """The places in the rising `keys` of those wanted keys that are there."""
    if not len(keys):
        return np.empty(0, np.int64)
    rows = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
    return rows[keys[rows] == wanted]


def lookup(keys: Indices, values: np.ndarray, wanted: Indices, absent: float) -> np.ndarray:
    """Each wanted key gets the value that stands beside it in the rising `keys`."""
    if not len(keys):
        return np.full(len(wanted), absent)
    rows = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
    return np.where(keys[rows] == wanted, values[rows], absent)


def strided(values: np.ndarray, most: int) -> np.ndarray:
    """At most so many of the rows, evenly spaced, serve for a quick estimate."""
    return values[:: len(values) // most + 1]


def stratified_sample(rows: Indices, count: int) -> Indices:
    """One row is drawn from each of `count` equal stretches. A stride could keep step with the classes."""
    if len(rows) <= count:
        return rows
    places = np.arange(count) + hash_keys(np.arange(count), 0) / 2.0**64
    return rows[np.unique((places * (len(rows) / count)).astype(int).clip(max=len(rows) - 1))]


def typical_value(column: Column) -> float:
    """The typical value is the median, or the commonest category, of a few thousand rows."""
    values = strided(column.values, 4096)
    values = values[~np.isnan(values)]
    if column.levels is not None:
        return float(np.bincount(values.astype(int), minlength=1).argmax()) if column.levels else np.nan
    return float(np.sort(values)[len(values) // 2]) if len(values) else 5.0  # the middle of a blank canvas
