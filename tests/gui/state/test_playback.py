"""The playhead, the signals behind it, and runs that follow edits."""

import threading

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt, QThread
from PySide6.QtTest import QTest

from engine.data.examples import EXAMPLES
from engine.data.generators import GENERATORS
from engine.model.settings import Start
from engine.training.trainer import Trainer
from gui.editor.fit_layers import Fit
from gui.startup.precompile import Precompiler
from gui.workers.job_queue import job_queue
from tests.gui.driver import LEFT

PLAIN = {"standardize": False, "learning_rate": 0.01, "start": Start((0, 0)), "epochs": 400}


@pytest.fixture
def line(app):
    app.load(GENERATORS["line"].make(30).with_settings(**PLAIN))
    return app


def descend(experiment, epochs):
    """Plain gradient descent by hand: the weights after some epochs, and the loss at each."""
    x, y = experiment.features[0].values, experiment.target.values
    matrix, w, losses = np.column_stack([x**0, x]), np.array(experiment.settings.start.weights, float), []
    for _ in range(epochs):
        losses.append(np.mean((matrix @ w - y) ** 2))
        w = w - experiment.settings.learning_rate * 2 * matrix.T @ (matrix @ w - y) / len(y)
    return w, [*losses, np.mean((matrix @ w - y) ** 2)]


def assert_shows(app, epoch):
    app.settle()
    assert app.workspace.transport.epoch.text() == f"epoch {epoch:,}"
    (b, w), losses = descend(app.experiment, epoch)
    x, y = app.layer(Fit).line.getData()
    np.testing.assert_allclose(y, b + w * x, atol=1e-9)
    epochs, values = app.curves.lines[0].getData()
    assert epochs[-1] == epoch
    np.testing.assert_allclose(values, np.take(losses, epochs.astype(int)))


def record(app):
    blocks = []
    app.session.training.epochs.connect(lambda epochs: blocks.append(epochs.block.epochs.tolist()))
    return blocks


def test_a_watchable_speed_gives_one_signal_for_each_epoch(line):
    blocks = record(line)
    line.pick(line.workspace.transport.speed, "20 a second")
    line.key("Space")
    line.wait(lambda: line.player.frame.epoch >= 6)
    line.key("Space")
    assert blocks[:6] == [[1], [2], [3], [4], [5], [6]]
    assert not line.player.playing
    assert_shows(line, line.player.frame.epoch)


def test_at_full_speed_signals_carry_blocks_and_no_epoch_is_lost(line):
    line.type(line.field("epochs").entry, "300,000")
    line.settle()
    blocks = record(line)
    line.pick(line.workspace.transport.speed, "Unlimited")
    line.press(line.workspace.transport.play)
    line.wait(lambda: line.player.frame.ended)
    assert len(blocks) < 3000
    assert np.array_equal(np.concatenate(blocks), np.arange(1, 300_001))
    line.settle()
    assert line.workspace.transport.status.text() == "finished"


