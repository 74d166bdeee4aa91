import itertools
import json
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.stats import chisquare

from engine.model.families import classify
from engine.model.problem import Problem
from engine.model.settings import Start
from engine.model.split import Split
from engine.run.history import Metric
from engine.training import programs, runtime
from engine.training.planner import plan
from engine.training.precompile import likely_next, warm_ups
from engine.training.replay import Replayer
from engine.training.shuffles import Orders, block_length, permutations
from engine.training.sweep import sweep
from engine.training.trainer import Trainer, train
from tests.problems import drawn, problem_of, replay, tutorial

ANSWERS = json.loads((Path(__file__).parents[2] / "data/tutorials/answers.json").read_text())


@pytest.mark.parametrize("case", ANSWERS, ids=lambda case: case["name"])
def test_classic_exercises_give_their_known_answers(case):
    problem = tutorial(case["data"], **case["settings"] | {"start": Start(tuple(case["settings"]["start"]))})
    frame = train(problem)
    assert (frame.history.status, frame.epoch) == ("finished", case["settings"]["epochs"])
    assert_allclose(frame.weights[:, 0], case["weights"], rtol=case["rtol"])
    for name, figure in (("loss", Metric.LOSS), ("score", Metric.SCORE)):
        if name in case:
            assert frame.metrics[figure] == pytest.approx(case[name], rel=case["rtol"])


