"""Which rows cannot be used, and why."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from engine.model.dataset import Floats, Indices, Mask
from engine.model.formula.expressions import Call, Expression, columns_of, evaluate, label
from engine.text.i18n import tr
from engine.text.names import shortened


@dataclass(frozen=True, eq=False)
class Exclusion:
    reason: str  # a clause, such as "“log(x)” is undefined"
    rows: Indices
    missing: str | None = None  # the column, if the reason is its missing value

    @property
    def message(self) -> str:
        if len(self.rows) == 1:
            return tr("Row {row} is left out: {reason}.", row=self.rows[0] + 1, reason=self.reason)
        return tr("{count} rows are left out: {reason}.", count=f"{len(self.rows):,}", reason=self.reason)


def excluded(rows: Mask, reason: str) -> Iterator[Exclusion]:
    if rows.any():
        yield Exclusion(reason, np.flatnonzero(rows))


def missing_rows(name: str, missing: Mask) -> Iterator[Exclusion]:
    if missing.any():
        yield Exclusion(tr("“{name}” is missing", name=shortened(name)), np.flatnonzero(missing), name)


def outside_domains(expressions: Iterable[Expression], values: Mapping[str, Floats]) -> Iterator[Exclusion]:
    """The rows that have all of an expression's columns and still no value, as for the log of 0."""
    for expression in dict.fromkeys(expressions):
        computed = isinstance(expression, Call) and expression.function != "C"
        if computed and (undefined := np.isnan(evaluate(expression, values))).any():
            for name in columns_of(expression):
                undefined &= ~np.isnan(values[name])
            yield from excluded(undefined, tr("“{name}” is undefined", name=shortened(label(expression), 60)))
