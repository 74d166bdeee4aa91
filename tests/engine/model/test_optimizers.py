import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import minimize
from sklearn.linear_model import ElasticNet, LogisticRegression, QuantileRegressor

from engine.model.optimizers import OPTIMIZERS
from engine.model.settings import Start
from engine.run.history import Metric
from engine.training.ops import tf
from engine.training.trainer import train
from tests.problems import drawn, problem_of

KERAS = {
    "sgd": ("SGD", {}),
    "momentum": ("SGD", {"momentum": 0.75}),
    "nesterov": ("SGD", {"momentum": 0.75, "nesterov": True}),
    "adagrad": ("Adagrad", {"initial_accumulator_value": 0.25, "epsilon": 0.01}),
    "rmsprop": ("RMSprop", {"rho": 0.875, "epsilon": 0.01}),
    "adam": ("Adam", {"beta_1": 0.5, "beta_2": 0.75, "epsilon": 0.01}),
}
CONSTANTS = {"momentum": 0.75, "initial_accumulator": 0.25, "rho": 0.875, "beta1": 0.5, "beta2": 0.75}


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("name", KERAS)
def test_steps_are_those_of_keras(name):
    import keras

    problem = drawn("mse", 40, optimizer=name, learning_rate=0.125, epochs=12, epsilon=0.01, **CONSTANTS)
    optimizer = getattr(keras.optimizers, KERAS[name][0])(learning_rate=0.125, **KERAS[name][1])
    w = keras.Variable(problem.start, dtype="float64")
    for weights in train(problem).history.weights:
        assert_allclose(weights, w.numpy(), rtol=1e-6, atol=1e-7)
        optimizer.apply([tf.constant(problem.objective.gradient(w.numpy()))], [w])


@pytest.mark.parametrize("name", OPTIMIZERS)
def test_l1_reaches_the_true_optimum_with_exact_zeros(name):
    random = np.random.default_rng(1)
    x = random.standard_normal((80, 2)) @ [[1, 0.5], [0, 1]]
    y = 2 * x[:, 0] + 1 + random.standard_normal(80)
    calm = {"epsilon": 0.1} if name == "rmsprop" else {}  # or it trembles for ever
    problem = problem_of(x, y, loss="mse", optimizer=name, l1=0.6, l2=0.2, **calm)
    frame = train(problem)
    oracle = ElasticNet(alpha=0.4, l1_ratio=0.75, tol=1e-13).fit(problem.sample().matrix[:, 1:], y)
    assert frame.history.status == "converged"
    assert frame.weights[2, 0] == oracle.coef_[1] == 0
    assert_allclose(frame.weights[:2, 0], [oracle.intercept_, oracle.coef_[0]], rtol=1e-5)


@pytest.mark.parametrize(("kind", "features"), [("softmax", 2), ("softmax", 9), ("cross-entropy", 2)])
def test_newton_finds_the_optimum_in_a_few_steps(kind, features):
    problem = drawn(kind, 400, features, optimizer="newton")
    frame, rows = train(problem), problem.sample()
    x, y = rows.matrix[:, 1:], problem.experiment.target.values
    oracle = LogisticRegression(C=np.inf, tol=1e-12, max_iter=999).fit(x, y).predict_proba(x)
    assert frame.history.status == "converged"
    assert frame.epoch < 12
    if kind == "softmax":  # it ignores a shift of all classes, and the steps must not drift along that
        assert_allclose(frame.history.weights.sum(axis=2), 0, atol=1e-12)
    assert_allclose(
        problem.inverse_link(rows.matrix @ frame.weights), oracle[:, -problem.outputs :], atol=1e-5
    )


@pytest.mark.parametrize("kind", ["softmax", "mse"])
@pytest.mark.parametrize("l1", [1e-3, 0.05])
def test_newton_with_l1_needs_few_steps_on_a_polynomial(kind, l1):
    problem = drawn(kind, 60, 1, degree=9, optimizer="newton", l1=l1)
    frame = train(problem)
    assert frame.history.status == "converged"
    assert frame.epoch <= (2 if kind == "mse" else 15)
    pull, gradient = l1 * problem.penalized, problem.objective.gradient(frame.weights)
    balance = np.where(frame.weights == 0, np.clip(gradient, -pull, pull), -pull * np.sign(frame.weights))
    assert_allclose(gradient, balance, atol=1e-6)
    assert (frame.weights == 0).any()


@pytest.mark.parametrize("kind", ["mse", "mae", "huber", "cross-entropy", "squared"])
def test_newton_goes_downhill_from_afar_on_twin_columns(kind):
    near = drawn(kind, 101, 1, optimizer="newton")
    x, y = near.sample().matrix[:, [1, 1]], near.experiment.target.values
    far = 3 if kind == "squared" else 300
    problem = problem_of(
        x, y, near.family.model, loss=kind, optimizer="newton", start=Start((far, -far, far / 3))
    )
    losses = train(problem).history.metrics[:, Metric.LOSS]
    assert (np.diff(losses) <= 1e-12 * losses[:-1]).all()
    if kind == "mae":
        best = abs(QuantileRegressor(alpha=0).fit(x, y).predict(x) - y).mean()
    else:
        best = minimize(lambda w: near.objective(w[:, None]), np.zeros(2)).fun
    assert losses[-1] == pytest.approx(best, rel=1e-5)
