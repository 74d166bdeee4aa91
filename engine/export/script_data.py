"""The parts of a script or a notebook that prepare the data, and that undo its scaling at the end.

Names from the data enter only through `repr`, which leaves no way out of a string or a comment.
"""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import numpy as np

from engine.model.dataset import Column, Floats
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
    if file:
        return [
            *lines,
            f"file = {file}",
            'data = np.loadtxt(file, delimiter=",", skiprows=1, encoding="utf-8")',
        ]
    rows = np.column_stack([column.values for column in table]).tolist()
    short = [[int(cell) if cell.is_integer() and abs(cell) < 1e15 else cell for cell in row] for row in rows]
    return lines + listing("data = np.array(", short, ", dtype=float)")


def inputs(problem: Problem) -> list[str]:
    """The lines define `inputs` and `targets`, and `train` if rows are held out."""
    experiment, lines = problem.experiment, []
    features = experiment.roles.features
    if all(each.level is None for each in problem.terms.inputs):
        lines.append(f"inputs = data[:, :{len(features)}]")
    else:
        lines += ["# A category is stored as a number. Each one but the first becomes a column of 0s and 1s."]
        lines += ["inputs = np.column_stack(["]
        for each in problem.terms.inputs:
            test = "" if each.level is None else f" == {each.level}"
            lines.append(f"    data[:, {features.index(each.feature)}]{test},  # {each.name!r}")
        lines.append("]).astype(float)")
    target = f"data[:, [{len(features)}]]"
    if problem.classes:
        names = ", ".join(map("{} is {!r}".format, problem.classes, problem.class_names))
        lines += textwrap.wrap(f"Classes: {names}", _WIDTH, initial_indent="# ", subsequent_indent="# ")
        wanted = list(problem.classes) if problem.outputs > 1 else problem.classes[1]
        target = f"({target} == {wanted}).astype(float)"
    lines.append(f"targets = {target}")
    if holds_out(problem):
        lines += [
            "part = data[:, -1]  # drawn at random: 0 trains, 1 validates, 2 tests",
            "train = part == 0",
        ]
    return lines


def term_code(problem: Problem) -> TermCode:
    basis, model = problem.basis, problem.terms
    standardize = problem.settings.standardize
    code = TermCode([], "inputs")
    if standardize:
        values = problem.inputs(problem.rows(Split.TRAIN))
        code = _scaling(problem, code, values, basis.scale)
    if not _curved(problem):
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
    return _scaling(problem, code, values, basis.term_scale[own])


def design(problem: Problem, columns: str) -> list[str]:
    """The lines define `design`, with a column for each weight, and its training rows `x` and `y`."""
    rows = "[train]" if holds_out(problem) else ""
    if problem.terms.intercept:
        columns = f"np.column_stack([np.ones(len(data)), {columns}])  # the 1s carry the intercept"
    else:
        columns = f"np.array({columns})"
    return [f"design = {columns}", f"x, y = tf.constant(design{rows}), tf.constant(targets{rows})"]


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

    if problem.settings.standardize and not _curved(problem):
        lines += unscale("")
    elif problem.settings.standardize and not intercept:
        lines += [*unscale("term_"), "weights /= [[scale[list(term)].prod()] for term in terms]"]
    elif problem.settings.standardize:
        lines += [
            *unscale("term_"),
            "totals = dict.fromkeys([(), *terms], 0)",
            "for term, weight in zip(list(totals), weights):  # multiply out each (input - centre) / scale",
            "    for picks in itertools.product([True, False], repeat=len(term)):",
            "        factors = [(1 if pick else -centre[i]) / scale[i] for i, pick in zip(term, picks)]",
            "        totals[tuple(itertools.compress(term, picks))] += weight * np.prod(factors)",
            "weights = np.array(list(totals.values()))",
        ]
    if problem.outputs > 1:
        return [*lines, "weights = weights.T.tolist()  # a list for each class"]
    return [*lines, "weights = weights[:, 0].tolist()"]


def _curved(problem: Problem) -> bool:
    return len(problem.terms.products[-1]) > 1


def _products(problem: Problem) -> list[str]:
    count, degree = len(problem.terms.inputs), problem.settings.degree
    products = problem.terms.products[problem.terms.intercept :]
    if len(products) <= 9 or any(each.level is not None or each.pair for each in problem.terms.inputs):
        return listing("terms = ", products, "")
    return [
        "terms = []",
        f"for degree in range(1, {degree + 1}):",
        f"    terms += itertools.combinations_with_replacement(range({count}), degree)",
    ]


def _scaling(problem: Problem, code: TermCode, values: Floats, scale: Floats) -> TermCode:
    """The code with the scaling of its matrix, whose training rows are `values`."""
    rows, prefix = f"{code.name}[train]" if holds_out(problem) else code.name, code.prefix
    lines = [] if prefix else ["# Standardize by the training rows, so that one rate suits every weight."]
    if problem.terms.intercept:
        spread, formula = values.std(axis=0), f"{rows}.std(axis=0)"
        lines.append(f"{prefix}centre = {rows}.mean(axis=0)")
    else:
        spread, formula = np.sqrt((values**2).mean(axis=0)), f"np.sqrt(({rows} ** 2).mean(axis=0))"
    if np.allclose(spread, scale, rtol=1e-9, atol=0):
        return replace(code, scaling=[*lines, f"{prefix}scale = {formula}"], usual=problem.terms.intercept)
    lines += listing(f"{prefix}scale = np.array(", scale.tolist(), ")  # a constant column has no spread")
    return replace(code, scaling=lines)


def scaled(problem: Problem, prefix: str, name: str) -> str:
    centred = f"({name} - {prefix}centre)" if problem.terms.intercept else name
    return f"{prefix}scaled = {centred} / {prefix}scale"
