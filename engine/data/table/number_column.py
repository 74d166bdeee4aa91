"""A column of numbers: its unit, its currency and its decimal mark."""

import math
from collections import Counter
from dataclasses import replace

import numpy as np

from engine.data.table.column_cells import SAMPLE, ColumnCells, TableContext
from engine.data.table.numbers import decimal_votes, is_formula, is_mark_in_doubt, parse_many
from engine.data.table.options import ReadAnswer, ReadQuestion
from engine.model.dataset import Column
from engine.text.i18n import tr
from engine.text.names import shortened
from engine.text.numbers import MULTIPLIERS, in_full, match_number, multiplied


def number_units(cells: ColumnCells) -> set[str] | None:
    """The texts that may follow the numbers: one unit, mostly "", or multipliers. None for labels."""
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
    distinct: Counter[str | None] = Counter({"": plain and len(np.unique(cells.values[:SAMPLE]))})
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


def read_numbers(context: TableContext, cells: ColumnCells, units: set[str]) -> Column:
    name, unit = cells.name, min(units)
    sample = {text: parsed for text in cells.sample if (parsed := match_number(text))}
    decimal = _decimal_mark(context, cells, [text for text, parsed in sample.items() if parsed.ambiguous])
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
            decimal and len(batch) > 1_000 and len(units) == 1 and parse_many(batch, decimal, unit, currency)
        )
        return many or [*map(read, batch)]

    column = cells.as_column(np.concatenate([*map(read_batch, context.batches(cells.texts)), []]))
    for code in filter(None, map(match_number, cells.missing)):
        value = code.value(decimal or ".")
        if math.isnan(value):
            value = np.fmax(code.point, code.comma)
        column.values[column.values == value] = np.nan
    if unit == "%":
        context.notes.append(tr("“{name}” is in percent: 50% is read as 0.5.", name=name))
    elif unit:
        context.notes.append(tr("“{name}” is read without its unit, {unit}.", name=name, unit=unit))
    elif len(units) > 1:
        text = next(text for text, parsed in sample.items() if parsed.unit in MULTIPLIERS)
        context.note_reading(name, text, in_full(read(text)))
    row, word = cells.first_invalid(column)
    if decimal or not (parsed := match_number(word)) or not parsed.ambiguous:
        return column
    point, comma = in_full(parsed.point), in_full(parsed.comma)
    text = tr(
        "“{word}” in row {row} of “{name}” could be {point} or {comma}. Choose the decimal mark.",
        word=shortened(word),
        row=row,
        name=name,
        point=point,
        comma=comma,
    )
    answers = tuple(
        ReadAnswer(label, f"--decimal {mark}", replace(context.options, decimal=mark))
        for label, mark in ((point, "."), (comma, ","))
    )
    context.questions.append(ReadQuestion("decimal", text, answers, name))
    return replace(column, file_fault=text)


def _decimal_mark(context: TableContext, cells: ColumnCells, doubtful: list[str]) -> str | None:
    """The user's decimal mark, or what the column shows, or what the table shows. None if in doubt."""
    votes = decimal_votes(cells.sample)
    decimal = context.options.decimal or (max(".,", key=votes.__getitem__) if votes else context.usual_mark)
    numbers = cells.values[:100]
    others = [in_full(each) for each in numbers[~np.isnan(numbers)].tolist()]  # a workbook's true numbers
    if decimal is None and doubtful and not is_mark_in_doubt([*cells.sample, *others], context.separator):
        decimal = "."
        if "," in doubtful[0]:
            text = doubtful[0].strip()
            context.notes.append(
                tr("In “{name}”, the comma in {text} marks thousands.", name=cells.name, text=text)
            )
    if votes or doubtful:
        context.marks.add(decimal)
    return decimal
