"""Cross-validated sweeps from the raw columns, beside scikit-learn on the same folds and penalties.

The peers get columns that are already scaled, and refit only their best penalty. Filters choose the models.
"""

import sys
import time
import warnings

import numpy as np
from sklearn.linear_model import LassoCV, LogisticRegressionCV, RidgeCV
from threadpoolctl import threadpool_limits

from engine.model.problem import Problem
from engine.resampling.sweeps import CrossValidation
from tests.benchmarks.timing import Table, best
from tests.engine.drawn import experiment_of

SEED = 1  # of the shapes
# The least rows and features, and the folds. Each shape is up to a quarter larger.
SHAPES = {
    "lasso": [(100, 5, 5), (1_500, 10, 10), (1_000, 50, 5), (18_000, 25, 10), (350_000, 8, 5)],
    "ridge": [(100, 5, 5), (1_500, 10, 10), (1_000, 50, 5), (18_000, 25, 10), (350_000, 8, 5)],
    "logistic": [(100, 5, 5), (110, 24, 10), (1_500, 10, 10), (18_000, 20, 5), (350_000, 5, 5)],
}


def peers(model, penalties, folds, rows):
    """Each way that scikit-learn has to do this sweep, as closely as Fitscope does."""
    if model == "lasso":
        return [LassoCV(alphas=penalties / 2, cv=folds, tol=1e-6, max_iter=10**5)]
    if model == "ridge":  # its quick method is for leave-one-out only, which is another sweep, but counts
        return [RidgeCV(alphas=penalties * rows / 2, cv=each) for each in (None, folds)[: 1 + (rows < 200)]]
    options = {
        "Cs": 1 / (penalties * rows),
        "cv": folds,
        "scoring": "neg_log_loss",
        "tol": 1e-6,
        "max_iter": 999,
    }
    return [LogisticRegressionCV(solver=solver, **options) for solver in ("newton-cholesky", "lbfgs")]


def race(table, model, least_rows, least_features, count):
    random = np.random.default_rng([SEED, least_rows, least_features])
    rows, features = (round(each * random.uniform(1, 1.25)) for each in (least_rows, least_features))
    x = random.normal(size=(rows, features)) + 0.7 * random.normal(size=(rows, 1))
    y = x @ (random.normal(size=features) / np.arange(1, features + 1)) + random.logistic(size=rows)
    classifies = model == "logistic"
    experiment = experiment_of(x, y := y > 0 if classifies else y, "logistic" if classifies else "linear")
    penalties = np.geomspace(1, 1e-4, 10 if classifies and rows > 10_000 else 40)

    def ours():
        name = "l1" if model == "lasso" else "l2"
        return list(CrossValidation(Problem(experiment), name, penalties.tolist(), count).results())[-1]

    sweep, scaled, repeats = ours(), (x - x.mean(axis=0)) / x.std(axis=0), 1 if rows > 100_000 else 3
    folds = [(np.setdiff1d(np.arange(rows), each), each) for each in sweep.folds.held_out]
    fitted = peers(model, penalties, folds, rows * (1 - 1 / count))
    seconds = min(best(lambda peer=peer: peer.fit(scaled, y), repeats) for peer in fitted)
    if model != "ridge":  # only the folds' own scaling sets the two apart
        theirs = -fitted[0].scores_[True].mean(axis=0) if classifies else fitted[0].mse_path_.mean(axis=1)
        np.testing.assert_allclose(sweep.validation, theirs, rtol=10 / rows)
    shape = f"{rows:,} rows × {features}, {len(penalties)} λ × {count} folds"
    time.sleep(0.1)  # for the peer's threads to stop spinning
    with threadpool_limits(1, "blas"):  # as in the window
        table.versus(f"{model}: {shape}", best(ours, 2 * repeats), seconds, 3)


def main():
    warnings.simplefilter("ignore", FutureWarning)
    table = Table("Cross-validated sweeps, beside scikit-learn")
    for model in sys.argv[1:] or SHAPES:
        for shape in SHAPES[model]:
            race(table, model, *shape)
