"""The Step panel, checked as a student would: from the text on show, with a calculator."""

import math
import re

import numpy as np
import pytest
from sklearn.linear_model import Ridge

from engine.data.examples import EXAMPLES
from engine.data.generators import GENERATORS
from engine.data.table.formula import with_formula
from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment
from engine.model.losses import LOSSES, SOFTMAX
from engine.model.optimizers import OPTIMIZERS
from engine.model.problem import Problem
from engine.model.roles import Roles
from engine.model.schedules import SCHEDULES
from engine.model.settings import Start
from engine.training import replay as replaying
from engine.training.trainer import train
from gui.style import theme
from gui.views.step import formulas, normal_page, point_pages, rule_pages
from gui.views.step.content import WorkedStep
from gui.views.step.typeset import svg
from tests.gui.driver import LEFT, QTest
from tests.problems import replay

LINE = GENERATORS["line"].make(30)
KEYS = vars(math) | {"sign": np.sign, "clip": np.clip, "max": max, "abs": abs}


def calculate(text):
    for sign, typed in {
        "−": "-",
        "×": "*",
        "²": "**2",
        "^": "**",
        "⌊": "floor(",
        "⌋": ")",
        "\xa0": " ",
    }.items():
        text = text.replace(sign, typed)
    text = re.sub(r"\|([^|]*)\|", r"abs(\1)", re.sub(r"√([\d.]+(?:e-?\d+)?)", r"√(\1)", text))
    return eval(text.replace("√", "sqrt"), {"__builtins__": {}, **KEYS})


def results(lines):
    """Each line's answer, after checking that its sum gives it."""
    answers = []
    for line in lines:
        _, expression, answer = re.split(r" [=←]\s", line)
        assert calculate(expression) == pytest.approx(calculate(answer), rel=2e-3, abs=2e-5), line
        answers.append(calculate(answer))
    return answers


def numbers(row):
    return np.array([calculate(cell) if isinstance(cell, str) else cell for cell in row[1:] if cell != ""])


def by_name(table):
    return {row[0]: numbers(row) for row in table.rows}


def show(app, part):
    pages = app.view("step").pages
    app.press(pages.choices.buttons[part])
    app.settle()
    return pages.current


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
def test_each_rule_with_its_numbers_gives_the_next_epochs_weights(optimizer):
    plain = LINE.with_settings(optimizer=optimizer, epochs=5)
    for experiment in (
        plain,
        plain.with_settings(degree=2, decorrelate=True),
        *(plain.with_settings(l1=0.05, l2=0.1, schedule=s, half_life=2.0) for s in SCHEDULES),
    ):
        problem = Problem(experiment)
        frame, following = train(problem, 3), train(problem, 4).weights[:, 0]
        for weight in (0, 1):
            content = rule_pages.update(WorkedStep(frame, replay(frame), weight, 0, 5, None))
            assert results(content.lines)[-1] == pytest.approx(following[weight], rel=1e-5)
            np.testing.assert_allclose(by_name(content.table)["new w"], following, rtol=1e-5)
    for latex in formulas.update(frame.plan):
        assert b"<path" in svg(latex, 15, "#000000")


def test_a_count_of_one_reads_well():
    frame = train(Problem(LINE), 0)
    assert "1 more" in by_name(point_pages.gradient(WorkedStep(frame, replay(frame), 1, 0, 29, None)).table)


def test_newtons_halved_step_is_shown_as_halved():
    frame = train(Problem(LINE.with_settings(optimizer="newton", learning_rate=7.0)), 0)
    content = rule_pages.update(WorkedStep(frame, replay(frame), 1, 0, 5, None))
    assert "halved: 2" in content.note  # 7 and 3.5 overshoot a parabola, and 1.75 does not
    assert results(content.lines) == [pytest.approx(train(frame.problem, 1).weights[1, 0], rel=1e-5)]
    rows = by_name(content.table)
    np.testing.assert_allclose([rows["H b"], rows["H w₁"]] @ rows["H⁻¹g"], rows["gradient g"], rtol=1e-4)


@pytest.mark.parametrize("loss", [*LOSSES.values(), SOFTMAX], ids=lambda loss: loss.gradient_formula)
def test_each_slope_with_numbers_is_the_losss_derivative(loss):
    score, target = np.array([[2.3, 0.2, -1]]), np.array([[1.0, 0, 0]])
    score, target = (score, target) if loss is SOFTMAX else (score[:, :1], target[:, :1])
    probability = np.exp(2.3) / (np.exp(score).sum() + (loss is not SOFTMAX))
    values = {r"\hat y": 2.3, "p": probability, "p_k": probability, "y": 1, "y_k": 1, r"\delta": 1.0}
    nudge = 1e-6 * target
    up, down = (
        loss.value_and_gradient(np, score + h, target, LINE.settings)[0].sum() for h in (nudge, -nudge)
    )
    assert calculate(formulas.substituted(loss.gradient_formula, values)) == pytest.approx(
        (up - down) / 2e-6, 1e-4
    )


