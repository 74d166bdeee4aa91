"""Another table's columns in a model's own coding, so that its rows can be predicted."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from engine.model.dataset import Column, Floats, Mask, invalid_cells, invalid_codes, looked_up
from engine.model.exclusions import Exclusion, excluded
from engine.text.i18n import Refusal, tr
from engine.text.names import shortened
from engine.text.numbers import parse_number


def recoded(own: Column, other: Column, usable: Mask) -> Column:
    """The other column as numbers or levels of `own`. A word that is no number, or a level that is not in
    the `usable` rows, becomes an invalid cell."""
    if own.levels is None and other.levels is None:
        same_kind = (own.time and own.time.kind) == (other.time and other.time.kind)
        if not (same_kind or np.isnan(other.values).all()):
            raise Refusal(
                tr("“{name}” must hold dates or times in both tables, or in neither.", name=own.name)
            )
        shift = other.time.origin - own.time.origin if own.time and other.time else 0
        return replace(
            own, values=other.values + shift if shift else other.values, invalid_texts=other.invalid_texts
        )
    other = other.invalid_as_categories() if other.invalid_texts else other.as_categories()
    texts = other.levels or ()
    if own.levels is None:
        numbers = [None if own.time else parse_number(text) for text in texts]
    else:
        places = {own.levels[place]: float(place) for place in own.levels_in(usable)}
        numbers = [places.get(text) for text in texts]
    table: Floats = np.array(numbers, float)
    unknown = np.flatnonzero(np.isnan(table))
    table[unknown] = invalid_cells(unknown)
    return replace(own, values=looked_up(other.values, table), invalid_texts=texts)


def invalid_values(column: Column) -> Iterator[Exclusion]:
    """The rows of a recoded column's invalid cells: for each of the first few texts, then for the rest."""
    codes = invalid_codes(column.values) if column.invalid_texts else np.empty(0, np.int64)
    named, name = np.unique(codes[codes >= 0])[:10], shortened(column.name)
    for code in named.tolist():
        text = shortened(column.invalid_texts[code])
        if column.levels is None:
            reason = tr("“{name}” is “{text}”, which is no number", name=name, text=text)
        else:
            reason = tr("“{name}” is “{text}”, which the model has not seen", name=name, text=text)
        yield from excluded(codes == code, reason)
    if len(named):
        yield from excluded(
            codes > named[-1], tr("“{name}” has a value that the model cannot use", name=name)
        )
