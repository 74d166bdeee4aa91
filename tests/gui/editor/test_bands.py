import statsmodels.api as sm
from PySide6.QtCore import QPointF

from engine.data.blank_canvas import cleared
from gui.editor.bands import BandLayer
from gui.editor.captions import Captions
from tests.gui.statistics_data import cloud


def covers(app, name, x, y):
    return app.layer(BandLayer).areas[name].path().contains(QPointF(x, y))


def notes(app):
    return app.layer(Captions).text


def check_edges(app, name, x, edges):
    low, high = edges
    room = (high - low) / 500
    heights = low - room, low + room, high - room, high + room
    assert [covers(app, name, x, height) for height in heights] == [False, True, True, False]


def test_a_lines_bands_agree_with_statsmodels_and_follow_an_edit(app):
    experiment, x, y = cloud(15)
    app.load(experiment)
    app.menu("View", "Confidence band")
    app.menu("View", "Prediction band")
    app.click(x.min() + 0.5, y.max())
    app.settle()
    data = app.experiment.data
    assert len(data) == 16
    fit = sm.OLS(data["y"].values, sm.add_constant(data["x1"].values)).fit()
    for at in (3.1, 5.3, 6.9):
        found = fit.get_prediction([1, at])
        check_edges(app, "confidence", at, found.conf_int()[0])
        check_edges(app, "prediction", at, found.conf_int(obs=True)[0])
    place = 6.9, found.conf_int()[0] @ [0.8, 0.2]
    shaded = app.colour_at(*place)
    app.menu("View", "Confidence band")
    app.settle()
    assert not covers(app, "confidence", *place) and app.colour_at(*place).sum() > shaded.sum()
    app.document.edit(cleared(experiment), "Clear")
    app.settle()
    assert not covers(app, "prediction", *place) and not notes(app)


def test_the_band_of_a_sigmoid(app):
    experiment, x, y = cloud(classes=2)
    app.load(experiment)
    app.menu("View", "Confidence band")
    app.settle()
    fit = sm.Logit(y, sm.add_constant(x)).fit(disp=0)
    for at in (3.1, 6.9):
        check_edges(app, "confidence", at, fit.get_prediction([1, at]).conf_int()[0])


def test_the_band_of_a_boundary_is_where_the_interval_holds_the_threshold(app):
    experiment, x, y = cloud(60, 2, classes=2)
    app.load(experiment)
    app.menu("View", "Confidence band")
    app.session.view.set(threshold=0.7)
    app.settle()
    low, high = sm.Logit(y, sm.add_constant(x)).fit(disp=0).get_prediction(sm.add_constant(x)).conf_int().T
    inside = (low < 0.7) & (high > 0.7)
    assert 5 < inside.sum() < 55
    assert [covers(app, "confidence", *place) for place in x] == inside.tolist()


def test_a_band_that_cannot_be_drawn_says_why(app):
    for shape, band, why in (
        ({"l2": 0.1}, "Confidence band", "penalty"),
        ({"features": 2}, "Confidence band", "single feature"),
        ({"features": 2, "classes": 3}, "Confidence band", "two classes"),
        ({"classes": 2}, "Prediction band", "for regression"),
    ):
        app.load(cloud(**shape)[0])
        app.menu("View", band)
        app.settle()
        assert why in notes(app)
        assert all(area.path().isEmpty() for area in app.layer(BandLayer).areas.values())
        app.menu("View", band)
        assert not notes(app)
