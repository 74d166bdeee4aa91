"""From a column's cells to numbers, dates, durations or categories."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import compress, count, pairwise

import numpy as np

from engine.data.table.names import tidy
from engine.data.table.numbers import (
    MISSING,
    MISSING_NUMBER,
    as_text,
    decimal_votes,
    is_formula,
    is_mark_in_doubt,
    is_missing,
    parse_many,
)
from engine.data.table.options import Answer, Question, ReadOptions
from engine.data.table.sheet import Cells, text_cells
from engine.model.dataset import Column, Floats, Indices, invalid_cells, invalid_cells_fault, invalid_codes
from engine.model.times import DAY, TimeScale, match_time
from engine.text.i18n import tr
from engine.text.names import shortened
from engine.text.numbers import MULTIPLIERS, match_number, multiplied

_SAMPLE = 2_000  # texts from which the kind of a column is judged
_BATCH = 2_000  # texts handled between two reports of progress
_MERGED = 20_000  # with more labels than this a column is free text, and is left as it is
_FULL_STOP = re.compile(r"(?<=[^\W\d])[.。]$")
_GENOTYPE = re.compile(r"(?:([a-z])\1)+")  # AA, Aa and aa are three labels
_CODE = re.compile(r"[A-Z]{2}|EMEA|APAC|LATAM")  # among these, NA is North America or Namibia
_DATE_NAME = re.compile(r"(?i)(?<![a-z])(date|datum|fecha)(?![a-z])|日期")
_SERIAL_OF_1970 = 25_569
_ISO_DATES = re.compile(r"(?:\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d(?::\d\d)?)?\n)+")


class ColumnCells:
    """The cells of one column of a block: its numbers, and which text each other cell holds."""

    def __init__(self, name: str, cells: Cells, rows: Indices, missing: Sequence[str]) -> None:
        self.name, self.sheet_rows, self.missing = name, rows, missing
        self.values = cells.take(rows)
        self.text_rows, self.codes = text_cells(self.values)
        self.counts = np.bincount(self.codes + 1, minlength=len(cells.texts) + 1)[1:]
        self.texts = cells.texts.copy()
        for code in np.flatnonzero(self.counts == 0).tolist():  # the header, or another block's
            self.texts[code] = ""
        self._missing = {tidy(each).casefold() for each in missing}
        self.step = 1 + len(self.texts) // _SAMPLE
        some = zip(self.texts[:: self.step], self.counts[:: self.step].tolist(), strict=True)
        self.sample = {text: times * self.step for text, times in some if not self.is_missing(text)}

    def numbers_to_texts(self) -> None:
        """Makes every cell a text, for a column that is not one of numbers."""
        known = ~np.isnan(self.values)
        if known.any():
            numbers, inverse, counts = np.unique(self.values[known], return_inverse=True, return_counts=True)
            self.text_rows, self.codes = slice(None), invalid_codes(self.values)
            self.codes[known] = inverse + len(self.texts)
            self.texts += map(as_text, numbers.tolist())
            self.counts = np.append(self.counts, counts)

    def is_missing(self, text: str) -> bool:
        return is_missing(text) or (bool(self._missing) and tidy(text).casefold() in self._missing)


@dataclass
class ColumnReader:
    """Makes the columns of one table, and gathers what should be said or asked about them."""

    options: ReadOptions  # as the user gave them
    separator: str | None
    usual_mark: str | None  # the decimal mark that the table shows as a whole
    tick: Callable[[], None]

    def __post_init__(self) -> None:
        self.marks: set[str | None] = set()  # the decimal marks that mattered; None if in doubt
        self.notes: list[str] = []
        self.questions: list[Question] = []

    def column(self, cells: ColumnCells) -> Column:
        self.tick()
        times = [text for text in cells.sample if match_time(text)]
        if 2 * sum(map(cells.sample.__getitem__, times)) > sum(cells.sample.values()) + len(
            cells.values
        ) - len(cells.codes):
            return self._times(cells, times)
        units = self._units(cells)
        return self._labels(cells) if units is None else _coded_dates(self._numbers(cells, units))

    def _batches(self, texts: list[str]) -> Iterator[list[str]]:
        """The texts in turn. The first few come alone, since a header among them would slow a whole batch."""
        for start, end in pairwise([0, *range(20, len(texts), _BATCH), len(texts)]):
            self.tick()
            yield texts[start:end]

    def _units(self, cells: ColumnCells) -> set[str] | None:
        """What may follow the numbers of a column: one unit, mostly "", or multipliers. None for labels."""
        parsed = {text: match_number(text) for text in cells.sample if not is_formula(text)}
        found = {each.unit for each in parsed.values() if each}
        plain = len(cells.values) - len(cells.codes)
        suffixes = (found | {""} if plain else found) & {"", *MULTIPLIERS}
        money = any(each.currency for each in parsed.values() if each)
        # Alone, K may be kelvin, M molar and m metres.
        multiplies = bool(suffixes - {""}) and (
            money or bool(suffixes & {"k", "bn", "万", "亿"}) or ("m" not in suffixes and len(suffixes) > 1)
        )
        total: Counter[str | None] = Counter({"": plain})
        distinct: Counter[str | None] = Counter({"": plain and len(np.unique(cells.values[:_SAMPLE]))})
        for text, each in parsed.items():
            unit = each and ("" if multiplies and each.unit in MULTIPLIERS else each.unit)
            total[unit] += cells.sample[text]
            distinct[unit] += cells.step
        unit = max((each for each in total if each is not None), key=total.__getitem__)
        numbers, words = total[unit], total.total() - total[unit]
        others = distinct.total() - distinct[unit]
        if words and (
            (unit not in ("", "%") and (distinct[unit] < 3 or distinct[unit] <= others))  # 1st, 2nd, 4th, 5th
            or (total[None] > numbers / 10 and distinct[None] > 20)  # codes, such as ticket numbers
            or (numbers < words and distinct[unit] <= others)
        ):
            return None
        return {"", *MULTIPLIERS} if multiplies and not unit else {unit}

    def _numbers(self, cells: ColumnCells, units: set[str]) -> Column:
        name, unit = cells.name, min(units)
        sample = {text: parsed for text in cells.sample if (parsed := match_number(text))}
        decimal = self._decimal_mark(cells, [text for text, parsed in sample.items() if parsed.ambiguous])
        currencies = Counter(parsed.currency for parsed in sample.values() if parsed.currency)
        currency = max(currencies, key=currencies.__getitem__, default="")

        def read(text: str) -> float:
            parsed = match_number(text)
            if not parsed or parsed.unit not in units or parsed.currency not in ("", currency):
                return math.nan
            value = math.nan if parsed.ambiguous and not decimal else parsed.value(decimal or ".")
            return multiplied(value, parsed.unit) if len(units) > 1 and math.isfinite(value) else value

        def read_batch(batch: list[str]) -> list[float]:
            many = (
                decimal
                and len(batch) > 1_000
                and len(units) == 1
                and parse_many(batch, decimal, unit, currency)
            )
            return many or [*map(read, batch)]

        column = self._with_strays(cells, np.concatenate([*map(read_batch, self._batches(cells.texts)), []]))
        for code in filter(None, map(match_number, cells.missing)):
            value = code.value(decimal or ".")
            column.values[
                column.values == (np.fmax(code.point, code.comma) if math.isnan(value) else value)
            ] = np.nan
        if unit == "%":
            self.notes.append(tr("“{name}” is in percent: 50% is read as 0.5.", name=name))
        elif unit:
            self.notes.append(tr("“{name}” is read without its unit, {unit}.", name=name, unit=unit))
        elif len(units) > 1:
            text = next(text for text, parsed in sample.items() if parsed.unit in MULTIPLIERS)
            self.notes.append(_read_as(name, text, as_text(read(text))))
        row, word = self._first_stray(cells, column)
        if decimal or not (parsed := match_number(word)) or not parsed.ambiguous:
            return column
        point, comma = as_text(parsed.point), as_text(parsed.comma)
        text = tr(
            "“{word}” in row {row} of “{name}” could be {point} or {comma}. Choose the decimal mark.",
            word=shortened(word),
            row=row,
            name=name,
            point=point,
            comma=comma,
        )
        answers = tuple(
            Answer(label, f"--decimal {mark}", replace(self.options, decimal=mark))
            for label, mark in ((point, "."), (comma, ","))
        )
        self.questions.append(Question("decimal", text, answers, name))
        return replace(column, file_fault=text)

    def _decimal_mark(self, cells: ColumnCells, doubtful: list[str]) -> str | None:
        """The user's decimal mark, or what the column shows, or what the table shows. None if in doubt."""
        votes = decimal_votes(cells.sample)
        decimal = self.options.decimal or (max(".,", key=votes.__getitem__) if votes else self.usual_mark)
        numbers = cells.values[:100]
        others = [as_text(each) for each in numbers[~np.isnan(numbers)].tolist()]  # a workbook's true numbers
        if decimal is None and doubtful and not is_mark_in_doubt([*cells.sample, *others], self.separator):
            decimal = "."
            if "," in doubtful[0]:
                text = doubtful[0].strip()
                self.notes.append(
                    tr("In “{name}”, the comma in {text} marks thousands.", name=cells.name, text=text)
                )
        if votes or doubtful:
            self.marks.add(decimal)
        return decimal

    def _with_strays(self, cells: ColumnCells, by_text: Floats) -> Column:
        """The column, given each text's value. A text that has none, and is not missing, is a fault."""
        words: defaultdict[str, int] = defaultdict(count().__next__)

        def stray(text: str) -> float:
            return math.nan if cells.is_missing(text) else float(invalid_cells(words[tidy(text)]))

        for code in np.flatnonzero(~np.isfinite(by_text)).tolist():
            by_text[code] = stray(cells.texts[code])
        infinite = np.flatnonzero(np.isinf(cells.values)).tolist()
        values = cells.values.copy() if len(cells.codes) or infinite or cells.missing else cells.values
        if len(cells.codes):
            values[cells.text_rows] = np.append(by_text, np.nan)[cells.codes]
        for row in infinite:
            values[row] = stray(str(values[row]))
        column = Column(cells.name, values, invalid_texts=tuple(words))
        if not words:
            return column
        row, word = self._first_stray(cells, column)
        if not is_formula(word):
            return replace(column, file_fault=invalid_cells_fault(column, row, word))
        fault = tr(
            "Row {row} of “{name}” has the formula {formula} but no stored value. Open the file in a "
            "spreadsheet and save it again.",
            row=row,
            name=cells.name,
            formula=shortened(word),
        )
        return replace(column, file_fault=fault)

    def _first_stray(self, cells: ColumnCells, column: Column) -> tuple[int, str]:
        """The row in the sheet, from 1, and the text of the first cell at fault."""
        rows = column.invalid_rows[:1]
        return (
            (int(cells.sheet_rows[rows[0]]) + 1, column.text(column.values[rows[0]]))
            if len(rows)
            else (0, "")
        )

    def _times(self, cells: ColumnCells, sample: list[str]) -> Column:
        cells.numbers_to_texts()  # a bare number is no date or time
        parsed = [*filter(None, map(match_time, sample))]
        dated = 2 * sum(each.kind == "date" for each in parsed) > len(parsed)
        readings = np.concatenate([_time_readings(batch, dated) for batch in self._batches(cells.texts)])
        if cells.missing:
            readings[[*map(cells.is_missing, cells.texts)]] = np.nan
        first, second = readings.T
        doubtful = np.abs(first - second) > 0
        only_first = int(np.sum(np.isnan(second) & ~np.isnan(first)))
        only_second = int(np.sum(np.isnan(first) & ~np.isnan(second)))
        use_first = self.options.day_first
        if not dated:  # 7:30 is minutes and seconds beside 29:03 or 7:30.5
            use_first = not only_second and not (first[doubtful] > DAY).any()
        elif use_first is None and only_first != only_second:
            use_first = only_first > only_second
        values = first if use_first else second
        if use_first is None:
            values = np.where(doubtful, np.nan, np.fmax(first, second))
        if dated:
            scale = TimeScale("date", math.floor(np.nan_to_num(np.fmin.reduce(values))))
        elif DAY / 2 <= np.fmax.reduce(values) <= DAY or any(each.kind == "time" for each in parsed):
            scale = TimeScale("time")
        else:
            scale = TimeScale("duration")
        column = replace(self._with_strays(cells, values - scale.origin), time=scale)
        if not doubtful.any():
            return column
        code = int(np.argmax(doubtful))
        text = cells.texts[code].strip()
        if use_first is not None:
            if not dated:
                self.notes.append(
                    _read_as(cells.name, text, tr("{count} seconds", count=as_text(float(values[code]))))
                )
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
            Answer(one, "--date-order dmy", replace(self.options, day_first=True)),
            Answer(other, "--date-order mdy", replace(self.options, day_first=False)),
        )
        self.questions.append(Question("date order", question, answers, cells.name))
        return replace(column, file_fault=question)

    def _labels(self, cells: ColumnCells) -> Column:
        cells.numbers_to_texts()
        name, texts, counts, codes = cells.name, cells.texts, cells.counts, cells.codes
        given = [parsed.point for parsed in map(match_number, cells.missing) if parsed]
        others = {text.strip() for text in cells.sample}
        has_codes = all(map(_CODE.fullmatch, others)) and others - {"NO", "OK", "SI", "JA"}
        absent = MISSING - {"na"} if has_codes and "NA" in map(str.strip, texts) else MISSING
        absent |= {tidy(each).casefold() for each in (*cells.missing, *map(as_text, given))}
        if len(texts) > _MERGED and np.isnan(cells.values).all():
            kept = np.fromiter(map(len, texts), np.int64, len(texts)) > max(map(len, absent)) + 2
            kept[~kept] = [
                texts[code].strip().casefold() not in absent for code in np.flatnonzero(~kept).tolist()
            ]
            lookup = np.append(np.where(kept, np.cumsum(kept) - 1, np.nan), np.nan)
            return Column(name, lookup[codes], tuple(compress(texts, kept.tolist())))
        spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
        keys = []
        for text, times in zip(
            (text for batch in self._batches(texts) for text in batch), counts, strict=True
        ):
            label = tidy(text)
            key = label.casefold()
            if times and key not in absent:
                key = _FULL_STOP.sub("", unicodedata.normalize("NFKC", key))
                key += f"\0{label}" if _GENOTYPE.fullmatch(key) else ""
                spellings[key][label] += times
            keys.append(key)
        if spellings.keys() <= MISSING_NUMBER:
            return Column(name, np.full(len(codes), np.nan))
        order = {key: float(index) for index, key in enumerate(sorted(spellings))}
        levels = tuple(spellings[key].most_common(1)[0][0] for key in order)
        if merged := next((each for each in spellings.values() if len(each) > 1), None):
            (usual, _), (other, _) = merged.most_common(2)
            self.notes.append(
                tr(
                    "In “{name}”, labels spelled alike count as one, such as “{usual}” and “{other}”.",
                    name=name,
                    usual=shortened(usual),
                    other=shortened(other),
                )
            )
        return Column(name, np.array([*(order.get(key, np.nan) for key in keys), np.nan])[codes], levels)


