"""Samples of a table of counts, against those of the same observations with a row each."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from engine.analysis.solvers.optimum import optimum
from engine.model.truth import Truth
from engine.resampling.draws import draw
from engine.resampling.samples import Samples
from tests.engine.frames import dataset, typed


def counted_and_repeated(counts):
    classes = len(counts) // 3
    table = pd.DataFrame({"x": [0, 1, 2] * classes, "y": np.repeat(range(classes), 3), "w": counts})
    repeated = dataset(table.loc[table.index.repeat(counts)])
    return typed("y ~ x", dataset(table), model="logistic", weights="w"), typed(
        "y ~ x", repeated, model="logistic"
    )


@pytest.mark.parametrize("kind", ["permutation", "targets", "rows"])
@pytest.mark.parametrize("classes", [2, 3])
def test_the_cross_table_varies_as_that_of_the_observations(kind, classes):
    def cross_tables(problem):
        truth = Truth.of_fit(problem, optimum(problem).weights)
        stack = draw(problem, kind, truth, np.random.default_rng(0), 2000)
        x = stack.columns[:, 1:] * problem.basis.scale[0] + problem.basis.centre[0]
        return 12 * classes * (stack.targets * stack.shares[:, None]) @ (x.round().mT == np.arange(3))

    ours, theirs = map(cross_tables, counted_and_repeated([1, 3, 8, 7, 4, 1, 2, 6, 4][: 3 * classes]))
    assert_allclose(ours.mean(axis=0), theirs.mean(axis=0), atol=0.2)
    assert_allclose(ours.std(axis=0), theirs.std(axis=0), rtol=0.1)


def test_a_sample_with_several_classes_in_a_row_has_the_fit_of_its_observations():
    counted, _ = counted_and_repeated([10, 30, 80, 70, 40, 10, 20, 60, 40])
    many = Samples(counted, "permutation", 2)
    *_, fits = many.fits()
    stack = many._kept[0].stack
    cells = (360 * stack.targets[1] * stack.shares[0]).round().astype(int)
    _, alone = counted_and_repeated(cells.reshape(3, 3, 3).sum(axis=1).ravel())
    assert_allclose(fits.data_weights[1], optimum(alone).data_weights, rtol=1e-5)
