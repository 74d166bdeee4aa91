"""What each figure of a summary means for this data, in a sentence. Nothing here reads the rows."""

import math
from collections import Counter

import numpy as np

from engine.analysis import listing
from engine.analysis.summary import Summary, ratio_text
from engine.model.formula.expressions import Call, Expression
from engine.model.problem import Problem
from engine.model.terms import Input
from engine.text.i18n import listed, phrase, sentences, tr
from engine.text.names import shortened
from engine.text.numbers import number

_SIGNIFICANT = 0.05
_LEAST_P_VALUE = 1e-300  # a little below this, it underflows to 0
_BASES = {"log": math.e, "log10": 10.0}
_FIT = {
    "n": phrase("The fit uses {value} observations. Held-out and incomplete rows are not among them."),
    "df_model": phrase("The number of weights that are estimated, apart from a constant, is {value}."),
    "df_residual": phrase("The observations less the estimated weights leave {value} degrees of freedom."),
    "residual_se": phrase("An observed “{name}” typically lies about {value} from the fit."),
    "r": phrase("“{term}” and “{name}” have a correlation of {value}, where ±1 is a perfect straight line."),
    "r2": phrase("The model accounts for {percent} of the total sum of squares of “{name}”."),
    "adjusted_r2": phrase("R² is {value} once it is lowered by what useless terms would add by chance."),
    "ss_model": phrase("Of the total sum of squares of “{name}”, the model accounts for {value}."),
    "ss_residual": phrase("The squared residuals add up to {value}, the least that these terms allow."),
    "ss_total": phrase("With no features at all, the squared residuals of “{name}” would add up to {value}."),
    "deviance": phrase("Twice the log-likelihood falls {value} short of a perfect fit's. Lower is better."),
    "null_deviance": phrase("With only an intercept, the deviance would be {value}."),
    "pseudo_r2": phrase("The log-likelihood is {percent} nearer to 0 than with only an intercept."),
    "log_likelihood": phrase("The log of the data's likelihood under this fit is {value}. Higher is better."),
    "aic": phrase(
        "AIC is −2 × log-likelihood + 2 for each weight. A model of the same rows and target is preferred "
        "if its AIC is below {value}."
    ),
    "bic": phrase(
        "BIC is −2 × log-likelihood + log(n) for each weight. A model of the same rows and target is "
        "preferred if its BIC is below {value}."
    ),
}
_HYPOTHESES = {
    "overall": phrase("If no term were related to “{name}”"),
    "joint": phrase("If every weight that involves “{subject}” ({count} in all) were truly 0"),
    "smaller": phrase("If the weights that this model adds to “{subject}” ({count} in all) were truly 0"),
    "larger": phrase("If the weights that “{subject}” adds to this model ({count} in all) were truly 0"),
}


def explain_fit(summary: Summary, row: int) -> str:
    problem, (key, value) = summary.problem, list(summary.figures.items())[row]
    text = tr(
        _FIT[key],
        value=summary.fit.fields["value"].texts[row],
        percent=number(100 * value, 3) + "%",
        name=shortened(problem.response.name),
        term=shortened(problem.terms.labels[-1]),
    )
    if key == "residual_se" and problem.weighted:
        return sentences(text, tr("That is for a row of weight 1."))
    return text


def explain_test(summary: Summary, row: int) -> str:
    test, name = summary.hypotheses[row], shortened(summary.problem.response.name)
    hypothesis = tr(_HYPOTHESES[test.kind], name=name, subject=shortened(test.subject), count=test.df)
    return _p_value(hypothesis, summary.tests.fields["p_value"].values[row])


