"""From features to terms: indicators for categories, then powers and products."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from engine.model.dataset import Column, Floats
from engine.model.limits import MAX_TERMS
from engine.text.i18n import Refusal, isolated, tr

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class Input:
    """A numeric feature, or the indicator of one level of a category."""

    name: str
    feature: str
    level: int | None = None
    pair: tuple[float, float] | None = None  # a numeric feature's only two values: its powers add nothing


@dataclass(frozen=True)
class Terms:
    """Each product lists the inputs that it multiplies, in scikit-learn's order; () is the intercept."""

    inputs: tuple[Input, ...]
    products: tuple[tuple[int, ...], ...]
    degree: int

    def __len__(self) -> int:
        return len(self.products)

    @property
    def intercept(self) -> bool:
        return self.products[0] == ()

    @cached_property
    def names(self) -> tuple[str, ...]:
        return self.spelled([each.name for each in self.inputs])

    @property
    def labels(self) -> tuple[str, ...]:
        """The names as they are shown, in the user's language."""
        return (tr("intercept"), *self._isolated[1:]) if self.intercept else self._isolated

    @cached_property
    def _isolated(self) -> tuple[str, ...]:
        return self.spelled([isolated(each.name) for each in self.inputs])

    def spelled(self, inputs: Sequence[str]) -> tuple[str, ...]:
        """Each term's name, given a text for each input."""

        def factor(index: int, power: int) -> str:
            return inputs[index] + (str(power).translate(_RAISED) if power > 1 else "")

        return tuple(
            "·".join(factor(index, product.count(index)) for index in dict.fromkeys(product)) or "intercept"
            for product in self.products
        )

    def input_values(self, features: Mapping[str, ArrayLike], out: Floats | None = None) -> Floats:
        """(rows, inputs), from each feature's values in its column's units. Scalars are broadcast."""
        columns = {each.feature: np.atleast_1d(features[each.feature]) for each in self.inputs}
        count = max(map(len, columns.values()), key=lambda length: length != 1)
        values = np.empty((count, len(self.inputs)), order="F") if out is None else out
        for index, each in enumerate(self.inputs):
            column = columns[each.feature]
            values[:, index] = column if each.level is None else column == each.level
        return values

    @property
    def linear(self) -> slice:
        """Where the inputs themselves stand among the terms. Their products follow."""
        return slice(int(self.intercept), self.intercept + len(self.inputs))

    def expand(
        self,
        inputs: Floats,
        centre: Floats | float = 0.0,
        scale: Floats | float = 1.0,
        out: Floats | None = None,
    ) -> Floats:
        """(rows, terms) of (inputs − centre) / scale, each column contiguous. `out` may hold `inputs`."""
        matrix = np.empty((len(inputs), len(self)), order="F") if out is None else out
        linear = self.linear
        matrix[:, : linear.start] = 1
        scaled = np.subtract(inputs, centre, out=matrix[:, linear])
        scaled *= np.reciprocal(scale)
        for index, product in enumerate(self.products[linear.stop :], linear.stop):
            np.multiply(matrix[:, self._places[product[:-1]]], scaled[:, product[-1]], out=matrix[:, index])
        return matrix

    def substitution(self, factor: Floats, offset: Floats) -> Floats:
        """M such that expand(factor · u + offset) = expand(u) @ M. An offset needs the intercept."""
        matrix, linear = np.zeros((len(self), len(self))), self.linear
        matrix[0, 0] = 1
        matrix[linear, linear] = np.diag(factor)
        matrix[0, linear] += offset
        for index, product in enumerate(self.products[linear.stop :], linear.stop):
            known, last = matrix[:, self._places[product[:-1]]], product[-1]
            matrix[:, index] = offset[last] * known
            rows = np.flatnonzero(known)
            raised = [self._places[tuple(sorted((*self.products[row], last)))] for row in rows.tolist()]
            matrix[raised, index] += factor[last] * known[rows]
        return matrix

    @cached_property
    def with_all_powers(self) -> "Terms":
        """The same terms and the powers of two-valued features, which starting weights may include."""
        inputs = tuple(replace(each, pair=None) for each in self.inputs)
        products = self.products[: self.linear.start] + tuple(
            islice(_products(inputs, self.degree), MAX_TERMS + 1)
        )
        return Terms(inputs, products, self.degree)

    def folded(self, weights: Floats, origin: Sequence[float]) -> Floats:
        """These terms' weights for the same fit as `weights` of `with_all_powers`, both about `origin`."""
        folded = np.zeros((len(self), weights.shape[1]))
        pending = list(zip(self.with_all_powers.products, weights, strict=True))
        while pending:
            product, weight = pending.pop()
            if product in self._places:
                folded[self._places[product]] += weight
            elif weight.any():  # u² = (a + b) u − ab, wherever u is a or b
                at = next(at for at, i in enumerate(product) if self.inputs[i].pair and product.count(i) > 1)
                a, b = np.subtract(self.inputs[product[at]].pair or (), origin[product[at]] if origin else 0)
                pending.append((product[:at] + product[at + 1 :], (a + b) * weight))
                pending.append((product[:at] + product[at + 2 :], -a * b * weight))
        return folded

    @cached_property
    def _places(self) -> dict[tuple[int, ...], int]:
        return {product: index for index, product in enumerate(self.products)}


def make_terms(features: Sequence[Column], usable: np.ndarray, degree: int, intercept: bool) -> Terms:
    """A category gets one indicator for each level in the `usable` rows after the first."""
    inputs: list[Input] = []
    for column in features:
        if column.levels is None:
            pair = _pair(column.values[usable], intercept) if degree > 1 else None
            inputs.append(Input(column.name, column.name, pair=pair))
            continue
        present = np.flatnonzero(np.bincount(column.values[usable].astype(int))).tolist()
        if len(present) > MAX_TERMS:
            raise Refusal(
                tr(
                    "“{name}” has {count} categories, past the limit of {limit} terms. Leave it out.",
                    name=column.name,
                    count=f"{len(present):,}",
                    limit=MAX_TERMS,
                )
            )
        # A lone level keeps its indicator, to be diagnosed as a constant feature.
        levels = present[1:] or present
        inputs += [Input(f"{column.name}[{column.levels[level]}]", column.name, level) for level in levels]
    constant = [()] if intercept else []
    products = (*constant, *islice(_products(inputs, degree), MAX_TERMS + 1))
    if len(products) > MAX_TERMS:
        raise Refusal(
            tr(
                "This model has more than {limit} terms. Lower the degree or use fewer features.",
                limit=MAX_TERMS,
            )
        )
    return Terms(tuple(inputs), products, degree)


def _pair(values: Floats, intercept: bool) -> tuple[float, float] | None:
    """The two values of a column whose square follows from lower terms. Any column of two rows has two."""
    low, high = float(values.min()), float(values.max())
    if low == high or len(values) == 2 or not (intercept or 0 in (low, high)):
        return None
    return (low, high) if ((values == low) | (values == high)).all() else None


def _products(inputs: Sequence[Input], degree: int) -> Iterator[tuple[int, ...]]:
    """A category or a two-valued feature is a factor at most once: twice would be zero or repeat a term."""
    layer: list[tuple[int, ...]] = [()]
    for _ in range(degree):
        shorter, layer = layer, []
        for product in shorter:
            for index in range(product[-1] if product else 0, len(inputs)):
                each = inputs[index]
                repeated = product and inputs[product[-1]].feature == each.feature
                if not repeated or (each.level is None and each.pair is None):
                    layer.append((*product, index))
                    yield layer[-1]
