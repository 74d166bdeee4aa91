"""The parts of a script or a notebook that prepare the data, and that undo its scaling at the end.

Names from the data enter only through `repr`, which leaves no way out of a string or a comment.
"""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import comb

import numpy as np

from engine.model.dataset import Column, Floats, Mask
from engine.model.formula.binding import bound
from engine.model.formula.expressions import (
    ARITHMETIC,
    COMPARISONS,
    Call,
    Expression,
    Level,
    columns_of,
    label,
    rewritten,
    to_text,
)
from engine.model.problem import Problem
from engine.model.split import Split

_WIDTH = 100


@dataclass(frozen=True)
class TermCode:
    """The code for the terms. Their last scaling is kept apart, since a notebook leaves it to Keras."""

    lines: list[str]  # they read `inputs`
    name: str  # of their matrix, with a column for each term but the intercept
    prefix: str = ""  # of the last scaling's `centre` and `scale`
    scaling: list[str] = field(default_factory=list)  # defines those; empty without standardizing
    usual: bool = False  # whether they are the plain mean and standard deviation


def holds_out(problem: Problem) -> bool:
    return bool(np.isin(problem.splits, (Split.VALIDATION, Split.TEST)).any())


def training_index(problem: Problem) -> str:
    return "[train]" if holds_out(problem) else ""


def batch(problem: Problem, each: str = "{}") -> str:
    """The arguments that stand for some rows: their terms, their targets and any weights, each so wrapped."""
    return ", ".join(map(each.format, ("x", "y", "sample_weight") if problem.weighted else ("x", "y")))


def relative_weights(rows: str) -> str:
    return f"row_weights{rows} / row_weights{rows}.mean()"


def table_of(problem: Problem) -> list[Column]:
    """The usable rows: the features, the target, any other columns, and the split if any are held out."""
    data, usable = problem.experiment.data, problem.splits != Split.DROPPED
    table = [Column(name, data[name].values[usable]) for name in _column_names(problem)]
    if holds_out(problem):
        table.append(Column("split", problem.splits[usable].astype(np.float64)))
    return table


def _column_names(problem: Problem) -> tuple[str, ...]:
    roles = problem.experiment.roles
    return columns_of(*roles.features, roles.response, *roles.counts)


def listing(before: str, items: Iterable[object], after: str) -> list[str]:
    """Python for a list, on one line if that fits, and otherwise broken between its items."""
    texts = [*map(repr, items)]
    if len(line := f"{before}[{', '.join(texts)}]{after}") <= _WIDTH:
        return [line]
    lines = [""]
    for text in texts:
        if lines[-1] and len(lines[-1]) + len(text) > _WIDTH - 6:
            lines.append("")
        lines[-1] += f" {text},"
    return [before + "[", *("   " + line for line in lines), "]" + after]


def loading(table: list[Column], file: str | None) -> list[str]:
    """The lines define `columns` and `data`. `file` is an expression for the table's file, if it has one."""
    lines = listing("columns = ", (column.name for column in table), "")
    gaps = any(np.isnan(column.values).any() for column in table)
    if file:
        read = "genfromtxt" if gaps else "loadtxt"
        options = f"{'skip_header' if gaps else 'skiprows'}=1, ndmin=2"
        return [
            *lines,
            f"file = {file}",
            f'data = np.{read}(file, delimiter=",", {options}, encoding="utf-8")',
        ]
    rows = np.column_stack([column.values for column in table]).tolist()
    return lines + listing("data = np.array(", ([*map(_short, row)] for row in rows), ", dtype=float)")


def _short(cell: float) -> float | None:
    """NumPy reads None as a missing value."""
    return None if np.isnan(cell) else int(cell) if cell.is_integer() and abs(cell) < 1e15 else cell


