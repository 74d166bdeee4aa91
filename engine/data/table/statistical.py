"""Files of Stata, SPSS and Weka, which say themselves what their columns are."""

import io
import math
import re
from dataclasses import replace
from typing import Any

import numpy as np

from engine.data.table.numbers import Cell
from engine.data.table.sheet import Sheet
from engine.model.dataset import Column
from engine.text.i18n import Refusal, tr

Levels = dict[str, list[str]]  # each labelled column's categories, in the file's order

_SIGNATURES = {
    "Stata": re.compile(rb"<stata_dta>|[\x68-\x73][\x01\x02]\x01\0"),
    "SPSS": re.compile(rb"\$FL[23]"),
    "ARFF": re.compile(rb"(?i)(\xef\xbb\xbf)?(\s|%[^\n]*\n)*+@relation\s"),
}


def statistical_format(content: bytes) -> str | None:
    return next((name for name, signature in _SIGNATURES.items() if signature.match(content)), None)


def read_statistical(content: bytes, kind: str) -> tuple[Sheet, Levels]:
    """The file as a sheet with its names in the first row, and labels in place of codes."""
    try:
        columns, levels = _read_arff(content) if kind == "ARFF" else _read_labelled(content, kind)
    except Exception as error:  # the libraries raise many kinds
        cause = str(error)[:200] or type(error).__name__
        raise Refusal(tr("This {kind} file cannot be read: {cause}", kind=kind, cause=cause)) from None
    sheet = Sheet()
    sheet.add_rows([*zip(*(map(_cell, (name, *cells)) for name, cells in columns.items()), strict=True)])
    return sheet, levels


def in_file_order(column: Column, levels: Levels) -> Column:
    """The column with its categories in the order of their codes, so that 1 stays the class predicted."""
    order = levels.get(column.name, [])
    if not column.levels or not set(column.levels) <= set(order):
        return column
    ordered = sorted(column.levels, key=order.index)
    codes = np.array([*map(ordered.index, column.levels), np.nan])
    return replace(
        column, values=codes[np.nan_to_num(column.values, nan=-1).astype(int)], levels=tuple(ordered)
    )


def _read_labelled(content: bytes, kind: str) -> tuple[dict[str, Any], Levels]:
    import pyreadstat

    read = pyreadstat.read_dta if kind == "Stata" else pyreadstat.read_sav
    columns, about = read(io.BytesIO(content), output_format="dict")
    levels = {}
    for name, labels in about.variable_value_labels.items():
        # A scale with labels at its ends only, or an amount with one for “refused”, stays numbers.
        if all(value in labels for value in columns[name] if _cell(value) != ""):
            columns[name] = [labels.get(value) for value in columns[name]]
            levels[name] = [*labels.values()]
    return columns, levels


def _read_arff(content: bytes) -> tuple[dict[str, Any], Levels]:
    from scipy.io import arff

    rows, about = arff.loadarff(io.StringIO(content.decode("utf-8-sig")))
    columns = {name: rows[name].tolist() for name in about.names()}
    return columns, {name: [*about[name][1]] for name in columns if about[name][0] == "nominal"}


def _cell(value: Any) -> Cell:
    if isinstance(value, int | float):
        return float(value) if math.isfinite(value) else ""
    return value.decode() if isinstance(value, bytes) else "" if value is None else str(value)
