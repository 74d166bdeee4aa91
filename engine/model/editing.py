"""The model as a list to click and as a formula to read. Each edit returns a new experiment."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment, usual_model
from engine.model.formula.binding import Mismatch, bound, find_level
from engine.model.formula.expressions import Call, Expression, Level, columns_of, is_call, term_text
from engine.model.formula.term_algebra import (
    all_factors,
    distinct,
    factors_of,
    interaction,
    term_key,
    with_factors,
)
from engine.model.limits import MAX_TERMS
from engine.text.i18n import Refusal, tr
from engine.text.names import shortened

TRANSFORMS = ("log", "sqrt")


@dataclass(frozen=True)
class ColumnUse:
    """What the list shows of a column."""

    category: bool
    can_be_number: bool
    reference: str | None  # None for the first level
    transform: str | None
    squared: bool
    times: tuple[str, ...]  # the columns that it interacts with


def formula_text(experiment: Experiment) -> str:
    roles, settings, data = experiment.roles, experiment.settings, experiment.data

    def explicit(factor: Expression) -> Expression:
        return Call("C", (factor,)) if isinstance(factor, str) and data[factor].spells_numbers else factor

    terms = [with_factors(each, explicit) for each in roles.terms] if settings.degree else []
    if terms and settings.degree > 1:
        terms = [Call("poly", (*terms, float(settings.degree)))]
    texts: list[str] = []
    for term in terms:
        factors = [*map(term_text, factors_of(term))]
        if len(factors) == 2 and texts[-2:] == factors:
            texts[-2:] = ["*".join(factors)]
        else:
            texts.append(":".join(factors))
    return f"{term_text(roles.response)} ~ {' + '.join(texts) or 1}{'' if settings.intercept else ' - 1'}"


def column_use(experiment: Experiment, name: str) -> ColumnUse:
    roles, column, form = experiment.roles, experiment.data[name], _form(experiment, name)
    options = form.arguments if isinstance(form, Call) else ()
    pairs = [each for each in map(factors_of, roles.terms) if len(each) == 2 and form in each]
    return ColumnUse(
        category=column.levels is not None,
        can_be_number=replace(column, values=column.values[:0]).as_numbers() is not None,
        reference=next((each.text for each in options if isinstance(each, Level)), None),
        transform=form.function if isinstance(form, Call) and form.function in TRANSFORMS else None,
        squared=_square(form) in roles.terms,
        times=tuple(other for pair in pairs for other in columns_of(*pair) if other != name),
    )


def include(experiment: Experiment, name: str, on: bool) -> Experiment:
    names = [each for each in included(experiment) if on or each != name]
    return include_only(experiment, [*names, name] if on else names)


def included(experiment: Experiment) -> tuple[str, ...]:
    """The features that the model has terms of. At degree 0 they are only the canvas's axes."""
    return experiment.roles.features if experiment.settings.degree else ()


def include_only(experiment: Experiment, names: Sequence[str]) -> Experiment:
    """The terms of the features that stay are kept. With no feature left, the model is a constant."""
    if not names:
        return as_constant(experiment)
    for name in names:
        _check_feature(experiment, name)
    shown = experiment.with_settings(degree=experiment.settings.degree or 1)
    return shown.with_roles(shown.roles.with_features([*dict.fromkeys(names)]))


def as_constant(experiment: Experiment) -> Experiment:
    """The model y ~ 1. Features stay, as the canvas's axes, unless that would leave rows out."""
    whole = tuple(each.name for each in experiment.features if not np.isnan(each.values).any())
    return _with_terms(experiment.with_settings(degree=0, intercept=True), whole)


def set_weights(experiment: Experiment, name: str, on: bool) -> Experiment:
    experiment = include(experiment, name, False) if on else experiment
    return experiment.with_roles(replace(experiment.roles, weights=name if on else None))


def set_trials(experiment: Experiment, name: str, on: bool) -> Experiment:
    """The target then counts successes out of so many, which only a logistic model can predict."""
    experiment = include(experiment, name, False) if on else experiment
    target = experiment.roles.target
    model = "logistic" if on else usual_model(experiment.target)
    return experiment.with_roles(
        replace(experiment.roles, model=model, response=target, positive=None, trials=name if on else None)
    )


def remove_term(experiment: Experiment, term: Expression) -> Experiment:
    return _with_terms(
        experiment, (each for each in experiment.roles.terms if term_key(each) != term_key(term))
    )


def as_category(experiment: Experiment, name: str, on: bool) -> Experiment:
    """Terms that make no sense for the column's new kind are dropped."""
    _check_feature(experiment, name)
    column = experiment.data[name]
    if on == (column.levels is not None):
        return experiment
    converted = as_levels(column) if on else column.as_numbers()
    if converted is None:
        raise Refusal(tr("“{name}” holds words, so it can only be a category.", name=shortened(name)))
    data, old = experiment.data.with_column(converted), _form(experiment, name)
    terms = [
        with_factors(term, lambda each: name if each == old else each) for term in experiment.roles.terms
    ]
    kept = [each for each in terms if _fits(each, data)]
    if name in experiment.roles.features and name not in columns_of(*kept):
        kept.append(name)
    return _with_terms(experiment.with_data(data).with_settings(start=None), kept)


