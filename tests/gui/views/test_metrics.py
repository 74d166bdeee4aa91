from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from scipy.special import expit, softmax
from sklearn import metrics as sk
from sklearn.calibration import calibration_curve
from sklearn.dummy import DummyClassifier

from engine.data.blank_canvas import cleared, with_model
from engine.model.split import Split
from gui.style import theme
from tests.gui.driver import LEFT
from tests.gui.statistics_data import cloud, copied, open_part, scores_at_playhead, seek

PARTS = Split.TRAIN, Split.VALIDATION, Split.TEST


def points(dots):
    return np.array(sorted(zip(*dots.getData(), strict=True)))


def test_regression_figures_and_plots_follow_the_playhead(app):
    experiment, x, y = cloud(features=2, validation=0.25, test=0.2, learning_rate=0.05)
    app.load(experiment)
    panel, parts = app.view("metrics"), app.player.problem.splits
    for epoch in (3, 40):
        seek(app, epoch)
        table, fit = copied(app, panel.figures), scores_at_playhead(app, x)[:, 0]
        assert table[""] == ["Training", "Validation", "Test"]
        for row, part in enumerate(PARTS):
            pair, count = (y[parts == part], fit[parts == part]), np.sum(parts == part)
            adjusted = 1 - (1 - sk.r2_score(*pair)) * (count - 1) / (count - 3)
            expected = (
                sk.r2_score(*pair),
                adjusted,
                sk.root_mean_squared_error(*pair),
                sk.mean_absolute_error(*pair),
            )
            assert [table[name][row] for name in ("R²", "Adjusted R²", "RMSE", "MAE")] == pytest.approx(
                expected
            )
    picture = panel.predicted
    for entry, dots in picture.plot.dots.items():
        rows = (parts != Split.TRAIN) == entry.hollow
        np.testing.assert_allclose(points(dots), sorted(zip(y[rows], fit[rows], strict=True)))
    for counts in ([0, 12], [36, 24]):
        QTest.mouseClick(panel.figures.viewport(), LEFT, pos=panel.figures.cell_rect(2, 1).center())
        app.settle()
        assert [len(dots.data) for dots in picture.plot.dots.values()] == counts
    assert not panel.threshold.isVisible() and not picture.note.isVisible()


def test_the_threshold_moves_the_figures_the_matrix_and_the_mark_on_the_roc(app):
    experiment, x, y = cloud(60, 2, classes=2, test=0.3)
    app.load(experiment)
    app.train()
    panel, parts = app.view("metrics"), app.player.problem.splits
    chances = expit(scores_at_playhead(app, x)[:, 0])
    assert panel.threshold.entry.text() == "0.5"
    app.type(panel.threshold.entry, "29%")
    panel.threshold.slider.setFocus()
    app.key("Up")
    app.settle()
    assert app.session.view.now.threshold == 0.3
    table = copied(app, panel.figures)
    for row, part in enumerate((Split.TRAIN, Split.TEST)):
        actual, chance = y[parts == part], chances[parts == part]
        scorers = (
            sk.accuracy_score,
            sk.precision_score,
            sk.recall_score,
            partial(sk.recall_score, pos_label=0),
            sk.f1_score,
        )
        expected = [*(scorer(actual, chance > 0.3) for scorer in scorers), sk.roc_auc_score(actual, chance)]
        assert [table[name][row] for name in list(table)[1:]] == pytest.approx(expected)

    app.key("Down")  # the table has the focus: on to the test rows
    app.settle()
    matrix = sk.confusion_matrix(actual, chance > 0.3)
    assert panel.pictures.current.cells.counts.tolist() == matrix.tolist()
    line, mark = open_part(app, "metrics", "roc").curves[1]
    np.testing.assert_allclose(
        line.getData(), sk.roc_curve(actual, chance, drop_intermediate=False)[:2], atol=1e-12
    )
    np.testing.assert_allclose(points(mark)[0], matrix[:, 1] / matrix.sum(axis=1))

    curve = open_part(app, "metrics", "precision-recall")
    assert [entry.text for entry in curve.legend.entries] == [
        f"AP {sk.average_precision_score(actual, chance):.3f}",
        "threshold 0.3",
    ]
    np.testing.assert_allclose(points(curve.curves[1][1])[0], [expected[2], expected[1]])
    observed, predicted = calibration_curve(actual, chance)
    np.testing.assert_allclose(
        open_part(app, "metrics", "calibration").curves[1][0].getData(), [predicted, observed]
    )
    guess = DummyClassifier().fit(x[parts == 0], y[parts == 0]).score(actual, actual)
    assert "threshold of 0.3" in panel.note.text() and f"accuracy of {guess:.4g}" in panel.note.text()

    app.type(panel.threshold.entry, "7")
    app.settle()
    assert "from 0 to 1" in app.message and panel.threshold.entry.text() == "0.3"
    app.type(panel.threshold.entry, "1")
    app.settle()
    assert copied(app, panel.figures)["Precision"] == ["undefined"] * 2