def inputs(problem: Problem) -> list[str]:
    """The lines define `inputs` and `targets`, and `train` and `row_weights` where they are needed."""
    roles, terms, lines = problem.experiment.roles, problem.terms, []
    if holds_out(problem):
        lines += ["split = data[:, -1]  # 0 trains, 1 validates, 2 tests", "train = split == 0"]
    if problem.weighted:
        lines.append(f"row_weights = {' * '.join(_source(problem, name) for name in roles.counts)}")
    lines += _filling(problem)
    if any(each.levels for each in problem.features):
        lines.append("# A category is stored as a number. Its levels become columns of 0s and 1s.")
    if [(each.expression, each.level) for each in terms.inputs] == [
        (name, None) for name in roles.features[: len(terms.inputs)]
    ]:
        lines.append(f"inputs = data[:, :{len(terms.inputs)}]")
    else:
        lines.append("inputs = np.column_stack([")
        for each in terms.inputs:
            test = "" if each.level is None else f" == {each.level}"
            lines.append(f"    {_source(problem, each.expression)}{test},  # {each.name!r}")
        lines.append("]).astype(float)")
    return lines + _targets(problem)


def _source(problem: Problem, expression: Expression) -> str:
    """NumPy code for an expression. It holds no text of the user's, since columns go by their places."""

    def numpy_call(each: Expression) -> Expression | None:
        if isinstance(each, Level):
            return float(each.index)
        if not isinstance(each, Call) or each.function in ARITHMETIC:
            return None
        arguments = tuple(rewritten(argument, numpy_call) for argument in each.arguments)
        if each.function in COMPARISONS:  # booleans would not add up
            return Call("np.float64", (Call(each.function, arguments),))
        return Call(f"np.{each.function}", arguments)

    names = _column_names(problem)
    code = to_text(rewritten(expression, numpy_call), lambda name: f"data[:, {names.index(name)}]")
    return code.replace("^", "**")


def _filling(problem: Problem) -> list[str]:
    lines, usable = [], problem.splits != Split.DROPPED
    for place, column in enumerate(problem.experiment.features if problem.fills else ()):
        if np.isnan(column.values[usable]).any():
            statistic = "commonest level" if column.levels else problem.settings.impute
            cells = f"data[np.isnan(data[:, {place}]), {place}]"
            lines.append(f"{cells} = {problem.fills[column.name]!r}  # the training rows' {statistic}")
    return lines


def _targets(problem: Problem) -> list[str]:
    experiment, response = problem.experiment, problem.response
    roles, lines = experiment.roles, []
    expression = bound(roles.response, experiment.data)
    if roles.trials and response.name != label(expression):
        expression = Call("/", (expression, roles.trials))
    if not isinstance(expression, str):
        return [f"targets = ({_source(problem, expression)})[:, None]  # {response.name!r}"]
    target = f"data[:, [{_column_names(problem).index(expression)}]]"
    if response.levels:
        names = ", ".join(f"{level} is {response.text(level)!r}" for level in problem.classes)
        lines += textwrap.wrap(f"Classes: {names}", _WIDTH, initial_indent="# ", subsequent_indent="# ")
        wanted = list(problem.classes) if problem.outputs > 1 else problem.classes[1]
        target = f"({target} == {wanted}).astype(float)"
    return [*lines, f"targets = {target}"]


def term_code(problem: Problem) -> TermCode:
    basis, model = problem.basis, problem.terms
    standardize = problem.settings.standardize
    code = TermCode([], "inputs")
    if standardize and model.inputs:
        values = problem.inputs(problem.rows(Split.TRAIN))
        code = _scaling(problem, code, values, basis.scale, model.centrable)
    if model.degree <= 1:
        return code
    factors, lines = "inputs", []
    if standardize:
        factors, lines = "scaled", [*code.scaling, scaled(problem, "", "inputs")]
    lines.append("# Each term is a product of columns: (0, 0, 1) is the first squared, times the second.")
    lines += _products(problem)
    lines.append(f"powers = np.column_stack([{factors}[:, term].prod(axis=1) for term in terms])")
    code = TermCode(lines, "powers", "term_")
    if not standardize:
        return code
    own = slice(model.intercept, None)
    values = model.expand((values - basis.centre) / basis.scale)[:, own]
    return _scaling(problem, code, values, basis.term_scale[own], np.full(values.shape[1], model.intercept))


def design(problem: Problem, columns: str) -> list[str]:
    """The lines define `design`, with a column for each weight, and its training rows `x` and `y`."""
    rows = training_index(problem)
    if problem.terms.intercept:
        columns = f"np.column_stack([np.ones(len(data)), {columns}])  # the 1s carry the intercept"
    else:
        columns = f"np.array({columns})"
    lines = [f"design = {columns}", f"x, y = tf.constant(design{rows}), tf.constant(targets{rows})"]
    if problem.weighted:
        lines.append(f"sample_weight = tf.constant({relative_weights(rows)})[:, None]")
    return lines


