"""What each step of the course says, as a check of its run before and after the step's `change`."""

import math
from functools import cached_property

import numpy as np
from pytest import approx

from engine.analysis.inference import coefficients
from engine.analysis.metrics import metrics
from engine.data.populations import truth_of
from engine.lessons.changes import changed
from engine.model.problem import Problem
from engine.model.split import Split
from engine.resampling.bias_variance import Reference
from engine.resampling.samples import Samples
from engine.resampling.sweeps import CrossValidation
from engine.run.history import Metric
from engine.training.trainer import train

CLAIMS = {}


class Run:
    def __init__(self, experiment):
        self.experiment, self.problem = experiment, Problem(experiment)
        self.x, self.y = experiment.features[0].values, experiment.target.values

    def but(self, **changes):
        return Run(changed(self.experiment, changes)) if changes else self

    def moved(self, row, by):
        data = self.experiment.data.changed([row], {self.experiment.roles.target: self.y[row] + by})
        return Run(self.experiment.with_data(data))

    @cached_property
    def frame(self):
        return train(self.problem)

    path = property(lambda self: self.problem.in_data_units(self.frame.history.weights)[..., 0])
    weights = property(lambda self: self.path[-1])
    named = property(lambda self: dict(zip(self.problem.terms.names, self.weights, strict=True)))
    losses = property(lambda self: self.frame.history.metrics[:, Metric.LOSS])
    status = property(lambda self: self.frame.history.status)
    best = property(lambda self: np.polyfit(self.x, self.y, 1)[::-1])
    residuals = property(lambda self: self.y - self.weights[0] - self.weights[1] * self.x)
    slope = property(lambda self: coefficients(self.problem)[1])

    @property
    def distances(self):
        """From the least-squares line at each epoch, as the root mean square gap over the points."""
        return np.sqrt(np.mean(((self.path - self.best) @ [self.x**0, self.x]) ** 2, axis=1))

    def metrics(self, threshold=0.5, split=Split.TRAIN):
        return metrics(self.problem, self.frame.weights, split, threshold)

    def __getitem__(self, name):
        return self.metrics().figures[name]

    @property
    def errors(self):
        return self["rmse"], self.metrics(split=Split.VALIDATION).figures["rmse"]

    def sweep(self, name):
        return [*CrossValidation(self.problem, name).results()][-1]

    def samples(self, kind, count):
        samples = Samples(self.problem, kind, count, truth_of(self.experiment))
        return samples, [*samples.fits()][-1]

    @property
    def bias_and_variance(self):
        samples, fits = self.samples("targets", 100)
        return Reference(samples).decomposition(fits.weights)


def claim(lesson, step):
    def register(check):
        CLAIMS[lesson, step] = check
        return check

    return register


@claim(1, 1)
def _(before, after):
    assert before.residuals[[3, 0]].tolist() == approx([-1, -2])
    assert before.losses[0] == approx(np.mean(before.residuals**2))


@claim(1, 2)
def _(before, after):
    return [before.but(start=[0.5, 0.9])]


@claim(1, 3)
def _(before, after):
    assert before.weights == approx(before.best, abs=1e-3)
    assert round(before.losses[-1], 2) == 0.67
    assert np.abs(before.residuals).min() > 0.01


@claim(1, 4)
def _(before, after):
    assert (before.x.mean(), before.y.mean(), before.y[before.x == 5]) == (5, 5, 5.5)
    assert before.weights @ [1, 5] == approx(5, abs=1e-4)


@claim(2, 1)
def _(before, after):
    assert (before.y - 3 * before.x).tolist() == [0, 1, -3, -5]
    return before.but(start=[3]).losses[0]


@claim(2, 2)
def _(before, after):
    assert [before.but(start=[w]).losses[0] for w in (1, 2, 3)] == approx([8.75, 1.25, 8.75])


@claim(2, 3)
def _(before, after):
    assert before.problem.objective.gradient(before.frame.history.weights[0]).item() == approx(15)
    return 2.7


