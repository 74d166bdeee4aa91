"""Formulas: their columns against statsmodels, their mistakes, and the clicks that edit them."""

import random
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf

from engine.analysis.inference import standard_errors
from engine.analysis.solvers.optimum import optimum
from engine.data import saved
from engine.data.renaming import with_column_renamed, with_level_renamed
from engine.data.table.formula import with_formula
from engine.data.table.roles import choose, left_out
from engine.model import editing
from engine.model.dataset import Column, Dataset
from engine.model.editing import column_use, formula_text
from engine.model.experiment import Pin, Project
from engine.model.formula.completion import complete
from engine.model.formula.expressions import evaluate, inverted
from engine.model.formula.parser import parse_expression
from engine.model.formula.syntax import FormulaError
from engine.model.problem import Problem
from engine.model.split import Split
from engine.run import comparison
from engine.text.i18n import Refusal

_rng = np.random.default_rng(0)
ROWS = 240
FRAME = pd.DataFrame(
    {
        "a": _rng.uniform(1, 9, ROWS),
        "b": _rng.normal(50, 8, ROWS),
        "c": _rng.normal(0, 1, ROWS),
        "k": _rng.integers(1, 4, ROWS),
        "g": _rng.choice(["p", "q", "r"], ROWS),
        "h": _rng.choice(["no", "yes"], ROWS),
        "y": _rng.lognormal(1, 0.5, ROWS),
    }
)


def dataset(frame):
    def column(name):
        if pd.api.types.is_numeric_dtype(frame[name]):
            return Column(name, frame[name].to_numpy(float))
        codes, levels = pd.factorize(frame[name], sort=True)
        return Column(name, np.where(codes < 0, np.nan, codes), tuple(levels))

    return Dataset.of(*map(column, frame))


DATA = dataset(FRAME)
PLAIN = choose(DATA, target="y", features=["a"])


def typed(text, data=DATA, **options):
    return choose(data, formula=text, **options)


def exact(experiment):
    return optimum(Problem(experiment)).data_weights[:, 0]


FACTORS = {  # each with patsy's spelling
    **{name: name for name in ("a", "b", "c", "g", "C(k)", "I(a/b)", "I(c > 0)", "I(a*c + 1)")},
    **{
        name: f"np.{name}"
        for name in ("log(a)", "log10(b)", "exp(c)", "sqrt(a)", "abs(c)", "sin(2*a)", "cos(c)")
    },
    "C(h, ref='yes')": "C(h, Treatment('yes'))",
    "b^2": "I(b**2)",
    "I((a - 3)^3)": "I((a - 3)**3)",
    "poly(c, 2)": "(c + I(c**2))",
}


def test_random_formulas_give_the_columns_and_the_fit_of_statsmodels():
    draw, compared = random.Random(1), 0
    for _ in range(70):
        names = [*FACTORS, *["g", "C(k)", "C(h, ref='yes')"] * 3]
        parts = [draw.sample(names, draw.choice([1, 1, 2, 2, 3])) for _ in range(draw.randint(1, 3))]
        signs, ending = [draw.choice("*:") for _ in parts], draw.choice(["", "", " - 1"])
        ours, theirs = (
            " + ".join(sign.join(map(spell, part)) for sign, part in zip(signs, parts, strict=True)) + ending
            for spell in (str, FACTORS.get)
        )
        model = smf.ols(f"np.log(y) ~ {theirs}", FRAME)
        experiment = typed(f"log(y) ~ {ours}")
        assert with_formula(experiment, formula_text(experiment)) == experiment, ours
        scaled = model.exog / np.linalg.norm(model.exog, axis=0).clip(1e-300)
        if np.linalg.cond(scaled) > 1e5 or {"c", "poly(c, 2)"} <= {name for part in parts for name in part}:
            continue
        fit, problem = model.fit(method="qr"), Problem(experiment)
        assert sorted(exact(experiment)) == pytest.approx(sorted(fit.params), rel=1e-6), ours
        assert sorted(standard_errors(problem)[:, 0]) == pytest.approx(sorted(fit.bse), rel=1e-6), ours
        raw = Problem(experiment.with_settings(standardize=False))
        assert raw.sample().matrix @ raw.start == pytest.approx(problem.sample().matrix @ problem.start), ours
        restarted = Problem(experiment.with_settings(start=problem.as_start(problem.start)))
        assert restarted.start == pytest.approx(problem.start, abs=1e-7), ours
        assert problem.sample().matrix[:, problem.terms.intercept :].var(axis=0).max() < 1 + 1e-9
        compared += 1
    assert compared > 55


