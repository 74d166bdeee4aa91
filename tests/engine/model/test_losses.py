from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose

from engine.model.losses import LOSSES, SOFTMAX
from engine.model.schedules import SCHEDULES
from engine.model.settings import Settings
from engine.training.ops import compiled_xp
from engine.training.tensorflow_internals import function, tf

EVERY = pytest.mark.parametrize("loss", [*LOSSES.values(), SOFTMAX], ids=[*LOSSES, "softmax"])
SETTINGS = Settings(huber_delta=1.5)


def points(loss):
    random = np.random.default_rng(0)
    score = random.standard_normal((200, 4 if loss is SOFTMAX else 1)) * np.geomspace(0.01, 300, 200)[:, None]
    if loss is SOFTMAX:
        return score, np.eye(4)[random.integers(4, size=200)]
    return score, random.standard_normal((200, 1)) if loss.model == "linear" else 1.0 * (
        random.random((200, 1)) < 0.5
    )


def by_source(source, score, y):
    return eval(source, {"tf": tf, "score": score, "y": y, "huber_delta": SETTINGS.huber_delta})


@EVERY
def test_values_and_slopes_agree_with_gradient_tape(loss):
    score, y = map(tf.constant, points(loss))
    with tf.GradientTape() as tape:
        tape.watch(score)
        value = by_source(loss.source, score, y)
    expected = value, tape.gradient(value, score)
    in_tensorflow = function(partial(loss.value_and_gradient, compiled_xp, settings=SETTINGS), compiled=True)(
        tf.transpose(score), tf.transpose(y)
    )
    assert_allclose(loss.value_and_gradient(np, *points(loss), SETTINGS), expected, rtol=1e-13, atol=2e-15)
    assert_allclose(np.swapaxes(in_tensorflow, 1, 2), expected, rtol=1e-13, atol=2e-15)


@EVERY
def test_the_curvature_for_scripts_is_the_engines(loss):
    score, y = points(loss)
    bend = loss.curvature(np, score, y, SETTINGS)[:, :, None]
    if loss is SOFTMAX:
        bend = bend * (np.eye(4) - bend.swapaxes(1, 2))
    assert_allclose(by_source(loss.curvature_source, tf.constant(score), tf.constant(y)), bend, atol=1e-14)


@EVERY
def test_no_loss_bends_more_than_it_declares(loss):
    score, y = points(loss)
    slopes = [
        loss.value_and_gradient(np, score + shift * np.eye(score.shape[1])[0], y, SETTINGS)[1]
        for shift in (0, 1e-5)
    ]
    assert (slopes[1] - slopes[0]).max() / 1e-5 <= loss.max_curvature * 1.0001


@pytest.mark.parametrize("name", ["exp", "log", "log1p", "sqrt", "tanh", "sign"])
def test_a_function_with_a_numpy_name_has_numpys_domain(name):
    x = np.array([-30, -0.5, 0, 0.5, 40, 700])
    with np.errstate(all="ignore"):
        assert_allclose(function(getattr(compiled_xp, name), compiled=True)(x), getattr(np, name)(x))


def test_the_quick_logarithms_keep_every_digit():
    x = np.concatenate([np.geomspace(1e-300, 1, 500), np.linspace(0, 1, 500)])
    assert_allclose(compiled_xp.log1p_up_to_one(tf.constant(x)), np.log1p(x), rtol=2e-15)
    assert_allclose(compiled_xp.log_positive(tf.constant(1 + 9 * x)), np.log(1 + 9 * x), rtol=2e-15)


def test_the_quick_exponential_keeps_every_digit():
    exp = function(compiled_xp.exp_nonpositive, compiled=True)
    x = -np.concatenate([np.geomspace(1e-300, 700, 2000), np.linspace(0, 40, 5000)])
    assert_allclose(exp(x), np.exp(x), rtol=5e-16)
    np.testing.assert_array_equal(exp(np.array([0, -710, -1e300, -np.inf, np.nan])), [1, 0, 0, 0, np.nan])


@pytest.mark.parametrize("schedule", SCHEDULES.values(), ids=SCHEDULES)
def test_schedules_halve_in_a_half_life_as_their_source_does(schedule):
    assert schedule.factor(np, np.array([0.0, 1.0])).tolist() == [
        1,
        1 if schedule.name == "constant" else 0.5,
    ]
    written = eval(schedule.source, {"learning_rate": 3, "half_life": 10, "epoch": 27})
    assert written == pytest.approx(3 * schedule.factor(np, np.array(2.7)))
