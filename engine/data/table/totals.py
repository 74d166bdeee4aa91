"""A row of sums under a table, with no label to give it away."""

from collections.abc import Sequence

import numpy as np

from engine.dataset import Column

_FEWEST_ROWS = 4
_ROUNDING = 1e-3  # a spreadsheet saves its cells as they are shown


def total_rows(columns: Sequence[Column]) -> int:
    """How many of the last rows are not data: the sums, and perhaps the means under them."""
    if _are_sums(columns, -1):
        return 1
    return 2 if _are_sums(columns, -2) and _are_means(columns) else 0


@np.errstate(all="ignore")
def _are_sums(columns: Sequence[Column], place: int) -> bool:
    if len(columns[0].values) + place < _FEWEST_ROWS:
        return False
    used = [each for each in columns if not np.isnan(each.values[place])]
    if len(used) < 2 or any(each.levels or each.fault or not each.values[place] for each in used):
        return False
    if not all(abs(np.nansum(each.values[:place]) / each.values[place] - 1) < _ROUNDING for each in used):
        return False
    # Columns in proportion, such as 1, 2, 3, 4, 10 and its double, are one coincidence and not two.
    first, *others = (each.values[:place] / each.values[place] for each in used)
    return not all(np.allclose(each, first, 0, _ROUNDING * np.nanmax(np.abs(first))) for each in others)


def _are_means(columns: Sequence[Column]) -> bool:
    used = [each.values for each in columns if not np.isnan(each.values[-1])]
    return len(used) > 1 and all(
        abs(values[-1] * np.count_nonzero(~np.isnan(values[:-2])) - values[-2]) < 0.02 * abs(values[-2])
        for values in used
    )