def as_levels(column: Column) -> Column:
    """The column as categories. Too many are refused at once, since naming a million takes seconds."""
    if column.levels is None:
        if np.isnan(column.values).all() and not column.invalid_texts:
            raise Refusal(tr("“{name}” has no values to make categories of.", name=shortened(column.name)))
        numbers = np.sort(column.values)  # NaN comes last
        count = np.count_nonzero(numbers[1:] > numbers[:-1]) + 1
        if count > MAX_TERMS:
            raise Refusal(
                tr(
                    "“{name}” has {count} different numbers. As categories, they would be past the limit "
                    "of {limit} terms.",
                    name=shortened(column.name),
                    count=f"{count:,}",
                    limit=MAX_TERMS,
                )
            )
    return column.invalid_as_categories()


def set_reference(experiment: Experiment, name: str, level: str) -> Experiment:
    find_level(experiment.data[name], level)
    return _reformed(experiment, name, Call("C", (name, Level(level))))


def set_transform(experiment: Experiment, name: str, transform: str | None) -> Experiment:
    """The column is replaced in all its terms, or as the response if it is the target."""
    form = bound(Call(transform, (name,)), experiment.data) if transform else name
    if name == experiment.roles.target:
        return experiment.with_roles(replace(experiment.roles, response=form))
    return _reformed(experiment, name, form)


def set_square(experiment: Experiment, name: str, on: bool) -> Experiment:
    form = _form(experiment, name)
    bound(_square(name), experiment.data)
    return _adding(experiment, form, _square(form)) if on else remove_term(experiment, _square(form))


def set_interaction(experiment: Experiment, name: str, other: str, on: bool) -> Experiment:
    forms = _form(experiment, name), _form(experiment, other)
    term = interaction(*forms)
    return _adding(experiment, *forms, term) if on else remove_term(experiment, term)


def set_target(experiment: Experiment, name: str) -> Experiment:
    """If the new target was a feature, the old one takes its place."""
    roles, old = experiment.roles, experiment.roles.target
    if name == old:
        return experiment
    data = as_numbers_if_spelled(experiment.data, (old, name))
    features = [old if each == name else each for each in roles.features]
    return experiment.with_data(data).with_roles(roles.retargeted(usual_model(data[name]), name, features))


def with_first_levels_dropped(experiment: Experiment) -> Experiment:
    """A list of features with no intercept leaves out each category's first level, which a formula keeps."""
    if experiment.settings.intercept:
        return experiment
    terms = tuple(
        Call("C", (each, 1.0)) if isinstance(each, str) and experiment.data[each].levels else each
        for each in experiment.roles.terms
    )
    return replace(experiment, roles=replace(experiment.roles, terms=terms))


def as_numbers_if_spelled(data: Dataset, names: Iterable[str]) -> Dataset:
    for name in names:
        if data[name].spells_numbers:
            data = data.with_column(data[name].as_numbers() or data[name])
    return data


def _form(experiment: Experiment, name: str) -> Expression:
    """How a column enters the model: as it is, transformed, or with a reference level."""
    roles = experiment.roles
    factors = [roles.response] if name == roles.target else all_factors(*roles.terms)
    forms = [
        each
        for each in factors
        if isinstance(each, Call) and is_call(each, "C", *TRANSFORMS) and each.arguments[0] == name
    ]
    return name if name in factors or not forms else forms[0]


def _reformed(experiment: Experiment, name: str, new: Expression) -> Experiment:
    old = _form(experiment, name)
    changes = {old: new, _square(old): _square(new)}
    terms = [with_factors(term, lambda each: changes.get(each, each)) for term in experiment.roles.terms]
    changed = _with_terms(experiment, terms)
    return changed if new in all_factors(*terms) else _adding(changed, new)


def _square(form: Expression) -> Call:
    return Call("^", (form, 2.0))


def _adding(experiment: Experiment, *terms: Expression) -> Experiment:
    for name in columns_of(*terms):
        _check_feature(experiment, name)
    shown = experiment.with_settings(degree=experiment.settings.degree or 1)
    return _with_terms(shown, (*(experiment.roles.terms if experiment.settings.degree else ()), *terms))


def _with_terms(experiment: Experiment, terms: Iterable[Expression]) -> Experiment:
    return experiment.with_roles(replace(experiment.roles, terms=tuple(distinct(terms))))


def _check_feature(experiment: Experiment, name: str) -> None:
    if name == experiment.roles.target:
        raise Refusal(tr("“{name}” cannot be both the target and a feature.", name=shortened(name)))


def _fits(term: Expression, data: Dataset) -> bool:
    try:
        bound(term, data)
    except Mismatch:
        return False
    return True
