"""A column of dates, times of day or durations."""

import math
import re
from contextlib import suppress
from dataclasses import replace

import numpy as np

from engine.data.table.column_cells import ColumnCells, TableContext
from engine.data.table.options import ReadAnswer, ReadQuestion
from engine.model.dataset import Column, Floats
from engine.model.times import DAY, TimeScale, match_time
from engine.text.i18n import tr
from engine.text.numbers import in_full

_DATE_NAME = re.compile(r"(?i)(?<![a-z])(date|datum|fecha)(?![a-z])|日期")
_SERIAL_OF_1970 = 25_569
_ISO_DATES = re.compile(r"(?:\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d(?::\d\d)?)?\n)+")


def time_texts(cells: ColumnCells) -> list[str]:
    """The sampled texts that are dates or times, if most of the column's cells are; else none."""
    times = [text for text in cells.sample if match_time(text)]
    filled = sum(cells.sample.values()) + len(cells.values) - len(cells.codes)
    return times if 2 * sum(map(cells.sample.__getitem__, times)) > filled else []


def read_times(
    context: TableContext, cells: ColumnCells, sample: list[str], like: TimeScale | None = None
) -> Column:
    """The cells as dates or times, with the kind, origin and reading of doubtful cells of any `like`."""
    cells.numbers_to_texts()  # a bare number is no date or time
    parsed = [*filter(None, map(match_time, sample))]
    dated = like.kind == "date" if like else 2 * sum(each.kind == "date" for each in parsed) > len(parsed)
    readings = np.concatenate([_time_readings(batch, dated) for batch in context.batches(cells.texts)])
    if cells.missing:
        readings[[*map(cells.is_missing, cells.texts)]] = np.nan
    first, second = readings.T
    doubtful = np.abs(first - second) > 0
    only_first = int(np.sum(np.isnan(second) & ~np.isnan(first)))
    only_second = int(np.sum(np.isnan(first) & ~np.isnan(second)))
    use_first = context.options.day_first
    if not dated:  # 7:30 is minutes and seconds beside 29:03 or 7:30.5
        use_first = not only_second and not (first[doubtful] > DAY).any()
    elif use_first is None and only_first != only_second:
        use_first = only_first > only_second
    if like and like.first_reading is not None and (use_first is None or not dated):
        use_first = like.first_reading
    values = first if use_first else second
    if use_first is None:
        values = np.where(doubtful, np.nan, np.fmax(first, second))
    if like:
        scale = like
    elif dated:
        scale = TimeScale("date", math.floor(np.nan_to_num(np.fmin.reduce(values))))
    elif DAY / 2 <= np.fmax.reduce(values) <= DAY or any(each.kind == "time" for each in parsed):
        scale = TimeScale("time")
    else:
        scale = TimeScale("duration")
    if doubtful.any() or only_first or only_second:
        scale = replace(scale, first_reading=use_first)
    column = replace(cells.as_column(values - scale.origin), time=scale)
    if not doubtful.any():
        return column
    code = int(np.argmax(doubtful))
    text = cells.texts[code].strip()
    if use_first is not None:
        if not dated:
            context.note_reading(cells.name, text, tr("{count} seconds", count=in_full(float(values[code]))))
        return column
    one, other = (TimeScale("date").format(each[code]) for each in (first, second))
    question = tr(
        "“{text}” in “{name}” could be {one} or {other}. Choose the order of day and month.",
        text=text,
        name=cells.name,
        one=one,
        other=other,
    )
    answers = (
        ReadAnswer(one, "--date-order dmy", replace(context.options, day_first=True)),
        ReadAnswer(other, "--date-order mdy", replace(context.options, day_first=False)),
    )
    context.questions.append(ReadQuestion("date order", question, answers, cells.name))
    return replace(column, file_fault=question)


def coded_dates(column: Column, origin: float | None = None) -> Column:
    """A column called “date” as dates, if it holds a spreadsheet's day numbers or the like of 20210315."""
    if not _DATE_NAME.search(column.name) or column.invalid_texts or np.isnan(column.values).all():
        return column
    numbers, inverse = np.unique(column.values, return_inverse=True)
    if numbers[0] > 15_000 and np.nanmax(numbers) < 70_000:
        days = numbers - _SERIAL_OF_1970
    else:
        texts = (f"{text[:4]}-{text[4:6]}-{text[6:]}".strip("-") for text in map(in_full, numbers.tolist()))
        days = _time_readings([*texts], dated=True)[:, 0]
    if (np.isnan(days) != np.isnan(numbers)).any():
        return column
    origin = math.floor(days[0]) if origin is None else origin
    return Column(column.name, days[inverse] - origin, time=TimeScale("date", origin))


def _time_readings(texts: list[str], dated: bool) -> Floats:
    """Both readings of each text, as in `ParsedTime`."""
    if dated and _ISO_DATES.fullmatch("\n".join(texts) + "\n"):
        with suppress(ValueError):
            days = np.array(texts, "datetime64[s]").astype(np.int64) / DAY
            return np.column_stack([days, days])
    parsed = map(match_time, texts)
    return np.array(
        [each[1:] if each and (each.kind == "date") == dated else (np.nan, np.nan) for each in parsed]
    ).reshape(-1, 2)
