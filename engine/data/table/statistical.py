"""Files of Stata, SPSS and Weka, which say themselves what their columns are."""

import io
import math
import re
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from engine.data.table.numbers import Cell
from engine.data.table.options import Progress
from engine.data.table.sheet import Sheet
from engine.data.table.sheet_messages import sheet_messages
from engine.model.dataset import Column, looked_up
from engine.text.i18n import Refusal, tr

Levels = dict[str, list[str]]  # each labelled column's categories, in the file's order

_SIGNATURES = {
    "Stata": re.compile(rb"<stata_dta>|[\x68-\x73][\x01\x02]\x01\0"),
    "SPSS": re.compile(rb"\$FL[23]"),
    "ARFF": re.compile(rb"(?i)(\xef\xbb\xbf)?(\s|%[^\n]*\n)*+@relation\s"),
}


def statistical_format(content: bytes) -> str | None:
    return next((name for name, signature in _SIGNATURES.items() if signature.match(content)), None)


def read_statistical(
    source: Path | str, content: bytes, kind: str, progress: Progress
) -> tuple[Sheet, Levels]:
    """The file as a sheet with its names in the first row, and labels in place of codes."""
    columns, levels = _read_arff(content) if kind == "ARFF" else _read_labelled(Path(source), kind, progress)
    sheet = Sheet()
    sheet.add_rows([*zip(*(map(_cell, (name, *cells)) for name, cells in columns.items()), strict=True)])
    return sheet, levels


def in_file_order(column: Column, levels: Levels) -> Column:
    """The column with its categories in the order of their codes, so that 1 stays the class predicted."""
    order = levels.get(column.name, [])
    if not column.levels or not set(column.levels) <= set(order):
        return column
    ordered = sorted(column.levels, key=order.index)
    values = looked_up(column.values, [*map(ordered.index, column.levels)])
    return replace(column, values=values, levels=tuple(ordered))


def _read_labelled(path: Path, kind: str, progress: Progress) -> tuple[dict[str, Any], Levels]:
    columns, levels = {}, {}
    with closing(sheet_messages(progress, kind, path)) as messages:
        for topic, *details in messages:
            if topic == "end":
                break
            if topic != "variable":
                raise _unreadable(
                    kind, details[0] if topic == "damaged" else tr("it is damaged or too large.")
                )
            name, values, labels = details
            # A scale with labels at its ends only, or an amount with one for “refused”, stays numbers.
            if labels and all(value in labels for value in values if _cell(value) != ""):
                values, levels[name] = [*map(labels.get, values)], [*labels.values()]
            columns[name] = values
    return columns, levels


def _read_arff(content: bytes) -> tuple[dict[str, Any], Levels]:
    from scipy.io import arff

    try:
        rows, about = arff.loadarff(io.StringIO(content.decode("utf-8-sig")))
    except Exception as error:  # SciPy raises many kinds
        raise _unreadable("ARFF", str(error)[:200] or type(error).__name__) from None
    columns = {name: rows[name].tolist() for name in about.names()}
    return columns, {name: [*about[name][1]] for name in columns if about[name][0] == "nominal"}


def _unreadable(kind: str, cause: str) -> Refusal:
    return Refusal(tr("This {kind} file cannot be read: {cause}", kind=kind, cause=cause))


def _cell(value: Any) -> Cell:
    if isinstance(value, int | float):
        return float(value) if math.isfinite(value) else ""
    return value.decode() if isinstance(value, bytes) else "" if value is None else str(value)
