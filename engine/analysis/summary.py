"""The regression summary: the tables that the window, the command line and the exports all show."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from engine.analysis import listing
from engine.analysis.dependence import variance_inflation
from engine.analysis.equation import centring_note, digits
from engine.analysis.goodness_of_fit import goodness_of_fit, has_constant
from engine.analysis.hypothesis_tests import HypothesisTest, nested_test, term_tests
from engine.analysis.inference import coefficients, why_no_inference
from engine.analysis.solvers.optimum import optimum
from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.model.softmax_weights import reported
from engine.text.i18n import Refusal, phrase, tr
from engine.text.names import shortened
from engine.text.numbers import compact, decimals, number, p_value_text

Rounding = Callable[[Any], str]
NamedProblems = Sequence[tuple[str, Problem]]  # two pins may have one name


def _significant(count: int) -> Rounding:
    return lambda value: number(value, count, zeros=True)


def _count(value: float) -> str:
    return number(value, 9)


def _inflation(value: float) -> str:
    return decimals(value) if value < 100 else compact(value)


def ratio_text(ratio: float) -> str:
    """A ratio gets the digits that tell it from 1."""
    nearness = -math.log10(abs(ratio - 1)) if 0 < abs(ratio - 1) < 1 else 0
    return number(ratio, min(max(int(nearness) + 3, 4), 9), zeros=ratio != 1)


_FIT: dict[str, tuple[str, Rounding]] = {
    "n": (phrase("Observations"), _count),
    "df_model": (phrase("Model df"), _count),
    "df_residual": (phrase("Residual df"), _count),
    "residual_se": (phrase("Residual std. error"), _significant(4)),
    "r": (phrase("Correlation r"), _significant(4)),
    "r2": (phrase("R²"), _significant(4)),
    "adjusted_r2": (phrase("Adjusted R²"), _significant(4)),
    "ss_model": (phrase("Regression SS"), _significant(5)),
    "ss_residual": (phrase("Residual SS"), _significant(5)),
    "ss_total": (phrase("Total SS"), _significant(5)),
    "deviance": (phrase("Deviance"), decimals),
    "null_deviance": (phrase("Null deviance"), decimals),
    "pseudo_r2": (phrase("McFadden's R²"), _significant(4)),
    "log_likelihood": (phrase("Log-likelihood"), decimals),
    "aic": (phrase("AIC"), decimals),
    "bic": (phrase("BIC"), decimals),
}
_METHODS = {"f": phrase("F"), "wald": phrase("Wald χ²"), "lr": phrase("LR χ²")}


@dataclass(frozen=True)
class SummaryColumn:
    title: str
    values: list[Any]
    texts: list[str]  # the values, rounded

    @classmethod
    def of(cls, title: str, values: Iterable[Any], rounding: Rounding = _significant(4)) -> "SummaryColumn":  # noqa: B008
        values = list(values)
        return cls(title, values, ["" if value is None else rounding(value) for value in values])


@dataclass(frozen=True)
class SummaryTable:
    title: str
    corner: str  # the heading over the labels
    labels: list[str]
    fields: dict[str, SummaryColumn]

    @property
    def columns(self) -> dict[str, list[Any]]:
        return {key: field.values for key, field in self.fields.items()}

    @property
    def header(self) -> list[str]:
        return [self.corner, *(field.title for field in self.fields.values())]

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return list(zip(self.labels, *(field.texts for field in self.fields.values()), strict=True))


@dataclass(frozen=True, eq=False)
class Summary:
    problem: Problem
    heading: str
    coefficients: SummaryTable
    fit: SummaryTable
    tests: SummaryTable
    notes: list[str]
    figures: dict[str, float]  # the rows of `fit`, by their keys
    hypotheses: list[HypothesisTest]  # the rows of `tests`

    @property
    def tables(self) -> list[SummaryTable]:
        return [each for each in (self.coefficients, self.fit, self.tests) if each.labels and each.fields]

    def with_trained(self, weights: Floats, title: str = "") -> "Summary":
        """The summary with a run's weights beside the exact ones."""
        problem, table = self.problem, self.coefficients
        values = listing.listed(problem, reported(problem, weights)).tolist()
        trained = SummaryColumn.of(title or tr("This epoch"), values, _significant(digits(problem)))
        return replace(self, coefficients=replace(table, fields={"trained": trained} | table.fields))


