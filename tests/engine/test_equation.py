from dataclasses import replace

import numpy as np

from engine.dataset import Column, Dataset
from engine.equation import equation, equation_terms
from engine.experiment import Experiment, Roles
from engine.problem import Problem
from engine.settings import Settings


def test_a_line_breaks_between_terms_and_never_inside_a_name():
    data = Dataset.of(Column("a + b", np.array([-1.0, 0, 1, 2])), Column("y", np.array([0.0, 1, 0, 1])))
    roles, weights = Roles("linear", "y", ("a + b",)), np.array([[-1.0], [-2.0]])
    linear, logistic = (
        Problem(Experiment.of(data, each, Settings(standardize=False)))
        for each in (roles, replace(roles, model="logistic"))
    )
    assert equation_terms(linear, weights) == [["ŷ = −2.000 a + b", "− 1.000"]]
    assert equation(logistic, -weights) == ["P(1) = σ(2.000 a + b + 1.000)"]
