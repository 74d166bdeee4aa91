"""Fits to many samples, against fits one at a time and against what theory promises."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.stats import linregress

from engine.analysis.inference import standard_errors
from engine.analysis.solvers.optimum import optimum
from engine.data.generators import GENERATORS
from engine.model.problem import Problem
from engine.model.softmax_weights import reported
from engine.model.truth import Truth
from engine.resampling import fitting, samples
from engine.resampling.bias_variance import Reference, curves
from engine.resampling.draws import draw
from engine.resampling.samples import Samples
from engine.resampling.spread import Spread
from engine.training.planner import plan
from engine.training.trainer import train
from tests.engine.drawn import drawn, problem_of
from tests.engine.frames import dataset, typed


def fitted(drawn_samples, epoch=None):
    return list(drawn_samples.fits(epoch))[-1]


def spread_of(fits):
    own = optimum(fits.problem).weights
    return Spread(fits, own, own)


def of_model(classes, rows=150, **settings):
    return problem_of(*drawn(3, classes, rows, 2), "logistic" if classes else "linear", **settings)


@pytest.mark.parametrize("kind", ["targets", "rows", "bootstrap", "permutation"])
@pytest.mark.parametrize("classes", [0, 2, 3])
def test_each_fit_and_its_standard_errors_are_those_of_its_sample_alone(classes, kind):
    problem = of_model(classes, standardize=False)
    many = Samples(problem, kind, 9, Truth.of_fit(problem, optimum(problem).weights))
    fits, stack = fitted(many), many._kept[0].stack
    columns, targets, shares = (each[0] for each in stack.taking([7]).arrays)
    counts, y = (shares * 150).round().astype(int), targets.argmax(axis=0) if classes > 2 else targets[0]
    alone = problem_of(columns[1:].T.repeat(counts, axis=0), y.repeat(counts), problem.family.model)
    assert_allclose(fits.data_weights[7], optimum(alone).data_weights, rtol=1e-6)
    assert_allclose(fits.standard_errors[7], standard_errors(alone), rtol=1e-6)
    assert fits.losses[7] == pytest.approx(optimum(alone).loss)


@pytest.mark.parametrize("classes", [0, 2])
def test_a_fit_at_an_epoch_is_the_run_on_its_sample(classes):
    problem = of_model(classes, degree=5)
    planned, many = plan(problem), Samples(problem, "permutation", 70)
    fits, y = fitted(many, 40), many._kept[0].stack.targets[69, 0]
    settings = planned.with_rate(planned.rate) | {"start": problem.as_start(problem.start), "epochs": 40}
    alone = problem_of(problem.inputs(problem.sample().rows), y, problem.family.model, degree=5, **settings)
    assert planned.settings.decorrelate
    assert_allclose(fits.weights[69], train(alone).weights, rtol=1e-6)
    assert_allclose(fitted(many, 0).weights[5], problem.start)


@pytest.mark.parametrize("classes", [0, 2])
def test_bootstrap_fits_spread_as_the_standard_errors_say(classes):
    problem = of_model(classes, 600)
    fits, errors = fitted(Samples(problem, "bootstrap", 400)), standard_errors(problem)
    assert_allclose(fits.data_weights.std(axis=0), errors, rtol=0.2)
    spread = spread_of(fits)
    ends = (spread.percentile_interval(0.95) - spread.own) / errors[:, 0]
    assert_allclose(ends * [[-1], [1]], 1.96, atol=0.5)


def test_samples_follow_the_seed_and_fill_in(monkeypatch):
    monkeypatch.setattr(samples, "CHUNK_CELLS", 16 * 150 * 4)
    monkeypatch.setattr(fitting, "REPORT_SECONDS", -1)
    first, again, other = (
        list(Samples(of_model(0), "bootstrap", 10, seed=seed).fits()) for seed in (1, 1, 2)
    )
    assert [len(each.weights) for each in first] == [4, 8, 10, 10]
    assert_array_equal(first[-1].weights, again[-1].weights)
    assert len(np.unique([first[-1].losses, other[-1].losses])) == 20


def test_a_resample_with_no_optimum_is_left_out():
    fits = fitted(Samples(problem_of([0, 1], [1, 3]), "bootstrap", 40))
    assert 10 < fits.found.sum() < 30  # half of them draw one point twice
    assert_allclose(fits.data_weights[fits.found, :, 0], [[1, 2]] * fits.found.sum())
    many = Samples(problem_of(range(8), [0, 0, 1, 0, 1, 0, 1, 1], "logistic"), "bootstrap", 100)
    found, counts = fitted(many).found, many._kept[0].stack.shares > 0
    zeros, ones = counts * np.array([1, 1, 0, 1, 0, 1, 0, 0]), counts * np.array([0, 0, 1, 0, 1, 0, 1, 1])
    below = [(np.cumsum(one, axis=1) * other).any(axis=1) for one, other in ((zeros, ones), (ones, zeros))]
    assert_array_equal(found, below[0] & below[1])  # the classes overlap


@pytest.mark.parametrize(
    ("name", "kind", "rows"), [("line", "targets", 8), ("line", "rows", 8), ("blobs", "rows", 400)]
)
def test_intervals_cover_the_true_weights_95_times_in_100(name, kind, rows):
    problem = Problem(GENERATORS[name].make(rows))
    many = Samples(problem, kind, 2000, GENERATORS[name].truth())
    true = reported(problem, Reference(many).true_weights())
    assert_allclose(true[:, 0], [1.5, 0.7] if name == "line" else np.array([-27, 3, 2.4]) / 2.25)
    low, high = fitted(many).intervals(0.95)
    assert_allclose(((low < true) & (true < high)).mean(axis=0), 0.95, atol=0.015)


@pytest.mark.parametrize(
    ("name", "settings", "epoch"),
    [("curve", {"degree": 2}, None), ("curve", {}, 30), ("moons", {}, None), ("xor", {"l2": 0.01}, None)],
)
def test_bias_variance_and_noise_add_up_to_the_error_on_new_points(name, settings, epoch):
    problem, truth = Problem(GENERATORS[name].make(40).with_settings(**settings)), GENERATORS[name].truth()
    many = Samples(problem, "rows", 200, truth)
    weights = fitted(many, epoch).weights
    new = Problem(GENERATORS[name].make(20_000, seed=5))
    predictions = problem.inverse_link(
        problem.scores({each.name: each.values for each in new.features}, weights)
    )
    error = np.mean((predictions - new.sample().targets) ** 2)
    assert sum(Reference(many).decomposition(weights)) == pytest.approx(error, rel=0.06)


def test_variance_grows_with_the_degree_as_theory_says_while_bias_falls():
    many = Samples(Problem(GENERATORS["curve"].make(30)), "targets", 3000, GENERATORS["curve"].truth())
    *_, found = curves(many, "degree")
    bias, variance, noise = found.parts.T
    assert_allclose(variance, noise * (found.values + 1) / 30, rtol=0.06)
    assert bias[0] > 20 * bias[2] > 100 * bias[6]
    *_, ridge = curves(many, "l2", [10, 0])
    assert_allclose(ridge.parts[1], found.parts[2])
    assert ridge.parts[0, 0] > bias[2] and ridge.parts[0, 1] < variance[2]


def test_a_permutation_test_agrees_with_the_t_test():
    random = np.random.default_rng(1)
    x = random.normal(size=60)
    problem = problem_of(x, y := 0.3 * x + random.normal(size=60))
    spread = spread_of(fitted(Samples(problem, "permutation", 4000)))
    assert_allclose(spread.p_values()[1], linregress(x, y).pvalue, rtol=0.2)


@pytest.mark.parametrize(
    ("kind", "classes", "batch_size"),
    [("bootstrap", 2, None), ("bootstrap", 2, 2), ("bootstrap", 3, None), ("permutation", 2, None)],
)
def test_a_table_of_counts_is_resampled_as_its_observations_are(kind, classes, batch_size):
    counts = [1, 60, 40, 30, 80, 50, 25, 45, 35][: 3 * classes]
    table = pd.DataFrame({"x": [0, 1, 2] * classes, "y": np.repeat(range(classes), 3), "w": counts})
    counted = typed("y ~ x", dataset(table), model="logistic", weights="w")
    counted = Problem(counted.experiment.with_settings(batch_size=batch_size))
    repeated = typed("y ~ x", dataset(table.loc[table.index.repeat(counts)]), model="logistic")
    ours, theirs = (spread_of(fitted(Samples(each, kind, 3000))) for each in (counted, repeated))
    assert ours.fits.found.all()
    if batch_size:
        stack = draw(counted, kind, None, np.random.default_rng(0), 20)
        assert (stack.shares == 0).any() and (np.diff(np.sign(stack.shares)) <= 0).all()
    assert_allclose(ours.deviations, theirs.deviations, rtol=0.07)
    assert_allclose(ours.values.mean(axis=0), theirs.values.mean(axis=0), atol=0.03)
