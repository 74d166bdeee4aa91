"""What every panel has to get right: empty states, other files, and large numbers and long names."""

from dataclasses import replace

import numpy as np

from engine.data.blank_canvas import cleared
from engine.model.dataset import Column, Dataset
from engine.model.experiment import Project
from engine.model.roles import Roles
from gui.views.labels import Hint
from gui.views.registry import VIEWS
from tests.gui.statistics_data import cloud


def test_an_empty_panel_gives_the_real_reason(app):
    experiment = cloud(classes=2)[0]
    one_class = experiment.data.with_column(replace(experiment.target, values=np.zeros(60)))
    for state, words in ((cleared(experiment), "points"), (experiment.with_data(one_class), "class “A”")):
        app.load(state)
        for name in VIEWS.keys() - {"correlations", "table", "curve"}:
            (hint,) = [each for each in app.view(name).findChildren(Hint) if each.isVisible()]
            assert words in hint.text(), name


def test_nothing_of_the_last_file_stays_on_show(app):
    experiment = cloud(epochs=20)[0]
    app.load(experiment)
    for part in ("sweep", "filmstrip"):
        view = app.view(part)
        assert view.body.isVisible()
        app.document.load(Project(experiment.with_settings(seed=len(part))), "", "Load")
        view.catch_up()
        assert not view.body.isVisible()
        app.settle()
        assert view.body.isVisible()


def test_large_ticks_have_room_and_a_title_keeps_its_name(app):
    experiment, x, y = cloud(epochs=20)
    name = "distance to the nearest station"
    data = Dataset.of(Column(name, x[:, 0]), Column("y", y * 3e4))
    app.load(replace(experiment, data=data, roles=Roles("linear", "y", (name,))))
    for part, find in (
        ("metrics", lambda: app.view("metrics").predicted),
        ("residuals", lambda: app.view("residuals")),
        ("sweep", lambda: app.view("sweep")),
    ):
        plot = find().plot
        ((step, values),) = plot.left.tickValues(*plot.ranges()[1], plot.box.height())
        metrics, texts = plot.fontMetrics(), plot.left.tickStrings(values, 1, step)
        assert plot.left.width() >= max(map(metrics.horizontalAdvance, texts)) + metrics.height(), part
    surface = app.view("surface")
    app.wait(lambda: surface.scene)
    assert name in surface.plot.left.labelText


def test_renaming_a_column_keeps_the_canvas_on_it(app):
    app.load(cloud(features=4, epochs=20)[0])
    app.session.view.set(axes=("x3", "x4"), held={"x1": 7.0})
    panel = app.view("table")
    for place, name in ((2, "depth"), (0, "age")):
        panel.grid.horizontalHeader().sectionDoubleClicked.emit(place)
        app.type(panel.name_bar.entry, name)
        app.settle()
    canvas = app.plot.canvas
    assert [column.name for column in canvas.axes] == ["depth", "x4"] and canvas.held["age"] == 7
