"""The page that solves least squares at once, by the normal equation."""

import numpy as np

from engine.analysis.equation import centring_note, digits
from engine.analysis.normal_equation import normal_equation
from engine.text.i18n import sentences, tr
from engine.text.numbers import number
from gui.views.step import formulas
from gui.views.step.content import PageContent, Rows, WorkedStep, sum_of_products
from gui.views.step.formulas import DIGITS

_SHOWN_ROWS = 7  # enough for `sum_of_products` to tell a short sum from a long one


def normal(at: WorkedStep) -> PageContent:
    from engine.analysis.solvers.optimum import optimum

    problem, term, places = at.problem, at.term, max(DIGITS, digits(at.problem) + 2)
    basis, gram, moments, ridge, inverse = normal_equation(problem)
    train, given = problem.sample(), problem.sample().row_weights.given
    xt = "Xᵀ" if given is None else "XᵀA"
    left = f"({xt}X + κI)" if ridge else f"({xt}X)"
    some = np.unique(np.r_[: min(_SHOWN_ROWS - 1, len(train)), len(train) - 1])
    x = basis.expand(problem.inputs(train.rows[some]))[:, term]
    counts = [] if given is None else [given[some]]
    name, y = at.w(term), train.targets[some, 0]
    lines = [
        f"{xt}X [{name}, {name}] = {sum_of_products(*counts, x, x)} = {number(gram[term, term], places)}",
        f"{xt}y [{name}] = {sum_of_products(*counts, x, y)} = {number(moments[term], places)}",
    ]
    rows: Rows = [*at.matrix_rows(f"{xt}X", gram), (f"{xt}y", moments[:, None])]
    notes = [
        tr("X has a row for each training point and a column for each term."),
        "" if given is None else tr("A has the rows' weights on its diagonal."),
        tr("κ = {value}. I has a 0 for the intercept.", value=number(ridge, places)) if ridge else "",
    ]
    best = optimum(problem).weights
    if inverse is None:
        notes.insert(0, tr("The matrix has no inverse: some terms are, or nearly are, sums of others."))
    elif best is not None:
        solution = problem.basis.conversion(basis) @ best
        total = sum_of_products(inverse[term], moments, digits=places)
        lines.append(f"{name} = {total} = {number(solution[term, 0], places)}")
        rows += [*at.matrix_rows(f"{left}⁻¹", inverse), (at.letter, solution)]
        if ridge and problem.settings.standardize:
            rows.append((tr("in the data's units"), problem.in_data_units(best)))
            notes.append(tr("The terms are standardized, as the penalty is on those weights."))
        elif not ridge and centring_note(problem):
            notes.append(tr("The terms are centred as in the equation."))
    groups = [("", formulas.normal_equation(problem, at.notation))]
    return PageContent(groups, at.weights_table(rows, places), lines, sentences(*notes))