def test_softmax_and_products_are_worked_out():
    frame = train(Problem(EXAMPLES["penguins"].make().with_settings(degree=2, optimizer="newton", l2=0.0)), 2)
    at = WorkedStep(frame, replay(frame), 6 + 4, 20, 5, 22)  # the second class's weight for x₁·x₂
    score, probability = results(point_pages.predict(at).lines)
    scores = frame.problem.sample().matrix[22] @ frame.weights
    assert (score, probability) == pytest.approx(
        (scores[1], np.exp(scores[1]) / np.exp(scores).sum()), rel=1e-5
    )
    assert results(rule_pages.update(at).lines) == [
        pytest.approx(train(frame.problem, 3).weights[4, 1], 1e-5)
    ]
    content = point_pages.scale(at)
    assert content.summary.rows[1][0] == "x₄: x′₁·x′₂"
    mean, deviation = numbers(content.summary.rows[1])[:2]
    product, scaled = numbers(content.table.rows[2])[2:4]
    assert product == pytest.approx(frame.problem.sample().matrix[22, 1:3].prod(), rel=1e-4)
    assert scaled == pytest.approx((product - mean) / deviation, rel=1e-3)


@pytest.mark.parametrize("settings", [{}, {"l2": 0.3}, {"l2": 0.3, "standardize": False, "loss": "half-mse"}])
def test_the_normal_equation_is_worked_with_the_rows_and_their_weights(settings):
    x, y, counts = np.array([[1.0, 2, 4, 7], [2, 3, 7, 8], [1, 3, 2, 1]])
    data = Dataset.of(Column("x", x), Column("y", y), Column("k", counts))
    frame = train(
        Problem(Experiment(data, Roles("linear", "y", ("x",), weights="k")).with_settings(**settings)), 0
    )
    content = normal_page.normal(WorkedStep(frame, replay(frame), 1, 0, 5, None))
    rows, plain = by_name(content.table), x.repeat(counts.astype(int))
    scale = plain.std() if settings == {"l2": 0.3} else 1
    alpha = settings.get("l2", 0) * 7 / (1 if "loss" in settings else 2)
    fit = Ridge(alpha).fit(x[:, None] / scale, y, sample_weight=counts)
    assert results(content.lines)[-1] == pytest.approx(fit.coef_[0], rel=1e-5)
    weights = rows.get("in the data's units", rows["w"])
    assert weights == pytest.approx([fit.intercept_, fit.coef_[0] / scale], rel=1e-5)
    if scale == 1:
        assert [*rows["XᵀAX b"], *rows["XᵀAy"]] == [7, plain.sum(), counts @ y, counts @ (x * y)]


def test_the_pages_stay_right_with_row_weights_and_a_formula():
    x, y = LINE.data["x"].values, LINE.data["y"].values
    counts, z = 1.0 + np.arange(30) % 3, np.cos(np.arange(30)) + 2
    data = LINE.data.with_column(Column("k", counts)).with_column(Column("z", z))
    experiment = Experiment(data, Roles("linear", "y", ("x",), weights="k"))
    frame = train(Problem(with_formula(experiment, "log(y) ~ sqrt(z) + x:z")), 1)
    at = WorkedStep(frame, replay(frame), 2, 0, 5, 3)
    scale = point_pages.scale(at)
    for row, column, values in zip(scale.summary.rows[1:], (0, 2), (np.sqrt(z), x * z), strict=True):
        repeated = values.repeat(counts.astype(int))
        assert numbers(row)[:2] == pytest.approx([repeated.mean(), repeated.std()], rel=1e-4)
        assert numbers(scale.table.rows[3])[column] == pytest.approx(values[3], rel=1e-4)
    errors = frame.problem.scores({"x": x, "z": z}, frame.weights)[:, 0] - np.log(y)
    shares = 2 * errors * counts / counts.sum() * (x * z - repeated.mean()) / repeated.std()
    gradient = point_pages.gradient(at)
    assert results(gradient.lines) == pytest.approx([2 * errors[3], shares[3]], rel=1e-4)
    assert by_name(gradient.table)["sum: g"][-1] == pytest.approx(shares.sum())


