"""Pins, the race, the sweep and the filmstrip, against gradient descent written out in NumPy."""

import numpy as np
import pytest
from PySide6.QtGui import QImage

from engine.data.generators import GENERATORS
from engine.model.experiment import Pin, Project
from engine.model.optimizers import OPTIMIZERS
from engine.model.roles import Roles
from engine.model.settings import Start
from engine.run.history import Metric
from gui.state import background_run as side_run
from gui.style import theme
from tests.gui.driver import LEFT, QTest
from tests.gui.statistics_data import cloud

LINE = (
    GENERATORS["line"].make(30).with_settings(standardize=False, start=Start((8, -0.5)), learning_rate=0.01)
)
X, Y = np.c_[np.ones(30), LINE.data["x"].values], LINE.data["y"].values


def descend(rate, epochs, y=Y):
    weights = np.array([8, -0.5])
    for _ in range(epochs):
        weights = weights - rate * 2 * X.T @ (X @ weights - y) / 30
    return weights


def loss(weights, y=Y):
    return np.mean((X @ weights - y) ** 2)


def column(table, title):
    return [row[table.header.index(title)] for row in table.rows]


def test_a_pin_follows_the_playhead_on_any_tab_and_is_undone(app):
    app.load(LINE.with_settings(learning_rate=0.001, epochs=600))
    app.key("P")
    app.type(app.field("learning_rate").entry, "0.02")
    app.session.document.change_settings(epochs=20)
    app.player.seek(5)
    app.settle()
    (run,) = app.session.overlays.now.runs
    weights = descend(0.001, 5)
    np.testing.assert_allclose(run.frame.weights[:, 0], weights)
    wanted = theme.channels(run.colour)
    near = [app.colour_at(2, weights @ [1, 2] + k * app.plot.pixel_size()[1]) for k in (-1, 0, 1)]
    assert np.abs(near - wanted).sum(axis=1).min() < 90

    app.train()  # the pin goes on to its own end
    np.testing.assert_allclose(app.session.overlays.now.runs[0].frame.weights[:, 0], descend(0.001, 600))
    table = app.view("runs").table
    assert column(table, "Rate") == ["0.02", "0.001"] and column(table, "Epoch") == ["20/20", "600/600"]
    assert column(table, "Loss") == pytest.approx([loss(descend(0.02, 20)), loss(descend(0.001, 600))])
    assert column(table, "Run") == ["Current", "rate 0.001, epochs 600"]
    key = table.viewport().grab().toImage().pixelColor(table.cell_rect(1, 0).center())
    assert key.name() == run.colour
    for _ in range(3):
        app.key("Ctrl+Z")
    app.settle()
    assert (
        not app.session.overlays.now.runs
        and not app.session.overlays.now.overlay_fits["pins"]
        and not table.isVisible()
    )


def test_pins_are_restored_removed_and_say_when_their_data_differs(app, monkeypatch):
    fewer, blobs = LINE.with_data(LINE.data.without([0])).with_settings(l2=0.5), GENERATORS["blobs"].make(20)
    broken = LINE.with_data(LINE.data.without(range(29)))
    pins = Pin("same", LINE), Pin("<b>fewer", fewer), Pin("blobs", blobs), Pin("broken", broken)
    app.load(Project(LINE, pins))
    runs = app.view("runs")

    def pick(row):
        QTest.mouseClick(runs.table.viewport(), LEFT, pos=runs.table.cell_rect(row, 1).center())
        app.settle()
        return runs.note.text()

    assert column(runs.table, "Data") == ["", "", "other", "other", "other"]
    assert [run.name for run in app.session.overlays.now.runs] == ["same", "<b>fewer"]
    assert "One point is not enough" in pick(4) and "not drawn" in pick(3) and "other data" in pick(2)
    app.key("F2")
    QTest.keyClicks(app.window.focusWidget(), "my ridge\r")
    app.settle()
    assert [pin.name for pin in app.document.project.pins[:2]] == ["same", "my ridge"]
    assert "“my ridge” was made on other data" in runs.note.text()
    app.press(runs.restore)
    assert app.experiment.settings.l2 == 0.5 and app.experiment.data is LINE.data
    kept = app.session.overlays.now.runs[1]
    pick(1)
    app.press(runs.remove)
    app.settle()
    (run,) = app.session.overlays.now.runs
    assert run.colour == kept.colour and run.frame.history is kept.frame.history
    app.menu("Run", "Remove all pins")
    assert not app.document.project.pins

    monkeypatch.setattr(side_run, "MAX_CELLS", 100)  # room for one run of 30 × 2
    app.load(Project(LINE, (Pin("a", LINE.with_settings(seed=1)), Pin("b", LINE.with_settings(seed=2)))))
    assert len(app.session.overlays.now.runs) == 1 and "no room" in runs.note.text()