@claim(2, 4)
def _(before, after):
    assert -np.diff(before.path[:4, 0]) == approx([0.3, 0.21, 0.147])


@claim(3, 1)
def _(before, after):
    assert 1 - before.distances[-1] / before.distances[0] == approx(1 / 3, abs=0.02)
    assert 1 - before.distances[1] / before.distances[0] == approx(0.004)


@claim(3, 2)
def _(before, after):
    sides = np.sign(after.path[:, 1] - after.best[1])
    assert (sides[1:] == -sides[:-1]).all() and after.distances[-1] < 1e-3
    assert after.losses == approx(before.losses)


@claim(3, 3)
def _(before, after):
    assert after.frame.plan.stable_below == approx(1)
    assert (np.diff(after.losses) > 0).all() and (np.diff(before.but(learning_rate=0.99).losses) < 0).all()


@claim(3, 4)
def _(before, after):
    assert before.but(learning_rate=0.5).distances[1] < 1e-12
    return [before.but(learning_rate=rate) for rate in (0.45, 0.55)]


@claim(3, 5)
def _(before, after):
    assert before.frame.plan.stable_below == approx(0.03, rel=0.01)
    assert before.but(learning_rate=0.01).losses[-1] < before.losses[-1]
    assert before.but(learning_rate=0.2).status == "diverged"


@claim(4, 1)
def _(before, after):
    assert after.weights == approx(before.weights, rel=1e-3)
    assert after.frame.epoch > 10 * before.frame.epoch


@claim(4, 2)
def _(before, after):
    assert before.status == "diverged" and before.losses[3] > 1e6 * before.losses[0]
    assert before.frame.plan.stable_below < 1e-4


@claim(4, 3)
def _(before, after):
    limit = before.frame.plan.stable_below
    assert all(before.but(learning_rate=share * limit)["r2"] < 0.48 for share in (0.5, 0.9, 0.99))
    return [before.but(standardize=True, learning_rate=rate) for rate in (0.02, 0.9)]


@claim(4, 4)
def _(before, after):
    found = before.weights[1], before.frame.weights[1, 0], before.x.std()
    assert found == approx((3.13, 126, 40.2), rel=1e-3)


@claim(5, 1)
def _(before, after):
    return before.frame.batches * before.frame.epoch


@claim(5, 2)
def _(before, after):
    assert after.distances[-1] < before.distances[-1] / 10


@claim(5, 3)
def _(before, after):
    assert before.distances[-1] < 1e-4
    assert 0.2 < after.distances[-30:].mean() < 1


@claim(5, 4)
def _(before, after):
    assert after.distances[1] < after.distances[0] / 5
    assert after.distances[-10:].max() < 0.01 < 0.2 < before.distances[-30:].mean()


@claim(6, 1)
def _(before, after):
    assert before.distances[-1] > 1
    assert after.distances[-1] < before.distances[-1] / 50


@claim(6, 2)
def _(before, after):
    assert (after.path[:, 1] > after.best[1] + 0.1).any()
    assert after.distances[-1] > 3 * before.distances[-1]


@claim(6, 3)
def _(before, after):
    intercept, slope = np.abs(before.problem.objective.gradient(before.frame.history.weights[0])[:, 0])
    assert slope > 4 * intercept
    assert np.abs(before.path[1] - before.path[0]) == approx(0.1, rel=1e-4)
    assert before.distances[-1] < 0.05


@claim(6, 4)
def _(before, after):
    plain = [before.but(learning_rate=rate).losses[-1] for rate in (0.025, 0.029, 0.03)]
    assert min(plain) == plain[1] > 0.45
    return [
        before.but(optimizer="momentum", learning_rate=0.02),
        before.but(optimizer="adam", learning_rate=0.5),
        before.but(standardize=True, learning_rate="auto"),
    ]


