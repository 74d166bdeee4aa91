"""A loss or an optimizer needs one definition, and row weights work wherever rows do."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import least_squares
from sklearn.linear_model import QuantileRegressor

from engine.analysis.inference import standard_errors
from engine.analysis.influence import influence
from engine.analysis.solvers.optimum import optimum
from engine.model.losses import LOSSES, Loss
from engine.model.optimizers import OPTIMIZERS, Adam
from engine.model.problem import Problem
from engine.model.split import Split
from engine.run.history import Metric
from engine.training.trainer import train
from tests.engine.drawn import drawn, experiment_of, problem_of


class Cauchy(Loss):
    name, label, model, max_curvature, solver = "cauchy", "Cauchy", "linear", 2, None

    def value_and_gradient(self, xp, score, target, settings):
        error = score - target
        return xp.log1p(error * error), 2 * error / (1 + error * error)


class Pinball(Loss):
    name, label, model, max_curvature, solver = "pinball", "Pinball", "linear", 0, "interior-point"

    def value_and_gradient(self, xp, score, target, settings):
        gradient = xp.where(score > target, 0.2, -0.8)
        return gradient * (score - target), gradient


class AdamW(Adam):
    name = "adamw"

    def update(self, gradient, state, weights):
        move, step_size, state = super().update(gradient, state, weights)
        return move - self.rate * 0.25 * weights, step_size, state


def test_a_cauchy_loss_trains_to_scipys_fit(monkeypatch):
    monkeypatch.setitem(LOSSES, "cauchy", Cauchy())
    x, y = drawn(0, features=1)
    problem = problem_of(x, y, loss="cauchy")
    frame, matrix = train(problem), problem.sample().matrix
    wanted = np.log1p((frame.history.weights[:, :, 0] @ matrix.T - y) ** 2).mean(axis=1)
    assert_allclose(frame.history.metrics[:, Metric.LOSS], wanted, rtol=1e-12)
    fit = least_squares(lambda w: matrix @ w - y, [0, 0], loss="cauchy", ftol=1e-14)
    assert_allclose(frame.weights[:, 0], fit.x, atol=1e-5)
    assert optimum(problem).obstacle == "non-convex"
    assert standard_errors(problem) is None
    assert influence(problem) is None


@pytest.mark.parametrize(("rows", "l1"), [(151, 0), (151, 0.03), (6001, 0)])
def test_a_pinball_loss_gives_quantile_regression(rows, l1, monkeypatch):
    monkeypatch.setitem(LOSSES, "pinball", Pinball())
    x, y = drawn(1, rows=rows, features=2)
    problem = problem_of(x, y, loss="pinball", l1=l1)
    fit = QuantileRegressor(quantile=0.8, alpha=l1).fit(problem.sample().matrix[:, 1:], y)
    assert_allclose(optimum(problem).weights[:, 0], [fit.intercept_, *fit.coef_], rtol=1e-6)
    if rows < 1000:
        assert train(problem).metrics[Metric.LOSS] == pytest.approx(optimum(problem).loss, rel=1e-3)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_adamw_takes_the_steps_of_keras(monkeypatch):
    import keras

    monkeypatch.setitem(OPTIMIZERS, "adamw", AdamW)
    problem = problem_of(*drawn(0), optimizer="adamw", learning_rate=0.125, epochs=12, beta1=0.5, beta2=0.75)
    optimizer = keras.optimizers.AdamW(0.125, weight_decay=0.25, beta_1=0.5, beta_2=0.75)
    w = keras.Variable(problem.start, dtype="float64")
    for weights in train(problem).history.weights:
        assert_allclose(weights, w.numpy(), rtol=1e-6, atol=1e-7)
        optimizer.apply([keras.ops.array(problem.objective.gradient(w.numpy()))], [w])


@pytest.mark.parametrize(
    ("classes", "settings"),
    [
        (0, {"degree": 2, "l1": 0.05}),
        (0, {"loss": "mae", "l2": 0.001, "learning_rate": 0.1}),
        (0, {"loss": "huber"}),
        (2, {"optimizer": "newton"}),
        (2, {"decorrelate": True, "degree": 2}),
        (3, {"l2": 0.01, "optimizer": "adam"}),
    ],
    ids=str,
)
def test_integer_row_weights_equal_repeated_rows(classes, settings):
    x, y = drawn(2, classes, features=2)
    counts = np.random.default_rng(0).integers(1, 5, len(y))
    splits = np.where(np.arange(len(y)) % 4, Split.TRAIN, Split.VALIDATION).astype(np.int8)
    settings = {"model": "logistic" if classes else "linear", "epochs": 8, "validation": 0.25} | settings
    weighted = Problem(experiment_of(x, y, **settings), 1.0 * counts, splits)
    copies = experiment_of(x.repeat(counts, axis=0), y.repeat(counts), **settings)
    repeated = Problem(copies, splits=splits.repeat(counts))
    assert_allclose(optimum(weighted).weights, optimum(repeated).weights, rtol=1e-6)
    ours, theirs = train(weighted).history, train(repeated).history
    assert_allclose(ours.weights, theirs.weights, rtol=1e-8)
    assert_allclose(ours.metrics, theirs.metrics, rtol=1e-8)
    if classes == 2:
        assert_allclose(standard_errors(weighted), standard_errors(repeated), rtol=1e-6)


def test_a_batch_weighs_its_rows_as_keras_does():
    x, y = drawn(0, rows=30)
    given = np.random.default_rng(0).uniform(0.2, 3, 30)
    problem = Problem(experiment_of(x, y, batch_size=10, shuffle=False, learning_rate=0.1, epochs=1), given)
    w, matrix = problem.start[:, 0], problem.sample().matrix
    for rows in np.arange(30).reshape(3, 10):
        w = w - 0.1 * 2 * (given[rows] / given.mean() * (matrix[rows] @ w - y[rows])) @ matrix[rows] / 10
    assert_allclose(train(problem).weights[:, 0], w)