def test_steps_restart_and_the_timeline_move_every_view(line):
    transport = line.workspace.transport
    for _ in range(3):
        line.key(".")
    assert_shows(line, 3)
    line.press(transport.back)
    assert_shows(line, 2)
    timeline = transport.timeline
    QTest.mouseClick(timeline, LEFT, pos=QPoint(timeline.width() * 3 // 4, timeline.height() // 2))
    line.settle()
    assert 100 < line.player.frame.epoch < 200
    assert_shows(line, line.player.frame.epoch)
    line.press(transport.end)
    assert_shows(line, 400)
    line.key("R")
    assert_shows(line, 0)


def test_the_run_follows_a_drag_before_the_button_is_released(line):
    line.player.seek(150)
    x, y = line.experiment.features[0].values[0], line.experiment.target.values[0]
    line.mouse("press", x, y)
    line.mouse("move", x + 1, y - 3)
    assert line.experiment.target.values[0] == round(y - 3, 2)  # to the pixel
    assert_shows(line, 150)
    line.mouse("release", x + 1, y - 3)
    line.key("Ctrl+Z")
    assert_shows(line, 150)


def test_the_run_follows_the_rate_slider_and_one_drag_is_one_undo_step(line):
    line.player.seek(20)
    slider, steps = line.field("learning_rate").slider, line.document.stack.count()
    at = QPoint(round(7 + (slider.width() - 14) * 3 / 7), slider.height() // 2)
    QTest.mousePress(slider, LEFT, pos=at)
    for left in (10, 20, 30):
        QTest.mouseMove(slider, at - QPoint(left, 0))
    assert line.experiment.settings.learning_rate < 0.002
    assert_shows(line, 20)
    QTest.mouseRelease(slider, LEFT, pos=at - QPoint(30, 0))
    assert line.document.stack.count() == steps + 1


def test_a_playhead_at_the_end_stays_at_the_end(app):
    app.load(GENERATORS["blobs"].make(40))
    first = app.train().epoch
    app.click(8, 3)
    app.settle()
    assert app.player.frame.ended
    assert app.player.frame.epoch != first


def test_continue_from_here_starts_at_the_playheads_weights(line):
    line.player.seek(40)
    line.settle()
    reached, _ = descend(line.experiment, 40)
    line.menu("Run", "Continue from here")
    np.testing.assert_allclose(line.experiment.settings.start.weights, reached)
    assert line.player.playing


def test_a_diverging_run_stops_says_why_and_leaves_the_view_alone(line):
    ranges = line.plot.ranges()
    line.type(line.field("learning_rate").entry, "5")
    frame = line.train()
    assert frame.history.status == line.workspace.transport.status.text() == "diverged"
    assert np.isfinite(frame.weights).all()
    assert line.plot.ranges() == ranges
    assert "diverged" in line.message
    line.press(line.workspace.messages.button)
    assert line.train().history.status != "diverged"
    line.key("Ctrl+Z")
    assert line.experiment.settings.learning_rate == 5


def test_curves_show_validation_and_test_figures_and_read_out_under_the_mouse(line):
    line.session.document.change_settings(test=0.2, validation=0.25)
    frame, curves = line.train(), line.curves
    b, w = frame.weights[:, 0]
    misses = (b + w * line.experiment.features[0].values - line.experiment.target.values) ** 2
    wanted = [f"{name} {misses[frame.problem.splits == part].mean():.4g}" for part, name in enumerate(NAMES)]
    assert [figure.text() for figure in curves.figures] == wanted
    line.mouse("hover", 100, np.mean(curves.plot.ranges()[1]), plot=curves.plot)
    assert curves.where.text() == "at epoch 100"
    assert curves.figures[0].text() == f"training {frame.history.metrics[100, 0]:.4g}"
    line.press(curves.log)
    assert curves.lines[0].getData()[1][-1] == pytest.approx(np.log10(frame.metrics[0]))
    line.press(curves.kind.buttons["score"])
    assert curves.lines[1].getData()[1][-1] == frame.metrics[3]


NAMES = "training", "validation", "test"


@pytest.mark.parametrize(
    ("setting", "text", "cause"),
    [
        ("learning_rate", "fast", "not a number"),
        ("learning_rate", "-1", "must be from"),
        ("epochs", "2.5", "whole number"),
        ("start", "1, 2, 3", "has 2 weights"),
    ],
)
def test_a_bad_entry_is_named_and_changes_nothing(line, setting, text, cause):
    before, entry = line.experiment, line.field(setting).entry
    shown = entry.text()
    line.type(entry, text)
    assert cause in line.message
    assert (line.experiment, entry.text()) == (before, shown)


def test_space_plays_after_typing_but_works_a_control_that_was_tabbed_to(line):
    line.type(line.field("learning_rate").entry, "0.02")
    line.key("Space")
    assert line.player.playing
    line.key("Space")
    box = line.field("standardize").box
    while not box.hasFocus():
        QTest.keyClick(line.window.focusWidget(), Qt.Key.Key_Tab)
    line.key("Space")
    line.wait(lambda: line.experiment.settings.standardize)
    assert not line.player.playing


def test_space_pressed_while_tensorflow_loads_trains_once_it_has(open_window):
    app = open_window(tensorflow=False)
    app.click(1, 1)
    app.click(5, 3)
    app.key("Space")
    app.session.tensorflow.load()
    app.wait(lambda: app.player.frame and app.player.frame.epoch > 1)
    assert app.player.playing


def test_an_example_is_one_click_and_undo_brings_the_work_back(line):
    before = line.experiment
    line.menu("Data", "Examples", "Classic exercises", "Eight large steps, to follow by hand")
    line.wait(lambda: line.player.playing)
    assert line.experiment == EXAMPLES["exercise-5"].make()
    np.testing.assert_allclose(line.train().weights[:, 0], [0.30004884956612426, 0.08930893319040394])
    line.key("Ctrl+Z")
    assert line.experiment == before
    assert_shows(line, 0)


def test_clicking_points_onto_a_blank_canvas_compiles_nothing_on_the_training_thread(app, monkeypatch):
    from engine.training import programs

    builders, build = [], programs.Program._build

    def noted(program):
        builders.append(QThread.currentThread().objectName())
        return build(program)

    monkeypatch.setattr(programs, "_programs", type(programs._programs)())
    monkeypatch.setattr(programs.Program, "_build", noted)
    app.session.build(Precompiler).setParent(app.session)
    app.key("End")
    app.wait(lambda: builders and job_queue().idle)
    for place in np.random.default_rng(0).uniform(1, 9, (40, 2)):
        app.click(*place)
    app.settle()
    assert len(app.player.frame.problem.sample()) == 40
    assert builders and "training" not in builders


def test_a_drag_cancelled_before_its_run_arrives_is_waited_out(line, monkeypatch):
    before, compiled, advance = line.train().problem.experiment, threading.Event(), Trainer.advance
    monkeypatch.setattr(Trainer, "advance", lambda *given: compiled.wait(30) and advance(*given))
    try:
        line.mouse("press", before.features[0].values[0], before.target.values[0])
        line.mouse("move", 1, 9)
        line.wait(lambda: line.session.analysis.solution[0].experiment is not before)
        line.key("Esc")
        assert line.experiment is line.player.frame.problem.experiment is before
        assert not line.player.current  # the optimum on show is still the drag's
    finally:
        compiled.set()
    line.mouse("release", 1, 9)
    line.settle()
    assert line.session.analysis.solution[0].experiment is line.player.frame.problem.experiment is before
