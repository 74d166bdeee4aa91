import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose, assert_array_equal
from scipy.special import expit, softmax
from sklearn import metrics as peer

from engine.analysis.metrics import metrics, score
from engine.analysis.solvers.optimum import optimum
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
    chances = expit(scores[:, 0]) if classes == 2 else softmax(scores, axis=1)
    predicted = chances > threshold if classes == 2 else chances.argmax(axis=1)
    precision, recall, f1, _ = peer.precision_recall_fscore_support(
        y, predicted, average="binary" if classes == 2 else "macro", zero_division=np.nan
    )
    found = metrics(problem, problem.start, part, threshold)
    assert found.figures == pytest.approx(
        {
            "loss": peer.log_loss(y, chances),
            "accuracy": peer.accuracy_score(y, predicted),
            "precision": None if np.isnan(precision) else precision,
            "recall": recall,
            "f1": f1,
            "auc": peer.roc_auc_score(y, chances, multi_class="ovr"),
        }
    )
    assert score(problem, problem.start, part, threshold) == found.figures["accuracy"]
    assert_array_equal(found.confusion, peer.confusion_matrix(y, predicted))
    last = chances.reshape(len(y), -1)[:, -1].round(12)
    false, true, _ = peer.roc_curve(y == classes - 1, last, drop_intermediate=False)
    assert_allclose([found.rocs[-1].false_rates, found.rocs[-1].true_rates], [false, true], atol=1e-12)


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
