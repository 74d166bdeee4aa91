"""Layouts in saved files and lessons, version 1's included."""

import pytest

from engine.data.saved import Saved
from engine.model.experiment import Project
from gui.files.views import checked_view
from gui.state.view_state import ViewState
from tests.gui.filing import drop, houses, save_as, untrained

LESSON = """
title = "T"
data = {{ generator = "line", count = 9 }}
{top}
[[step]]
view = {view}
ask = "?"
choices = ["a", "b"]
answer = 1
do = "."
explain = "."
"""


def read(view):
    return checked_view(Saved(Project(houses()), 0, view))


def open_lesson(app, folder, view, top=""):
    (folder / "l.toml").write_text(LESSON.format(view=view, top=top))
    app.window.lessons.open(folder / "l.toml")
    app.settle()


def test_a_file_keeps_its_layout(open_window, tmp_path):
    app = untrained(open_window)
    app.click(2, 2)
    app.key("F8", "C")
    app.panes.row.moveSplitter(600, 1)
    app.redraw()
    sizes = {name: pane.size() for name, pane in app.panes.panes.items()}
    save_as(app, path := tmp_path / "a.fitscope")
    app.wait(path.exists)
    other = untrained(open_window)
    drop(other, path)
    other.wait(lambda: len(other.experiment.data))
    other.redraw()
    assert {name: pane.size() for name, pane in other.panes.panes.items()} == sizes
    assert sizes["editor"].width() == 600 and not other.workspace.controls.isVisible()


@pytest.mark.parametrize(
    ("panel", "part", "name"),
    [
        *((same, None, same) for same in ("surface", "metrics", "step", "table")),
        ("weights", None, "summary"),
        ("weights", "bars", "summary"),
        ("weights", "predict", "predict"),
        ("compare", None, "runs"),
        ("compare", "sweep", "sweep"),
        ("compare", "film", "filmstrip"),
        ("explore", 7, "residuals"),
        ("explore", "bootstrap", "samples"),
        ("explore", "degree", "sweep"),
    ],
)
def test_an_old_panel_becomes_the_pane_above_the_curve(panel, part, name):
    view = read({"panel": panel, "log_loss": True, "options": {f"{panel}.part": part} if part else {}})
    assert (view.panes, view.log_loss) == (((name, "curve"),), True)


@pytest.mark.parametrize(
    "view",
    [
        *(
            {"panes": panes}
            for panes in ([], [[]], [["step"], ["step"]], [["x"]], [["step"], ["runs"], ["table"]], 3)
        ),
        {"panel": "x"},
        {"panel": ["step"], "options": 3},
        {"layout": ["tuning"]},
        {"widths": [0, 1], "heights": [[-1, 1]], "maximized": "table"},
    ],
)
def test_a_damaged_layout_gives_the_usual_one(view):
    assert read(view) == ViewState()


def test_lessons_set_layouts_and_old_ones_still_open(open_window, tmp_path):
    app = untrained(open_window)
    open_lesson(app, tmp_path, '{ layout = "statistics", controls = false }')
    assert set(app.panes.shown) == {"editor", "summary", "residuals"}
    assert app.workspace.lesson.isVisible() and not app.workspace.controls.isVisible()

    old = '{ panel = "explore", options = { "explore.part" = "degree" } }'
    open_lesson(app, tmp_path, old, 'show = ["degree", "explore"]')
    assert (
        app.session.view.now.options["sweep.axis"]
        == app.panes.shown["sweep"].bar.axis.currentData()
        == "degree"
    )
    menu = app.panes.panes["sweep"].chooser.menu()
    menu.aboutToShow.emit()
    offered = [item.text() for item in menu.actions() if item.isCheckable()]
    assert offered == ["Loss curve", "Residuals", "Sweep", "Samples"]

    for view, cause in (
        ('{ layout = "tunning" }', "“tunning” is unknown"),
        ("{ panes = [[]] }", "columns"),
    ):
        open_lesson(app, tmp_path, view)
        assert cause in app.message