def documented_shuffles(seed, rows):
    random = np.random.default_rng([seed, 1])
    patterns = [np.arange(rows)] + [random.permutation(rows) for _ in range(2**17 // rows - 1)]
    for block in itertools.count(1):
        yield from np.random.default_rng([seed, 1, block]).permutation(rows)[np.array(patterns)]


def plain_descent(problem, rate, epochs):
    """The weights and figures of each epoch, by a plain NumPy loop."""
    settings, rows = problem.settings, problem.sample()
    orders, w, weights, metrics = documented_shuffles(settings.seed, len(rows)), problem.start, [], []

    def scored(sample):
        scores = sample.matrix @ w
        loss = problem.loss.value_and_gradient(np, scores, sample.targets, settings)[0].sum() / len(sample)
        if not problem.family.classifies:
            return [loss, 1 - ((scores - sample.targets) ** 2).mean() / sample.targets.var()]
        truth = sample.targets.argmax(axis=1) if problem.outputs > 1 else sample.targets[:, 0]
        return [loss, (classify(scores) == truth).mean()]

    for epoch in range(epochs + 1):
        held = scored(problem.sample(Split.VALIDATION)) if settings.validation else [np.nan] * 2
        weights.append(w)
        metrics.append([problem.objective(w), scored(rows)[1], *held])
        step = rate / (1 + epoch / settings.half_life)
        order, size = next(orders), settings.batch_size or len(rows)
        count = -(-len(rows) // size)
        for batch in np.array_split(order, count if settings.even_batches else range(size, len(rows), size)):
            x = rows.matrix[batch]
            slopes = problem.loss.value_and_gradient(np, x @ w, rows.targets[batch], settings)[1]
            w = w - step * (x.T @ slopes / len(batch) + settings.l2 * problem.penalized * w)
            w = np.sign(w) * np.maximum(abs(w) - step * settings.l1 * problem.penalized, 0)
    return weights, metrics


def check_against_numpy(kind, rows, features, **settings):
    common = {"epochs": 4, "l1": 0.01, "l2": 0.02, "schedule": "inverse", "half_life": 3, "seed": 5}
    common |= {"decorrelate": False, "even_batches": False}
    problem = drawn(kind, rows, features, **common | settings)
    frame = train(problem)
    weights, metrics = plain_descent(problem, frame.plan.rate, 4)
    assert_allclose(frame.history.weights, weights, rtol=1e-10, atol=1e-12)
    assert_allclose(frame.history.metrics, metrics, rtol=1e-10, atol=1e-12)


@pytest.mark.parametrize(
    ("kind", "rows", "features", "settings"),
    [
        ("mse", 9001, 2, {"validation": 0.3, "batch_size": 77}),
        ("huber", 333, 20, {"huber_delta": 0.4, "batch_size": 5}),
        ("huber", 333, 20, {"huber_delta": 0.4, "batch_size": 50, "even_batches": True}),
        ("softmax", 301, 52, {"validation": 0.2, "classes": 4}),
        ("cross-entropy", 70_001, 3, {"validation": 0.1}),
        ("mae", 4001, 299, {"batch_size": 1000}),
    ],
)
def test_every_way_of_laying_out_rows_agrees_with_numpy(kind, rows, features, settings):
    check_against_numpy(kind, rows, features, **settings)


def test_training_works_without_xla(monkeypatch):
    monkeypatch.setattr(runtime, "xla_works", lambda: False)
    assert not Trainer(drawn("mse", 9))._descent.layout.compiled
    check_against_numpy("softmax", 700, 2, validation=0.3, batch_size=50)
    problem = drawn("cross-entropy", 300, optimizer="newton")
    frame = train(problem)
    assert frame.history.status == "converged"
    assert abs(problem.objective.gradient(frame.weights)).max() < 1e-7


def shuffled_adam(**settings):
    return drawn("cross-entropy", 1500, **{"optimizer": "adam", "batch_size": 64, "epochs": 300} | settings)


def test_results_do_not_depend_on_how_epochs_are_cut():
    problem = shuffled_adam(schedule="exponential")
    trainer, epochs = Trainer(problem), []
    assert trainer.advance(0).epochs.tolist() == [0]
    assert not len(trainer.advance(0))
    for until in (1, 2, 86, 87, 88, 250, 999):
        while len(block := trainer.advance(until)):
            epochs += block.epochs.tolist()
        assert trainer.history.last == min(until, 300)
    assert epochs == list(range(1, 301))
    with ThreadPoolExecutor(3) as pool:
        for whole in pool.map(train, [problem] * 3):
            assert_array_equal(trainer.history.weights, whole.history.weights)
            assert_array_equal(trainer.history.metrics, whole.history.metrics)


def test_a_diverging_run_ends_at_its_last_finite_epoch():
    frame = train(drawn("mse", 50, learning_rate=30, epochs=5000))
    assert frame.history.status == "diverged"
    assert np.isfinite(frame.history.metrics[:, :2]).all()
    assert frame.metrics[Metric.LOSS] > 1e300


def test_a_run_that_has_blown_up_is_not_finished():
    assert train(drawn("mse", 50, learning_rate=30, epochs=3)).history.status == "diverged"


def test_a_start_too_wild_to_score_is_still_epoch_zero():
    frame = train(drawn("mse", 50, start=Start((1e200, 1e200, 0))))
    assert (frame.history.status, frame.epoch) == ("diverged", 0)


@pytest.mark.parametrize("targets", [[0.1] * 3, [0.3, 0.1 + 0.2, 0.3]])
def test_r_squared_is_undefined_for_a_constant_target(targets):
    frame = train(problem_of(np.arange(6.0).reshape(3, 2) ** 2, targets))
    assert frame.history.status == "converged"
    assert np.isnan(frame.metrics[Metric.SCORE])


def test_edits_and_sliders_compile_nothing_after_warming_up():
    def problem(rows, **settings):
        return drawn("cross-entropy", rows, **{"validation": 0.2, "batch_size": 32, "epochs": 2} | settings)

    list(warm_ups(problem(4)))
    before = set(programs._programs)
    for rows in range(4, 304, 3):
        train(problem(rows))
    for share in np.linspace(0.01, 0.9, 20):
        size = 2 + int(share * 20)
        train(problem(300, validation=share, test=share / 2, batch_size=size, l1=share, learning_rate=share))
    train(problem(300, schedule="step", standardize=False, shuffle=False, l2=1, seed=9))
    assert set(programs._programs) == before
    assert not list(warm_ups(problem(4)))


def test_the_likely_next_choices_are_compiled_ahead_and_all_kept(monkeypatch):
    monkeypatch.setattr(programs, "_programs", {})
    monkeypatch.setattr(programs.Program, "_build", lambda self: lambda *arguments: None)  # saves seconds
    problem = drawn("mse", 40)
    assert len(list(likely_next(problem))) == 11
    for change in ({}, {"degree": 2}, {"optimizer": "newton"}, {"optimizer": "momentum"}, {"loss": "huber"}):
        assert programs.is_kept(Trainer(Problem(problem.experiment.with_settings(**change)))._descent.layout)


def test_the_program_used_longest_ago_is_closed_once_no_run_needs_it(monkeypatch):
    monkeypatch.setattr(programs, "_programs", {})
    monkeypatch.setattr(programs, "KEPT_MEGABYTES", 9)
    trainer = Trainer(drawn("mse", 30))
    trainer.advance(1)
    (session,) = (weakref.ref(each._run._session) for each in programs._programs.values())
    Trainer(drawn("huber", 30))
    assert trainer.advance(2).last == 2
    assert session()
    del trainer
    assert session() is None


@pytest.mark.parametrize("rows", [4, 50_000, 140_000])
def test_shuffles_are_the_documented_ones(rows):
    orders, length = Orders(plan(drawn("mse", 9, batch_size=2, seed=3)), rows, 2**18), block_length(rows)
    served = np.concatenate([orders.serving(block * length)[0][: length * rows] for block in range(3)])
    expected = list(itertools.islice(documented_shuffles(3, rows), 3 * length))
    assert_array_equal(served, np.concatenate(expected))


def test_every_order_follows_every_other_equally_often():
    orders = permutations(0, 4, 0, 2**17).reshape(-1, 8)
    counts = np.unique(orders, axis=0, return_counts=True)[1]
    assert len(counts) == 24**2
    assert chisquare(counts).pvalue > 0.01


def test_a_sweep_gives_each_rate_its_own_run():
    rates = [0.001, 0.1, 5]
    runs = [train(drawn("mse", 60, learning_rate=rate, epochs=40)) for rate in rates[:2]]
    wanted = [*(run.metrics[Metric.LOSS] for run in runs), np.inf]
    assert_allclose(sweep(drawn("mse", 60), rates, 40), wanted, rtol=1e-13)


def test_the_replayed_batches_lead_to_the_next_epoch():
    problem = shuffled_adam(l2=0.1, schedule="inverse")
    history = train(problem).history
    for epoch in (200, 0, 86, 87):
        frame = train(problem, epoch)
        steps = [replay(frame, batch) for batch in range(replay(frame).batches)]
        assert sorted(np.concatenate([step.rows for step in steps])) == list(range(1500))
        assert_array_equal(steps[0].weights_before, history.weights[epoch])
        assert_array_equal(steps[-1].weights_after, history.weights[epoch + 1])
        for step in steps:
            before, after = (list(state.values()) for state in (step.state_before, step.state_after))
            mean, squares, beta1_power, beta2_power = after
            assert_allclose(mean, 0.9 * before[0] + 0.1 * step.gradient, atol=1e-14)
            move = step.rate * np.sqrt(1 - beta2_power) / (1 - beta1_power) * mean / (np.sqrt(squares) + 1e-7)
            assert_allclose(step.weights_after, step.weights_before - move, atol=1e-14)


@pytest.mark.parametrize("settings", [{}, {"optimizer": "adam", "learning_rate": 0.1, "l1": 0.01}])
def test_a_trajectory_has_every_update_of_the_first_and_the_latest_epochs(settings):
    problem = drawn("cross-entropy", 30, batch_size=8, epochs=100, **settings)
    frame = train(problem, 60)
    replayer = Replayer(frame)
    weights, losses = replayer.trajectory(replayer.after(frame, 2))
    assert len(weights) == 4 * (40 + 8) + 12 + 3
    assert_allclose(losses, [*map(problem.objective, weights)], rtol=1e-9)
    for first, epoch in (4, 1), (-7, 59):
        steps = [replay(train(problem, epoch), batch) for batch in range(4)]
        assert_allclose(weights[first + 1 : first + 5], [step.weights_after for step in steps], rtol=1e-12)


def test_a_stateless_step_is_replayed_from_the_frame_alone():
    problem = drawn("cross-entropy", 375, validation=0.2, batch_size=64, epochs=900, schedule="inverse")
    history = train(problem).history
    frame = train(problem, 800)
    assert_array_equal(replay(frame, frame.batches - 1).weights_after, history.weights[801])
    moved = replace(frame, history=replace(frame.history, weights=frame.history.weights + 1))
    assert_array_equal(replay(moved).weights_before, moved.weights)


def test_a_full_batch_is_replayed_with_every_row():
    step = replay(train(drawn("mse", 30, epochs=5), 2))
    assert step.rows.tolist() == list(range(30))
    assert_allclose(step.weights_after, step.weights_before - step.rate * step.gradient)


@pytest.mark.parametrize("features", [18, 50], ids=["compiled", "too wide to compile"])
def test_a_replayed_newton_step_has_the_true_hessian_and_its_halvings(features):
    problem = drawn("softmax", 9001, features, optimizer="newton", l2=0.01, learning_rate=8)
    step = replay(train(problem, 0))
    w, newton = step.weights_before, step.newton
    nudges = 1e-5 * np.eye(w.size).reshape(-1, *w.shape)[:: w.size // 9 + 1]
    changes = [
        (problem.objective.gradient(w + each) - problem.objective.gradient(w - each)).ravel() / 2e-5
        for each in nudges
    ]
    assert_allclose(newton.hessian[:: w.size // 9 + 1], changes, atol=1e-9)
    assert_allclose(newton.hessian @ newton.direction.ravel(), step.gradient.ravel(), atol=1e-10)
    taken = 8 * newton.direction / 2**newton.halvings
    assert_allclose(step.weights_after, w - taken, atol=1e-12)
    assert problem.objective(w - taken) < problem.objective(w) < problem.objective(w - 2 * taken)


def test_a_history_keeps_to_the_budget_that_it_is_given():
    trainer = Trainer(drawn("mse", 30, epochs=5000), budget=64 * 500)
    while len(trainer.advance(5000)):
        assert len(trainer.history) <= 500
    assert trainer.history.last == 5000


@pytest.mark.parametrize("loss", ["huber", "mae"])
@pytest.mark.parametrize(("count", "wild"), [(1, 9999), (1, 1e10), (15, -999_999)])
def test_wild_targets_do_not_keep_a_robust_loss_from_its_optimum(loss, count, wild):
    from scipy.optimize import least_squares
    from sklearn.linear_model import QuantileRegressor

    random = np.random.default_rng(count)
    x = random.uniform(0, 10, (101, 1))
    y = 2 * x[:, 0] + 1 + random.normal(size=101)
    # Past the fit, how far a point lies makes no difference, so the oracles get nearer ones.
    y[:count] = np.sign(wild) * 100
    if loss == "mae":
        fit = QuantileRegressor(alpha=0).fit(x, y)
        wanted = [fit.intercept_, fit.coef_[0]]
    else:
        wanted = least_squares(lambda w: w[0] + w[1] * x[:, 0] - y, [0, 0], loss="huber", ftol=1e-14).x
    y[:count] = wild
    frame = train(problem_of(x, y, loss=loss))
    assert_allclose(frame.problem.in_data_units(frame.weights)[:, 0], wanted, atol=0.02)
