"""The figures that describe the optimum as a whole, as statsmodels defines them."""

import math

import numpy as np

from engine.analysis.inference import residual_sum_of_squares, why_no_inference
from engine.analysis.memo import per_problem
from engine.analysis.metrics import class_shares
from engine.analysis.solvers.design import design
from engine.analysis.solvers.optimum import optimum
from engine.model.problem import Problem


@per_problem
def goodness_of_fit(problem: Problem) -> dict[str, float] | None:
    """The figures by their JSON keys, in the order to show them. None where inference does not apply."""
    if why_no_inference(problem):
        return None
    parameters = len(problem.terms) * max(problem.outputs - 1, 1)
    figures = (_gaussian if problem.family.has_dispersion else _categorical)(problem, parameters)
    twice = 2 * figures["log_likelihood"]
    return figures | {"aic": 2 * parameters - twice, "bic": parameters * math.log(figures["n"]) - twice}


def has_constant(problem: Problem) -> bool:
    """Whether the terms can add up to a constant, as an intercept or all of a category's indicators do."""
    if problem.terms.intercept:
        return True
    rows = design(problem)
    means = rows.row_weights.relative @ rows.matrix / len(rows)
    return bool(means @ np.linalg.solve(rows.gram, means) > 1 - 1e-12)


def _gaussian(problem: Problem, parameters: int) -> dict[str, float]:
    """Row weights are precisions, so the rows are the observations."""
    from scipy.special import fdtrc

    train, constant, weights = problem.sample(), has_constant(problem), optimum(problem).standard_weights
    n, precisions = len(train), train.row_weights
    df_model, df_residual = parameters - constant, n - parameters
    total = precisions.total * precisions.moments(train.targets[:, 0], centred=constant)[1] ** 2
    residual = residual_sum_of_squares(problem)
    explained = max(total - residual, 0.0) if df_model else 0.0
    figures: dict[str, float] = {"n": n, "df_model": df_model, "df_residual": df_residual}
    figures["residual_se"] = math.sqrt(residual / df_residual)
    if problem.terms.intercept and parameters == 2 and weights is not None:
        figures["r"] = math.copysign(math.sqrt(explained / total), weights[1, 0])
    figures["r2"] = explained / total
    figures["adjusted_r2"] = 1 - (1 - explained / total) * (n - constant) / df_residual
    figures |= {"ss_model": explained, "ss_residual": residual, "ss_total": total}
    if df_model:
        f = explained / df_model / (residual / df_residual)
        figures |= {"f": f, "f_p_value": float(fdtrc(df_model, df_residual, f))}
    log_precisions = 0.0 if precisions.given is None else float(np.log(precisions.given).sum())
    figures["log_likelihood"] = (log_precisions - n * (math.log(2 * math.pi * residual / n) + 1)) / 2
    return figures


def _categorical(problem: Problem, parameters: int) -> dict[str, float]:
    """Row weights count observations, and a row of several trials is one observation."""
    from scipy.special import chdtrc, entr, gammaln

    train, loss = problem.sample(), optimum(problem).loss
    assert loss is not None
    weights, shares = train.row_weights, class_shares(train)
    n, saturated, orderings = weights.total, 0.0, 0.0
    if problem.experiment.grouped:
        trials = problem.trials(train.rows)
        trials = np.ones(len(train)) if trials is None else trials
        counts = weights.relative * (weights.total / len(train)) / trials
        n, saturated = round(float(counts.sum()), 6), weights.mean(entr(shares))
        orderings = counts @ (gammaln(trials + 1) - gammaln(shares * trials[:, None] + 1).sum(axis=1))
    null = float(entr([weights.mean(each) for each in shares.T]).sum())
    constant = has_constant(problem)
    df_model = parameters - constant * (shares.shape[1] - 1)
    figures = {"n": n, "df_model": df_model, "df_residual": n - parameters}
    figures["deviance"] = max(2 * weights.total * (loss - saturated), 0.0)
    figures["null_deviance"] = 2 * weights.total * (null - saturated)
    if constant and df_model:  # or the model with only an intercept is not nested in this one
        ratio = max(2 * weights.total * (null - loss), 0.0)
        figures |= {"lr": ratio, "lr_p_value": float(chdtrc(df_model, ratio))}
    log_likelihood = float(orderings - weights.total * loss)
    figures["pseudo_r2"] = round(1 - log_likelihood / float(orderings - weights.total * null), 14)
    return figures | {"log_likelihood": log_likelihood}