@claim(7, 1)
def _(before, after):
    assert before.weights @ [1, before.x.min()] < 0 < 1 < before.weights @ [1, before.x.max()]
    assert before.but(model="logistic").status == "converged"


@claim(7, 2)
def _(before, after):
    p = before.problem.inverse_link(before.problem.scores({"x": np.arange(3.0, 7)}, before.frame.weights))[
        :, 0
    ]
    assert np.diff(np.log(p / (1 - p))) == approx(before.weights[1])
    assert np.ptp(np.diff(p)) > 0.01


@claim(7, 3)
def _(before, after):
    assert before.but(start=[0, 0]).losses[0] == approx(0.69, abs=0.005)
    wrong, right = -np.log(0.01), -np.log(0.99)
    assert before.but(start=[math.log(99), 0]).losses[0] == approx((wrong + right) / 2)
    assert round(wrong, 1) == 4.6


@claim(7, 4)
def _(before, after):
    assert set(before.frame.history.metrics[:, Metric.SCORE]) == {0.5}
    assert after["accuracy"] > 0.95


@claim(8, 1)
def _(before, after):
    assert before.problem.terms.affine and 0.85 < before["accuracy"] < 1


@claim(8, 2)
def _(before, after):
    assert after.weights == approx(10 * before.weights)
    assert (after.metrics().confusion == before.metrics().confusion).all()
    assert after["loss"] > before["loss"]


@claim(8, 3)
def _(before, after):
    assert before["accuracy"] < 0.65 and before.losses[100] == approx(before.losses[-1])


@claim(8, 4)
def _(before, after):
    return [before.but(degree=2)]


@claim(9, 1)
def _(before, after):
    usual, low = before.metrics(), before.metrics(0.1)
    assert (usual.confusion.tolist(), low.confusion.tolist()) == ([[45, 5], [5, 45]], [[32, 18], [1, 49]])
    assert low.figures["precision"] < usual.figures["precision"]


@claim(9, 2)
def _(before, after):
    (_, alarms), (missed, found) = before.metrics(0.8).confusion
    assert (alarms, missed + found) == (0, 50)
    return missed


@claim(9, 3)
def _(before, after):
    scores = before.weights[1:] @ [each.values for each in before.experiment.features]
    pairs = np.mean(scores[before.y == 1, None] > scores[before.y == 0])
    assert before["auc"] == before.metrics(0.1).figures["auc"] == approx(pairs) == approx(0.97)
    assert before.metrics(0.1).figures["accuracy"] < before["accuracy"]


@claim(9, 4)
def _(before, after):
    assert before.metrics().confusion.tolist() == [[143, 0], [7, 0]]


def meeting_point(run):
    """Where the three scores tie, and the probabilities there."""
    gaps = np.diff(run.problem.in_data_units(run.frame.weights), axis=1)
    point = np.linalg.solve(gaps[1:].T, -gaps[0])
    features = dict(zip(run.experiment.roles.features, point[:, None], strict=True))
    return point, run.problem.inverse_link(run.problem.scores(features, run.frame.weights))[0]


@claim(10, 1)
def _(before, after):
    for place, feature in zip(meeting_point(before)[0], before.experiment.features, strict=True):
        assert np.nanmin(feature.values) < place < np.nanmax(feature.values)


@claim(10, 2)
def _(before, after):
    point, probabilities = meeting_point(before)
    assert point == approx([41.3, 16.1], abs=0.05)
    return probabilities[2]


@claim(10, 3)
def _(before, after):
    assert (round(before["accuracy"], 2), round(after["accuracy"], 2)) == (0.96, 0.76)
    assert after.metrics().confusion.tolist() == [[144, 0, 7], [4, 4, 60], [7, 5, 111]]


@claim(10, 4)
def _(before, after):
    assert before.metrics().confusion[1].argmax() == 0
    mass, depth, length = (
        before.but(formula=f"species ~ flipper_length_mm + {name}")
        for name in ("body_mass_g", "bill_depth_mm", "bill_length_mm")
    )
    assert mass["accuracy"] == approx(before["accuracy"], abs=0.01) and depth["accuracy"] < 0.9
    return [length]


