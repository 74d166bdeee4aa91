"""Logistic regression on a file that has no classes."""

import numpy as np
import pytest

from engine.data.blank_canvas import with_model
from engine.data.table.formula import with_formula
from engine.model.dataset import Column, Dataset
from engine.model.editing import formula_text
from engine.model.experiment import Experiment
from engine.model.roles import Roles


def shops(sales):
    columns = {"tv": np.arange(6), "region": [1, 2, 3] * 2, "sales": sales}
    data = Dataset.of(*(Column(name, np.array(values, float)) for name, values in columns.items()))
    return Experiment(data, Roles("linear", "sales", ("tv", "region")))


@pytest.mark.parametrize(
    ("sales", "cut", "classes"),
    [
        ([1.5, 2.5, 3.5, 4.5, 5.5, 6.5], "4", [0, 0, 0, 1, 1, 1]),
        ([0.5, 7.5, 7.5, 7.5, 7.5, 7.5], "0.5", [0, 1, 1, 1, 1, 1]),
        ([-9.5, -8.5, -2.25, -2.15, 1.5, np.nan], "-2.2", [0, 0, 0, 1, 1, np.nan]),
    ],
)
def test_logistic_splits_a_continuous_target_at_its_median(sales, cut, classes):
    before = shops(sales)
    after = with_model(before, "logistic")
    assert formula_text(after) == f"I(sales > {cut}) ~ tv + region" and after.data == before.data
    np.testing.assert_array_equal(after.response.values, classes)
    assert with_formula(after, formula_text(after)) == after
    assert with_model(after, "linear").roles == before.roles