def test_any_text_gives_a_model_or_a_refusal_that_points_into_it():
    draw, fitted = random.Random(2), 0
    atoms = [*"abcgkh.", "1", "0", "2", "1e999", "'p'", "pi", "`a`", "y", "`", "面积", "__import__"]
    signs = [*"+++-**::/^<~,=", "==", "**", " ", "（", "\0"]
    calls = ["", "I", "log", "C", "poly", "exp", "eval"]

    def text(depth):
        if not depth or draw.random() < 0.3:
            return draw.choice(atoms[: draw.choice([6, 6, None])])
        if draw.random() < 0.3:
            return f"{draw.choice(calls)}({text(depth - 1)}{draw.choice(['', '', ', 2', ', ref=1'])})"
        return text(depth - 1) + draw.choice(signs[: draw.choice([8, None])]) + text(depth - 1)

    for _ in range(2500):
        formula = f"{draw.choice(['y', 'y', 'y', text(2)])} ~ {text(3)}"
        complete(formula, draw.randint(0, len(formula)), DATA)
        try:
            experiment = with_formula(PLAIN, formula)
            matrix = Problem(experiment).sample().matrix
        except FormulaError as error:
            assert 0 <= error.start <= error.end <= len(formula), formula
        except Refusal as refusal:
            assert str(refusal).endswith("."), formula
        else:
            fitted += 1
            assert np.isfinite(matrix).all(), formula
            again = Problem(with_formula(experiment, formula_text(experiment)))
            assert np.array_equal(again.sample().matrix, matrix), formula
    assert fitted > 500


