"""The columns of the design matrix: products of inputs, which are expressions and indicators of levels."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product as every_choice
from math import comb, prod

import numpy as np
from numpy.typing import ArrayLike

from engine.model.dataset import Floats, Indices, Mask
from engine.model.formula.expressions import Expression, columns_of, evaluate
from engine.text.i18n import isolated, tr

Product = tuple[int, ...]  # the places of the inputs that it multiplies, in order; () is the intercept
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class Input:
    """A numeric feature, an expression such as log(x), or the indicator of one level of a category."""

    name: str
    expression: Expression
    level: int | None = None
    pair: tuple[float, float] | None = None  # a numeric feature's only two values: its powers add nothing

    @property
    def features(self) -> tuple[str, ...]:
        return columns_of(self.expression)

    @property
    def feature(self) -> str:
        return self.features[0]


def spelled(product: Product, names: Sequence[str]) -> str:
    powers = Counter(product).items()
    factors = (names[index] + (str(power).translate(_RAISED) if power > 1 else "") for index, power in powers)
    return "·".join(factors) or "intercept"


@dataclass(frozen=True)
class Terms:
    """Shorter products come first, in scikit-learn's order."""

    inputs: tuple[Input, ...]
    products: tuple[Product, ...]
    sources: tuple[str, ...]  # for each product, the label of the formula's term that it codes
    all_powers: tuple[Product, ...] = ()  # with those of two-valued features, as starting weights may be

    def __len__(self) -> int:
        return len(self.products)

    @property
    def intercept(self) -> bool:
        return self.products[0] == ()

    @property
    def degree(self) -> int:
        return len(self.products[-1])

    @cached_property
    def degrees(self) -> list[int]:
        """For each input, the length of the longest product that it is in."""
        longest = {index: len(product) for product in self.products for index in product}
        return [longest[index] for index in range(len(self.inputs))]

    @cached_property
    def affine(self) -> bool:
        """Whether the score is a straight line or a flat plane in the numeric features, at each level."""
        return all(isinstance(each.expression, str) for each in self.inputs) and all(
            sum(self.inputs[index].level is None for index in product) <= 1 for product in self.products
        )

    @cached_property
    def linear(self) -> slice:
        """Where the first inputs stand as terms by themselves. Any others are only factors, as in y ~ a:b."""
        return slice(int(self.intercept), sum(len(product) <= 1 for product in self.products))

    @cached_property
    def centrable(self) -> Mask:
        """Which inputs can be shifted without changing the model: each product less that input is a term."""
        centrable = np.full(len(self.inputs), self.intercept)
        for product in self.products:
            for at, index in enumerate(product):
                centrable[index] &= product[:at] + product[at + 1 :] in self._places
        return centrable

    @cached_property
    def first_rescaled(self) -> int:
        """The first term that standardizing the inputs does not standardize."""
        alone = self.centrable[: self.linear.stop - self.linear.start]
        return self.linear.stop if alone.all() or not self.intercept else self.linear.start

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
        return tuple(spelled(product, inputs) for product in self.products)

    def input_values(self, features: Mapping[str, ArrayLike], out: Floats | None = None) -> Floats:
        """The inputs are (rows, inputs), from features in their columns' units. Scalars are broadcast."""
        if out is None:
            count = max(map(np.size, features.values()), key=lambda length: length != 1, default=1)
            out = np.empty((count, len(self.inputs)), order="F")
        for index, each in enumerate(self.inputs):
            values = evaluate(each.expression, features)
            out[:, index] = values if each.level is None else values == each.level
            if each.level is not None and np.isnan(values.sum()):
                np.copyto(out[:, index], np.nan, where=np.isnan(values))
        return out

    def expand(
        self,
        inputs: Floats,
        centre: Floats | float = 0.0,
        scale: Floats | float = 1.0,
        out: Floats | None = None,
    ) -> Floats:
        """The terms of (inputs − centre) / scale, each a contiguous column. `out` may hold `inputs`."""
        matrix = np.empty((len(inputs), len(self)), order="F") if out is None else out
        linear, block = self.linear, self.block_of_inputs(matrix)
        matrix[:, : linear.start] = 1
        scaled = np.subtract(inputs, centre, out=block)
        scaled *= np.reciprocal(scale)
        if block is None:
            matrix[:, linear] = scaled[:, : linear.stop - linear.start]
        for index, product in enumerate(self.products[linear.stop :], linear.stop):
            known = self._places.get(product[:-1])
            others = scaled[:, product[:-1]].prod(axis=1) if known is None else matrix[:, known]
            np.multiply(others, scaled[:, product[-1]], out=matrix[:, index])
        return matrix

    def block_of_inputs(self, matrix: Floats) -> Floats | None:
        """The matrix's columns for the inputs, if all of them are terms. Scaling there halves the memory."""
        block = matrix[:, self.linear]
        return block if block.shape[1] == len(self.inputs) else None

    def substitution(self, factor: Floats, offset: Floats) -> Floats:
        """The matrix M in expand(factor · u + offset) = expand(u) @ M. Only centrable inputs shift."""
        rows, columns, counts, choices = self._binomial_expansion
        matrix = np.zeros((len(self), len(self)))
        matrix[rows, columns] = counts * np.concatenate([factor, offset, [1]])[choices].prod(axis=1)
        return matrix

    @cached_property
    def _binomial_expansion(self) -> tuple[Indices, Indices, Floats, Indices]:
        """Each summand of each product's expansion: the two terms, the binomial coefficient, and the places
        of its factors and offsets, padded with the place after them."""
        rows, columns, counts, choices, size = [], [], [], [], len(self.inputs)
        for column, product in enumerate(self.products):
            powers = Counter(product)
            ranges = (range(0 if self.centrable[at] else power, power + 1) for at, power in powers.items())
            for kept in (Counter(dict(zip(powers, each, strict=True))) for each in every_choice(*ranges)):
                rows.append(self._places[tuple(kept.elements())])
                columns.append(column)
                counts.append(prod(comb(power, kept[at]) for at, power in powers.items()))
                offsets = [size + at for at in (powers - kept).elements()]
                choices.append([*kept.elements(), *offsets, *[2 * size] * (self.degree - len(product))])
        return np.array(rows), np.array(columns), np.array(counts, float), np.array(choices, int)

    def folded(self, weights: Floats, origin: Sequence[float]) -> Floats:
        """These terms' weights for the same fit as `weights` of `all_powers`, both about `origin`."""
        folded = np.zeros((len(self), weights.shape[1]))
        pending = list(zip(self.all_powers, weights, strict=True))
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
    def _places(self) -> dict[Product, int]:
        return {product: index for index, product in enumerate(self.products)}