def test_several_classes_keep_their_colours_and_shapes(app):
    experiment, x, y = cloud(250, 2, classes=10, l2=0.01, epochs=1)
    kept = y != 1  # a class with no points must not shift the others' colours
    app.load(experiment.with_data(experiment.data.without(np.flatnonzero(~kept))))
    app.session.analysis.jump_to_optimum()
    x, y, panel = x[kept], y[kept], app.view("metrics")
    levels, chances = np.unique(y).astype(int), softmax(scores_at_playhead(app, x), axis=1)
    decided, table = levels[chances.argmax(axis=1)], copied(app, panel.figures)
    assert table["F1"] == pytest.approx([sk.f1_score(y, decided, average="macro")])
    assert table["AUC"] == pytest.approx([sk.roc_auc_score(y, chances, multi_class="ovr")])
    cells = panel.pictures.current.cells
    assert cells.counts.tolist() == sk.confusion_matrix(y, decided).tolist()
    looks = [(theme.class_colour(level), theme.SYMBOLS[level]) for level in levels]
    assert [(mark.colour, mark.symbol) for mark in cells.classes] == looks
    roc = open_part(app, "metrics", "roc")
    assert [(mark.colour, mark.symbol) for mark in roc.legend.entries] == looks
    for place, level in enumerate(levels):
        line = roc.curves[level][0]
        assert line.opts["pen"].color() == QColor(theme.class_colour(level))
        assert sk.auc(*line.getData()) == pytest.approx(sk.roc_auc_score(y == level, chances[:, place]))
    assert not panel.threshold.isVisible()


def test_the_matrix_on_screen_has_the_actual_classes_in_rows(app):
    app.load(cloud(features=2, classes=2)[0])
    panel = app.view("metrics")
    app.type(panel.threshold.entry, "0")  # everything is predicted as the second class
    app.settle()
    plot = panel.pictures.current
    image = plot.viewport().grab().toImage()

    def lightness(row, column):
        corner = plot.cells.mapToScene(plot.cells.cell(row, column).topLeft()).toPoint()
        return image.pixelColor(corner.x() + 4, corner.y() + 4).lightness()

    assert lightness(0, 1) < lightness(1, 0) - 30


def test_a_large_table_is_drawn_as_a_sample_and_scored_in_full(app):
    experiment, x, y = cloud(5000)
    app.load(experiment)
    panel = app.view("metrics")
    picture = panel.predicted
    drawn = next(iter(picture.plot.dots.values())).getData()[0]
    assert 2000 < len(drawn) < 2200 and (drawn.min(), drawn.max()) == (y.min(), y.max())
    assert picture.note.isVisible() and f"{len(drawn):,} of 5,000" in picture.note.text()
    assert copied(app, panel.figures)["R²"] == pytest.approx([sk.r2_score(y, scores_at_playhead(app, x))])


def test_never_stale_after_a_switch_a_clear_an_undo_or_a_divergence(app):
    panel = app.view("metrics")
    assert panel.hint.isVisible() and not panel.body.isVisible()
    experiment, _, y = cloud(features=2, classes=2)
    app.session.view.set(options={"metrics.part": 7, "metrics.rows": "test"})
    app.load(experiment)
    assert "Accuracy" in panel.figures.header
    app.document.edit(with_model(experiment, "linear"), "Switch")
    app.settle()
    assert "RMSE" in panel.figures.header and panel.predicted.isVisible()
    app.document.edit(cleared(app.experiment), "Clear")
    app.settle()
    assert panel.hint.isVisible() and not panel.body.isVisible()
    app.plot.setFocus()
    app.key("Ctrl+Z")
    app.session.document.change_settings(learning_rate=50.0)
    assert app.train().history.status == "diverged"
    assert panel.body.isVisible() and np.isfinite(panel.predicted.plot.ranges()).all()

    flat = cloud()[0]
    app.load(flat.with_data(flat.data.with_column(replace(flat.target, values=np.ones(len(y))))))
    assert copied(app, panel.figures)["R²"] == ["undefined"]


def test_nothing_overlaps_or_scrolls_sideways_in_a_small_pane(app):
    app.window.resize(1024, 600)
    app.session.view.arrange((("surface", "curve"), ("metrics", "runs")))
    app.load(cloud(classes=2)[0])
    view = app.view("metrics")
    assert (
        view.pictures.mapTo(view, view.pictures.rect().bottomLeft()).y() < view.note.mapTo(view, QPoint()).y()
    )
    assert not view.figures.horizontalScrollBar().maximum() and "AUC" in copied(app, view.figures)
