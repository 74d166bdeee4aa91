"""Error against degree."""

import numpy as np
import pytest

from engine.analysis.degrees import degree_errors, hold_out_note
from engine.model.problem import Problem
from engine.model.split import Split
from engine.text.i18n import Refusal
from tests.engine.drawn import drawn, experiment_of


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