def summarize(problem: Problem, pins: NamedProblems = ()) -> Summary:
    """The summary of the optimum on the training rows. It is tested against each pin that is nested."""
    notes = [why_no_inference(problem), listing.note(problem), centring_note(problem)]
    figures = {key: value for key, value in (goodness_of_fit(problem) or {}).items() if key in _FIT}
    if "r2" in figures and not has_constant(problem):
        notes.append(tr("With no intercept, R² and the sums of squares are taken about 0, not the mean."))
    tests = list(term_tests(problem))
    for name, other in pins if figures else ():
        try:
            tests += filter(None, [nested_test(problem, other, name)])
        except Refusal as refusal:
            notes.append(tr("No test against “{name}”. {reason}", name=shortened(name), reason=refusal))
    values = SummaryColumn(
        tr("Value"), [*figures.values()], [_FIT[key][1](each) for key, each in figures.items()]
    )
    fit = SummaryTable(tr("Fit"), tr("Statistic"), [tr(_FIT[key][0]) for key in figures], {"value": values})
    tables = _coefficients(problem), fit, _tests(tests)
    listing.reference_levels(problem)  # now, since `interpretation` runs on the GUI thread
    return Summary(problem, _heading(problem), *tables, [*filter(None, notes)], figures, tests)


def _heading(problem: Problem) -> str:
    if not problem.classes:
        text = phrase("Linear regression of “{name}”, on {count} training rows")
    elif problem.outputs > 1:
        text = phrase("Multinomial logistic regression of “{name}”, on {count} training rows")
    elif problem.experiment.grouped:
        text = phrase("Logistic regression of “{name}”, on {count} training rows")
    else:
        text = phrase("Logistic regression of “{name}” = “{level}”, on {count} training rows")
    level = shortened(problem.class_names[-1]) if problem.classes else ""
    return tr(text, name=shortened(problem.response.name), level=level, count=f"{len(problem.sample()):,}")


@np.errstate(over="ignore")
def _coefficients(problem: Problem) -> SummaryTable:
    names, exact, fields = listing.names(problem), optimum(problem).data_weights, {}
    if exact is not None:
        estimates = listing.listed(problem, exact).tolist()
        fields["estimate"] = SummaryColumn.of(tr("Estimate"), estimates, _significant(digits(problem)))
    if rows := coefficients(problem):
        fields["standard_error"] = SummaryColumn.of(tr("Std. error"), (row.standard_error for row in rows))
        letter = "t" if problem.family.has_dispersion else "z"
        fields["statistic"] = SummaryColumn.of(letter, (row.statistic for row in rows), decimals)
        fields["p_value"] = SummaryColumn.of(tr("p-value"), (row.p_value for row in rows), p_value_text)
        fields["low"] = SummaryColumn.of("2.5%", (row.low for row in rows))
        fields["high"] = SummaryColumn.of("97.5%", (row.high for row in rows))
    if len(problem.classes) == 2 or listing.against_first(problem):
        titles = {"odds_ratio": tr("Odds ratio"), "odds_low": tr("OR 2.5%"), "odds_high": tr("OR 97.5%")}
        for (key, title), source in zip(titles.items(), ("estimate", "low", "high"), strict=True):
            if source in fields:
                fields[key] = SummaryColumn.of(title, np.exp(fields[source].values).tolist(), ratio_text)
        if rows:  # the odds ratio's interval is the one that is reported, so it comes first
            fields["low"] = replace(fields.pop("low"), title=tr("Est. 2.5%"))
            fields["high"] = replace(fields.pop("high"), title=tr("Est. 97.5%"))
    if (inflation := variance_inflation(problem)) is not None and len(inflation) > 1:
        by_term = [None] * problem.terms.intercept + inflation.tolist()
        fields["vif"] = SummaryColumn.of(tr("VIF"), by_term * (len(names) // len(by_term)), _inflation)
    return SummaryTable(tr("Coefficients"), tr("Term"), names, fields)


def _tests(tests: list[HypothesisTest]) -> SummaryTable:
    def label(test: HypothesisTest) -> str:
        if test.kind == "overall":
            return tr("all terms")
        return test.subject if test.kind == "joint" else tr("against “{name}”", name=test.subject)

    freedom = [f"{test.df}, {test.df_residual}" if test.df_residual else str(test.df) for test in tests]
    fields = {
        "method": SummaryColumn.of(tr("Method"), (tr(_METHODS[test.method]) for test in tests), str),
        "statistic": SummaryColumn.of(tr("Value"), (test.statistic for test in tests), decimals),
        "df": SummaryColumn(tr("df"), [test.df for test in tests], freedom),
        "p_value": SummaryColumn.of(tr("p-value"), (test.p_value for test in tests), p_value_text),
    }
    return SummaryTable(tr("Joint tests"), tr("Joint test of"), [*map(label, tests)], fields)
