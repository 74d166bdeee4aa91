"""Which columns a model uses, and for what."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from engine.model.families import FAMILIES, Family, Model
from engine.model.formula.expressions import Call, Expression, Level, columns_of, rewritten
from engine.model.formula.term_algebra import distinct, without_columns


@dataclass(frozen=True)
class Roles:
    """The two sides of the formula, and the other columns. A column's name is the simplest of terms."""

    model: Model
    response: Expression
    terms: tuple[Expression, ...]
    positive: str | None = None  # the level whose probability is modelled; else the last of two
    weights: str | None = None
    trials: str | None = None  # the response counts successes out of so many
    test_rows: str | None = None  # a column that is above 0 in the test rows, in place of the test share

    @property
    def family(self) -> Family:
        return FAMILIES[self.model]

    @cached_property
    def target(self) -> str:
        return columns_of(self.response)[0]

    @cached_property
    def features(self) -> tuple[str, ...]:
        return columns_of(*self.terms)

    @property
    def counts(self) -> tuple[str, ...]:
        """The columns whose product is the row weights."""
        return tuple(name for name in (self.weights, self.trials) if name is not None)

    @property
    def columns(self) -> tuple[str, ...]:
        """Every column that is needed."""
        marker = () if self.test_rows is None else (self.test_rows,)
        return columns_of(self.response, *self.terms, *self.counts, *marker)

    def with_features(self, names: Sequence[str]) -> Self:
        """The terms of the features that stay are kept, and each new feature is a term."""
        gone = set(self.features).difference(names)
        kept = [each for term in self.terms if (each := without_columns(term, gone)) is not None]
        staying = columns_of(*kept)
        terms = distinct([*kept, *(name for name in names if name not in staying)])
        if all(isinstance(each, str) for each in terms):  # then their order, which sets the axes, is free
            return replace(self, terms=tuple(names))
        return replace(self, terms=tuple(terms))

    def retargeted(self, model: Model, target: str, features: Sequence[str]) -> Self:
        """What belonged to the old response goes: its transform, its positive class and its trials."""
        weights = None if self.weights == target else self.weights
        roles = replace(self, model=model, response=target, positive=None, weights=weights, trials=None)
        return roles.with_features(features)

    def renamed(self, old: str, new: str) -> Self:
        weights, trials, test_rows = (
            new if name == old else name for name in (self.weights, self.trials, self.test_rows)
        )
        roles = self._rewritten(lambda each: new if each == old else None)
        return replace(roles, weights=weights, trials=trials, test_rows=test_rows)

    def with_level_renamed(self, name: str, old: str, new: str) -> Self:
        def rename(each: Expression) -> Expression | None:
            if isinstance(each, Call) and each.arguments[:2] == (name, Level(old)):
                return Call(each.function, (name, Level(new), *each.arguments[2:]))
            return None

        positive = new if (self.response, self.positive) == (name, old) else self.positive
        return replace(self._rewritten(rename), positive=positive)

    def _rewritten(self, rule: Callable[[Expression], Expression | None]) -> Self:
        terms = tuple(rewritten(each, rule) for each in self.terms)
        return replace(self, response=rewritten(self.response, rule), terms=terms)