def in_data_units(problem: Problem) -> list[str]:
    """The lines turn the matrix `weights` into a list in the data's units, or for softmax one a class."""
    intercept = problem.terms.intercept
    order = "the intercept, then each term" if intercept else "one for each term"
    lines = [f"# The weights in the data's own units: {order}."]
    if problem.outputs > 1 and (intercept or not problem.settings.l1):
        free = "weights[:1]" if problem.settings.l1 else "weights"
        lines.append(f"{free} -= {free}.mean(axis=1, keepdims=True)  # softmax ignores what classes share")

    def unscale(prefix: str) -> list[str]:
        if not intercept:
            return [f"weights /= {prefix}scale[:, None]"]
        return [f"weights[1:] /= {prefix}scale[:, None]", f"weights[0] -= {prefix}centre @ weights[1:]"]

    standardized = problem.settings.standardize and problem.terms.inputs
    if standardized and problem.terms.degree <= 1:
        lines += unscale("")
    elif standardized and not intercept:
        lines += [*unscale("term_"), "weights /= [[scale[list(term)].prod()] for term in terms]"]
    elif standardized:
        lines += [
            *unscale("term_"),
            "totals = dict.fromkeys([(), *terms], 0)",
            "for term, weight in zip(list(totals), weights):  # multiply out each (input - centre) / scale",
            "    summands = {(): weight / scale[list(term)].prod()}",
            "    for i in term:",
            "        shifted = {kept: -centre[i] * value for kept, value in summands.items() if centre[i]}",
            "        for kept, value in summands.items():",
            "            shifted[(*kept, i)] = shifted.get((*kept, i), 0) + value",
            "        summands = shifted",
            "    for kept, value in summands.items():",
            "        totals[kept] += value",
            "weights = np.array(list(totals.values()))",
        ]
    if problem.outputs > 1:
        return [*lines, "weights = weights.T.tolist()  # a list for each class"]
    return [*lines, "weights = weights[:, 0].tolist()"]


def _products(problem: Problem) -> list[str]:
    count, degree = len(problem.terms.inputs), problem.terms.degree
    products = problem.terms.products[problem.terms.intercept :]
    if len(products) <= 9 or len(products) < comb(count + degree, degree) - 1:
        return listing("terms = ", products, "")
    return [
        "terms = []",
        f"for degree in range(1, {degree + 1}):",
        f"    terms += itertools.combinations_with_replacement(range({count}), degree)",
    ]


def _scaling(problem: Problem, code: TermCode, values: Floats, scale: Floats, centred: Mask) -> TermCode:
    """The code with the scaling of its matrix, whose training rows are `values`."""
    train, prefix = training_index(problem), code.prefix
    rows, centre = code.name + train, f"{prefix}centre"

    def mean(of: str) -> str:
        if problem.weighted:
            return f"np.average({of}, axis=0, weights=row_weights{train})"
        return f"np.mean({of}, axis=0)"

    lines = [] if prefix else ["# Standardize by the training rows, so that one rate suits every weight."]
    offsets = rows
    if problem.terms.intercept:
        offsets = f"({rows} - {centre})"
        lines.append(f"{centre} = {mean(rows)}")
        if not centred.all():
            places = np.flatnonzero(~centred).tolist()
            lines += listing(f"{centre}[", places, "] = 0  # to shift these would change the model")
    moments = problem.sample().row_weights.moments
    spread = [moments(column, each)[1] for column, each in zip(values.T, centred, strict=True)]
    if not np.allclose(spread, scale, rtol=1e-9, atol=0):
        lines += listing(f"{prefix}scale = np.array(", scale.tolist(), ")  # a constant column has no spread")
        return replace(code, scaling=lines)
    usual = bool(centred.all()) and not problem.weighted
    formula = f"np.std({rows}, axis=0)" if usual else f"np.sqrt({mean(f'{offsets} ** 2')})"
    return replace(code, scaling=[*lines, f"{prefix}scale = {formula}"], usual=usual)


def scaled(problem: Problem, prefix: str, name: str) -> str:
    centred = f"({name} - {prefix}centre)" if problem.terms.intercept else name
    return f"{prefix}scaled = {centred} / {prefix}scale"