@np.errstate(over="ignore")
def explain_coefficient(summary: Summary, row: int, key: str) -> str:
    fields, problem = summary.coefficients.fields, summary.problem
    value, text, term = fields[key].values[row], fields[key].texts[row], summary.coefficients.labels[row]
    match key:
        case "trained":
            return tr("At the playhead, training has brought this weight to {value}.", value=text)
        case "estimate" if value == 0 and problem.settings.l1:
            return tr("The L1 penalty sets this weight to exactly 0, which drops the term from the model.")
        case "estimate" | "odds_ratio":
            return _Coefficient(problem, row, fields["estimate"].values[row], key == "odds_ratio").meaning()
        case "standard_error":
            return tr("From sample to sample, this estimate would typically be off by {value}.", value=text)
        case "statistic":
            return tr("The estimate lies {value} standard errors from 0.", value=text.lstrip("−"))
        case "p_value":
            hypothesis = tr("If the true weight of “{term}” in this model were 0", term=shortened(term))
            return _p_value(hypothesis, value)
        case "low" | "high":
            low, high = fields["low"].texts[row], fields["high"].texts[row]
            return tr("With 95% confidence, the true weight is from {low} to {high}.", low=low, high=high)
        case "odds_low" | "odds_high":
            low, high = fields["odds_low"].texts[row], fields["odds_high"].texts[row]
            return tr("With 95% confidence, the true value is from {low} to {high}.", low=low, high=high)
    if value is None:
        return ""
    return tr(
        "The other terms account for {percent} of the variation in this one, which makes a standard error "
        "about {factor} times as large as if they were unrelated.",
        percent=number(round(100 - 100 / value, 6), 3) + "%",
        factor=number(math.sqrt(value), 3),
    )


def _p_value(hypothesis: str, p_value: float) -> str:
    probability = number(p_value, 3) if p_value >= _LEAST_P_VALUE else f"< {number(_LEAST_P_VALUE)}"
    text = phrase("{hypothesis}, a result at least this extreme would have a probability of {p}.")
    if p_value < _SIGNIFICANT:
        verdict = tr("That is significant at the 5% level.")
    else:
        verdict = tr("That is not significant at the 5% level, which is no proof that there is no effect.")
    return sentences(tr(text, hypothesis=hypothesis, p=probability), verdict)


def _logged(expression: Expression) -> tuple[str, float] | None:
    """The column and the base, if the expression is a column's logarithm."""
    match expression:
        case Call(function, (str(name),)) if function in _BASES:
            return name, _BASES[function]
    return None