def _coded_dates(column: Column) -> Column:
    """A column called “date” as dates, if it holds a spreadsheet's day numbers or the like of 20210315."""
    if not _DATE_NAME.search(column.name) or column.invalid_texts or np.isnan(column.values).all():
        return column
    numbers, inverse = np.unique(column.values, return_inverse=True)
    if numbers[0] > 15_000 and np.nanmax(numbers) < 70_000:
        days = numbers - _SERIAL_OF_1970
    else:
        texts = (f"{text[:4]}-{text[4:6]}-{text[6:]}".strip("-") for text in map(as_text, numbers.tolist()))
        days = _time_readings([*texts], dated=True)[:, 0]
    if (np.isnan(days) != np.isnan(numbers)).any():
        return column
    origin = math.floor(days[0])
    return Column(column.name, days[inverse] - origin, time=TimeScale("date", origin))


def _read_as(name: str, text: str, value: str) -> str:
    return tr("In “{name}”, {text} is read as {value}.", name=name, text=text.strip(), value=value)


def _time_readings(texts: list[str], dated: bool) -> Floats:
    """Both readings of each text, as in `ParsedTime`."""
    if dated and _ISO_DATES.fullmatch("\n".join(texts) + "\n"):
        with suppress(ValueError):
            days = np.array(texts, "datetime64[s]").astype(np.int64) / DAY
            return np.column_stack([days, days])
    parsed = map(match_time, texts)
    return np.array(
        [each[1:] if each and (each.kind == "date") == dated else (np.nan, np.nan) for each in parsed]
    )
