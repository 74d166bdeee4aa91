"""The pages about the rules: all the formulas, and the update with the user's numbers."""

import re

import numpy as np

from engine.analysis.equation import digits
from engine.model.dataset import Floats
from engine.model.optimizers import OPTIMIZERS
from engine.model.settings import SPECS
from engine.text.i18n import isolated, phrase, sentences, tr
from engine.text.names import shortened
from engine.text.numbers import number
from gui.views.step import formulas
from gui.views.step.content import PageContent, Rows, StepTable, WorkedStep, symbol, term_name
from gui.views.step.formulas import DIGITS, SYMBOLS, substituted

_LARGEST_MATRIX = 10
_LASSO_NOTE = phrase("With L1, the step allows for the penalty, and can stop a weight at zero.")


def overview(at: WorkedStep) -> PageContent:
    problem, settings = at.problem, at.frame.plan.settings
    groups = [
        *[(tr("Scale"), formulas.scaling(problem))] * settings.standardize,
        (tr("Model"), formulas.model(problem)),
        (tr("Loss"), formulas.loss(problem)),
        (tr("Gradient"), formulas.gradient(problem)),
        (tr("Update"), formulas.update(at.frame.plan)),
    ]
    target = tr("the target “{name}”", name=problem.experiment.roles.target)
    if problem.outputs > 1:
        target = tr("1 for the point's class k, else 0")
    elif problem.classes:
        target = tr("1 for “{name}”, else 0", name=problem.class_names[1])
    written = " ".join(each for _, group in groups for each in group)
    features = range(problem.terms.intercept, len(problem.terms))
    legend = [
        *((symbol(problem, "x", j), _feature(at, j)) for j in features),
        ("y", target),
        ("n", tr("{count}, the number of points in this step", count=f"{len(at.step.rows):,}")),
        ("η", tr("{value}, the learning rate", value=number(at.step.rate, DIGITS))),
        *(
            (
                text,
                tr(
                    "{value}, set as “{name}”",
                    value=number(getattr(settings, name), DIGITS),
                    name=tr(SPECS[name].label),
                ),
            )
            for name, (latex, text) in SYMBOLS.items()
            if re.search(rf"(?<![a-z]){re.escape(latex)}(?![a-z])", written)
        ),
        *((slot.symbol, tr(slot.label)) for slot in at.step.state_before if len(slot.symbol) == 1),
    ]
    if problem.outputs > 1:
        legend.append(("w", tr("the weights of class k")))
    if at.frame.plan.decays:
        legend.append(("e", tr("{count}, the number of finished epochs", count=f"{at.frame.epoch:,}")))
    if "^t" in written:
        steps = at.frame.epoch * at.step.batches + at.step.batch + 1
        legend.append(("t", tr("{count}, the number of this step", count=f"{steps:,}")))
    if OPTIMIZERS[settings.optimizer].second_order:
        legend.append(("H", tr("the Hessian of L")))
    elif settings.decorrelate:
        legend.append(("P", tr("the matrix that decorrelates the terms")))
        legend.append(("u", tr("the move in decorrelated terms")))
    return PageContent(
        groups, StepTable((tr("where"),), [(f"{name} = {meaning}",) for name, meaning in legend])
    )


def _feature(at: WorkedStep, term: int) -> str:
    plain = len(at.problem.terms.products[term]) == 1
    return tr("the feature “{name}”", name=at.meaning(term)) if plain else at.meaning(term)


def update(at: WorkedStep) -> PageContent:
    problem, step, place = at.problem, at.step, (at.term, at.output)
    optimizer = OPTIMIZERS[problem.settings.optimizer]
    known: dict[str, Floats] = {"w": step.weights_before, "g": step.gradient}
    rows: Rows = [(tr("old w"), step.weights_before), (tr("gradient g"), step.gradient)]
    values = at.constants | {r"\eta": step.rate, r"\eta_0": at.frame.plan.rate, "e": at.frame.epoch}
    results: dict[str, list[Floats]] = {r"\eta": [np.full(problem.shape, step.rate)]}  # in the rules' order
    note, rules = "", formulas.update(at.frame.plan)
    if newton := step.newton:
        halvings = newton.halvings
        known["H^{-1} g"], results["w"], values["c"] = newton.direction, [step.weights_after], 2.0**halvings
        rows += [*_matrix(at, "H", newton.hessian), ("H⁻¹g", newton.direction)]
        note = sentences(
            tr("The full step led uphill. Times halved: {count}.", count=halvings) * bool(halvings),
            tr(_LASSO_NOTE) if problem.settings.l1 else "",
        )
    else:
        halvings, gradient, whitening = 0, step.gradient, step.whitening
        if whitening is not None:
            known["P g"] = gradient = (whitening @ gradient.ravel()).reshape(problem.shape)
            rows += [*_matrix(at, "P", whitening), ("Pg", gradient)]
        move, step_size, _ = optimizer(np, at.frame.plan.settings, step.rate).update(
            gradient, list(step.state_before.values()), step.weights_before
        )
        results |= {
            "g": [gradient],
            "u": [move],
            "w": [step.weights_after],
            "r": [np.broadcast_to(step_size, problem.shape)],
        }
        for slot, before in step.state_before.items():
            after = step.state_after[slot]
            if len(slot.symbol) > 1:  # a power of β, which is the same for every weight
                known[slot.symbol] = after
                continue
            known[slot.symbol], results[slot.symbol] = before, [after]
            rows += [
                (tr("old {name}", name=slot.symbol), before),
                (tr("new {name}", name=slot.symbol), after),
            ]
        if whitening is not None:
            rows.append(("u", move))
            known["P u"] = move = (whitening @ move.ravel()).reshape(problem.shape)
            note = tr(_LASSO_NOTE) if problem.settings.l1 else ""
        rows.append((tr("move"), move))
        if problem.settings.l1:
            results["w"].insert(0, step.weights_before + move)
            values[r"\lambda_1"] *= problem.penalized[at.term, 0]
            rows.append((tr("L1 shrinks by"), step.weights_after - results["w"][0]))
    rows.append((tr("new w"), step.weights_after))
    if problem.settings.standardize:
        rows.append((tr("unscaled b"), problem.in_data_units(step.weights_after)))

    values |= {name: each[place] for name, each in known.items()}
    lines = []
    for rule in rules:
        name, sign, expression = rule.split(" ", 2)
        if halvings and name == "w":
            expression = expression.replace(r"\eta", r"\frac{\eta}{c}")
        text = substituted(expression, values)
        values[name] = results[name].pop(0)[place]
        shown = "η" if name == r"\eta" else symbol(problem, name, at.term)
        lines.append(f"{shown} {'=' if sign == '=' else '←'} {text} = {number(values[name], DIGITS)}")
    places = max(DIGITS, digits(problem))
    table = StepTable(
        ("", *map(at.w, at.terms)),
        [(caption, *(number(each[j, at.output], places) for j in at.terms)) for caption, each in rows],
        ("", *(term_name(problem, j) for j in at.terms)),
    )
    return PageContent([("", rules)], table, lines, note)


def _matrix(at: WorkedStep, letter: str, matrix: Floats) -> Rows:
    """The rows of a matrix over the weights, if they are few."""
    problem = at.problem
    if len(matrix) > _LARGEST_MATRIX:
        return []
    classes = (
        [f" {isolated(shortened(name, 8))}" for name in problem.class_names] if problem.outputs > 1 else [""]
    )
    names = [f"{letter} {at.w(term)}{each}" for term in range(problem.shape[0]) for each in classes]
    return [(name, row.reshape(problem.shape)) for name, row in zip(names, matrix, strict=True)]
