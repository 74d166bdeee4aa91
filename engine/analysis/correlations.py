"""Pearson's correlation between each pair of a table's columns."""

from collections.abc import Sequence

import numpy as np

from engine.model.dataset import Column, Floats
from engine.model.row_weights import ROUNDING

_BLOCK = 8192  # rows


@np.errstate(all="ignore")
def correlations(columns: Sequence[Column], weights: Floats | None = None) -> Floats:
    """Each pair uses the rows that have both values. It is NaN if either is constant there."""
    counts, sums, squares, products = np.zeros((4, len(columns), len(columns)))
    lows, highs = (np.array([[f.reduce(each.values)] for each in columns]) for f in (np.fmin, np.fmax))
    sizes = np.maximum(np.abs(lows), np.abs(highs))
    scales = np.where(highs - lows > ROUNDING * sizes, highs - lows, np.inf)
    means = [
        np.nanmean(each.values) if np.isfinite(size) else 0 for each, size in zip(columns, sizes, strict=True)
    ]
    centres = np.array(means)[:, None]
    for start in range(0, len(columns[0].values), _BLOCK):
        block = slice(start, start + _BLOCK)
        values = (np.array([each.values[block] for each in columns]) - centres) / scales
        missing = np.isnan(values)
        values[missing] = 0
        present = np.where(missing, 0.0, 1.0 if weights is None else np.nan_to_num(weights[block]))
        counts += ~missing @ present.T
        sums += values @ present.T
        squares += values**2 @ present.T
        products += values @ (values * present).T
    variation = squares - sums**2 / counts
    variation[variation <= 1e-12 * squares] = np.nan
    return np.clip((products - sums * sums.T / counts) / np.sqrt(variation * variation.T), -1, 1)
