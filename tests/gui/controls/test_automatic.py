"""What Auto chose is on show, and leaving it keeps the run."""

import numpy as np

from engine.data.generators import GENERATORS

CURVE = GENERATORS["curve"].make(30).with_settings(degree=9, batch_size=8)


def test_auto_shows_its_choices_and_unticking_it_keeps_the_picture(app):
    app.load(CURVE)
    app.train()
    rate, before = app.field("learning_rate"), app.session.player.frame
    assert rate.adjustments.text() == "terms decorrelated, rate halved after 140 epochs, even batches"
    assert app.field("decorrelate").box.isChecked()
    assert app.field("schedule").box.currentText() == "Exponential (auto)"

    app.press(rate.auto)
    app.settle()
    assert app.experiment.settings.learning_rate == before.plan.rate
    assert np.array_equal(app.session.player.frame.weights, before.weights)
    assert app.field("schedule").box.currentText() == "Exponential"

    app.press(rate.auto)
    app.settle()
    assert app.experiment.settings.decorrelate is app.experiment.settings.schedule is None


def test_a_typed_rate_is_plain_descent(app):
    app.load(CURVE)
    rate = app.field("learning_rate")
    app.type(rate.entry, "0.01")
    app.settle()
    assert app.session.player.frame.plan.adjustments == {} and not rate.adjustments.text()


def test_jumping_to_the_optimum_does_not_leak_into_a_later_test_share(app):
    app.load(GENERATORS["line"].make(30))
    drawn = app.session.player.frame.weights
    app.menu("Run", "Jump to the optimum")
    app.settle()
    jumped = app.session.player.frame.weights
    app.type(app.field("test").entry, "0.3")
    app.settle()
    now = app.session.player.frame.weights
    assert np.abs(now - drawn).max() < np.abs(now - jumped).max()
    assert "now held out" in app.message and app.field("start").entry.text() == ""
