import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QTableView

from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment, Pin, Project
from engine.model.roles import Roles
from engine.model.split import Split
from gui.style import theme
from tests.gui.driver import LEFT, PLAIN
from tests.gui.filing import houses, untrained, values

SHIFT, CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def app(open_window):
    return untrained(open_window)


@pytest.fixture
def panel(app):
    app.load(houses())
    return app.view("table")


def click(app, panel, row, column=0, modifiers=PLAIN):
    grid = panel.grid
    grid.scrollTo(grid.rows.index(row, column))
    QTest.mouseClick(grid.viewport(), LEFT, modifiers, grid.visualRect(grid.rows.index(row, column)).center())
    app.redraw()


def keys(app, text):
    for letter in text:
        special = {"\n": Qt.Key.Key_Return, "\t": Qt.Key.Key_Tab}.get(letter)
        QTest.keyClick(QApplication.focusWidget(), special or letter)
        app.redraw()


def ground(panel, row, column=0):
    box = panel.grid.visualRect(panel.grid.rows.index(row, column))
    return panel.grid.viewport().grab().toImage().pixelColor(box.topLeft() + QPoint(3, 3))


def labels(panel):
    rows = panel.grid.rows
    return [rows.headerData(row, Qt.Orientation.Vertical) for row in range(rows.rowCount())]


def rename(app, panel, entry, name):
    app.press(panel.rename)
    menu = QApplication.activePopupWidget()
    (action,) = [each for each in menu.actions() if each.text() == entry]
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
    app.type(panel.name_bar.entry, name)


def test_typing_changes_the_fit_and_undo_changes_it_back(app, panel):
    click(app, panel, 1, 3)
    keys(app, "-1.5\n")  # each of these is a shortcut elsewhere
    app.wait(lambda: app.player.problem and app.player.problem.experiment is app.experiment)
    assert values(app, "price") == [11, -1.5, 14, 19, 22, 21]
    assert panel.grid.currentIndex().row() == 2
    app.key("Ctrl+Z")
    assert panel.grid.rows.index(1, 3).data() == "15" and app.experiment == houses()


def test_cells_typed_faster_than_the_window_redraws_stay_apart(app, panel):
    click(app, panel, 0)
    app.key("5", "Return", "6", "Return")
    assert values(app, "area")[:3] == [5, 6, 70]


def test_a_bad_entry_gets_a_message_and_stays_to_be_corrected(app, panel):
    click(app, panel, 0)
    keys(app, "12x\n")
    assert "“12x” is not a number" in app.message and app.experiment == houses()
    editor = QApplication.focusWidget()
    assert isinstance(editor, QLineEdit) and editor.text() == "12x"
    app.key("Backspace")
    keys(app, "\n")
    assert values(app, "area")[0] == 12
    keys(app, "bad")
    click(app, panel, 4)
    keys(app, "7")
    app.key("Up")
    assert panel.grid.currentIndex().row() == 3
    assert values(app, "area") == [12, 60, 70, 80, 7, 100]


def test_points_can_be_typed_into_an_empty_table(open_window):
    app = open_window()
    panel = app.view("table")
    app.press(panel.add)
    keys(app, "1\t3\t2\t5\t4\t9\n")
    assert (values(app, "x"), values(app, "y")) == ([1, 2, 4], [3, 5, 9])
    assert not np.isnan(values(app, "class")).any()
    frame = app.train()
    assert frame.problem.in_data_units(frame.weights).ravel() == pytest.approx([1, 2], abs=1e-2)


def test_adding_a_row_twice_in_a_window_without_the_focus_keeps_one_editor(app, panel, qtlog):
    app.session.presentation.toggle_detached("table")
    app.settle()
    app.wait(lambda: app.window.isActiveWindow() or app.window.activateWindow())
    app.press(panel.add)
    app.press(panel.add)
    (editor,) = panel.grid.findChildren(QLineEdit)
    assert panel.window().focusWidget() is editor
    assert not [record.message for record in qtlog.records if not record.ignored]


def test_categories_are_typed_by_name(app, panel):
    click(app, panel, 0, 2)
    keys(app, "bath\nNA\nCork\n")
    town = app.experiment.data["town"]
    assert [town.text(value) for value in town.values[:3]] == ["Bath", "", "Cork"]
    assert "“Cork” is a new category" in app.message


def test_the_selection_is_the_canvas_s(app, panel):
    click(app, panel, 1)
    click(app, panel, 2, modifiers=SHIFT)
    click(app, panel, 5, modifiers=CONTROL)
    assert app.session.tool_state.now.selection.tolist() == [1, 2, 5]
    assert [ground(panel, row) == QColor(theme.current().wash) for row in range(6)] == [0, 1, 1, 0, 0, 1]
    app.key("Delete")
    assert values(app, "area") == [50, 80, 90]
    app.key("Ctrl+Z")
    app.plot.setFocus()
    app.key("Ctrl+A")
    app.settle()
    low, high = app.plot.ranges()[1]
    app.drag((85, low + 0.1), (95, high - 0.1))
    assert panel.grid.currentIndex().row() == 4 and ground(panel, 4) == QColor(theme.current().wash)
    app.press(panel.delete)
    assert values(app, "area") == [50, 60, 70, 80, 100]


