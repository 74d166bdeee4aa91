"""A course's notation: the penalty typed on its scale, and its letters in every view."""

import re
from pathlib import Path

import numpy as np
import pytest
from sklearn.linear_model import Lasso, LogisticRegression, Ridge

from engine.analysis.solvers.optimum import optimum
from engine.data.generators import GENERATORS
from engine.model.penalty_scales import strength
from engine.model.problem import Problem
from tests.problems import drawn, problem_of

NG = Path(__file__).parents[4] / "shared" / "reference" / "public" / "ex2data2.txt"


@pytest.mark.parametrize(
    ("loss", "name", "scale", "peer"),
    [
        ("mse", "l2", "sum", Ridge(alpha=3)),
        ("half-mse", "l2", "sum", Ridge(alpha=3)),
        ("mse", "l1", "sum", Lasso(alpha=3 / (2 * 40), tol=1e-12)),  # which minimizes RSS / 2n + α Σ|w|
        ("half-mse", "l1", "sum", Lasso(alpha=3 / (2 * 40), tol=1e-12)),
        ("half-mse", "l2", "C", Ridge(alpha=1 / (2 * 3))),
        ("cross-entropy", "l2", "sum", LogisticRegression(C=1 / 3, tol=1e-12)),
        ("cross-entropy", "l2", "C", LogisticRegression(C=3, tol=1e-12)),
        (
            "cross-entropy",
            "l1",
            "C",
            LogisticRegression(C=3, l1_ratio=1, solver="saga", tol=1e-10, max_iter=9999),
        ),
    ],
)
def test_a_strength_of_three_gives_the_courses_fit(loss, name, scale, peer):
    plain = drawn(loss, 40, standardize=False)
    conversion = strength(plain, name, scale)
    problem = Problem(plain.experiment.with_settings(**{name: conversion.stored(3)}))
    peer.fit(plain.sample().matrix[:, 1:], plain.sample().targets[:, 0])
    np.testing.assert_allclose(optimum(problem).weights[1:, 0], peer.coef_.ravel(), rtol=1e-5)
    assert conversion.shown(conversion.stored(3)) == pytest.approx(3)


@pytest.mark.skipif(not NG.exists(), reason="the course's data is not part of the project")
def test_ngs_lambda_of_one_gives_his_accuracy(app):
    table = np.loadtxt(NG, delimiter=",")
    app.load(problem_of(table[:, :2], table[:, 2], "logistic", degree=6, standardize=False).experiment)
    app.menu("View", "Notation", "λ on the summed loss (Ng, ISLR)")
    app.type(app.field("l2").entry, "1")
    app.train()
    assert app.experiment.settings.l2 == 1 / 118 and app.workspace.transport.figures.text().endswith("83.1%")


def test_the_scale_and_the_letters_reach_the_controls_and_the_views(app):
    app.load(GENERATORS["blobs"].make(40).with_settings(l2=0.05))
    field = app.field("l2")
    app.menu("View", "Notation", "C, as in scikit-learn")
    app.menu("View", "Notation", "θ, with α and J")
    assert (field.label.text(), field.entry.text()) == ("L2 penalty C", "0.5")
    assert field.formula.text() == "C · Σ loss + ½ Σθ²"
    app.type(field.entry, "0")
    assert "above 0" in app.message and app.experiment.settings.l2 == 0.05
    assert app.field("learning_rate").label.text() == "Learning rate α"
    assert app.curves.objective.text().startswith("- - J ")
    surface = app.view("surface")
    app.wait(lambda: surface.plot.left.labelText.startswith("θ₂"))
    written = app.view("step").pages.current.formulas.accessibleDescription()
    assert r"J = \frac{1}{n} \sum \ell + \frac{1}{2 C n} \sum \theta_j^2" in written
    assert r"\theta \leftarrow \theta - \alpha g" in written and not re.search(r"\bw|\\eta", written)


def test_a_fix_quotes_the_penalty_as_its_control_will_show_it(app):
    app.load(problem_of(np.arange(4.0)[:, None], np.array([0, 0, 1, 1]), "logistic").experiment)
    app.train()
    button = app.workspace.messages.button
    app.wait(lambda: button.text() == "Set the L2 penalty to 0.01")
    app.menu("View", "Notation", "C, as in scikit-learn")
    app.wait(lambda: button.text() == "Set the L2 penalty to C = 25")
    app.press(button)
    app.settle()
    assert app.field("l2").entry.text() == "25"
