"""Tests that several weights are all 0: all of them, those of one feature, or those that a model adds."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from engine.analysis.goodness_of_fit import goodness_of_fit
from engine.analysis.inference import residual_df, wald_statistic, why_no_inference
from engine.analysis.memo import per_problem
from engine.analysis.solvers.design import design
from engine.model.algebra import blocks
from engine.model.problem import Problem
from engine.text.i18n import Refusal, isolated, tr

Method = Literal["f", "wald", "lr"]
_IN_SPAN = 1e-7  # the share of a standardized term that rounding may leave outside a span that holds it


@dataclass(frozen=True)
class HypothesisTest:
    kind: Literal["overall", "joint", "smaller", "larger"]  # the last two say what the other model is
    subject: str  # the features of a joint test, or the other model's name
    method: Method
    statistic: float
    df: int
    df_residual: int | None = None  # for F

    @property
    def p_value(self) -> float:
        from scipy.special import chdtrc, fdtrc

        if self.df_residual:
            return float(fdtrc(self.df, self.df_residual, self.statistic))
        return float(chdtrc(self.df, self.statistic))


@per_problem
def term_tests(problem: Problem) -> list[HypothesisTest]:
    """The test of all terms, then a joint test for each category and each feature with several weights."""
    if not (figures := goodness_of_fit(problem)):
        return []
    df_residual = residual_df(problem)
    method: Method = "f" if df_residual else "lr"
    tests = []
    if method in figures:
        df = int(figures["df_model"])
        tests.append(HypothesisTest("overall", "", method, figures[method], df, df_residual))
    for features, places in _feature_terms(problem).items():
        subject, df = " × ".join(map(isolated, features)), len(places) * max(problem.outputs - 1, 1)
        statistic = wald_statistic(problem, places)
        if df_residual:
            tests.append(HypothesisTest("joint", subject, "f", statistic / df, df, df_residual))
        else:
            tests.append(HypothesisTest("joint", subject, "wald", statistic, df))
    return tests


def _feature_terms(problem: Problem) -> dict[tuple[str, ...], list[int]]:
    """The places of all the terms that involve a feature, or a category and what it interacts with.

    A main effect is never tested apart from its interactions, which would test it only where they are 0.
    """
    terms = problem.terms
    used = [
        tuple(dict.fromkeys(name for index in product for name in terms.inputs[index].features))
        for product in terms.products
    ]
    categories = {each.feature for each in terms.inputs if each.level is not None}
    subjects: dict[frozenset[str], tuple[str, ...]] = {}
    singles = [(name,) for own in used for name in own]
    for names in singles + [own for own in used if categories.intersection(own)]:
        subjects.setdefault(frozenset(names), names)
    found = {}
    for wanted, names in subjects.items():
        places = [place for place, own in enumerate(used) if wanted.issubset(own)]
        # Where one feature is the whole model, the test of all terms is its test.
        several = (len(places) > 1 or problem.outputs > 1) and len(places) < len(terms) - terms.intercept
        if several or (len(names) == 1 and names[0] in categories):
            found[names] = places
    return found


def nested_test(problem: Problem, other: Problem, name: str) -> HypothesisTest | None:
    """The F or likelihood-ratio test between two models, either of which may be the larger.

    None means that they are the same model. A `Refusal` says why they cannot be compared.
    """
    if problem.terms.names == other.terms.names:
        return None
    small, large = sorted((problem, other), key=lambda each: len(each.terms))
    _check_same_observations(problem, other)
    fewer, more = goodness_of_fit(small), goodness_of_fit(large)
    if not (fewer and more):
        raise Refusal(why_no_inference(other) or why_no_inference(problem))
    if not _spans(large, small):
        raise Refusal(tr("Neither model's terms contain the other's. Compare their AIC instead."))
    df = round(fewer["df_residual"] - more["df_residual"])
    if not df:
        return None
    kind: Literal["smaller", "larger"] = "smaller" if other is small else "larger"
    if problem.family.has_dispersion:
        f = max(fewer["ss_residual"] - more["ss_residual"], 0) / df / more["residual_se"] ** 2
        return HypothesisTest(kind, name, "f", f, df, int(more["df_residual"]))
    return HypothesisTest(kind, name, "lr", max(fewer["deviance"] - more["deviance"], 0), df)


def _check_same_observations(problem: Problem, other: Problem) -> None:
    ours, theirs = problem.sample(), other.sample()
    if not np.array_equal(problem.experiment.data.keys[ours.rows], other.experiment.data.keys[theirs.rows]):
        counts = {"theirs": f"{len(theirs):,}", "ours": f"{len(ours):,}"}
        raise Refusal(tr("It was fitted to other rows: {theirs}, against {ours} here.", **counts))
    if problem.family is not other.family or not np.array_equal(ours.targets, theirs.targets):
        raise Refusal(tr("It was fitted to other target values."))
    pairs = (
        (ours.row_weights.given, theirs.row_weights.given),
        (problem.trials(ours.rows), other.trials(theirs.rows)),
    )
    if not all(np.array_equal(*pair) for pair in pairs):  # type: ignore[arg-type]
        raise Refusal(tr("It was fitted with other row weights."))


def _spans(large: Problem, small: Problem) -> bool:
    """Whether the large model's terms can add up to each of the small one's, whatever their names."""
    outer, inner = design(large), design(small)
    mix = np.linalg.solve(outer.gram, outer.row_weights.mean_products(outer.matrix, inner.matrix))
    left = sum(
        (((inner.matrix[block] - outer.matrix[block] @ mix) @ inner.reduce) ** 2).sum(axis=0)
        for block in blocks(outer.matrix)
    )
    return bool(np.max(left) < len(outer) * _IN_SPAN**2)