def test_rows_that_are_held_out_or_left_out_say_so(app, panel):
    app.session.document.change_settings(test=0.2, validation=0.25)
    app.wait(lambda: app.player.problem and app.player.problem.experiment is app.experiment)
    app.redraw()
    for part, word in ((Split.TEST, "test"), (Split.VALIDATION, "validation"), (Split.DROPPED, "left out")):
        (row,) = app.player.problem.rows(part)
        assert (
            labels(panel)[row] == f"{word}  {row + 1}" and f"{word.capitalize()}: 1" in panel.summary.text()
        )
    assert ground(panel, 3, 1) == QColor(theme.current().warning_wash)
    app.press(panel.next_missing)
    keys(app, "4\n")
    app.settle()
    assert values(app, "rooms")[3] == 4 and "Left out" not in panel.summary.text()


def test_copy_and_paste(app, panel):
    rename(app, panel, "Column “area”", "=1+1")
    click(app, panel, 2)
    app.key("Shift+Down")
    app.key("Ctrl+C")
    app.settle()
    assert QApplication.clipboard().text() == "'=1+1\trooms\ttown\tprice\n70\t2\tAyr\t14\n80\t\tBath\t19\n"
    click(app, panel, 5)
    app.key("Ctrl+V")
    assert values(app, "price") == [11, 15, 14, 19, 22, 14, 19]
    before = app.experiment
    QApplication.clipboard().setText("a\tb\n1\t2\n3\t5\n4\t4\n")
    app.key("Ctrl+V")
    assert "“a” is not a number" in app.message and app.experiment is before
    app.press(app.workspace.messages.button)
    app.settle()
    assert panel.grid.rows.names == ["a", "b"]


def test_renaming_keeps_roles_pins_and_view_in_step(app, panel):
    experiment = houses().with_roles(Roles("logistic", "town", ("area", "rooms", "price")))
    app.load(Project(experiment, (Pin("pinned", experiment),)))
    app.session.view.set(axes=("price", "rooms"), held={"area": 61})
    rename(app, panel, "Column “area”", "price")
    assert "is taken" in app.message and app.experiment == experiment
    app.type(panel.name_bar.entry, "floor space")
    rename(app, panel, "Column “price”", "cost")
    rename(app, panel, "Class “Ayr”", "York")
    renamed, view = app.experiment, app.session.view.now
    assert renamed.roles == Roles("logistic", "town", ("floor space", "rooms", "cost"))
    assert renamed.other_roles == Roles("linear", "cost", ("floor space", "rooms", "town"))
    assert renamed.target.levels == ("York", "Bath") and app.document.project.pins[0].experiment == renamed
    assert (view.axes, view.held) == (("cost", "rooms"), {"floor space": 61})
    for _ in range(3):
        app.key("Ctrl+Z")
    assert app.experiment == experiment
    assert (app.session.view.now.axes, app.session.view.now.held) == (("price", "rooms"), {"area": 61})


def test_unused_columns_are_shown_on_request(app, panel):
    assert panel.grid.rows.names == ["area", "rooms", "town", "price"]
    app.press(panel.all_columns)
    assert panel.grid.rows.names[-1] == "spare"


def test_the_last_of_a_million_rows_can_be_edited(app, panel):
    x = np.arange(1e6)
    app.load(Experiment(Dataset.of(Column("x", x), Column("y", x % 7)), Roles("linear", "y", ("x",))))
    click(app, panel, 0)
    app.key("Ctrl+A")
    assert len(app.session.tool_state.now.selection) == 10**6
    app.key("Ctrl+End")
    app.key("Up")
    keys(app, "9\n")
    assert app.experiment.target.values[-1] == 9 and len(app.experiment.data) == 10**6


def test_numbers_far_from_zero_are_shown_apart(app):
    data = Dataset.of(Column("time", 1e12 + np.array([1.5, 2.5, 9])), Column("y", np.array([1, 2, 4]) / 3))
    app.load(Experiment(data, Roles("linear", "y", ("time",))))
    rows = app.view("table").grid.rows
    assert [rows.shown(rows.index(1, place)) for place in (0, 1)] == ["1000000000002.5", "0.6666667"]


@pytest.mark.parametrize("view", ["table", "summary", "correlations"])
def test_row_labels_that_grow_or_shrink_end_where_the_cells_begin(open_window, view):
    app, widths = open_window(), []
    for name, last in [("x", 7), ("floor_area_in_m2", 7), ("floor_area_in_m2", np.nan), ("x", 7)]:
        data = Dataset.of(Column(name, np.arange(6.0)), Column("y", np.array([1, 3, 2, 5, 4, last])))
        app.load(Experiment(data, Roles("linear", "y", (name,))))
        tables = app.view(view).findChildren(QTableView)
        app.settle()
        grid = next(each for each in tables if each.verticalHeader().isVisible())
        labels = grid.verticalHeader().geometry()
        assert labels.right() + 1 == grid.viewport().x()
        widths.append(labels.width())
    assert widths[0] == widths[3] < widths[2]