def test_a_race_plays_from_one_start_and_every_optimizer_arrives(app):
    app.load(GENERATORS["line"].make(30))
    app.train()
    runs = app.view("runs")
    app.press(runs.race)
    app.wait(lambda: app.player.playing)
    racers = app.session.overlays.now.runs
    assert [run.frame.problem.settings.optimizer for run in racers] == list(OPTIMIZERS)
    assert len({run.colour for run in racers} - {theme.current().accent}) == len(OPTIMIZERS)
    for run in racers:
        np.testing.assert_array_equal(run.frame.history.weights[0], app.player.frame.history.weights[0])
    app.train()
    best = loss(np.linalg.lstsq(X, Y)[0])
    for run in app.session.overlays.now.runs:
        assert run.frame.ended and run.frame.metrics[Metric.LOSS] == pytest.approx(best, rel=0.02), run.name
    assert "40 rates" in runs.note.text()
    app.key("Ctrl+Z")
    assert not app.document.project.pins


def test_the_filmstrip_shows_the_whole_run_and_goes_to_an_epoch(app):
    app.load(LINE.with_settings(epochs=128))
    film = app.view("filmstrip")
    app.wait(lambda: film.complete)
    app.settle()
    assert app.player.frame.epoch == 0
    assert [still.epoch for still in film.stills] == [0, 1, 2, 5, 11, 25, 57, 128]
    for still in film.stills:
        x, y = still.fit.line.getData()
        np.testing.assert_allclose(y, np.polyval(descend(0.01, still.epoch)[::-1], x))
    app.click(5, 5, plot=film.stills[4].plot)
    app.settle()
    assert app.player.frame.epoch == 11
    assert [still.button.isChecked() for still in film.stills] == [k == 4 for k in range(8)]

    image = QImage(film.strip.size(), QImage.Format.Format_RGB32)
    film.strip.render(image)
    for still in film.stills:
        at = still.plot.to_pixel(5, descend(0.01, still.epoch) @ [1, 5]).toPoint()
        at = still.plot.viewport().mapTo(film.strip, at)
        near = [image.pixelColor(at.x(), at.y() + k).getRgb()[:3] for k in (-1, 0, 1)]
        assert np.abs(near - theme.channels(theme.current().accent)).sum(axis=1).min() < 90

    app.session.document.change_settings(epochs=3)
    app.settle()
    app.wait(lambda: film.complete)
    assert [still.epoch for still in film.stills if still.isVisible()] == [0, 1, 2, 3]
    app.key("Ctrl+L")
    app.settle()
    assert film.hint.isVisible() and not film.strip.isVisible()


def test_losses_are_compared_without_their_penalties(app):
    app.load(LINE.with_settings(l2=3.0, epochs=40))
    app.key("P")
    app.session.document.change_settings(l2=1.0)
    ours = app.train().weights[:, 0]
    theirs = app.session.overlays.now.runs[0].frame.weights[:, 0]
    curves, table = app.curves, app.view("runs").table
    totals = [loss(ours) + ours[1] ** 2 / 2, loss(theirs) + 3 * theirs[1] ** 2 / 2]
    ends = [line.getData()[1][-1] for line in (curves.lines[0], curves._others[0], curves.objective_line)]
    assert ends == pytest.approx([loss(ours), loss(theirs), totals[0]])
    assert curves.figures[0].text() == f"training {loss(ours):.4g}"
    assert curves.objective.text().endswith(f"L with penalty {totals[0]:.4g}")
    assert column(table, "Loss") == pytest.approx([loss(ours), loss(theirs)])
    assert column(table, "With penalty") == pytest.approx(totals)


def test_other_features_are_not_called_other_data(app):
    experiment = cloud(features=3)[0]
    app.load(experiment)
    app.key("P")
    app.document.edit(experiment.with_roles(Roles("linear", "y", ("x1",))), "Edit")
    runs = app.view("runs")
    assert column(runs.table, "Features") == ["–", "+ x2, x3"]
    assert "Data" not in runs.table.header and "other data" not in runs.note.text()