@pytest.mark.parametrize(
    ("text", "place", "suggestion", "words"),
    [
        ("y ~ a + sizee", "sizee", "size", "no column"),
        ("y ~ a + floor area", "floor area", "`floor area`", "backticks"),
        ("y ~ lgo(a)", "lgo", "log", "no function"),
        ("y ~ I(__import__('os'))", "__import__", "", "no function"),
        ("y ~ a/b", "a/b", "I(a/b)", "inside I()"),
        ("y ~ 2*a", "2*a", "I(2*a)", "inside I()"),
        ("y ~ (a - 1)^2", "(a - 1)", "I(a - 1)", "inside I()"),
        ("y ~ (a - b)^2", "b", "", "taken out"),
        ("y ~ log(a + b", "(", "", "never closed"),
        ("y = a", "=", "~", "then ~"),
        ("y ~ log(g)", "g", "", "holds categories"),
        ("y ~ C(g, ref='Q')", "'Q'", "'q'", "no level"),
        ("y ~ k + C(k):a", "k", "", "both as numbers"),
        ("y ~ a + log(y)", "y", "", "both the target"),
        ("y ~ poly(a, 16)", "16", "", "0 to 15"),
        ("y ~ " + "(" * 60 + "a" + ")" * 60, "(", "", "nested"),
        ("y ~ I(a" + "+a" * 2000 + ")", None, "", "nested"),
        ("y ~ a" + " " * 10_000 + "+ b", None, "", "characters"),
        ("y ~ (a+b+c+g+h+k+size+log(a)+log(b))^9", None, "", "300 terms"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_is_pointed_at(text, place, suggestion, words):
    data = dataset(FRAME.assign(**{"size": 1.0, "floor area": 2.0}))
    with pytest.raises(FormulaError, match=words.replace("()", r"\(\)")) as caught:
        typed(text, data)
    error = caught.value
    assert error.suggestion == suggestion
    assert place in (None, text[error.start : error.end])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("y ~ 1", "intercept"),
        ("y ~ . - k - g - h", "intercept a b c"),
        ("y ~ a + a^2", "intercept a a²"),
        ("y ~ (a + b + c)^2 - b:c", "intercept a b c a·b a·c"),
        ("y ~ 0 + g", "g[p] g[q] g[r]"),
        ("y ~ C(g, ref='q')*a", "intercept g[p] g[r] a g[p]·a g[r]·a"),
        ("y ～ log（a）＋ b：c", "intercept log(a) b·c"),
        ("y ~ poly(a, h, degree=2)", "intercept a h[yes] a² a·h[yes]"),
    ],
)
def test_notation(text, names):
    assert " ".join(Problem(typed(text)).terms.names) == names


def test_a_degree_is_a_case_of_a_formula():
    slider = choose(DATA, target="y", features=["a", "g"]).with_settings(degree=3, intercept=False)
    assert formula_text(slider) == "y ~ poly(a, g, degree=3) - 1"
    assert with_formula(PLAIN, formula_text(slider)) == slider
    assert exact(PLAIN.with_settings(degree=0)) == pytest.approx([FRAME.y.mean()])
    fitted = np.polynomial.Chebyshev.fit(FRAME.a, FRAME.y, 15)(FRAME.a.to_numpy())
    problem = Problem(PLAIN.with_settings(degree=15))
    assert problem.sample().matrix @ optimum(problem).weights[:, 0] == pytest.approx(fitted, rel=1e-6)


def test_clicks_write_the_formula():
    experiment = PLAIN
    for click, arguments, text in [
        (editing.set_interaction, ("a", "k", True), "y ~ a*k"),
        (editing.as_category, ("k", True), "y ~ a*C(k)"),
        (editing.set_reference, ("k", "3"), "y ~ a*C(k, ref='3')"),
        (editing.set_square, ("a", True), "y ~ a*C(k, ref='3') + I(a^2)"),
        (editing.set_transform, ("a", "log"), "y ~ log(a)*C(k, ref='3') + I(log(a)^2)"),
        (editing.set_transform, ("y", "sqrt"), "sqrt(y) ~ log(a)*C(k, ref='3') + I(log(a)^2)"),
        (editing.as_category, ("k", False), "sqrt(y) ~ log(a)*k + I(log(a)^2)"),
        (editing.include, ("k", False), "sqrt(y) ~ log(a) + I(log(a)^2)"),
        (editing.set_target, ("h",), "h ~ log(a) + I(log(a)^2)"),
    ]:
        experiment = click(experiment, *arguments)
        assert formula_text(experiment) == text
        assert with_formula(PLAIN, text).roles == experiment.roles
    use = column_use(typed("y ~ log(a)*g + log(a)^2"), "a")
    assert (use.transform, use.squared, use.times) == ("log", True, ("g",))


def test_names_functions_and_levels_are_completed():
    data = dataset(FRAME.rename(columns={"a": "sq ft"}))
    assert complete("y ~ sq + b", 6, data).choices == ("`sq ft`", "sqrt(")
    level = complete("y ~ C(h, ref='y')", 15, data)
    assert (level.start, level.end, level.choices) == (13, 16, ("'yes'",))


def test_an_expression_is_evaluated_and_undone():
    x = np.array([-1.0, 0, 2])
    assert evaluate(parse_expression("-x^2 + sin(pi*x/4)", ["x"]), {"x": x}) == pytest.approx(
        -(x**2) + np.sin(np.pi * x / 4)
    )
    assert np.isnan(evaluate(parse_expression("exp(log(x))^0", ["x"]), {"x": x})).tolist() == [
        True,
        True,
        False,
    ]
    for text in ("log(x + 2)", "1/sqrt(3 - x)", "log10(2*x + 5)"):
        expression = parse_expression(text, ["x"])
        assert inverted(expression, evaluate(expression, {"x": x})) == pytest.approx(x)
    assert inverted(parse_expression("sin(x)", ["x"]), x) is None


def test_rows_outside_a_domain_are_counted_and_left_out():
    experiment, inside = typed("y ~ log(c)"), FRAME[FRAME.c > 0]
    assert left_out(experiment) == f"{ROWS - len(inside)} rows are left out: “log(c)” is undefined."
    assert exact(experiment) == pytest.approx(smf.ols("y ~ np.log(c)", inside).fit().params.to_numpy())


def test_weights_trials_proportions_and_the_positive_class():
    frame = FRAME.assign(n=FRAME.k * 4, s=np.random.default_rng(1).binomial(FRAME.k * 4, FRAME.a / 10))
    data, x = dataset(frame.assign(share=frame.s / frame.n)), sm.add_constant(frame.a.to_numpy())
    assert exact(typed("y ~ a", data, weights="n")) == pytest.approx(
        sm.WLS(frame.y.to_numpy(), x, frame.n).fit().params
    )
    grouped = sm.GLM(np.column_stack([frame.s, frame.n - frame.s]), x, sm.families.Binomial()).fit().params
    assert exact(typed("s ~ a", data, trials="n")) == pytest.approx(grouped)
    assert exact(typed("share ~ a", data, trials="n")) == pytest.approx(grouped)
    assert exact(typed("I(s/n) ~ a", data, weights="n", model="logistic")) == pytest.approx(grouped)
    for experiment, positive in [
        (typed("h ~ a", positive="no"), frame.h == "no"),
        (typed("g ~ a", positive="p"), frame.g == "p"),
        (typed("I(b > 50) ~ a"), frame.b > 50),
    ]:
        assert exact(experiment) == pytest.approx(sm.Logit(positive.to_numpy(float), x).fit(disp=0).params)
    with pytest.raises(Refusal, match="proportion from 0 to 1"):
        Problem(typed("n ~ a", data, trials="k"))


def test_missing_values_are_filled_from_the_training_rows_alone():
    frame = FRAME.assign(a=FRAME.a.mask(FRAME.c > 1), g=FRAME.g.mask(FRAME.c < -1))
    problem = Problem(typed("y ~ log(a) + g", dataset(frame)).with_settings(impute="median", test=0.5))
    train = frame.iloc[problem.rows(Split.TRAIN)]
    fit = smf.ols("y ~ g + np.log(a)", train.fillna({"a": train.a.median(), "g": train.g.mode()[0]})).fit()
    assert len(train) == ROWS / 2
    assert sorted(optimum(problem).data_weights[:, 0]) == pytest.approx(sorted(fit.params))

    new = pd.DataFrame({"g": ["r", None, "z", "r"], "a": [np.nan, 2, 2, -1]})
    features, exclusions = problem.prepare({each.name: each for each in dataset(new).columns})
    predicted = problem.scores(features, optimum(problem).weights)[:, 0]
    wanted = fit.predict(new[:2].fillna({"a": train.a.median(), "g": train.g.mode()[0]}))
    assert predicted == pytest.approx([*wanted, np.nan, np.nan], nan_ok=True)
    assert [each.message for each in exclusions] == [
        "Row 3 is left out: “g” is “z”, which the model has not seen.",
        "Row 4 is left out: “log(a)” is undefined.",
    ]


def test_a_formula_follows_renaming_and_survives_saving(tmp_path):
    experiment = typed("h ~ log(a)*C(g, ref='q') + poly(b, 2) + I(g == 'q'):c", positive="no", weights="k")
    project = Project(replace(experiment, other_roles=typed("log(y) ~ a:b").roles))
    for old, new in {"a": "面积 `m²`", "b": "pi", "k": "n"}.items():
        project = with_column_renamed(project, old, new)
    project = with_level_renamed(with_level_renamed(project, "g", "q", "it's"), "h", "no", "nay")
    saved.write(tmp_path / "f.fitscope", saved.Saved(project))
    read = saved.read(tmp_path / "f.fitscope").project.experiment
    assert read == project.experiment
    assert formula_text(read).startswith("h ~ log(`面积 ``m²```)*C(g, ref='it''s') + poly(`pi`, 2)")
    assert exact(read) == pytest.approx(exact(experiment))


def test_a_pin_is_named_by_its_terms_and_gives_its_formula_back():
    pinned, now = typed("log(y) ~ log(a) + C(k)"), typed("y ~ a + k")
    assert comparison.own_features([pinned, now]) == ["log(a), C(k)", "a, k"]
    assert not comparison.same_task(pinned, now)
    assert comparison.restored(now, Pin("", pinned)) == pinned