def test_the_pages_lead_from_the_raw_points_to_the_next_epoch(app):
    app.load(LINE.with_settings(l2=0.1, learning_rate=0.2, start=Start((1, -1))))
    x, y = LINE.data["x"].values, LINE.data["y"].values
    scale = show(app, "scale")
    summary = by_name(scale.summary)
    mean, deviation, w1, b1 = summary["x₁: x"]
    w0, b0 = summary["intercept"]
    assert (mean, deviation, b0, b1) == pytest.approx((x.mean(), x.std(), 1, -1), rel=1e-4)
    assert (b1, b0) == pytest.approx((w1 / deviation, w0 - b1 * mean), abs=1e-3)
    scaled = (x - mean) / deviation
    np.testing.assert_allclose(numbers(scale.table.rows[1]), [x[1], scaled[1]], rtol=1e-3)

    errors = w0 + w1 * scaled - y
    predict = show(app, "predict")
    assert predict.table.header[3:5] == ("ŷ", "ŷ − y")
    np.testing.assert_allclose(numbers(predict.table.rows[2])[2:4], [errors[2] + y[2], errors[2]], rtol=1e-3)

    gradient, shares = show(app, "gradient"), {}
    while True:
        rows = by_name(gradient.table)
        total = rows.pop("sum: g")
        np.testing.assert_allclose(sum(row[-2:] for row in rows.values()), total)
        assert gradient.table.verticalScrollBar().maximum() == 0
        shares |= {int(name) - 1: row[1:] for name, row in rows.items() if name.isdigit()}
        if not gradient.pager.forward.isEnabled():
            break
        app.press(gradient.pager.forward)
        app.settle()
    by_hand = 2 * errors[:, None] * np.c_[np.ones(30), scaled] / 30
    np.testing.assert_allclose([shares[row] for row in range(30)], by_hand, atol=2e-4)

    rows = by_name(show(app, "update").table)
    np.testing.assert_allclose(
        rows["new w"], [w0, w1] - 0.2 * (by_hand.sum(0) + np.array([0, 0.1 * w1])), rtol=1e-3
    )
    app.key(".")
    app.settle()
    frame = app.player.frame
    assert frame.epoch == 1
    np.testing.assert_allclose(rows["new w"], frame.weights[:, 0], rtol=1e-5)
    np.testing.assert_allclose(
        rows["in the data's units"], frame.problem.in_data_units(frame.weights)[:, 0], rtol=1e-5
    )


def test_batches_are_lit_in_turn_and_chain_into_the_next_epoch(app):
    experiment = LINE.with_data(LINE.data.without([0, 1]))  # so that keys are not places
    app.load(experiment.with_settings(batch_size=12, standardize=False))
    update, panel = show(app, "update"), app.first_view
    assert not panel.pages.choices.buttons["scale"].isVisible()
    weights, lit = app.player.frame.weights[:, 0], []
    for size in (12, 12, 4):
        rows, keys = by_name(update.table), app.session.overlays.now.lit
        x, y = LINE.data["x"].values[keys], LINE.data["y"].values[keys]
        errors = weights[0] + weights[1] * x - y
        weights = weights - app.player.frame.plan.rate * 2 * np.array([errors.mean(), errors @ x / size])
        np.testing.assert_allclose(rows["new w"], weights, rtol=1e-5)
        lit += keys.tolist()
        app.press(panel.batches.forward)
        app.settle()
    assert sorted(lit) == list(range(2, 30))
    assert (app.player.frame.epoch, panel.batches.where.text()) == (1, "batch 1 of 3")
    np.testing.assert_allclose(app.player.frame.weights[:, 0], weights)

    predict = show(app, "predict")
    QTest.mouseClick(predict.table.viewport(), LEFT, pos=predict.table.cell_rect(2, 1).center())
    app.settle()
    assert app.session.overlays.now.lit.tolist() == [experiment.data.keys[int(predict.table.rows[2][0]) - 1]]
    app.view("runs")
    assert app.session.overlays.now.lit is None and not app.session.overlays.now.overlay_fits["step"]


def test_it_follows_edits_and_survives_odd_names_options_and_runs(app, monkeypatch):
    monkeypatch.setattr(replaying, "_STRETCH_WORK", 1)  # the state is found in stretches, as for a large run
    name = r"\frac{<b>$"
    data = Dataset.of(Column(name, LINE.data["x"].values), LINE.data["y"])
    app.load(Experiment(data, Roles("linear", "y", (name,))).with_settings(optimizer="adam", epochs=180))
    app.session.view.set(options={"step.weight": 99, "step.row": -4, "step.part": 1.5})
    app.train()
    panel = app.view("step")
    overview = panel.pages.current
    assert overview.table.rows[0] == (f"x₁ = the feature “{name}”",)
    assert ("t = 181, the number of this step",) in overview.table.rows
    assert "<b>" not in overview.formulas.accessibleDescription()
    image, box = overview.formulas.grab().toImage(), overview.formulas.placed[0].box.toRect()
    places = [(x, y) for x in range(box.left(), box.right()) for y in range(box.top(), box.bottom())]
    assert (
        min(image.pixelColor(*at).lightness() for at in places)
        < 30 + theme.colour(theme.LIGHT.ink).lightness()
    )

    app.session.document.change_settings(optimizer="sgd", learning_rate=1e6)
    app.settle()
    assert app.player.frame.history.status == "diverged"
    for part in panel.pages.offered():
        assert show(app, part).worked.frame is app.player.frame
    app.key("Ctrl+L")
    app.settle()
    assert panel.hint.isVisible() and not panel.pages.isVisible()
    app.key("Ctrl+Z")
    app.settle()
    assert panel.pages.current.worked.frame is app.player.frame