@claim(11, 1)
def _(before, after):
    assert np.polyfit(before.x[3:], before.y[3:], 1)[0] == approx(0.7, abs=0.05)
    assert round(before.weights[1], 1) == 0.4
    assert np.sum(before.residuals[:3] ** 2) > np.sum(before.residuals[3:] ** 2)


@claim(11, 2)
def _(before, after):
    assert round(after.weights[1], 2) == 0.65
    assert after.moved(0, -20).weights == approx(after.weights, rel=1e-3)


@claim(11, 3)
def _(before, after):
    lone = before.x.argmax()
    assert before.residuals[lone] == approx(0, abs=1e-3)
    assert (before.moved(lone, -2).weights - before.weights) @ [1, 19] == approx(-2, abs=1e-3)


@claim(11, 4)
def _(before, after):
    return [before.moved(7, before.y.min() - before.y[7])]  # which is on the canvas as it opens


@claim(12, 1)
def _(before, after):
    assert (len(before.x), round(before.best[1])) == (150, 90)
    return before.best[1]


@claim(12, 2)
def _(before, after):
    assert abs(after.named["bedrooms"]) < 3 and after.slope.p_value > 0.5


@claim(12, 3)
def _(before, after):
    assert (round(before.named["age"], 1), round(after.named["age"], 1)) == (2.9, -1.5)
    assert before.slope.p_value < 1e-10
    assert np.mean(before.experiment.data["district"].values[before.x > 60] == 0) > 0.8


@claim(12, 4)
def _(before, after):
    assert 1e-4 < after["r2"] - before["r2"] < 1e-3
    assert round(after["adjusted_r2"], 4) < round(before["adjusted_r2"], 4)


@claim(13, 1)
def _(before, after):
    assert [*after.named] == ["intercept", "size", "district[suburb]", "district[village]"]


@claim(13, 2)
def _(before, after):
    assert before.weights[2:].round().tolist() == [-155, -283]
    other = before.but(formula="price ~ size + C(district, ref='village')")
    assert other["loss"] == approx(before["loss"])
    return other.named["district[suburb]"]


@claim(13, 3)
def _(before, after):
    assert (round(before["r2"], 2), round(after["r2"], 2)) == (0.89, 0.92)
    assert (after.weights[-2:] < 0).all()


@claim(13, 4)
def _(before, after):
    assert before.weights[[1, -1]].round(2).tolist() == [3.76, -2.09]
    village = before.experiment.data["district"].values == 2
    return np.polyfit(before.x[village], before.y[village], 1)[0]


def funnel(run):
    """The residuals' spread in the dearest third of the fitted values, over that in the cheapest."""
    fitted = run.problem.scores({each.name: each.values for each in run.problem.features}, run.frame.weights)
    residuals = (run.problem.response.values - fitted[:, 0])[np.argsort(fitted[:, 0])]
    return residuals[100:].std() / residuals[:50].std()


@claim(14, 1)
def _(before, after):
    assert funnel(before) > 2.5 and funnel(after) == approx(1, abs=0.25)


@claim(14, 2)
def _(before, after):
    assert round(before.named["size"], 4) == 0.0086


@claim(14, 3)
def _(before, after):
    assert round(before.weights[1], 3) == 1.007
    return 2 ** before.weights[1]


@claim(14, 4)
def _(before, after):
    assert (round(before.weights[-1], 2), round(np.exp(before.weights[-1]), 2)) == (-0.92, 0.4)


@claim(15, 1)
def _(before, after):
    slopes = before.samples("targets", 200)[1].data_weights[:, 1, 0]
    assert (slopes.mean(), slopes.std(), before.slope.standard_error) == approx((0.7, 0.1, 0.1), abs=0.015)
    assert before["rmse"] > 10 * before.slope.standard_error


