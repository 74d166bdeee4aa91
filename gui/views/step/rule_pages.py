"""The pages about the rules: all the formulas, and the update with the user's numbers."""

import re
from collections.abc import Iterator

import numpy as np

from engine.analysis.equation import digits
from engine.analysis.notation import indexed
from engine.model.dataset import Floats
from engine.model.optimizers import OPTIMIZERS
from engine.model.penalty_scales import strength
from engine.model.settings import SPECS
from engine.text.i18n import phrase, sentences, tr
from engine.text.numbers import number
from gui.views.step import formulas
from gui.views.step.content import PageContent, Rows, StepTable, WorkedStep
from gui.views.step.formulas import DIGITS, SYMBOLS, substituted

_LASSO_NOTE = phrase("With L1, the step allows for the penalty, and can stop a weight at zero.")


def overview(at: WorkedStep) -> PageContent:
    problem, plan, notation = at.problem, at.frame.plan, at.notation
    rules = formulas.update(plan)
    groups = [
        (tr("Model"), formulas.model(problem, notation)),
        (tr("Loss"), formulas.loss(problem, plan, notation)),
        (tr("Gradient"), formulas.gradient(problem, plan, notation)),
        (tr("Update"), formulas.rewritten(problem, plan, notation, rules)),
    ]
    if plan.settings.standardize and problem.terms.inputs:
        groups.insert(0, (tr("Scale"), formulas.scaling(problem)))
    legend = [*_data_legend(at), *_training_legend(at, " ".join([problem.loss.formula, *rules]))]
    return PageContent(groups, StepTable((tr("where"),), [(f"{name} = {what}",) for name, what in legend]))


def _data_legend(at: WorkedStep) -> Iterator[tuple[str, str]]:
    problem, notation = at.problem, at.notation
    for term in range(problem.terms.intercept, len(problem.terms)):
        yield indexed(problem, "x", term), _feature(at, term)
    if problem.outputs > 1:
        yield "y", tr("1 for the point's class k, else 0")
        yield at.letter, tr("the weights of class k")
    elif problem.classes and not problem.experiment.grouped:
        yield "y", tr("1 for “{name}”, else 0", name=problem.class_names[1])
    else:
        yield "y", tr("the target “{name}”", name=problem.response.name)
    if problem.weighted:
        yield "a", tr("a row's weight over the mean row weight")
    yield "n", tr("{count}, the number of points in this step", count=f"{len(at.step.rows):,}")
    penalties = [name for name in ("l1", "l2") if getattr(problem.settings, name)]
    if penalties and notation.scale != "mean" and formulas.rows_symbol(problem, at.frame.plan) == "N":
        total = number(problem.sample().row_weights.total, DIGITS)
        yield "N", tr("{count}, the training points in all", count=total)
    for name in penalties:
        value = strength(problem, name, notation.scale).shown(getattr(problem.settings, name))
        yield notation.penalty(problem.settings, name), _set_as(value, tr(SPECS[name].label))


def _training_legend(at: WorkedStep, written: str) -> Iterator[tuple[str, str]]:
    """Only the symbols that are `written` in the rules are explained."""
    settings, notation, step = at.frame.plan.settings, at.notation, at.step
    if at.w(0) == "b":
        yield "b", tr("the intercept, which is updated as each w is")
    yield notation.symbols.rate, tr("{value}, the learning rate", value=number(step.rate, DIGITS))
    for name, (latex, text) in SYMBOLS.items():
        if re.search(rf"(?<![a-z]){re.escape(latex)}(?![a-z])", written):
            yield (
                text.replace("β", notation.symbols.decay),
                _set_as(getattr(settings, name), notation.label(settings, name)),
            )
    yield from ((slot.symbol, tr(slot.label)) for slot in step.state_before if len(slot.symbol) == 1)
    if at.frame.plan.decays:
        yield "e", tr("{count}, the number of finished epochs", count=f"{at.frame.epoch:,}")
    if "^t" in written:
        steps = at.frame.epoch * step.batches + step.batch + 1
        yield "t", tr("{count}, the number of this step", count=f"{steps:,}")
    if OPTIMIZERS[settings.optimizer].second_order:
        yield "H", tr("the Hessian of {objective}", objective=notation.symbols.objective)
    elif settings.decorrelate:
        yield "P", tr("the matrix that decorrelates the terms")
        yield "u", tr("the move in decorrelated terms")


def _set_as(value: float, label: str) -> str:
    return tr("{value}, set as “{name}”", value=number(value, DIGITS), name=label)


def _feature(at: WorkedStep, term: int) -> str:
    plain = len(at.problem.terms.products[term]) == 1
    return tr("the feature “{name}”", name=at.meaning(term)) if plain else at.meaning(term)


def update(at: WorkedStep) -> PageContent:
    problem, step, place = at.problem, at.step, (at.term, at.output)
    optimizer = OPTIMIZERS[problem.settings.optimizer]
    known: dict[str, Floats] = {"w": step.weights_before, "g": step.gradient}
    rows: Rows = [(tr("old {name}", name=at.letter), step.weights_before), (tr("gradient g"), step.gradient)]
    values = at.constants | {r"\eta": step.rate, r"\eta_0": at.frame.plan.rate, "e": at.frame.epoch}
    results: dict[str, list[Floats]] = {r"\eta": [np.full(problem.shape, step.rate)]}  # in the rules' order
    note, rules = "", formulas.update(at.frame.plan)
    if newton := step.newton:
        halvings = newton.halvings
        known["H^{-1} g"], results["w"], values["c"] = newton.direction, [step.weights_after], 2.0**halvings
        rows += [*at.matrix_rows("H", newton.hessian), ("H⁻¹g", newton.direction)]
        note = sentences(
            tr("The full step led uphill. Times halved: {count}.", count=halvings) if halvings else "",
            tr(_LASSO_NOTE) if problem.settings.l1 else "",
        )
    else:
        halvings, gradient, whitening = 0, step.gradient, step.whitening
        if whitening is not None:
            known["P g"] = gradient = (whitening @ gradient.ravel()).reshape(problem.shape)
            rows += [*at.matrix_rows("P", whitening), ("Pg", gradient)]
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
            values[r"\lambda_1"] = problem.settings.l1 * problem.penalized[at.term, 0]
            rows.append((tr("L1 shrinks by"), step.weights_after - results["w"][0]))
    rows.append((tr("new {name}", name=at.letter), step.weights_after))
    if problem.settings.standardize:
        rows.append((tr("in the data's units"), problem.in_data_units(step.weights_after)))

    values |= {name: each[place] for name, each in known.items()}
    lines = []
    for rule in rules:
        name, sign, expression = rule.split(" ", 2)
        if halvings and name == "w":
            expression = expression.replace(r"\eta", r"\frac{\eta}{c}")
        text = substituted(expression, values)
        values[name] = results[name].pop(0)[place]
        shown = {r"\eta": at.notation.symbols.rate, "w": at.w(at.term)}.get(
            name, indexed(problem, name, at.term)
        )
        lines.append(f"{shown} {'=' if sign == '=' else '←'} {text} = {number(values[name], DIGITS)}")
    shown_rules = formulas.rewritten(problem, at.frame.plan, at.notation, rules)
    return PageContent([("", shown_rules)], at.weights_table(rows, max(DIGITS, digits(problem))), lines, note)
