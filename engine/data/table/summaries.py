"""Rows that summarize others: totals, subtotals, means and the like. Their values give them away.

A row of data can equal a statistic by chance. So the likelier the coincidence, the more the row must also
be marked: by a word among numbers, a gap above it, or a label that is odd or absent.
"""

import math
import re
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from itertools import permutations
from typing import Any

import numpy as np

from engine.data.table.sheet import after_gaps
from engine.model.dataset import Column, Floats, Indices, invalid_codes

_FEWEST_ROWS = 4  # that a row which is not marked must summarize
_END_ROWS = 12  # at the top or the bottom, that may all be summaries
_UNLIKELY = 1e-4  # a chance so small that it is no coincidence
_LONG = 5_000  # rows, past which only a total or a marked row is looked for
_LABEL = re.compile(
    r"(?i)((grand |sub-?)?totals?|sums?|[Σ∑]|summe|somme|suma|(ins)?gesamt|mittelwert|mean|average|avg"
    r"|合计|总计|小计|平均值?)[:：]?|(sources?|notes?|注|.*来源)[:：].*"
)
# These count only if the values agree: SD is also South Dakota.
_STATISTIC = re.compile(
    r"(?i)(m[eé]dian[ae]?|m[ií]n(im\w+)?|m[aá]x(im\w+)?|count|n|range|var(iance)?|s\.?d|st(d|dev|d\.? ?dev)"
    r"|q[13]|\w+ quartile|中位数|最[大小]值|标准差|方差)[.:：]?"
)
_STATISTICS: dict[str, Callable[[Floats], Any]] = {
    "sum": np.sum,
    "mean": np.mean,
    "deviation": lambda values: np.std(values, ddof=1),
    "variance": lambda values: np.var(values, ddof=1),
    "population deviation": np.std,
    "population variance": np.var,
    "standard error": lambda values: np.std(values, ddof=1) / len(values) ** 0.5,
    "sum of squares": lambda values: values @ values,
    "median": np.median,
    "lower quartile": lambda values: np.quantile(values, 0.25),
    "upper quartile": lambda values: np.quantile(values, 0.75),
    "minimum": np.min,
    "maximum": np.max,
    "range": np.ptp,
    "count": len,
}
_COMMON_IN_DATA = {"median", "lower quartile", "upper quartile", "minimum", "maximum", "range", "count"}


@np.errstate(all="ignore")
def summary_rows(columns: Sequence[Column], sheet_rows: Indices) -> list[int]:
    """The indices of the summary rows, given each row's place in the sheet."""
    if len(sheet_rows) < 3 or all(column.levels is not None for column in columns):
        return []
    table = _Values(columns, sheet_rows)
    rows = np.arange(len(sheet_rows))
    found: list[int] = []
    for search in (table.subtotals, table.at_end):
        for direction in (1, -1):
            if len(rows) > 2 and (more := search(rows[::direction])):
                found += more
                rows = np.delete(rows, np.searchsorted(rows, more))
    return sorted(found + table.total(rows))


def _decimals(value: float) -> int:
    return next((digits for digits in range(9) if abs(round(value, digits) - value) < 1e-11), 9)


def _rounds_to(exact: float, shown: float) -> bool:
    """Whether a cell shows this value, rounded by a few percent at most."""
    error = min(0.501 * 10.0 ** -_decimals(shown), 0.07 * abs(shown))
    return bool(abs(exact - shown) <= max(error, 1e-9 * abs(shown), 1e-11))


