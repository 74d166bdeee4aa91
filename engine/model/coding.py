"""From a formula's terms to the columns of the design matrix, coded as statsmodels and R code them."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations, product

from engine.model.dataset import Column, Floats, Mask
from engine.model.formula.expressions import (
    COMPARISONS,
    PRECEDENCE,
    Call,
    Expression,
    Level,
    columns_of,
    is_call,
    label,
    negated,
)
from engine.model.limits import MAX_DEGREE, MAX_TERMS
from engine.model.terms import Input, Terms, spelled
from engine.text.i18n import Refusal, tr
from engine.text.names import shortened

Monomial = tuple[int, ...]  # the places of its variables, in order, each as often as its power
Pair = tuple[float, float]


@dataclass(frozen=True)
class _Variable:
    """A number, which is one input, or a category, which has an input for each level."""

    name: str
    inputs: tuple[Input, ...]  # a category's reference level is first
    categorical: bool = False
    drop_first: bool = False  # the reference level is left out even if no other term stands for it


def make_terms(
    terms: tuple[Expression, ...], features: Sequence[Column], usable: Mask, degree: int, intercept: bool
) -> Terms:
    """`terms` must be bound. Only the levels that occur in the `usable` rows are coded."""
    powered = degree > 1 or any(is_call(each, "poly") for each in terms)
    levels = tuple((each.name, _levels(each, usable)) for each in features if each.levels is not None)
    numbers = [each for each in features if powered and each.levels is None]
    pairs = tuple((each.name, pair) for each in numbers if (pair := _pair(each.values[usable], intercept)))
    return _coded(terms, degree, intercept, levels, pairs)


@lru_cache(maxsize=64)  # a drag asks for the same terms in every frame
def _coded(
    terms: tuple[Expression, ...],
    degree: int,
    intercept: bool,
    levels: tuple[tuple[str, tuple[Level, ...]], ...],
    pairs: tuple[tuple[str, Pair], ...],
) -> Terms:
    coder = _Coder(dict(levels), dict(pairs))
    sources: dict[Monomial, str] = {}
    if degree == 1:
        for term in terms:
            for monomial in coder.monomials(term):
                sources.setdefault(monomial, label(term))
            _limited(sources)
    else:
        sources = {each: coder.name(each) for each in coder.monomials(Call("poly", (*terms, degree)))}
    columns = coder.columns([*sources], intercept)
    if not (columns or intercept):
        raise Refusal(tr("This model has no terms. Add one, or the intercept."))
    if any(len(each) > 2 * MAX_DEGREE for each in columns):
        raise Refusal(tr("A term may multiply at most {limit} factors.", limit=2 * MAX_DEGREE))
    # Inputs that are terms by themselves come first, so that they are one block of the matrix.
    used = sorted(
        {each for column in columns for each in column}, key=lambda each: ((each,) not in columns, each)
    )
    places = {each: place for place, each in enumerate(used)}
    products = {tuple(sorted(places[each] for each in column)): own for column, own in columns.items()}
    ordered = sorted([*products, *([()] if intercept else [])], key=lambda each: (len(each), each))
    coded = Terms(
        tuple(coder.variables[variable].inputs[level] for variable, level in used),
        tuple(ordered),
        tuple(sources[products[each]] if each else "" for each in ordered),
    )
    if pairs and degree > 1 and all(isinstance(each, str) or is_call(each, "C") for each in terms):
        with suppress(Refusal):
            return replace(coded, all_powers=_coded(terms, degree, intercept, levels, ()).products)
    return coded


class _Coder:
    def __init__(self, levels: dict[str, tuple[Level, ...]], pairs: dict[str, Pair]) -> None:
        self._levels, self._pairs = levels, pairs
        self._places: dict[Expression, int] = {}
        self.variables: list[_Variable] = []

    def monomials(self, term: Expression) -> list[Monomial]:
        match term:
            case Call(":", factors):
                found: list[Monomial] = [()]
                for factor in factors:
                    found = self._products(found, self.monomials(factor), powers=True)
                return found
            case Call("poly", (*variables, float() | int() as degree)):
                found, layer = [], _limited(each for term in variables for each in self.monomials(term))
                base = layer
                for power in range(int(degree)):
                    layer = self._products(layer, base, powers=False) if power else base
                    found = _limited([*found, *layer])
                return found
        return [tuple(sorted(map(self._place, _multiplied(term))))]

    def name(self, monomial: Monomial) -> str:
        return spelled(monomial, [each.name for each in self.variables])

    def columns(
        self, monomials: list[Monomial], intercept: bool
    ) -> dict[tuple[tuple[int, int], ...], Monomial]:
        """Each column, as the places of its variables and levels, with the monomial that it codes.

        A category leaves out its reference level only where another term spans what that would add.
        """

        def categories(monomial: Monomial) -> Monomial:
            return tuple(
                at for at in monomial if self.variables[at].categorical and not self.variables[at].drop_first
            )

        spanned: set[tuple[Monomial, Monomial]] = {((), ())} if intercept else set()
        found = {}
        for monomial in sorted(monomials, key=lambda each: len(categories(each))):
            own = categories(monomial)
            if 2 ** len(own) > MAX_TERMS:
                raise _too_many_terms()
            rest = tuple(at for at in monomial if at not in own)
            subsets = [each for size in range(len(own) + 1) for each in combinations(own, size)]
            for coding in _merged([each for each in subsets if (rest, each) not in spanned]):
                choices = [
                    self._choices(at, full) for at, full in (*coding.items(), *((at, False) for at in rest))
                ]
                for column in product(*choices):
                    found[tuple(sorted(column))] = monomial
                    if len(found) + intercept > MAX_TERMS:
                        raise _too_many_terms()
            spanned |= {(rest, each) for each in subsets}
        return found

    def _choices(self, place: int, full: bool) -> list[tuple[int, int]]:
        """A lone level keeps its indicator, to be diagnosed as a constant feature."""
        count = len(self.variables[place].inputs)
        return [(place, level) for level in range(0 if full or count == 1 else 1, count)]

    def _products(self, left: list[Monomial], right: list[Monomial], powers: bool) -> list[Monomial]:
        """A category is a factor at most once. So is a two-valued number, unless `powers` is set."""
        single = {
            place
            for place, each in enumerate(self.variables)
            if each.categorical or (each.inputs[0].pair and not powers)
        }
        return _limited(
            tuple(sorted((*first, *(at for at in second if at not in single or at not in first))))
            for first in left
            for second in right
        )

    def _place(self, expression: Expression) -> int:
        if expression not in self._places:
            self._places[expression] = len(self.variables)
            self.variables.append(self._variable(expression))
        return self._places[expression]

    def _variable(self, expression: Expression) -> _Variable:
        name, *options = [expression]
        if isinstance(expression, Call) and expression.function == "C":
            name, *options = expression.arguments
        if isinstance(name, str) and name in self._levels:
            levels = self._levels[name]
            reference = next((each for each in options if isinstance(each, Level)), levels[0])
            if reference not in levels:
                raise Refusal(
                    tr("No usable row has the reference level “{level}”.", level=shortened(reference.text))
                )
            ordered = sorted(levels, key=lambda each: each != reference)
            inputs = tuple(Input(f"{name}[{each.text}]", name, each.index) for each in ordered)
            return _Variable(name, inputs, categorical=True, drop_first=1.0 in options)
        if isinstance(name, str):
            return _Variable(name, (Input(name, name, pair=self._pairs.get(name)),))
        text = f"({label(name)})" if is_call(name, *PRECEDENCE) else label(name)
        if isinstance(name, Call) and is_call(name, *COMPARISONS):  # a category of false and true, as in R
            false = Input(f"({label(negated(name))})", negated(name))
            return _Variable(text, (false, Input(text, name)), categorical=True)
        return _Variable(text, (Input(text, name),))


def _multiplied(expression: Expression) -> list[Expression]:
    """The factors of a product or a whole power, which can then be centred before they are multiplied."""
    match expression:
        case Call("*", (first, second)):
            factors = [*_multiplied(first), *_multiplied(second)]
        case Call("^", (base, float(power))) if power in range(1, MAX_DEGREE + 1):
            factors = _multiplied(base) * int(power)
        case _:
            return [expression]
    numbers = all(columns_of(each) and not is_call(each, *COMPARISONS) for each in factors)
    return factors if numbers and len(factors) <= MAX_DEGREE else [expression]


def _merged(subsets: list[Monomial]) -> list[dict[int, bool]]:
    """Codings that span the subsets' contrasts, each saying which categories have all their levels.

    The contrasts of g with h, and those of h alone, are together all levels of g with the contrasts of h.
    """
    codings = [dict.fromkeys(each, False) for each in subsets]
    while absorbed := next(
        (
            (short, long)
            for short, long in combinations(codings, 2)
            if len(long) == len(short) + 1 and short.items() <= long.items()
        ),
        None,
    ):
        short, long = absorbed
        codings.remove(short)
        long.update(dict.fromkeys(long.keys() - short.keys(), True))
    return codings


def _limited(monomials: Iterable[Monomial]) -> list[Monomial]:
    found: dict[Monomial, None] = {}
    for each in monomials:
        found[each] = None
        if len(found) > MAX_TERMS:
            raise _too_many_terms()
    return [*found]


def _too_many_terms() -> Refusal:
    return Refusal(
        tr("This model has more than {limit} terms. Lower the degree or use fewer features.", limit=MAX_TERMS)
    )


def _levels(column: Column, usable: Mask) -> tuple[Level, ...]:
    present = column.levels_in(usable)
    if len(present) > MAX_TERMS:
        raise Refusal(
            tr(
                "“{name}” has {count} categories, past the limit of {limit} terms. Leave it out.",
                name=column.name,
                count=f"{len(present):,}",
                limit=MAX_TERMS,
            )
        )
    return tuple(Level(column.text(index), index) for index in present)


def _pair(values: Floats, intercept: bool) -> Pair | None:
    """The two values of a column whose square follows from lower terms. Any column of two rows has two."""
    low, high = float(values.min()), float(values.max())
    if low == high or len(values) == 2 or not (intercept or 0 in (low, high)):
        return None
    return (low, high) if ((values == low) | (values == high)).all() else None
