"""The pages about the rules: all the formulas, and the update with the user's numbers."""

import re

import numpy as np

from engine.dataset import Floats
from engine.equation import digits
from engine.optimizers import OPTIMIZERS
from engine.settings import SPECS
from engine.text import number, tr
from gui.panels.step import formulas
from gui.panels.step.formulas import DIGITS, SYMBOLS, substituted
from gui.panels.step.sheet import Sheet, Table, Working, symbol, term_name

_MOST_HALVINGS = 600
_MOST_CURVATURES = 10  # rows of H that are listed
Rows = list[tuple[str, Floats]]  # a caption, and a number for each term and class


def overview(at: Working) -> Sheet:
    problem, settings = at.problem, at.problem.settings
    groups = [
        *[(tr("Scale"), formulas.scaling(problem))] * settings.standardize,
        (tr("Model"), formulas.model(problem)),
        (tr("Loss"), formulas.loss(problem)),
        (tr("Gradient"), formulas.gradient(problem)),
        (tr("Update"), formulas.update(problem)),
    ]
    target = problem.experiment.roles.target
    if problem.outputs > 1:
        target = tr("1 for the point's class k, else 0")
    elif problem.classes:
        target = tr("1 for “{name}”, else 0", name=problem.class_names[1])
    written = " ".join(each for _, group in groups for each in group)
    features = range(problem.terms.intercept, len(problem.terms))
    legend = [
        *((symbol(problem, "x", j), at.meaning(j)) for j in features),
        ("y", target),
        ("n", tr("{count} points in this step", count=f"{len(at.step.rows):,}")),
        ("η", tr("learning rate {value}", value=number(at.step.rate, DIGITS))),
        *(
            (text, f"{tr(SPECS[name].label)} {number(getattr(settings, name), DIGITS)}")
            for name, (latex, text) in SYMBOLS.items()
            if re.search(rf"(?<![a-z]){re.escape(latex)}(?![a-z])", written)
        ),
        *((slot.symbol, tr(slot.label)) for slot in at.step.state_before if len(slot.symbol) == 1),
    ]
    if problem.outputs > 1:
        legend.append(("w", tr("the weights of class k")))
    if settings.schedule != "constant":
        legend.append(("e", tr("{count} finished epochs", count=f"{at.frame.epoch:,}")))
    if "^t" in written:
        steps = at.frame.epoch * at.step.batches + at.step.batch + 1
        legend.append(("t", tr("step number {count}", count=f"{steps:,}")))
    if OPTIMIZERS[settings.optimizer].second_order:
        legend.append(("H", tr("the curvature of L")))
    return Sheet(groups, Table((tr("where"),), [(f"{name} = {meaning}",) for name, meaning in legend]))


def update(at: Working) -> Sheet:
    problem, step, place = at.problem, at.step, (at.term, at.output)
    optimizer = OPTIMIZERS[problem.settings.optimizer]
    known: dict[str, Floats] = {"w": step.weights_before, "g": step.gradient}
    rows: Rows = [(tr("old w"), step.weights_before), (tr("gradient g"), step.gradient)]
    values = at.constants | {r"\eta": step.rate, r"\eta_0": at.frame.plan.rate, "e": at.frame.epoch}
    results: dict[str, list[Floats]] = {r"\eta": [np.full(problem.shape, step.rate)]}  # in the rules' order
    note, rules = "", formulas.update(problem)
    if optimizer.second_order:
        direction, halvings, more = _newton(at)
        known["H^{-1} g"], rows = direction, rows + more
        results["w"] = [step.weights_before - step.rate * 0.5**halvings * direction]
        values["c"] = 2.0**halvings
        note = _newton_note(halvings, bool(problem.settings.l1))
    else:
        halvings = 0
        move, reach, _ = optimizer.update(
            np, problem.settings, step.rate, step.gradient, *step.state_before.values()
        )
        results |= {"w": [step.weights_after], "r": [np.broadcast_to(reach, problem.shape)]}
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
    table = Table(
        ("", *map(at.w, at.terms)),
        [(caption, *(number(each[j, at.output], places) for j in at.terms)) for caption, each in rows],
        ("", *(term_name(problem, j) for j in at.terms)),
    )
    return Sheet([("", rules)], table, lines, note)


def _newton(at: Working) -> tuple[Floats, int, Rows]:
    """H⁻¹g, how often the engine halved its step along it, and the rows that lead there."""
    problem, step = at.problem, at.step
    w, pull, (terms, outputs) = step.weights_before, problem.settings.l1 * problem.penalized, problem.shape
    gradient = step.gradient + np.where(w == 0, -np.clip(step.gradient, -pull, pull), pull * np.sign(w))
    bend = problem.loss.bend(np, step.scores, step.targets, problem.settings)
    blocks = np.empty((terms, outputs, terms, outputs))
    for a, b in np.ndindex(outputs, outputs):
        shares = bend[:, a] * ((a == b) - bend[:, b]) if outputs > 1 else bend[:, 0]
        blocks[:, a, :, b] = (step.matrix.T * shares) @ step.matrix / len(shares)
    curvature = blocks.reshape(w.size, w.size)
    curvature += np.diag(np.repeat(problem.settings.l2 * problem.penalized, outputs))
    free = ((w != 0) | (gradient != 0) | (pull == 0)).ravel()
    ridge = np.diag(1e-12 * curvature.diagonal() + 1e-20 * curvature.trace() + 1e-150)
    direction = np.linalg.solve(curvature * free * free[:, None] + ridge, gradient.ravel()).reshape(w.shape)
    trials = w - step.rate * 0.5 ** np.arange(_MOST_HALVINGS)[:, None, None] * direction
    trials[trials * np.sign(np.where(w == 0, -gradient, w) * pull) < 0] = 0
    # Compared along the gradient, since nothing fixes the weights along a direction with no curvature.
    misses = np.abs(np.einsum("tij,ij->t", trials - step.weights_after, gradient))
    halvings = int((misses <= misses.min() + 1e-13 * np.abs(w * gradient).sum()).argmax())
    moved = (w - step.weights_after) * 2.0**halvings / step.rate
    direction = np.where(step.weights_after == 0, direction, moved)  # the engine's own, where it shows
    rows = [(tr("g with L1"), gradient)] * bool(problem.settings.l1)
    if w.size <= _MOST_CURVATURES:
        for j, k in np.ndindex(w.shape):
            name = at.w(j) + (f" {problem.class_names[k][:4]}" if outputs > 1 else "")
            rows.append((f"H {name}", curvature[j * outputs + k].reshape(w.shape)))
    return direction, halvings, [*rows, ("H⁻¹g", direction)]


def _newton_note(halvings: int, l1: bool) -> str:
    halved = tr("The full step led uphill. Times halved: {count}.", count=halvings) * bool(halvings)
    return f"{halved} {tr('With L1, a weight that would cross zero stops there.') * l1}".strip()
