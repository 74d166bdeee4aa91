"""From a column's cells to numbers or categories."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, islice

import numpy as np

from engine.data.table.names import tidy
from engine.data.table.numbers import (
    MISSING,
    MISSING_NUMBER,
    Cell,
    as_text,
    decimal_votes,
    is_missing,
    read_alike,
    spelling,
)
from engine.dataset import Column, Floats, Indices, shortened, stray_fault, word_cells, word_places
from engine.text import tr

_SAMPLE = 2_000  # texts from which the kind of a column is judged
_BATCH = 2_000  # texts handled between two reports of progress
_MERGED = 20_000  # with more labels than this a column is free text, and is left as it is
_FULL_STOP = re.compile(r"(?<=[^\W\d])[.。]$")
_GENOTYPE = re.compile(r"(?:([a-z])\1)+")  # AA, Aa and aa are three labels


class Cells:
    """A column while it is read. Each different text is kept once, and its cells point to it."""

    def __init__(self) -> None:
        self.places: defaultdict[str, int] = defaultdict(count().__next__)
        self.parts: list[Floats] = []

    def add_texts(self, texts: Sequence[str]) -> None:
        self.parts.append(word_cells(np.fromiter(map(self.places.__getitem__, texts), np.int64, len(texts))))

    def add(self, cells: Sequence[Cell]) -> None:
        self.parts.append(self.encoded(cells))

    def encoded(self, cells: Sequence[Cell]) -> Floats:
        worded = [place for place, cell in enumerate(cells) if isinstance(cell, str)]
        values = np.array([math.nan if isinstance(cell, str) else cell for cell in cells])
        values[worded] = word_cells([self.places[str(cells[place])] for place in worded])
        return values

    def count_other_than(self, places: list[int]) -> int:
        """How many cells hold a number, or a text that is not at one of these places."""
        return sum(
            int(np.count_nonzero(~np.isnan(part) | ~np.isin(word_places(part), [-1, *places])))
            for part in self.parts
        )

    def sample(self) -> list[str]:
        return list(islice(self.places, 0, None, 1 + len(self.places) // _SAMPLE))


@dataclass
class Interpreter:
    """Makes the columns of one table, and gathers what should be said about them."""

    rows: Callable[[int], int]  # a row's number in the file
    missing: tuple[str, ...]
    separator: str | None
    decimal: str | None  # as the user gave it
    likely: str | None  # the decimal mark that the table shows elsewhere
    tick: Callable[[], None]
    marks: set[str | None] = field(default_factory=set)  # the decimal marks that mattered; None if unsure
    notes: list[str] = field(default_factory=list)

    def column(self, name: str, cells: Cells) -> Column:
        values = np.concatenate([*cells.parts, []])
        cells.parts.clear()
        texts = list(cells.places)
        worded = np.flatnonzero(np.isnan(values))  # in a long column of numbers, only these need more work
        places = word_places(values[worded])
        counts = np.bincount(places + 1, minlength=len(texts) + 1)[1:]
        unit = self._unit(values, len(values) - len(worded), texts, counts)
        if unit is None:
            return self._labels(
                name, values, places if len(worded) == len(values) else word_places(values), texts, counts
            )
        return self._numbers(name, values, worded, places, texts, unit)

    def _is_given(self, text: str) -> bool:
        return bool(self.missing) and tidy(text).casefold() in {
            tidy(each).casefold() for each in self.missing
        }

    def _batches(self, texts: list[str]) -> Iterator[list[str]]:
        for start in range(0, len(texts), _BATCH):
            self.tick()
            yield texts[start : start + _BATCH]

    def _unit(self, values: Floats, parsed: int, texts: list[str], counts: Indices) -> str | None:
        """The unit of a column of numbers, mostly ""; None for a column of labels."""
        step = 1 + len(texts) // _SAMPLE
        cells: Counter[str | None] = Counter({"": parsed})
        kinds: Counter[str | None] = Counter({"": cells[""] and len(np.unique(values[:_SAMPLE]))})
        for text, times in zip(texts[::step], counts[::step].tolist(), strict=True):
            if times and not is_missing(text) and not self._is_given(text):
                spelled = spelling(text)
                unit = spelled.unit if spelled else None
                cells[unit] += times * step
                kinds[unit] += step
        unit = max((each for each in cells if each is not None), key=cells.__getitem__)
        numbers, words = cells[unit], cells.total() - cells[unit]
        different = kinds.total() - kinds[unit]
        if not words:
            return unit
        if unit not in ("", "%") and (kinds[unit] < 3 or kinds[unit] <= different):  # 1st, 2nd, 4th, 5th
            return None
        if cells[None] > numbers / 10 and kinds[None] > 20:  # codes, such as ticket numbers
            return None
        return unit if numbers >= words or kinds[unit] > different else None

    def _numbers(
        self, name: str, values: Floats, worded: Indices, places: Indices, texts: list[str], unit: str
    ) -> Column:
        sample = texts[:: 1 + len(texts) // _SAMPLE]
        spellings = [spelled for spelled in map(spelling, sample) if spelled]
        votes = decimal_votes(sample)
        decimal = self.decimal or (max(".,", key=votes.__getitem__) if votes else self.likely)
        doubtful = [text for text in sample if (spelled := spelling(text)) and spelled.ambiguous]
        if decimal is None and doubtful and not self._is_unsure(doubtful):
            decimal = "."
            if "," in doubtful[0]:
                text = doubtful[0].strip()
                self.notes.append(
                    tr("In “{name}”, the comma in {text} marks thousands.", name=name, text=text)
                )
        if votes or doubtful:
            self.marks.add(decimal)
        currencies = Counter(spelled.currency for spelled in spellings if spelled.currency)
        currency = max(currencies, key=currencies.__getitem__, default="")
        words: defaultdict[str, int] = defaultdict(count().__next__)

        def read(text: str) -> float:
            if is_missing(text) or self._is_given(text):
                return math.nan
            spelled = spelling(text)
            if spelled and spelled.unit == unit and spelled.currency in ("", currency):
                value = spelled.value(decimal or ".")
                if math.isfinite(value) and (decimal or not spelled.ambiguous):
                    return value
            return float(word_cells(words[tidy(text)]))

        def read_all(batch: list[str]) -> Floats:
            alike = read_alike(batch, decimal, unit, currency) if decimal and len(batch) > 1_000 else None
            return np.array(alike or [*map(read, batch)])

        if texts:
            spelled_values = np.concatenate([*map(read_all, self._batches(texts)), [np.nan]])
            values[worded] = spelled_values[places]
        for given in filter(None, map(spelling, self.missing)):
            value = given.value(decimal or ".")
            values[values == (np.fmax(given.point, given.comma) if math.isnan(value) else value)] = np.nan
        if np.isinf(values).any():
            for text in ("inf", "-inf"):
                values[values == float(text)] = read(text)
        if unit == "%":
            self.notes.append(tr("“{name}” is in percent: 50% is read as 0.5.", name=name))
        elif unit:
            self.notes.append(tr("“{name}” is read without its unit, {unit}.", name=name, unit=unit))
        column = Column(name, values, words=tuple(words))
        strays = column.strays
        if not len(strays):
            return Column(name, values)
        row, word = self.rows(int(strays[0])), column.text(values[strays[0]])
        fault = stray_fault(name, row, word, len(strays))
        if decimal is None and (spelled := spelling(word)) and spelled.ambiguous:
            fault = tr(
                "“{word}” in row {row} of “{name}” could be {point} or {comma}. Choose the decimal mark.",
                word=shortened(word),
                row=row,
                name=name,
                point=as_text(spelled.point),
                comma=as_text(spelled.comma),
            )
        return Column(name, values, None, fault, column.words)

    def _is_unsure(self, doubtful: list[str]) -> bool:
        """Whether 1,234 or 1.234 is in doubt when no other cell shows the decimal mark."""
        return self.separator == ";" or (self.separator != "," and any("," in text for text in doubtful))

    def _labels(
        self, name: str, values: Floats, places: Indices, texts: list[str], counts: Indices
    ) -> Column:
        known = ~np.isnan(values)
        if known.any():
            numbers, codes, times = np.unique(values[known], return_inverse=True, return_counts=True)
            places[known] = codes + len(texts)
            texts, counts = [*texts, *map(as_text, numbers.tolist())], np.append(counts, times)
        given = [spelled.point for spelled in map(spelling, self.missing) if spelled]
        absent = MISSING | {tidy(each).casefold() for each in (*self.missing, *map(as_text, given))}
        if len(texts) > _MERGED and not known.any():
            kept = np.concatenate(
                [[text.strip().casefold() not in absent for text in batch] for batch in self._batches(texts)]
            )
            lookup = np.append(np.where(kept, np.cumsum(kept) - 1, np.nan), np.nan)
            return Column(name, lookup[places], tuple(np.array(texts, object)[kept]))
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
            return Column(name, np.full(len(values), np.nan))
        order = {key: float(place) for place, key in enumerate(sorted(spellings))}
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
        return Column(name, np.array([*(order.get(key, np.nan) for key in keys), np.nan])[places], levels)
