"""Bootstrap fits, and error against degree."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from engine.analysis.bootstrap import bootstrap
from engine.analysis.degrees import degree_errors, hold_out_note
from engine.analysis.inference import standard_errors
from engine.analysis.solvers.optimum import optimum
from engine.model.problem import Problem
from engine.model.split import Split
from engine.text.i18n import Refusal
from tests.engine.drawn import drawn, experiment_of, problem_of


@pytest.mark.parametrize(("classes", "standardize"), [(0, True), (0, False), (2, True)])
def test_bootstrap_fits_spread_as_the_standard_errors_say(classes, standardize):
    problem = problem_of(
        *drawn(3, classes, 600, 2), "logistic" if classes else "linear", standardize=standardize
    )
    fits, errors = problem.in_data_units(np.array(list(bootstrap(problem, 300)))), standard_errors(problem)
    assert_allclose(fits.std(axis=0), errors, rtol=0.2)
    assert_allclose((fits.mean(axis=0) - optimum(problem).data_weights) / errors, 0, atol=0.3)


def test_bootstrap_follows_the_seed():
    first, again, other = (list(bootstrap(problem_of(*drawn(0), seed=seed), 3)) for seed in (1, 1, 2))
    assert_array_equal(first, again)
    assert not np.allclose(first, other)


def test_a_resample_with_no_optimum_gives_none():
    problem = problem_of([0, 1], [1, 3])
    fits = [problem.in_data_units(each) for each in bootstrap(problem, 40) if each is not None]
    assert 10 < len(fits) < 30  # half of them draw one point twice
    assert_allclose(np.array(fits)[..., 0], [[1, 2]] * len(fits))


@pytest.mark.parametrize("share", [0, 0.5])
def test_errors_against_degree(share):
    x, y = drawn(0, features=1)
    experiment = experiment_of(x, y, validation=share, test=0.2)
    assert ("30%" in hold_out_note(experiment)) == (share == 0)
    split = Problem(experiment.with_settings(validation=share or 0.3))
    train, held = split.rows(Split.TRAIN), split.rows(Split.VALIDATION)
    errors = list(degree_errors(experiment))
    assert [each.degree for each in errors] == list(range(1, 11))
    for each in errors:
        squares = (np.polynomial.Polynomial.fit(x[train, 0], y[train], each.degree)(x[:, 0]) - y) ** 2
        assert (each.training, each.validation) == pytest.approx(
            (squares[train].mean(), squares[held].mean())
        )


def test_degrees_stop_at_the_limit_and_say_where_there_is_no_optimum():
    errors = list(degree_errors(experiment_of(*drawn(0, rows=60, features=5))))
    assert [each.training is not None for each in errors] == [True, True, False, False, False]
    assert "more terms" in errors[-1].reason
    with pytest.raises(Refusal, match="too few"):
        next(degree_errors(experiment_of([1, 2, 3], [1, 2, 4], validation=0.1)))
