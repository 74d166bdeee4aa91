"""One seeded table with every kind of column, for models typed as formulas here and in statsmodels."""

import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy.special import expit

from engine.data.table.roles import choose
from engine.model.problem import Problem
from tests.engine.model.test_formula import dataset

_random, _ROWS = np.random.default_rng(3), 150
FRAME = pd.DataFrame(
    {
        "a": _random.uniform(1, 9, _ROWS),
        "b": _random.normal(50, 8, _ROWS),
        "g": _random.choice(["p", "q", "r"], _ROWS),
        "w": _random.integers(1, 5, _ROWS),
        "n": _random.integers(3, 20, _ROWS),
    }
)
_chance = expit((FRAME.a - 5) / 3 + (FRAME.g == "q"))
FRAME["y"] = np.exp(_random.normal(FRAME.a / 5 + (FRAME.g == "q"), 0.4))
FRAME["hit"] = _random.binomial(1, _chance)
FRAME["k"] = _random.binomial(FRAME.n, _chance)
FRAME["share"] = FRAME.k / FRAME.n
FRAME["kind"] = _random.binomial(2, _chance)
DATA = dataset(FRAME)


def _binomial(formula, **options):
    return smf.glm(formula, FRAME, family=sm.families.Binomial(), **options)


# For each kind of model: its target, our options, and statsmodels' model for a right-hand side.
MODELS = {
    "ols": ("y", {}, lambda terms: smf.ols(f"y ~ {terms}", FRAME)),
    "wls": ("y", {"weights": "w"}, lambda terms: smf.wls(f"y ~ {terms}", FRAME, weights=FRAME.w)),
    "logit": ("hit", {"model": "logistic"}, lambda terms: _binomial(f"hit ~ {terms}")),
    "counts": (
        "hit",
        {"model": "logistic", "weights": "w"},
        lambda terms: _binomial(f"hit ~ {terms}", freq_weights=FRAME.w),
    ),
    "trials": ("k", {"trials": "n"}, lambda terms: _binomial(f"k + I(n - k) ~ {terms}")),
    "counted trials": (
        "k",
        {"trials": "n", "weights": "w"},
        lambda terms: _binomial(f"k + I(n - k) ~ {terms}", freq_weights=FRAME.w),
    ),
    "proportions": ("share", {"model": "logistic"}, lambda terms: _binomial(f"share ~ {terms}")),
    "softmax": ("kind", {"model": "logistic"}, lambda terms: smf.mnlogit(f"kind ~ {terms}", FRAME)),
}


def typed(formula, data=DATA, **options):
    return Problem(choose(data, formula=formula, **options))


def ours(model, terms):
    target, options, _ = MODELS[model]
    return typed(f"{target} ~ {terms}", **options)


def theirs(model, terms):
    return MODELS[model][2](terms).fit(tol=1e-13, disp=False)
