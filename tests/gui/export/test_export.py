"""Exports from the window's menus, read back with other libraries."""

import csv
import re
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment, Roles
from engine.model.settings import Settings
from gui.export.figures import snapshot
from gui.export.jobs import Export
from gui.style import theme
from tests.gui.filing import save_as, shown, untrained

SVG = "{http://www.w3.org/2000/svg}"
MARKUP = '<b>x</b> & "高"'


def line(rows=30, origin=0.0, **settings):
    x = np.linspace(0, 10, rows)
    data = Dataset.of(Column(MARKUP, origin + x), Column("y", 2 * x + 1 + 3 * np.sin(7 * x)))
    return Experiment.of(data, Roles("linear", "y", (MARKUP,)), Settings(**{"epochs": 12} | settings))


def answer(app, path):
    (dialog,) = [each for each in app.window.findChildren(QFileDialog) if each.isVisible()]
    entry = dialog.findChild(QLineEdit, "fileNameEdit")
    entry.setText(str(path))  # typing would open a list of completions
    QTest.keyClick(entry, Qt.Key.Key_Return)


def finish(app):
    app.wait(lambda: not app.session.findChildren(Export))
    app.window.activateWindow()
    app.settle()


def export(app, path, *menu):
    app.menu("File", *menu)
    answer(app, path)
    finish(app)
    return path


def is_near(pixel, name):
    return np.abs(np.array(pixel[:3], int) - QColor(name).getRgb()[:3]).max() < 30


@pytest.fixture
def trained(app):
    app.load(line())
    app.train()
    return app


def test_files_are_of_the_run_at_the_playhead(trained, tmp_path):
    app = trained
    app.key(",")
    app.settle()
    export(app, tmp_path / "history", "Export", "History as CSV…")
    assert app.message == "Exported “history.csv”."
    *_, last = csv.reader((tmp_path / "history.csv").read_text("utf-8-sig").splitlines())
    intercept, slope = map(float, last[-2:])
    assert last[0] == "11"
    assert f"{slope:.4g}" in app.workspace.editor.equation.text()

    table = export(app, tmp_path / "p.csv", "Export", "Predictions as CSV…")
    x, predicted = np.loadtxt(table, delimiter=",", skiprows=1, usecols=(0, 3), encoding="utf-8").T
    np.testing.assert_allclose(predicted, intercept + slope * x)
    assert "epochs = 11\n" in export(app, tmp_path / "t.py", "Export", "TensorFlow script…").read_text(
        "utf-8"
    )

    import keras

    model = keras.saving.load_model(export(app, tmp_path / "m.keras", "Export", "Keras model…"))
    np.testing.assert_allclose(model(x[:, None])[:, 0], predicted)


def test_points_need_no_run_and_a_bad_name_is_refused(open_window, tmp_path):
    app = open_window(tensorflow=False)
    app.click(2, 3)
    for name in ("p.fitscope", "p.csv"):
        app.menu("File", "Export", "Points as CSV…")
        answer(app, tmp_path / name)
        app.wait(lambda name=name: name in app.message and not app.session.findChildren(Export))
    assert [path.name for path in tmp_path.iterdir()] == ["p.csv"]
    point = np.loadtxt(tmp_path / "p.csv", delimiter=",", skiprows=1, encoding="utf-8")
    np.testing.assert_allclose(point, [2, 3], atol=0.05)


def test_exports_start_beside_the_data_and_then_follow_the_last(app, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "t.csv").write_text("x,y\n1,2\n2,5\n")
    app.window.files.open(tmp_path / "t.csv")
    app.settle()
    for name in ("a.csv", "out/b.csv", "c.csv"):
        export(app, name, "Export", "Points as CSV…")
    assert (tmp_path / "a.csv").exists() and (tmp_path / "out/c.csv").exists()


def test_the_imported_table_is_spared_even_after_saving(open_window, tmp_path):
    app = untrained(open_window)
    (table := tmp_path / "t.csv").write_text("x,y\n1,2\n2,5\n")
    app.window.files.open(table)
    app.settle()
    save_as(app, tmp_path / "t.fitscope")
    app.menu("File", "Export", "Points as CSV…")
    shown(app, QFileDialog).setOption(QFileDialog.Option.DontConfirmOverwrite)
    answer(app, table)
    app.settle()
    assert "the data came from" in app.message and table.read_text() == "x,y\n1,2\n2,5\n"