class _Values:
    def __init__(self, columns: Sequence[Column], sheet_rows: Indices) -> None:
        self._columns, self._sheet_rows = columns, sheet_rows
        self._labels = [each for each in columns if each.levels is not None]
        numeric = [each for each in columns if each.levels is None]
        self._numbers = [each.values for each in numeric if not each.time or each.time.kind != "date"][:30]

    def subtotals(self, rows: Indices) -> list[int]:
        """The rows that close groups with their sums or means, if such groups make up the table."""
        if len(rows) > _LONG or not self._numbers:
            return []
        for skipped in (0, 1):  # the grand total may come first
            groups, start = [], skipped
            while (end := self._end_of_group(rows[start:])) is not None:
                groups.append(int(rows[start + end]))
                start += end + 1
            if len(groups) < 2 or len(rows) - start > _FEWEST_ROWS:
                continue
            if all(self._is_marked(row) or self._shares_label(row, groups) for row in groups):
                return groups
            body = np.setdiff1d(rows[skipped:start], groups)
            chance = math.prod(self._coincidence(row, body)[0] for row in groups)
            if start >= _FEWEST_ROWS * len(groups) and chance < _UNLIKELY**1.5:
                return groups
        return []

    def _end_of_group(self, rows: Indices) -> int | None:
        """The index of the first row that holds the sums of those before it, or is marked and their means."""
        values = np.array([each[rows[:1_000]] for each in self._numbers])
        known = ~np.isnan(values)
        sums = np.nancumsum(values, 1) - np.nan_to_num(values)
        means = sums / (np.cumsum(known, 1) - known)
        is_sum = np.abs(sums - values) <= 1e-4 * np.abs(values)
        varied = np.fmax.accumulate(values, 1) > np.fmin.accumulate(values, 1)
        agreeing = (is_sum | (varied & (np.abs(means - values) <= 0.01 * np.abs(values)))).sum(0)
        for end in np.flatnonzero((agreeing > 0) & (agreeing >= known.sum(0) - 1)).tolist():
            if end > 1 and (is_sum[:, end] == known[:, end]).all() and np.nansum(np.abs(values[:, end])):
                return end
            enough = is_sum[:, end].any() or agreeing[end] >= min(known[:, end].sum(), 2)
            if end and enough and self._is_marked(rows[end]):  # one column's sum may be out of date
                return end
        return None

    def at_end(self, rows: Indices) -> list[int]:
        """The last rows, if they summarize those before them."""
        at_bottom = rows[-1] > rows[0]
        for count in range(min(_END_ROWS, len(rows) - 2), 0, -1):
            body, end = rows[:-count], rows[-count:].tolist()
            if len(rows) > _LONG and not self._is_marked(end[0]):
                continue
            statistics = self._statistics(body)
            matches: list[set[str]] = []
            for row in end:
                names = self._matches(row, statistics, body)
                if at_bottom and len(body) >= count and self._says_total(row):
                    names = names or {"label"}
                # What follows summaries at the bottom is more working.
                follows = (
                    at_bottom
                    and matches
                    and (
                        self._is_marked(row)
                        or sum(bool(each - _COMMON_IN_DATA) for each in matches) > 1
                        or (self._is_marked(end[0]) and any(np.isnan(each[row]) for each in self._numbers))
                    )
                )
                if not names and not follows:
                    break
                matches.append(names)
            if len(matches) == count and self._are_summaries(end, matches, body):
                return end
        return []

    def total(self, rows: Indices) -> list[int]:
        """The row, in any place, that is the sum of all the others."""
        for values in self._numbers[-2:] if len(rows) > _FEWEST_ROWS else ():
            values = values if len(rows) == len(values) else values[rows]
            largest = np.fmax.reduce(values)
            if abs(values.sum(where=~np.isnan(values)) - 2 * largest) <= 1e-3 * largest:
                index = int(np.argmax(values == largest))
                row, body = int(rows[index]), np.delete(rows, index)
                names = self._matches(row, self._statistics(body), body)
                if "sum" in names and self._are_summaries([row], [names], body):
                    return [row]
        return []

    def _statistics(self, body: Indices) -> list[dict[str, float]]:
        wanted = [*_STATISTICS.items()][: 4 if len(body) > _LONG else None]
        known = (values[~np.isnan(values)] for values in (each[body] for each in self._numbers))
        return [
            {name: float(compute(values)) for name, compute in wanted} if len(values) > 1 else {}
            for values in known
        ]

    def _matches(self, row: int, statistics: list[dict[str, float]], body: Indices) -> set[str]:
        """The statistics that a row holds in all its numbers; or in most, since a total may show a rate."""
        cells = [
            {
                name
                for name, exact in known.items()
                if _rounds_to(exact, each[row]) or (name == "sum" and abs(exact / each[row] - 1) < 1e-3)
            }
            for each, known in zip(self._numbers, statistics, strict=True)
            if not np.isnan(each[row])
        ]
        if not cells:
            return set()
        if common := set.intersection(*cells):
            return common
        sums = sum("sum" in names for names in cells)
        if sums >= max(2, len(cells) / 2) and len(body) > _FEWEST_ROWS:
            return {"sum"}
        means = sum("mean" in names for names in cells)
        if self._is_marked(row) and (sums or means >= max(2, len(cells) - 1)):
            return {"mixed"}
        return {"fit"} if len(cells) == 1 and len(body) <= _LONG and self._is_fit(row, body) else set()

    def _is_fit(self, row: int, body: Indices) -> bool:
        """Whether a row's one number is the slope, intercept, correlation or R² of two columns."""
        shown = next(each[row] for each in self._numbers if not np.isnan(each[row]))
        for x, y in permutations([each[body] for each in self._numbers[:4]], 2):
            known = ~np.isnan(x + y)
            if known.sum() > 2 and _decimals(shown):
                (xx, xy), (_, yy) = np.cov(x[known], y[known])
                slope, r = xy / xx, xy / (xx * yy) ** 0.5
                if any(
                    _rounds_to(each, shown) for each in (slope, np.mean((y - slope * x)[known]), r, r * r)
                ):
                    return True
        return False

    def _are_summaries(self, rows: list[int], matches: list[set[str]], body: Indices) -> bool:
        """Whether rows that hold these statistics do so by more than chance. The first must be one itself."""
        first, names = rows[0], matches[0]
        if self._says_total(first) and (len(body) >= len(rows) or names - _COMMON_IN_DATA):
            return True
        named = (
            _STATISTIC.fullmatch(each.text(each.values[first]))
            for each in self._labels[:2]
            if each.values[first] not in each.values[body]
        )
        if any(named) and len(body) >= _FEWEST_ROWS:
            return True
        recurs = any(each.values[first] in each.values[body] for each in self._labels[:1])
        if self._has_word(first) and (
            names & {"sum", "mean", "mixed"} or (len(body) > _FEWEST_ROWS and not recurs)
        ):
            return True
        marked = self._is_marked(first)
        if len(body) < (3 if marked else _FEWEST_ROWS):
            return False
        if recurs and not marked:
            return False
        chance, columns = self._coincidence(first, body)
        others = {
            frozenset(each): row for row, each in zip(rows, matches, strict=True) if each and not each & names
        }
        others_chance = math.prod(
            self._coincidence(row, body)[0] for each, row in others.items() if each - _COMMON_IN_DATA
        )
        if names <= _COMMON_IN_DATA:
            return others_chance < _UNLIKELY * 10 and (marked or chance < 0.05)
        if marked:
            return chance * others_chance < (0.2 if names & {"sum", "mean"} else 0.01)
        if "sum" in names and columns > 1:
            return chance * others_chance < 50 * _UNLIKELY
        # A table without labels may well have a point at its very centre.
        finer = any(_is_finer(each[first], each[body]) for each in self._numbers)
        plausible = (
            others_chance < 1
            or (finer and columns > 1)
            or (bool(self._labels) and (columns > 1 or finer or "sum" in names))
        )
        return plausible and chance * others_chance < _UNLIKELY * (10 if finer or "sum" in names else 0.1)

    def _coincidence(self, row: int, body: Indices) -> tuple[float, int]:
        """Roughly how likely a row of data is to have just these numbers, and how many columns that rests on.

        Columns that move together are one coincidence and not two.
        """
        chance, seen = 1.0, list[Floats]()
        for each in self._numbers:
            value, values = each[row], each[body[:_LONG]]
            spread = np.nanstd(values) if np.count_nonzero(~np.isnan(values)) > 1 else 0
            if np.isnan(value) or not spread:
                continue
            scores = np.nan_to_num((values - np.nanmean(values)) / spread)
            correlation = max((abs(np.mean(scores * other)) for other in seen), default=0)
            if correlation > 0.9999:
                continue
            seen.append(scores)
            digits = max(map(_decimals, [value, *np.nan_to_num(values[:20]).tolist()]))
            density = 0.4 / spread / (1 + ((value - np.nanmean(values)) / spread) ** 2 / 2)
            likelihood = 10.0**-digits * density / (len(values) if _is_finer(value, values) else 1)
            likelihood += max(int(np.sum(values == value)) - 1, 0) / len(values)
            chance *= min(likelihood, 1) ** (0.5 if correlation > 0.9 else 1)
        return chance, len(seen)

    def _has_word(self, row: int) -> bool:
        """Whether a row has a word in a column of numbers, and not one that many rows have."""
        columns = (
            invalid_codes(each.values)
            for each in self._columns
            if each.invalid_texts and np.isnan(each.values[row])
        )
        return any(
            codes[row] >= 0 and np.sum(codes == codes[row]) <= max(len(codes) / 6, 1) for codes in columns
        )

    def _says_total(self, row: int) -> bool:
        """Whether a row alone starts with “Total” or the like. Its values may be out of date."""
        for column in self._columns:
            if text := column.text(column.values[row]):
                if not _LABEL.fullmatch(text) or len(self._sheet_rows) <= 3:
                    return False
                return column.levels is None or np.count_nonzero(column.values == column.values[row]) == 1
        return False

    def _shares_label(self, row: int, found: Collection[int]) -> bool:
        """Whether all the found rows have this row's label, and no other row does."""
        same = (np.flatnonzero(each.values == each.values[row]).tolist() for each in self._labels)
        return sorted(found) in same

    def _is_marked(self, row: int) -> bool:
        """Whether a row is set apart: by a gap, a word among numbers, or a label that is odd or absent."""
        if self._has_word(row) or row in self._after_gaps:
            return True
        if any(np.isnan(each.values[row]) for each in self._row_names):
            return True
        return any(_is_odd_label(each, each.text(each.values[row])) for each in self._labels[:3])

    @cached_property
    def _row_names(self) -> list[Column]:
        """The first column, if it holds labels, dates or counts the rows, and is seldom empty."""
        column = self._columns[0]
        values = column.values[:200]
        steps = np.diff(values[~np.isnan(values)])
        names_rows = (
            column.levels is not None or column.time or (len(self._columns) > 2 and (steps == 1).all())
        )
        return [column] if names_rows and np.isnan(values).mean() <= 0.4 else []

    @cached_property
    def _after_gaps(self) -> set[int]:
        rows = after_gaps(self._sheet_rows)
        return set(rows.tolist()) if len(rows) <= 2 and len(self._sheet_rows) > 4 else set()


def _is_finer(value: float, values: Floats) -> bool:
    """Whether a number has more decimals than any of the others."""
    digits = 0 if np.isnan(value) else _decimals(value)
    return digits > 0 and not (np.abs(np.round(values, digits - 1) - values) > 1e-11).any()


def _is_odd_label(column: Column, label: str) -> bool:
    """Whether a label says “Total”, or breaks a pattern such as A, B, C or S01, S02."""
    if any(map(_LABEL.fullmatch, (label, *label.split()[-1:]))):
        # “Average” may be a grade that many rows have.
        return "total" in label.lower() or np.mean(column.values == (column.levels or ()).index(label)) < 0.2
    patterns = [re.sub(r"\d+|\b[A-Za-z]$", "#", each) for each in (label, *(column.levels or ())[:50])]
    usual = max(patterns, key=patterns.count)
    return (
        bool(label)
        and "#" in usual
        and "#" not in patterns[0]
        and patterns.count(usual) > max(len(patterns) / 2, 3)
    )
