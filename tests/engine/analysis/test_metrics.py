import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose, assert_array_equal
from scipy.special import expit, softmax
from sklearn import metrics as peer
from sklearn.calibration import calibration_curve

from engine.analysis.metrics import metrics, score
from engine.analysis.solvers.optimum import optimum
from engine.model.problem import Problem
from engine.model.split import Split
from tests.engine.drawn import drawn, problem_of

seeds = pytest.mark.parametrize("seed", range(4))
parts = pytest.mark.parametrize("part", [Split.TRAIN, Split.VALIDATION, Split.TEST])


def scored(seed, classes, part):
    """Some weights, and the part's targets and scores worked out in the data's units."""
    x, y = drawn(seed, classes)
    x = x.round()  # ties in the scores
    problem = problem_of(x, y, "logistic" if classes else "linear", validation=0.3, test=0.3, seed=seed)
    rows = problem.rows(part)
    return problem, y[rows], sm.add_constant(x[rows]) @ problem.in_data_units(problem.start)


@seeds
@parts
def test_regression(seed, part):
    problem, y, predicted = scored(seed, 0, part)
    figures = metrics(problem, problem.start, part).figures
    assert figures["loss"] == pytest.approx(peer.mean_squared_error(y, predicted))
    assert figures["rmse"] == pytest.approx(peer.root_mean_squared_error(y, predicted))
    assert figures["mae"] == pytest.approx(peer.mean_absolute_error(y, predicted))
    assert figures["r2"] == score(problem, problem.start, part) == pytest.approx(peer.r2_score(y, predicted))


@seeds
def test_adjusted_r2(seed):
    x, y = drawn(seed)
    problem = problem_of(x, y)
    found = metrics(problem, optimum(problem).weights).figures["adjusted_r2"]
    assert found == pytest.approx(sm.OLS(y, sm.add_constant(x)).fit().rsquared_adj)


@seeds
@parts
@pytest.mark.parametrize("classes", [2, 4])
def test_classification(seed, part, classes):
    problem, y, scores = scored(seed, classes, part)
    threshold = 0.3 + 0.1 * seed
    probabilities = expit(scores[:, 0]) if classes == 2 else softmax(scores, axis=1)
    predicted = probabilities > threshold if classes == 2 else probabilities.argmax(axis=1)
    precision, recall, f1, _ = peer.precision_recall_fscore_support(
        y, predicted, average="binary" if classes == 2 else "macro", zero_division=np.nan
    )
    trained = problem.experiment.target.values[problem.rows(Split.TRAIN)].astype(int)
    judged = {1: probabilities} if classes == 2 else dict(enumerate(probabilities.T.round(12)))
    found = metrics(problem, problem.start, part, threshold)
    assert found.figures == pytest.approx(
        {
            "loss": peer.log_loss(y, probabilities),
            "accuracy": peer.accuracy_score(y, predicted),
            "baseline_accuracy": np.mean(y == np.bincount(trained).argmax()),
            "specificity": np.mean([peer.recall_score(y != k, predicted != k) for k in judged]),
            "average_precision": np.mean(
                [peer.average_precision_score(y == k, each) for k, each in judged.items()]
            ),
            "precision": None if np.isnan(precision) else precision,
            "recall": recall,
            "f1": f1,
            "auc": peer.roc_auc_score(y, probabilities, multi_class="ovr"),
        }
    )
    assert score(problem, problem.start, part) == metrics(problem, problem.start, part).figures["accuracy"]
    assert_array_equal(found.confusion, peer.confusion_matrix(y, predicted))
    last = probabilities.reshape(len(y), -1)[:, -1].round(12)
    false, true, _ = peer.roc_curve(y == classes - 1, last, drop_intermediate=False)
    precision, recall, _ = peer.precision_recall_curve(y == classes - 1, last)
    observed, expected = calibration_curve(y == classes - 1, last, n_bins=5 if len(y) < 200 else 10)
    theirs = (false, true), (recall[::-1], precision[::-1]), (expected, observed)
    for curve, points in zip(found.curves[problem.outputs - 1].values(), theirs, strict=True):
        assert_allclose([curve.x, curve.y], points, atol=1e-11)


@pytest.mark.parametrize("classes", [0, 2, 3])
def test_a_row_weight_counts_as_repeated_rows(classes):
    x, y = drawn(1, classes)
    counts, model = np.arange(len(y)) % 3 + 1, "logistic" if classes else "linear"
    weighted = Problem(problem_of(x, y, model).experiment, row_weights=counts.astype(float))
    repeated = problem_of(x.repeat(counts, 0), y.repeat(counts), model)
    ours, theirs = (metrics(each, optimum(each).weights) for each in (weighted, repeated))
    assert ours.figures | {"adjusted_r2": 0} == pytest.approx(theirs.figures | {"adjusted_r2": 0})
    assert_array_equal(ours.confusion, theirs.confusion)
    for kind, curve in theirs.curves.get(0, {}).items():
        assert_allclose([ours.curves[0][kind].x, ours.curves[0][kind].y], [curve.x, curve.y], atol=1e-7)


def test_no_loss_has_the_penalties():
    plain, ridge = (problem_of(*drawn(0), validation=0.3, l2=l2) for l2 in (0, 2))
    for part in Split.TRAIN, Split.VALIDATION:
        low, high = (metrics(each, plain.start, part).figures["loss"] for each in (plain, ridge))
        assert high == low


def test_undefined_figures():
    flat = problem_of([1, 2, 5], [0.3, 0.1 + 0.2, 0.3])
    assert metrics(flat, flat.start).figures["r2"] is score(flat, flat.start) is None
    assert metrics(flat, flat.start, Split.TEST) is score(flat, flat.start, Split.TEST) is None
    pair = problem_of([1, 2], [1, 3])
    assert metrics(pair, pair.start).figures["adjusted_r2"] is None
    assert metrics(pair, pair.start * 1e200).figures["rmse"] is None
    lone = problem_of(range(10), [0, 1] * 5, "logistic", test=0.1)
    assert metrics(lone, lone.start, threshold=1).figures["precision"] is None
    assert metrics(lone, lone.start, Split.TEST).figures["auc"] is None


def test_an_intercept_alone_explains_exactly_nothing():
    problem = problem_of(np.arange(4.0)[:, None], np.array([0.1, 0.7, 0.2, 0.9]), degree=0)
    weights = optimum(problem).weights + 3e-8  # where descent stops
    figures = metrics(problem, weights).figures
    assert figures["r2"] == figures["adjusted_r2"] == score(problem, weights) == 0
