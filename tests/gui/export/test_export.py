"""Exports from the window's menus, read back with other libraries."""

import csv
import re
import time
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QPushButton, QWidget

from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment
from engine.model.roles import Roles
from engine.model.settings import Settings
from gui import widgets
from gui.export.dialog import PictureDialog
from gui.export.offscreen import OffscreenRenderer
from gui.state.export import Export
from gui.style import theme
from gui.views.registry import DATA, VIEWS, View
from gui.workers.job import Job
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
    app.wait(lambda: not QGuiApplication.instance().findChildren(OffscreenRenderer))
    app.window.activateWindow()
    app.settle()


def export(app, path, *menu):
    app.menu("File", *menu)
    answer(app, path)
    finish(app)
    return path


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


def picture_dialog(app, subject=None, format=None, size=None):
    app.menu("File", "Export picture…")
    dialog = shown(app, PictureDialog)
    for combo, choice in ((dialog.subject, subject), (dialog.format, format)):
        if choice:
            app.pick(combo, choice)
    dialog.activateWindow()
    app.wait(dialog.isActiveWindow)
    for side, length in zip(dialog.sides, size or (), strict=False):
        side.setFocus()
        side.selectAll()
        QTest.keyClicks(side, f"{length}\t")
    return dialog


def save(app, dialog, path):
    app.press(dialog.save)
    answer(app, path)
    finish(app)
    return path


def picture(app, path, *choices, **more):
    return save(app, picture_dialog(app, *choices, **more), path)


def texts(svg):
    return [each.text for each in ElementTree.parse(svg).getroot().iter(SVG + "text")]


def pixels_near(image, name):
    return np.abs(np.array(image.convert("RGB"), int) - QColor(name).getRgb()[:3]).max(axis=2) < 30


def test_a_picture_has_the_chosen_size_and_looks_like_its_preview(trained, tmp_path):
    app = trained
    dialog = picture_dialog(app, size=(1000, 700))
    app.wait(lambda: not dialog.preview.pixmap().isNull())
    preview = Image.fromqpixmap(dialog.preview.pixmap()).convert("L")
    saved = Image.open(save(app, dialog, tmp_path / "a.png"))
    assert saved.size == (1000, 700) and pixels_near(saved, theme.LIGHT.accent).sum() > 1000
    small = [np.ravel(each.resize((100, 70), Image.Resampling.BOX)) for each in (preview, saved.convert("L"))]
    assert np.corrcoef(*small)[0, 1] > 0.95


def test_a_copy_is_the_usual_picture_with_no_cursor(trained, tmp_path):
    app = trained
    calm = Image.open(picture(app, tmp_path / "calm.png"))
    assert calm.width >= 2400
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
    svg = picture(app, tmp_path / "d.svg", format="SVG drawing")
    assert "".join(texts(svg)).count(MARKUP) == 2  # on the axis and in the equation
    root = ElementTree.parse(svg).getroot()
    assert not [*root.iter(SVG + "image")]
    dots = [
        path for group in root.iter(SVG + "g") if group.get("fill") == theme.LIGHT.point for path in group
    ]
    gaps = np.diff([float(re.match(r"M([\d.]+)", path.get("d"))[1]) for path in dots])
    assert len(dots) == 450 and gaps.min() > 1 and np.ptp(gaps) < 0.01  # the points are evenly spaced

    pdf = picture(app, tmp_path / "c.pdf", "Loss curve", "PDF drawing").read_bytes()
    assert pdf.startswith(b"%PDF") and b"/FontFile" in pdf and b"/Subtype /Image" not in pdf


def test_the_layout_has_every_pane_and_a_key_to_the_runs_at_the_playhead(app, tmp_path):
    app.load(line(learning_rate=0.3))
    app.key("P")
    app.document.change_settings(learning_rate=0.02)
    app.player.seek(7)
    app.settle()
    words = texts(picture(app, tmp_path / "a.svg", "Whole layout", "SVG drawing"))
    assert {"Loss surface", "Loss curve", "rate 0.3", "rate 0.02", "epoch 7"} <= set(words)
    dialog = picture_dialog(app, "Loss curve", "SVG drawing")
    app.press(dialog.key)
    assert "rate 0.3" not in texts(save(app, dialog, tmp_path / "b.svg"))


def test_a_view_that_would_scroll_shrinks_to_fit(trained, tmp_path):
    words = texts(picture(trained, tmp_path / "t.svg", "Table", "SVG drawing", (720, 600)))
    assert {"1", "30"} <= set(words)  # the numbers of the first row and the last


class Slow(QWidget):
    """A view that the export has never heard of, with controls and a job."""

    def __init__(self, view):
        super().__init__()
        self.answer, self.zoom = widgets.label("waiting"), widgets.label("zoom 1")
        choice = widgets.combo("Choice", {1: "the chosen", 2: "another"})
        self.setLayout(widgets.column(choice, QPushButton("Press me"), self.answer, self.zoom))
        Job(self, self.answer.setText).submit(lambda: time.sleep(0.3) or f"cut at {view.now.threshold}")

    viewpoint = property(lambda self: self.zoom.text(), lambda self, text: self.zoom.setText(text))


def test_any_registered_view_is_exported_with_its_result_and_without_controls(trained, tmp_path, monkeypatch):
    monkeypatch.setitem(VIEWS, "slow", View(DATA, "Slow", "", f"{__name__}:Slow"))
    trained.session.view.set(threshold=0.25)
    trained.view("slow").viewpoint = "zoom 3"
    words = texts(picture(trained, tmp_path / "s.svg", "Slow", "SVG drawing"))
    assert set(words) == {"Slow", "the chosen", "cut at 0.25", "zoom 3", "epoch 12"}


def test_gif_shows_the_whole_run_and_leaves_the_window_alone(app, tmp_path):
    app.load(line())
    app.key(".")
    app.settle()
    project, steps = app.document.project, app.document.stack.count()
    app.menu("File", "Export", "Training as GIF…")
    gif = Image.open(save(app, shown(app, PictureDialog), tmp_path / "t.gif"))
    assert (app.player.frame.epoch, app.document.project, app.document.stack.count()) == (1, project, steps)
    fits = [pixels_near(each, theme.LIGHT.accent)[60:400, :500] for each in ImageSequence.Iterator(gif)]
    assert len(fits) == 13
    assert fits[-1].sum() > 500 and (fits[0] & fits[-1]).sum() < fits[-1].sum() / 3
    assert gif.convert("RGB").getpixel((0, 0)) == (255, 255, 255)


def test_gif_can_be_cancelled(app, tmp_path):
    app.load(line(epochs=5000))
    app.press(picture_dialog(app, "Whole layout", "GIF animation").save)
    answer(app, tmp_path / "t.gif")
    app.wait(lambda: re.search(r"[1-9]\d*%", app.message))
    app.press(app.workspace.messages.button)
    finish(app)
    assert "cancelled" in app.message
    assert not [*tmp_path.iterdir()]