def test_picture_shows_the_fit_and_no_cursor(trained, tmp_path):
    app = trained
    calm = Image.open(export(app, tmp_path / "calm.png", "Export picture", "Data and fit"))
    assert calm.width >= 2400
    scale = calm.width // (app.plot.width() + 20)
    intercept, slope = app.player.frame.problem.in_data_units(app.player.frame.weights)[:, 0]
    point = [column.values[2] for column in app.experiment.data.columns]
    for x, y, colour in ((5, intercept + 5 * slope, theme.LIGHT.accent), (*point, theme.LIGHT.point)):
        at = app.plot.to_pixel(x, y)
        place = (10 + at.x()) * scale, calm.height - (10 + app.plot.height() - at.y()) * scale
        assert is_near(calm.getpixel(place), colour)

    app.plot.setFocus()
    app.key("Left")
    app.session.tool_state.set(tool="brush")
    app.mouse("hover", 3, 15)
    app.key("Ctrl+Shift+C")
    app.wait(lambda: "copied" in app.message)
    QGuiApplication.clipboard().image().save(str(tmp_path / "copied.png"))
    QGuiApplication.clipboard().clear()
    assert Image.open(tmp_path / "copied.png").tobytes() == calm.tobytes()


def test_vectors_keep_their_digits_far_from_zero_and_names_as_text(app, tmp_path):
    app.load(line(rows=450, origin=1.7e9))
    app.train()
    root = ElementTree.parse(export(app, tmp_path / "d.svg", "Export picture", "Data and fit")).getroot()
    texts = [each.text for each in root.iter(SVG + "text")]
    assert "".join(texts).count(MARKUP) == 2  # on the axis and in the equation
    assert not [*root.iter(SVG + "image")]
    dots = [
        path for group in root.iter(SVG + "g") if group.get("fill") == theme.LIGHT.point for path in group
    ]
    across = [float(re.match(r"M([\d.]+)", path.get("d"))[1]) for path in dots]
    expected = [app.plot.to_pixel(x, 0).x() for x in app.experiment.features[0].values]
    np.testing.assert_allclose(np.diff(across), np.diff(expected), atol=0.01)

    pdf = export(app, tmp_path / "c.pdf", "Export picture", "Training curves").read_bytes()
    assert pdf.startswith(b"%PDF") and b"/FontFile" in pdf and b"/Subtype /Image" not in pdf


def test_any_figure_is_listed_by_its_name(trained, tmp_path):
    class Green(QWidget):
        def paintEvent(self, event):
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), QColor("#00aa00"))

    figure = Green(trained.workspace, accessibleName="A figure")
    figure.setProperty("figure", True)
    figure.show()
    picture = Image.open(export(trained, tmp_path / "f.png", "Export picture", "A figure"))
    assert is_near(picture.getpixel((picture.width // 2, picture.height * 2 // 3)), "#00aa00")
    assert is_near(picture.getpixel((2, picture.height - 2)), theme.LIGHT.paper)


def test_gif_shows_the_whole_run_and_leaves_the_window_alone(app, tmp_path):
    app.load(line())
    app.key(".")
    app.settle()
    project, steps = app.document.project, app.document.stack.count()
    gif = Image.open(export(app, tmp_path / "t.gif", "Export", "Training as GIF…"))
    assert (app.player.frame.epoch, app.document.project, app.document.stack.count()) == (1, project, steps)
    frames = [np.array(each.convert("RGB"), int) for each in ImageSequence.Iterator(gif)]
    assert len(frames) == 13
    accent = QColor(theme.LIGHT.accent).getRgb()[:3]
    fits = [np.abs(frame[60:, :500] - accent).max(axis=2) < 30 for frame in (frames[0], frames[-1])]
    assert fits[1].sum() > 500 and (fits[0] & fits[1]).sum() < fits[1].sum() / 3
    assert (frames[-1][0, 0] == 255).all()


def test_a_dense_screen_does_not_thicken_the_lines_of_a_frame(trained, monkeypatch):
    def fit_pixels():
        image = Image.fromqimage(snapshot([trained.plot])).convert("RGB")
        return (np.abs(np.array(image, int) - QColor(theme.LIGHT.accent).getRgb()[:3]).max(axis=2) < 60)[
            60:
        ].sum()

    usual = fit_pixels()
    monkeypatch.setattr(type(trained.plot), "devicePixelRatioF", lambda self: 2.0)
    assert fit_pixels() == pytest.approx(usual, rel=0.25)


def test_gif_can_be_cancelled(app, tmp_path):
    experiment = line()
    app.load(replace(experiment, settings=Settings(epochs=5000)))
    app.menu("File", "Export", "Training as GIF…")
    answer(app, tmp_path / "t.gif")
    app.wait(lambda: re.search(r"[1-9]\d*%", app.message))
    app.press(app.workspace.messages.button)
    finish(app)
    assert "cancelled" in app.message
    assert not [*tmp_path.iterdir()]
