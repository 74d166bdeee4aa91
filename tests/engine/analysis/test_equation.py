import re
from dataclasses import replace

import numpy as np
import pytest

from engine.analysis.equation import equation, equation_terms
from engine.analysis.solvers.optimum import optimum
from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment
from engine.model.problem import Problem
from engine.model.roles import Roles
from engine.model.settings import Settings
from tests.engine.drawn import problem_of


def test_a_line_breaks_between_terms_and_never_inside_a_name():
    data = Dataset.of(Column("a + b", np.array([-1.0, 0, 1, 2])), Column("y", np.array([0.0, 1, 0, 1])))
    roles, weights = Roles("linear", "y", ("a + b",)), np.array([[-1.0], [-2.0]])
    linear, logistic = (
        Problem(Experiment.of(data, each, Settings(standardize=False)))
        for each in (roles, replace(roles, model="logistic"))
    )
    assert equation_terms(linear, weights) == [["ŷ = −2.000 a + b", "− 1.000"]]
    assert equation(logistic, -weights) == ["P(y = 1) = σ(2.000 a + b + 1.000)"]


def by_hand(line, x):
    """The score that the printed text gives for each row."""
    text = re.sub(r"^(ŷ|P\(.*?\)) (= σ|=|∝ exp)", "", line).replace("−", "-").replace("·", "*")
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda m: "**" + "".join(str("⁰¹²³⁴⁵⁶⁷⁸⁹".index(c)) for c in m[0]), text)
    text = re.sub(r"(\d) ([(x])", r"\1*\2", text)
    return eval(text, {f"x{k + 1}": column for k, column in enumerate(x.T)})


@pytest.mark.parametrize("seed", range(60))
def test_the_printed_equation_reproduces_the_fit(seed):
    random = np.random.default_rng(seed)
    features, classes = random.choice([1, 1, 2]), random.choice([0, 0, 0, 2, 3])
    degree = int(random.integers(1, 11 if features == 1 and not classes else 4))
    u = random.uniform(0, 1, (14 if features == 1 and not classes else 80, features)) ** random.choice([1, 2])
    x = (u + random.choice([0, -0.5, 3, -40, 40, 1e6], features)) * 10.0 ** random.integers(-3, 4, features)
    y = np.sin(5 * u.sum(axis=1)) + 0.5 * random.normal(size=len(u))
    y = np.digitize(y, [-0.3, 0.4][: classes - 1]) if classes else y + random.choice([0, 1e4])
    penalty = {"l1": 0.01} if seed % 3 == 0 else {"l2": 1e-3 if classes else 0}
    problem = problem_of(x, y, "logistic" if classes else "linear", degree=degree, **penalty)
    for weights in optimum(problem).weights, problem.start:
        scores = np.column_stack([by_hand(line, x) + 0 * y for line in equation(problem, weights)])
        wanted = problem.inverse_link(problem.sample().matrix @ weights)
        np.testing.assert_allclose(
            problem.inverse_link(scores), wanted, rtol=0, atol=0.003 * (1 if classes else np.ptp(y))
        )


def test_only_powers_that_would_lose_digits_are_centred():
    years = np.arange(1970.0, 2020)
    problem = problem_of(np.c_[years, years % 7], np.sin(years / 9), degree=3)
    [text] = equation(problem, optimum(problem).weights)
    assert "(x1 − 1990)³" in text and "(x1 − 1990)·x2²" in text


def test_the_lassos_zeros_are_not_in_the_equation():
    x = np.linspace(1, 8, 30)
    problem = problem_of(x, (x - 4.5) ** 2, degree=4, l1=0.5)
    weights = optimum(problem).weights
    assert np.flatnonzero(weights).tolist() == [0, 2]
    assert re.fullmatch(r"ŷ = [\d.]+ \(x1 − 4.5\)² \+ [\d.]+", *equation(problem, weights))


def test_an_intercept_that_has_all_but_reached_zero_is_zero():
    problem = problem_of(np.arange(1.0, 5)[:, None], np.array([2.0, 5, 4, 9]), standardize=False)
    assert equation(problem, np.array([[6e-7], [2.0]])) == ["ŷ = 2.000 x1 + 0"]
    assert equation(problem, np.array([[6e-4], [2.0]])) == ["ŷ = 2.000 x1 + 0.0006000"]