@claim(15, 2)
def _(before, after):
    assert len(before.problem.sample()) == 25
    assert after.slope.standard_error / before.slope.standard_error == approx(0.5, abs=0.05)


@claim(15, 3)
def _(before, after):
    low, high = (each[:, 1, 0] for each in before.samples("rows", 100)[1].intervals(0.95))
    assert 3 <= np.sum((low > 0.7) | (high < 0.7)) <= 7


@claim(15, 4)
def _(before, after):
    assert before.slope.p_value > 0.1 and before.slope.low < 0 < 1 < before.slope.high


@claim(16, 1)
def _(before, after):
    assert before.but(degree=2).errors[1] > 0.7
    return [before.but(degree=3)]


@claim(16, 2)
def _(before, after):
    assert after.errors[0] < before.errors[0] and after.errors[1] > 3 * before.errors[1]


@claim(16, 3)
def _(before, after):
    assert after.errors[0] > before.errors[0] and after.errors[1] < before.errors[1] / 3
    assert after.but(l2=10).errors[1] > 2 * after.errors[1]


@claim(16, 4)
def _(before, after):
    assert (len(before.problem.sample()), len(after.problem.sample())) == (14, 140)
    assert before.errors[0] < 0.5 and before.errors[1] > 2
    assert after.errors == approx((0.7, 0.7), abs=0.08)


@claim(17, 1)
def _(before, after):
    folds = before.sweep("degree").folds
    assert len(folds) == 5
    return len(before.x) - len(folds.validation_rows(0))


@claim(17, 2)
def _(before, after):
    sweep = before.sweep("degree")
    assert sweep.values[-1] == 10 and (np.diff(sweep.training) < 1e-9).all()
    assert sweep.validation.min() < min(sweep.validation[1], sweep.validation[-1]) / 3


@claim(17, 3)
def _(before, after):
    sweep = before.sweep("degree")
    places = [sweep.least, sweep.one_standard_error]
    assert sweep.values[places].tolist() == [6, 4]
    assert np.diff(sweep.validation[places]) < sweep.standard_error[sweep.least]


@claim(17, 4)
def _(before, after):
    sweep = before.sweep("degree")
    return [before.but(**sweep.changes(place)) for place in (sweep.least, sweep.one_standard_error)]


@claim(18, 1)
def _(before, after):
    bias, variance, _ = before.bias_and_variance
    assert bias > 20 * variance


@claim(18, 2)
def _(before, after):
    bias, variance, _ = after.bias_and_variance
    assert variance > 20 * bias and variance > 3 * before.bias_and_variance[1]


@claim(18, 3)
def _(before, after):
    bias, variance, _ = np.subtract(after.bias_and_variance, before.bias_and_variance)
    assert bias > -variance > 0


@claim(18, 4)
def _(before, after):
    return before.bias_and_variance[2]


@claim(19, 1)
def _(before, after):
    (size, bedrooms), shared = before.frame.weights[1:, 0], after.frame.weights[1:, 0]
    assert np.corrcoef(before.x, before.experiment.features[1].values)[0, 1] > 0.85
    assert abs(bedrooms) < size / 8 and shared[1] > 2 * abs(bedrooms)
    assert shared @ shared < size**2 + bedrooms**2


@claim(19, 2)
def _(before, after):
    assert after.named["bedrooms"] == 0 < after.named["size"] < before.named["size"]


@claim(19, 3)
def _(before, after):
    assert before.named["bedrooms"] == 0 < before.named["size"]
    assert after.weights.all() and after.but(l2=10).weights.all()


@claim(19, 4)
def _(before, after):
    sweep, names = before.sweep("l1"), before.problem.terms.names
    kept = dict(zip(names, np.array(sweep.weights)[..., 0].T != 0, strict=True))
    assert before.named["age"] < 0
    assert sweep.values[kept["size"]].max() > 3 * sweep.values[kept["age"]].max()
    assert not before.but(l1=10).weights[1:].any()
