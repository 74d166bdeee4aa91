"""The summary and the residual checks, from the raw columns, beside statsmodels."""

import statsmodels.api as sm
from statsmodels.stats.outliers_influence import variance_inflation_factor

from engine.analysis.influence import influence
from engine.analysis.residuals import normal_quantiles, residual_kinds, residuals, standardized
from engine.analysis.solvers.optimum import optimum
from engine.analysis.summary import summarize
from engine.export.summary import as_text
from engine.model.problem import Problem
from tests.benchmarks.optimum import drawn_experiment
from tests.benchmarks.timing import Table, best

SIZES = (20_000, 6), (1_000_000, 2), (1_000_000, 6)


def ours(experiment):
    """The printed summary with VIFs, leverage, Cook's distance, and the points of the Q-Q plot."""
    problem = Problem(experiment)
    kind = residual_kinds(problem)[0]
    found = residuals(problem, optimum(problem).weights, kind)
    return (
        as_text(summarize(problem)),
        influence(problem),
        normal_quantiles(standardized(problem, found, kind, True)),
    )


def peer(columns, y, classes, vif):
    """The same from statsmodels, whose VIFs take a regression each."""
    fit = sm.Logit(y, columns).fit(disp=False) if classes else sm.OLS(y, columns).fit()
    found = fit.get_influence()
    plot = sm.ProbPlot(found.resid_studentized)
    factors = [variance_inflation_factor(columns, term) for term in range(1, columns.shape[1]) if vif]
    return (
        str(fit.summary()),
        factors,
        found.cooks_distance,
        plot.sample_quantiles,
        plot.theoretical_quantiles,
    )


def race(table, classes, rows, features):
    x, y, experiment = drawn_experiment(classes, rows, features)
    columns, name = sm.add_constant(x), f"{'Logistic' if classes else 'Linear'}, {rows:,} rows × {features}"
    count = 5 if rows < 100_000 else 3
    time = best(lambda: ours(experiment), count)
    table.versus(name, time, best(lambda: peer(columns, y, classes, True), count - 1), 2)
    table.versus(
        f"{name}; statsmodels without VIFs", time, best(lambda: peer(columns, y, classes, False), count), 2
    )


def main():
    table = Table("Summary and checks, against statsmodels")
    for classes in (0, 2):
        for rows, features in SIZES:
            race(table, classes, rows, features)
