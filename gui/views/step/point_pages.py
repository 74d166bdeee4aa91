"""The pages that go through the points: scaling them, predicting them, and adding up their gradients."""

import numpy as np

from engine.analysis.equation import digits
from engine.analysis.notation import indexed
from engine.text.i18n import tr
from engine.text.numbers import number
from gui.views.step import formulas
from gui.views.step.content import PageContent, StepTable, WorkedStep, added, term_name
from gui.views.step.formulas import DIGITS, factor, substituted
from gui.widgets.grid import Cell


def scale(at: WorkedStep) -> PageContent:
    problem, step = at.problem, at.step
    basis, terms, places = problem.basis, problem.terms, digits(problem) + 1
    # Any other term than a product of scaled ones is shown in its inputs' units.
    units, shifts = np.ones(len(terms)), np.zeros(len(terms))
    for j in at.features:
        if not at.built_on_scaled(j):
            units[j] = basis.scale[list(terms.products[j])].prod()
            shifts[j] = basis.centre[terms.products[j][0]] if len(terms.products[j]) == 1 else 0
    centre, deviation = basis.term_centre * units + shifts, basis.term_scale * units
    raw = step.matrix[at.points] * deviation + centre
    raw[np.abs(raw) < 1e-12 * np.abs(centre)] = 0  # which rounding has moved

    weights = step.weights_before[:, at.output]
    converted = problem.in_data_units(weights)
    summary = StepTable(
        (
            "",
            tr("mean x̄"),
            tr("std. dev. σ"),
            tr("weight {symbol}", symbol=at.letter),
            tr("unscaled"),
        ),
        [
            (
                tr("{name}: {term}", name=indexed(problem, "x", j), term=at.meaning(j))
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
        optional=(4,),
    )
    rows = [
        (
            at.row_number(i),
            *(cell for j in at.features for cell in (number(raw[k, j], places), step.matrix[i, j])),
        )
        for k, i in enumerate(at.points)
    ]
    header = (tr("row"), *(title for j in at.features for title in (indexed(problem, "x", j), at.x(j))))
    note = tr("Products of scaled values are scaled again. Multiplying out gives the data's units.")
    groups = [("", formulas.scaling(problem) + formulas.unscaling(problem, at.notation))]
    return PageContent(
        groups, StepTable(header, rows), note=note if terms.degree > 1 else "", summary=summary
    )


def predict(at: WorkedStep) -> PageContent:
    problem, step, k, point = at.problem, at.step, at.output, at.point
    prediction = "p" if problem.classes else "ŷ"
    target = problem.response.name
    if problem.classes and not problem.experiment.grouped:
        name = problem.class_names[k if problem.outputs > 1 else 1]
        target = tr("1 if the class is “{name}”, and otherwise 0.", name=name)
    columns = [
        *((at.x(j), term_name(problem, j), step.matrix[:, j]) for j in at.features),
        ("y", target, step.targets[:, k]),
        *([("z", tr("The score."), step.scores[:, k])] if problem.classes and len(at.features) < 2 else []),
        (prediction, tr("The prediction."), step.predictions[:, k]),
        (f"{prediction} − y", tr("The error."), step.predictions[:, k] - step.targets[:, k]),
        ("ℓ", tr("This point's loss."), step.losses),
    ]
    table = StepTable(
        (tr("row"), *(title for title, _, _ in columns)),
        [(at.row_number(i), *(values[i] for _, _, values in columns)) for i in at.points],
        ("", *(tip for _, tip, _ in columns)),
        range(len(at.features), 0, -1),
    )
    parts = [
        f"{factor(weight)}\xa0×\xa0{factor(value)}" if product else number(weight, DIGITS)
        for weight, value, product in zip(
            step.weights_before[:, k], step.matrix[point], problem.terms.products, strict=True
        )
    ]
    total = added([*parts[1:], parts[0]] if at.w(0) == "b" else parts)
    score, probability = step.scores[point, k], number(step.predictions[point, k], DIGITS)
    lines = [f"{'z' if problem.classes else 'ŷ'} = {total} = {number(score, DIGITS)}"]
    if problem.outputs > 1:
        raised = [f"exp({number(each, DIGITS)})" for each in step.scores[point]]
        lines.append(f"p = {raised[k]} / ({' + '.join(raised)}) = {probability}")
    elif problem.classes:
        lines.append(f"p = 1 / (1 + exp({number(-score, DIGITS)})) = {probability}")
    return PageContent([("", formulas.model(problem, at.notation))], table, lines)


def gradient(at: WorkedStep) -> PageContent:
    problem, step, k, point, terms = at.problem, at.step, at.output, at.point, at.terms
    count, gradients = len(step.rows), step.score_gradients[:, k]
    weighted = gradients * step.row_weights
    own = np.column_stack([step.row_weights, gradients] if problem.weighted else [gradients])
    blank = [""] * own.shape[1]
    shares = step.matrix[at.points][:, terms] * weighted[at.points, None] / count
    rows: list[tuple[Cell, ...]] = [
        (at.row_number(i), *own[i], *share) for i, share in zip(at.points, shares, strict=True)
    ]
    total, penalty = step.gradient[terms, k], step.penalty_gradient[terms, k]
    if others := count - len(at.points):
        rest = np.delete(weighted, at.points) @ np.delete(step.matrix[:, terms], at.points, 0) / count
        rows.append((tr("{count} more", count=f"{others:,}"), *blank, *rest))
    if problem.settings.l2:
        rows.append((tr("penalty"), *blank, *penalty))
    rows.append((tr("sum: g"), *blank, *total))
    tips = (tr("Each point's share of the gradient for {name}.", name=term_name(problem, j)) for j in terms)
    own_tips = (
        tr("This row's weight over the mean row weight."),
        tr("How fast this point's loss grows with its score."),
    )
    table = StepTable(
        (
            tr("row"),
            *(("a", "d") if problem.weighted else ("d",)),
            *(tr("share {weight}", weight=indexed(problem, "g", j)) for j in terms),
        ),
        rows,
        ("", *own_tips[-len(blank) :], *tips),
        at.neighbours(1 + len(blank)),
    )
    prediction, target = step.predictions[point, k], step.targets[point, k]
    value = step.matrix[point, at.term]
    values = at.constants | dict.fromkeys((r"\hat y", "p", "p_k"), prediction) | {"y": target, "y_k": target}
    share = f"{' × '.join(map(factor, (*own[point], value)))} / {count}"
    title = table.header[1 + len(blank) + terms.index(at.term)]
    lines = [
        f"d = {substituted(problem.loss.gradient_formula, values)} = {number(gradients[point], DIGITS)}",
        f"{title} = {share} = {number(weighted[point] * value / count, DIGITS)}",
    ]
    return PageContent([("", formulas.gradient(problem, at.frame.plan, at.notation))], table, lines)
