"""The exact optimum with standard errors, from the raw columns, beside statsmodels."""

import statsmodels.api as sm

from engine.analysis.inference import standard_errors
from engine.analysis.solvers.optimum import optimum
from engine.model.problem import Problem
from tests.benchmarks.timing import Table, best
from tests.engine.drawn import drawn, experiment_of

PEERS = {0: ("Least squares", sm.OLS), 2: ("Logistic", sm.Logit), 3: ("Softmax", sm.MNLogit)}
SIZES = (10_007, 1), (10_007, 12), (20_011, 97), (203_117, 6), (1_000_003, 2)
DRAGGED = {
    "Least squares": (0, {}),
    "Lasso": (0, {"l1": 0.05}),
    "MAE": (0, {"loss": "mae"}),
    "Huber": (0, {"loss": "huber"}),
    "Logistic": (2, {}),
    "Softmax": (3, {}),
}


def drawn_experiment(classes, rows, features, **settings):
    x, y = drawn(rows + features, classes, rows, features)
    return x, y, experiment_of(x, y, "logistic" if classes else "linear", **settings)


def race(table, classes, rows, features):
    name, model = PEERS[classes]
    x, y, experiment = drawn_experiment(classes, rows, features)
    columns = sm.add_constant(x)
    count = 7 if x.size < 150_000 else 2
    ours = best(lambda: standard_errors(Problem(experiment)), count)
    peer = best(lambda: model(y, columns).fit(disp=False).bse, count)
    table.versus(f"{name}, {rows:,} rows × {features}", ours, peer, 2)


def drag(table, name, classes, settings):
    experiment = drawn_experiment(classes, 200, 2, **settings)[2]
    problems = [Problem(experiment) for _ in range(30)]
    table.within(name, best(lambda: optimum(problems.pop()), 30), 0.001)


def main():
    table = Table("Optimum with standard errors, against statsmodels")
    for classes in PEERS:
        for rows, features in SIZES:
            race(table, classes, rows, features)
    table = Table("Optimum of 200 points with two features")
    for name, (classes, settings) in DRAGGED.items():
        drag(table, name, classes, settings)
