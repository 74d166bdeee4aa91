"""The window, with all its history, is compared with a fresh computation of its experiment."""

import re

import numpy as np
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QTableView

from engine.analysis.equation import equation
from engine.model.problem import Problem
from engine.run.history import Metric
from engine.text.i18n import Refusal, tr
from engine.training.trainer import train
from gui.editor.canvas import Canvas
from gui.editor.fit_layers import Fit
from gui.editor.many_features import fitted_canvas
from gui.editor.point_layers import Data
from gui.views.many_runs import ManyRuns
from gui.widgets.grid import Grid
from gui.workers.job_queue import job_queue


def rest(app):
    """The run is paused at a whole epoch that is quick to train again."""
    app.player.pause()
    app.wait(lambda: job_queue().idle)
    app.player.seek(min(app.player.frame.epoch if app.player.frame else 0, 200))
    app.settle()


def check_everything(app):
    if app.plot.canvas.picture == "3d":  # the plot is behind it, and is not drawn
        app.session.view.set(picture="auto")
    rest(app)
    if app.workspace.editor.isVisible():
        _check_editor(app)
    for shown in app.session.pins.shown:
        if shown.frame:
            pinned = train(Problem(shown.pin.experiment), shown.frame.epoch)
            np.testing.assert_array_equal(shown.frame.weights, pinned.weights)
    for name, view in app.panes.shown.items():
        if app.player.frame and name != "editor":
            _check_view(app, name, view)
    for table in app.window.findChildren(QTableView):
        if (labels := table.verticalHeader()).isVisible():
            assert labels.geometry().right() < table.viewport().x(), "row labels hide the first column"


def _check_editor(app):
    experiment, canvas, frame, workspace = app.experiment, app.plot.canvas, app.player.frame, app.workspace
    drawn = np.concatenate([[], *(each.getData()[0] for each in app.layer(Data).scatters.values())])
    anew = fitted_canvas(Canvas(experiment, app.session.view.now, canvas.ranking, canvas.fills), frame)
    x, y = anew.positions(np.flatnonzero(anew.usable()))
    np.testing.assert_array_equal(np.sort(drawn), np.sort(x[np.isfinite(x + y)]))
    try:
        fresh = train(Problem(experiment), app.player.playhead)
    except Refusal:
        assert (frame, workspace.editor.equation.text(), app.session.analysis.solution) == (None, "", None)
        assert not len(app.layer(Fit).line.getData()[0])
        return
    assert frame.epoch == fresh.epoch
    np.testing.assert_array_equal(frame.weights, fresh.weights)
    assert app.session.analysis.solution[0].experiment is experiment
    assert workspace.transport.epoch.text() == tr("epoch {epoch}", epoch=f"{fresh.epoch:,}")
    with np.errstate(all="ignore"):
        wanted = " ".join(equation(fresh.problem, fresh.weights))
        assert workspace.editor.equation.text().split() == wanted.split()
        _check_line(app, fresh)


def _check_line(app, fresh):
    canvas, (low, high) = app.plot.canvas, app.plot.ranges()[1]
    one_curve = not (canvas.planar or canvas.projected or canvas.group) and fresh.problem.outputs == 1
    if one_curve and np.abs(fresh.weights).max() < 1e6:
        x, y = app.layer(Fit).line.getData()
        scores = fresh.problem.scores(canvas.features_at(x), fresh.weights)
        wanted = canvas.heights(fresh.problem, fresh.problem.inverse_link(scores)[:, 0])
        np.testing.assert_allclose(np.clip(y, low, high), np.clip(wanted, low, high), atol=(high - low) / 500)


def _check_view(app, name, old):
    frame = app.player.frame
    if name == "curve":
        drawn = frame.metrics[Metric.LOSS if app.session.view.now.curve == "loss" else Metric.SCORE]
        assert np.isnan(drawn) or old.lines[0].getData()[0][-1] == frame.epoch
        return
    if name == "surface":
        app.wait(lambda: old.controller.idle)  # it holds still for a moment when the start is grabbed
        app.settle()
        np.testing.assert_array_equal(
            old.controller.picture.problem.objective(frame.weights), frame.problem.objective(frame.weights)
        )
        return
    new = app.session.build(type(old))
    new.setParent(old.parentWidget())
    new.setGeometry(old.geometry())
    new.show()
    app.settle()
    tables = [[grid.text() for grid in each.findChildren(Grid) if grid.isVisible()] for each in (old, new)]
    cancelled = isinstance(old, ManyRuns) and any(each.cancel.isVisible() for each in (old, new))
    new.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    if name == "step":
        tables = [list(map(_first_point_and_totals, each)) for each in tables]
    assert cancelled or tables[0] == tables[1]


def _first_point_and_totals(table):
    """Step lists as many points as it has room for, and that depends on what it showed before."""
    rows = table.splitlines()
    return rows[:2] + [row for row in rows[2:] if not re.match(r"(其余 )?[\d,]+( more| 个)?\t", row)]
