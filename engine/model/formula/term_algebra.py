"""Terms as sets of factors: a:b is b:a, and a:a is a."""

from collections.abc import Callable, Iterable, Set

from engine.model.formula.expressions import Call, Expression, columns_of


def factors_of(term: Expression) -> tuple[Expression, ...]:
    return term.arguments if isinstance(term, Call) and term.function == ":" else (term,)


def interaction(*terms: Expression) -> Expression:
    factors = tuple(dict.fromkeys(factor for term in terms for factor in factors_of(term)))
    return Call(":", factors) if len(factors) > 1 else factors[0]


def term_key(term: Expression) -> frozenset[Expression]:
    return frozenset(factors_of(term))


def distinct(terms: Iterable[Expression]) -> list[Expression]:
    found: dict[frozenset[Expression], Expression] = {}
    for term in terms:
        found.setdefault(term_key(term), term)
    return [*found.values()]


def with_factors(term: Expression, change: Callable[[Expression], Expression]) -> Expression:
    """The term with `change` applied to each of its factors, those inside poly() too."""
    match term:
        case Call(":", factors):
            return interaction(*(with_factors(each, change) for each in factors))
        case Call("poly", (*variables, degree)):
            return Call("poly", (*distinct(with_factors(each, change) for each in variables), degree))
    return change(term)


def all_factors(*terms: Expression) -> list[Expression]:
    """The factors of the terms, those inside poly() too."""
    found = []
    for term in terms:
        match term:
            case Call(":", factors) | Call("poly", (*factors, _)):
                found += all_factors(*factors)
            case _:
                found.append(term)
    return found


def without_columns(term: Expression, names: Set[str]) -> Expression | None:
    """What is left of a term once these columns go: the rest of a poly(), or else all of it or nothing."""
    match term:
        case Call("poly", (*variables, degree)):
            kept = [rest for each in variables if (rest := without_columns(each, names)) is not None]
            return Call("poly", (*kept, degree)) if kept else None
    return term if names.isdisjoint(columns_of(term)) else None
