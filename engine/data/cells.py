"""Converts between the text of cells and an experiment, for typing, pasting and copying."""

import csv
import io
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from engine.data import blank_canvas
from engine.data.table.numbers import is_missing
from engine.model.dataset import Column, Indices
from engine.model.experiment import Experiment
from engine.model.limits import MAX_CLASSES, check_table
from engine.model.rows import typical_value
from engine.text.i18n import Refusal, tr
from engine.text.names import escape_formula, shortened
from engine.text.numbers import in_full

_PASTED_CHARACTERS = 200_000  # more would hold up the window; that is a table to import
_BLOCK = 20_000  # cells


def written(experiment: Experiment, row: int, names: Sequence[str], block: list[list[str]]) -> Experiment:
    """The experiment with `block` written from this row down and across `names`, in new rows if need be."""
    width = max(map(len, block))
    if width > len(names):
        raise Refusal(tr("There is no room for {count} columns here.", count=width))
    data = experiment.data
    if (more := row + len(block) - len(data)) > 0:
        check_table(len(data) + more, len(data.columns))
        # As with a click, a new point gets a place on the other canvases too.
        unseen = set(blank_canvas.COLUMNS) - {experiment.roles.target, *experiment.roles.features}
        data = data.added(
            more, {name: typical_value(data[name]) for name in unseen if data.names == blank_canvas.COLUMNS}
        )
    for place, name in enumerate(names[:width]):
        texts = {row + down: cells[place].strip() for down, cells in enumerate(block) if place < len(cells)}
        column, values = _read(data[name], [*texts.values()], name == experiment.roles.target)
        data = data.with_column(column).changed([*texts], {name: values})
    return experiment.with_data(data)


def _read(column: Column, texts: list[str], is_target: bool) -> tuple[Column, list[float]]:
    """The values, and the column with any categories that they add."""
    if column.levels is None:
        return column, [math.nan if is_missing(text) else column.typed_value(text) for text in texts]
    levels = list(column.levels)
    places: dict[str, float] = {}
    for text in dict.fromkeys(texts):
        alike = (place for place, level in enumerate(levels) if level.casefold() == text.casefold())
        place = levels.index(text) if text in levels else next(alike, None)
        if place is None and not is_missing(text):
            if is_target and len(levels) >= MAX_CLASSES:
                raise Refusal(
                    tr(
                        "“{text}” is not a class, and the limit is {limit}.",
                        text=shortened(text),
                        limit=MAX_CLASSES,
                    )
                )
            place = len(levels)
            levels.append(text)
        places[text] = math.nan if place is None else place
    return replace(column, levels=tuple(levels)), [places[text] for text in texts]


def pasted(text: str) -> list[list[str]]:
    """The cells of a spreadsheet's clipboard text."""
    if len(text) > _PASTED_CHARACTERS:
        raise Refusal(tr("That is too much to paste into cells."))
    try:
        return [cells or [""] for cells in csv.reader(io.StringIO(text, newline=""), "excel-tab")]
    except csv.Error:
        raise Refusal(tr("That is too much to paste into cells.")) from None


def copied(columns: Sequence[Column], rows: Indices) -> Iterator[str | None]:
    """The rows as tab-separated text. None is yielded until it is done, so that the job can stop."""
    text = io.StringIO()
    writer = csv.writer(text, "excel-tab", lineterminator="\n")
    writer.writerow([escape_formula(column.name) for column in columns])
    step = _BLOCK // len(columns) + 1
    for start in range(0, len(rows), step):
        writer.writerows(
            zip(*(_texts(column, rows[start : start + step]) for column in columns), strict=True)
        )
        yield None
    yield text.getvalue()


def _texts(column: Column, rows: Indices) -> list[str]:
    values = column.values[rows]
    if column.levels is None and not column.time and not np.isnan(values).any():
        return [*map(in_full, values.tolist())]
    return [escape_formula(column.text(value)) for value in values.tolist()]
