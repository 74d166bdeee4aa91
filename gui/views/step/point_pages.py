"""The pages that go through the points: scaling them, predicting them, and adding up their gradients."""

import numpy as np

from engine.analysis.equation import digits
from engine.text.i18n import tr
from engine.text.numbers import number
from gui.views.step import formulas
from gui.views.step.content import PageContent, StepTable, WorkedStep, symbol, term_name
from gui.views.step.formulas import DIGITS, factor, substituted
from gui.widgets.grid import Cell


def scale(at: WorkedStep) -> PageContent:
    problem, step = at.problem, at.step
    basis, terms, places = problem.basis, problem.terms, digits(problem) + 1
    inputs = problem.inputs(step.rows[at.points])
    plain = slice(terms.intercept, terms.intercept + len(terms.inputs))
    # A product is made from the scaled inputs, and is then scaled in its turn.
    raw = step.matrix[at.points] * basis.term_scale + basis.term_centre
    centre, deviation = basis.term_centre.copy(), basis.term_scale.copy()
    raw[:, plain], centre[plain], deviation[plain] = inputs, basis.centre, basis.scale

    weights = step.weights_before[:, at.output]
    converted = problem.in_data_units(weights)
    summary = StepTable(
        ("", tr("mean x̄"), tr("standard deviation σ"), tr("weight w"), tr("unscaled b")),
        [
            (
                tr("{name}: {term}", name=symbol(problem, "x", j), term=at.meaning(j))
                if terms.products[j]
                else tr("intercept"),
                *(number(each[j], places) if terms.products[j] else "" for each in (centre, deviation)),
                number(weights[j], places),
                number(converted[j], places),
            )
            for j in at.terms
        ],
        (
            "",
            tr("Over all training points. With no intercept nothing is subtracted."),
            tr("The root of the mean squared distance from x̄. It divides by n, not by n − 1."),
            tr("For the scaled values. Training moves these."),
            tr("For the data's own units."),
        ),
    )
    rows = [
        (
            at.row_number(i),
            *(cell for j in at.features for cell in (number(raw[k, j], places), step.matrix[i, j])),
        )
        for k, i in enumerate(at.points)
    ]
    header = (tr("row"), *(title for j in at.features for title in (symbol(problem, "x", j), at.x(j))))
    note = tr("Products of scaled values are scaled again. Multiplying out gives b.")
    groups = [("", formulas.scaling(problem) + formulas.unscaling(problem))]
    return PageContent(
        groups, StepTable(header, rows), note=note * (problem.settings.degree > 1), summary=summary
    )


def predict(at: WorkedStep) -> PageContent:
    problem, step, k, point = at.problem, at.step, at.output, at.point
    prediction = "p" if problem.classes else "ŷ"
    target = problem.experiment.roles.target
    if problem.classes:
        name = problem.class_names[k if problem.outputs > 1 else 1]
        target = tr("1 if the class is “{name}”, and otherwise 0.", name=name)
    columns = [
        *((at.x(j), term_name(problem, j), step.matrix[:, j]) for j in at.features),
        ("y", target, step.targets[:, k]),
        *[("z", tr("The score."), step.scores[:, k])] * (bool(problem.classes) and len(at.features) < 2),
        (prediction, tr("The prediction."), step.predictions[:, k]),
        (f"{prediction} − y", tr("The error."), step.predictions[:, k] - step.targets[:, k]),
        ("ℓ", tr("This point's loss."), step.losses),
    ]
    table = StepTable(
        (tr("row"), *(title for title, _, _ in columns)),
        [(at.row_number(i), *(values[i] for _, _, values in columns)) for i in at.points],
        ("", *(tip for _, tip, _ in columns)),
    )
    parts = [
        f"{factor(weight)}\xa0×\xa0{factor(value)}" if product else number(weight, DIGITS)
        for weight, value, product in zip(
            step.weights_before[:, k], step.matrix[point], problem.terms.products, strict=True
        )
    ]
    total = " + ".join(parts if len(parts) < 7 else [*parts[:4], "…", parts[-1]])
    score, probability = step.scores[point, k], number(step.predictions[point, k], DIGITS)
    lines = [f"{'z' if problem.classes else 'ŷ'} = {total} = {number(score, DIGITS)}"]
    if problem.outputs > 1:
        raised = [f"exp({number(each, DIGITS)})" for each in step.scores[point]]
        lines.append(f"p = {raised[k]} / ({' + '.join(raised)}) = {probability}")
    elif problem.classes:
        lines.append(f"p = 1 / (1 + exp({number(-score, DIGITS)})) = {probability}")
    return PageContent([("", formulas.model(problem))], table, lines)


def gradient(at: WorkedStep) -> PageContent:
    problem, step, k, point, terms = at.problem, at.step, at.output, at.point, at.terms
    count, slopes = len(step.rows), step.slopes[:, k]
    shares = step.matrix[at.points][:, terms] * slopes[at.points, None] / count
    rows: list[tuple[Cell, ...]] = [
        (at.row_number(i), slopes[i], *share) for i, share in zip(at.points, shares, strict=True)
    ]
    total, penalty = step.gradient[terms, k], step.penalty_gradient[terms, k]
    if others := count - len(at.points):
        rest = np.delete(slopes, at.points) @ np.delete(step.matrix[:, terms], at.points, 0) / count
        rows.append((tr("{count} more", count=f"{others:,}"), "", *rest))
    if problem.settings.l2:
        rows.append(("λ₂ w", "", *penalty))
    rows.append((tr("sum: g"), "", *total))
    tips = (tr("Each point's share of the gradient for {name}.", name=term_name(problem, j)) for j in terms)
    table = StepTable(
        (tr("row"), "d", *(tr("share {weight}", weight=symbol(problem, "g", j)) for j in terms)),
        rows,
        ("", tr("How fast this point's loss grows with its score."), *tips),
    )
    prediction, target, value = (
        step.predictions[point, k],
        step.targets[point, k],
        step.matrix[point, at.term],
    )
    values = at.constants | dict.fromkeys((r"\hat y", "p", "p_k"), prediction) | {"y": target, "y_k": target}
    share = f"{factor(slopes[point])} × {factor(value)} / {count}"
    title = table.header[2 + terms.index(at.term)]
    lines = [
        f"d = {substituted(problem.loss.gradient_formula, values)} = {number(slopes[point], DIGITS)}",
        f"{title} = {share} = {number(slopes[point] * value / count, DIGITS)}",
    ]
    return PageContent([("", formulas.gradient(problem))], table, lines)