class _Coefficient:
    """A weight is read as the change in the prediction that goes with a change in one input."""

    def __init__(self, problem: Problem, row: int, weight: float, as_odds: bool) -> None:
        self._problem, self._weight, self._as_odds = problem, weight, as_odds
        self._output, self._place = divmod(row, len(problem.terms))
        self._product = problem.terms.products[self._place]
        self._references = listing.reference_levels(problem)

    def meaning(self) -> str:
        terms, product = self._problem.terms, self._product
        if self._problem.outputs > 1 and not listing.against_first(self._problem):
            return tr("With a penalty each class has weights of its own. Only their differences affect odds.")
        own = [terms.inputs[index] for index in product]
        partners = {index for other in terms.products if {*product} < {*other} for index in other}
        others = [terms.inputs[index] for index in sorted(partners - {*product})]
        readable = all(each.level is None or each.feature in self._references for each in own + others)
        if not product:
            return self._intercept(self._at_zero(others) if readable else tr("every other term is 0"))
        shared = self._shared_feature(own)
        if shared or not readable:
            when = tr("If “{term}” were 1 higher and no other term moved", term=terms.labels[self._place])
            caution = tr("But “{name}” is in other terms too, so read their weights together.", name=shared)
            return sentences(self._sentence(when, self._weight), caution if shared else "")
        moved = max(reversed(own), key=lambda each: each.level is not None)
        when, step = self._change(moved)
        text = self._sentence(when, step * self._weight, [each for each in own if each is not moved])
        zeros = self._at_zero(others)
        condition = tr("Because of an interaction, this holds where {zeros}.", zeros=zeros) if others else ""
        named = {name for each in own + others for name in each.features}
        more = any(name not in named for each in terms.inputs for name in each.features)
        return sentences(text, condition, tr("The other features are held fixed.") if more else "")

    def _shared_feature(self, own: list[Input]) -> str:
        """A feature of these inputs that also enters in another form, as x does in x and x²; or ""."""
        terms = self._problem.terms
        forms = Counter(name for each in terms.inputs if each.level is None for name in each.features)
        forms.update({each.feature for each in terms.inputs if each.level is not None})
        powers = {index for product in terms.products for index in product if product.count(index) > 1}
        if len(terms) > 1 + terms.intercept:
            forms.update(name for index in powers for name in terms.inputs[index].features)
        return next((shortened(name) for each in own for name in each.features if forms[name] > 1), "")

    def _change(self, moved: Input) -> tuple[str, float]:
        """The change in words, and by how much it raises the input."""
        if moved.level is not None:
            level = self._problem.experiment.data[moved.feature].text(moved.level)
            names = {"name": moved.feature, "level": level, "reference": self._references[moved.feature]}
            names = {key: shortened(name) for key, name in names.items()}
            return tr("If “{name}” were “{level}” rather than “{reference}”", **names), 1
        if not (logged := _logged(moved.expression)):
            return tr("If “{name}” were 1 higher", name=shortened(moved.name)), 1
        name, base = shortened(logged[0]), logged[1]
        if self._as_odds:  # the sentence must give the figure that is in the table
            return tr("If “{name}” were {factor} times as high", name=name, factor=number(base)), 1
        return tr("If “{name}” were 1% higher", name=name), math.log(1.01, base)

    def _sentence(self, when: str, change: float, rest: list[Input] | None = None) -> str:
        """With the `rest` of an interaction, it is their effect that changes."""
        quantity, ratio = self._quantity(), np.exp(change) if self._as_odds else None
        logged = None if self._problem.classes else _logged(self._problem.experiment.roles.response)
        if rest:
            term = shortened("·".join(each.name for each in rest))
            text = (
                phrase("the odds ratio of “{term}”") if ratio else phrase("the effect of “{term}” on {what}")
            )
            quantity = tr(text, term=term, what=quantity)
        elif logged:
            quantity = tr("the predicted “{name}”", name=shortened(logged[0]))
            ratio = np.power(logged[1], change)
        if ratio is not None:
            percent = ("+" if ratio > 1 else "") + number(100 * (ratio - 1), 3) + "%"
            text = phrase("{when}, {what} would be {factor} times as high ({percent}).")
            return tr(text, when=when, what=quantity, factor=ratio_text(ratio), percent=percent)
        text = phrase("{when}, {what} would be {amount} higher.")
        text = text if change >= 0 else phrase("{when}, {what} would be {amount} lower.")
        return tr(text, when=when, what=quantity, amount=number(abs(change)))

    def _intercept(self, zeros: str) -> str:
        value = ratio_text(np.exp(self._weight)) if self._as_odds else number(self._weight)
        text = phrase("Where {zeros}, {what} would be {value}.")
        text = text if zeros else phrase("For every row, {what} would be {value}.")
        return tr(text, zeros=zeros, what=self._quantity(), value=value)

    def _quantity(self) -> str:
        problem = self._problem
        if not problem.classes:
            return tr("the predicted “{name}”", name=shortened(problem.response.name))
        first, name = (shortened(problem.class_names[place]) for place in (0, self._output + 1))
        if problem.outputs > 1:
            outcome = tr("“{name}” against “{first}”", name=name, first=first)
        elif problem.experiment.grouped:
            outcome = tr("“{name}”", name=shortened(problem.experiment.roles.target))
        else:
            outcome = tr("“{name}” = “{level}”", name=shortened(problem.response.name), level=name)
        text = phrase("the odds of {outcome}") if self._as_odds else phrase("the log-odds of {outcome}")
        return tr(text, outcome=outcome)

    def _at_zero(self, inputs: list[Input]) -> str:
        conditions = (
            tr("“{name}” is 0", name=shortened(each.name))
            if each.level is None
            else tr("“{name}” is “{level}”", name=each.feature, level=self._references[each.feature])
            for each in inputs
        )
        return listed(list(dict.fromkeys(conditions)), 5)
