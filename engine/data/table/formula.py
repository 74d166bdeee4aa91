"""Applies a typed formula to an experiment."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.data.table.unused import unused_columns
from engine.model.dataset import Dataset
from engine.model.editing import as_levels, as_numbers_if_spelled
from engine.model.experiment import Experiment, usual_model
from engine.model.families import Model
from engine.model.formula.binding import Mismatch, bound
from engine.model.formula.expressions import COMPARISONS, Call, Expression, columns_of, is_call
from engine.model.formula.parser import Formula, parse_formula
from engine.model.formula.syntax import FormulaError, tokens
from engine.model.roles import Roles
from engine.text.i18n import tr
from engine.text.names import shortened


def with_formula(
    experiment: Experiment, text: str, model: Model | None = None, categorical: Sequence[str] = ()
) -> Experiment:
    """The formula sets the response, the terms, the degree and the intercept. Raises `Refusal`.

    A column in C() becomes a category, and a bare one numbers if it spells them, unless it is `categorical`.
    """
    data, old = experiment.data, experiment.roles

    def others(response: Expression) -> list[str]:
        unused = set(unused_columns(data, columns_of(response)[0])).difference(categorical)
        taken = {*unused, *columns_of(response), *old.counts, old.test_rows}
        return [name for name in data.names if name not in taken]

    formula = parse_formula(text, data.names, others)
    try:
        data = _converted(data, formula, old, categorical)
    except Mismatch as mismatch:
        places = [each for each in tokens(text) if each.text == mismatch.word and each.kind != "sign"]
        start, end = (places[-1].start, places[-1].end) if places else (0, len(text))
        raise FormulaError(str(mismatch), start, end, mismatch.suggestion) from None
    target, terms, degree = columns_of(formula.response)[0], formula.terms, 1
    match terms:
        case (Call("poly", (*variables, float(power))),):
            terms, degree = tuple(variables), int(power)
        case ():  # features stay, as the canvas's axes, unless that would leave rows out
            whole = (each.name for each in experiment.features if not np.isnan(each.values).any())
            terms, degree = tuple(name for name in whole if name != target), 0
    roles = replace(old, model=model or _model(formula, data, old), response=formula.response, terms=terms)
    if (roles.model, roles.response) != (old.model, old.response):
        roles = replace(roles, positive=None, trials=None)
    changed = experiment.with_settings(degree=degree, intercept=formula.intercept)
    if any(each.levels != experiment.data[each.name].levels for each in data.columns):
        changed = changed.with_data(data).with_settings(start=None)
    return changed.with_roles(roles)


def _converted(data: Dataset, formula: Formula, old: Roles, categorical: Sequence[str]) -> Dataset:
    """The table with each column of the kind that the formula says. Raises `Mismatch`."""
    target, features = columns_of(formula.response)[0], columns_of(*formula.terms)
    if target in features:
        raise Mismatch(
            tr("“{name}” cannot be both the target and a feature.", name=shortened(target)), target
        )
    bare = formula.bare.difference(categorical)
    if formula.response == old.response:  # a logistic model's classes stay as they are
        bare -= {target}
    data = as_numbers_if_spelled(data, bare)
    for name in sorted(formula.categories):
        if name in bare and data[name].levels is None:
            message = tr("“{name}” is used both as numbers and, in C(), as a category.", name=shortened(name))
            raise Mismatch(message, name)
        data = data.with_column(as_levels(data[name]))
    for each in (formula.response, *formula.terms):
        bound(each, data)
    return data


def _model(formula: Formula, data: Dataset, old: Roles) -> Model:
    response = formula.response
    if is_call(response, *COMPARISONS) or response in formula.categories:
        return "logistic"
    if response == old.response:
        return old.model
    return usual_model(data[response]) if isinstance(response, str) else "linear"
