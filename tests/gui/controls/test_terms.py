from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment, Project
from engine.model.roles import Roles
from gui.state.document import Origin
from tests.gui.driver import LEFT
from tests.gui.filing import back_to, houses, untrained


@pytest.fixture
def app(open_window):
    return untrained(open_window)


def opened(app, experiment):
    app.document.load(Project(experiment), Origin("table", loaded=experiment), "Open")
    app.settle()
    return app.workspace.controls.terms


def click(app, name, *path):
    """Clicks a column's name, or else its arrow and then through its menu."""
    terms = app.workspace.controls.terms
    if name == app.experiment.roles.target:
        app.press(terms.target_menu)
    else:
        box = terms.list.visualRect(terms.list.columns.index(terms.list.columns.names.index(name)))
        QTest.mouseClick(
            terms.list.viewport(), LEFT, pos=QPoint(box.right() - 8 if path else 30, box.center().y())
        )
    for text in path:
        menu = QApplication.activePopupWidget()
        (action,) = [each for each in menu.actions() if each.text() == text]
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        if action.menu():
            app.wait(action.menu().isVisible)
    back_to(app)
    return terms.formula.toPlainText()


def write(app, text, *keys):
    field = app.workspace.controls.terms.formula
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)
    for key in keys:
        QTest.keyClick(QApplication.activePopupWidget() or field, key)
    app.settle()
    return field


def test_each_click_is_a_step_that_the_formula_shows(app):
    terms = opened(app, houses())
    steps = {
        ("rooms",): "price ~ area + town",
        ("area", "Logarithm"): "price ~ log(area) + town",
        ("area", "Times another", "town"): "price ~ log(area)*town",
        ("town", "Reference level", "Bath"): "price ~ log(area)*C(town, ref='Bath')",
        ("price", "Square root"): "sqrt(price) ~ log(area)*C(town, ref='Bath')",
        ("town",): "sqrt(price) ~ log(area)",
        ("spare", "Add its square"): "sqrt(price) ~ log(area) + spare + I(spare^2)",
        ("spare", "As a category"): "sqrt(price) ~ log(area) + C(spare)",
    }
    assert [click(app, *path) for path in steps] == [*steps.values()]
    for formula in [*steps.values()][-2::-1]:
        app.key("Ctrl+Z")
        assert terms.formula.toPlainText() == formula
    app.press(terms.none)
    assert terms.formula.toPlainText() == "price ~ 1"
    assert click(app, "spare") == "price ~ spare"


def test_weights_trials_and_the_positive_class(app):
    opened(app, houses())
    assert click(app, "rooms", "Use as row weights") == "price ~ area + town"
    click(app, "area", "Use as number of trials")
    assert app.experiment.roles == Roles("logistic", "price", ("town",), weights="rooms", trials="area")
    opened(app, replace(houses(), roles=Roles("logistic", "town", ("area",))))
    click(app, "town", "Positive class", "Ayr")
    assert app.experiment.roles.positive == "Ayr"


def test_columns_passed_on_the_way_to_a_target_leave_no_trace(app):
    terms = opened(app, replace(houses(), roles=Roles("linear", "spare", ("area",))))
    app.pick(terms.target.box, "area")
    assert app.experiment.roles == Roles("linear", "area", ("spare",))


def test_a_formula_on_clicked_points_is_one_step(app):
    terms = app.workspace.controls.terms
    assert terms.formula.toPlainText() == "y ~ x" and not terms.list.isVisible()
    for x in (1, 2, 4):
        app.click(x, x + 1)
    write(app, "y ~ sin(x) + x", Qt.Key.Key_Return)
    app.wait(lambda: app.player.problem and len(app.player.problem.terms) == 3)
    app.key("Ctrl+Z")
    assert terms.formula.toPlainText() == "y ~ x" and len(app.experiment.data) == 3


def test_escape_leaves_the_formula_once_there_is_nothing_to_take_back(app):
    opened(app, houses())
    assert not app.workspace.toolbar.features.isVisible()
    app.key("Ctrl+1")
    write(app, "price ~ (", Qt.Key.Key_Escape)
    assert app.session.view.now.maximized and app.workspace.controls.terms.formula.hasFocus()
    app.key("Esc", "P")
    assert not app.session.view.now.maximized and len(app.document.project.pins) == 1


def test_a_mistake_is_marked_and_mended_and_names_are_completed(app):
    terms = opened(app, houses())
    field = write(app, "price ~ log(aera) + town", Qt.Key.Key_Return)
    assert field.extraSelections()[0].cursor.selectedText() == "aera" and app.experiment == houses()
    app.press(terms.fix)
    assert field.toPlainText() == "price ~ log(area) + town" and not field.extraSelections()
    write(app, "price ~ spa", Qt.Key.Key_Tab, Qt.Key.Key_Return)
    assert app.experiment.roles.features == ("spare",)
    write(app, "price ~ town + ro", Qt.Key.Key_Down, Qt.Key.Key_Return)
    assert field.toPlainText() == "price ~ town + rooms"
    write(app, "price ~ (", Qt.Key.Key_Return, Qt.Key.Key_Escape)
    assert field.toPlainText() == "price ~ spare" and not terms.note.isVisible()


def test_rows_that_are_left_out_are_counted_and_missing_values_can_be_filled(app):
    terms = opened(app, houses())
    write(app, "price ~ rooms + log(spare)", Qt.Key.Key_Return)
    app.wait(lambda: "Row 1 is left out: “log(spare)” is undefined" in terms.note.text())
    assert "Row 4 is left out: “rooms” is missing" in terms.note.text()
    app.press(terms.fix)
    app.wait(lambda: "rooms" not in terms.note.text())
    assert app.player.problem.fills["rooms"] == 2.5


def test_one_of_300_columns_is_found_and_included_by_keys(app):
    columns = (Column(f"gene{n}", np.random.default_rng(n).normal(size=9)) for n in range(300))
    terms = opened(app, Experiment(Dataset.of(*columns), Roles("linear", "gene0", ("gene1",))))
    app.type(terms.filter, "e28")
    app.key("Tab", "Down", "Space")
    assert app.experiment.roles.features == ("gene1", "gene280")
    app.press(terms.all)
    assert len(app.experiment.roles.features) == 12


def test_a_column_with_more_numbers_than_a_model_has_terms_is_refused_as_a_category(app):
    columns = Column("x", np.arange(301.0)), Column("y", np.arange(301.0) % 7)
    experiment = Experiment(Dataset.of(*columns), Roles("linear", "y", ("x",)))
    terms = opened(app, experiment)
    terms.formula.setPlainText("y ~ C(x)")
    QTest.keyClick(terms.formula, Qt.Key.Key_Return)
    app.settle()
    assert "301 different numbers" in terms.note.text()
    assert app.experiment is experiment


def test_an_empty_column_is_refused_as_a_category(app):
    write(app, "y ~ C(x)", Qt.Key.Key_Return)
    assert "no values" in app.workspace.controls.terms.note.text()
    app.click(3, 4)
    assert app.experiment.data["x"].values == pytest.approx([3], abs=0.05)


def test_a_long_formula_shows_whole_after_the_appearance_changes(app):
    opened(app, houses())
    write(app, "price ~ area + rooms + town + spare + area:rooms", Qt.Key.Key_Return)
    app.menu("View", "Appearance", "Dark")
    app.settle()
    field = app.workspace.controls.terms.formula
    lines = field.document().firstBlock().layout()
    assert lines.lineCount() > 1 and lines.boundingRect().height() <= field.viewport().height()


def test_the_formula_is_scrolled_into_view_to_be_edited(app):
    controls = app.workspace.controls
    for name in ("l2", "validation", "tolerance"):
        controls.field(name)
    app.settle()
    bar = controls.findChild(QScrollArea).verticalScrollBar()
    bar.setValue(bar.maximum())
    assert controls.terms.formula.visibleRegion().isEmpty()
    app.key("Ctrl+K")
    assert controls.terms.formula.visibleRegion().boundingRect() == controls.terms.formula.rect()


def test_data_that_arrives_takes_the_old_columns_from_the_list_and_its_menu(app):
    terms = app.workspace.controls.terms
    terms.header.setChecked(True)
    app.press(terms.target_menu)
    assert QApplication.activePopupWidget()
    app.document.load(Project(houses()), "table", "Open")
    assert [*terms.list.columns.names] == ["area", "rooms", "town", "spare"]
    assert not QApplication.activePopupWidget()


def test_shortcuts_work_while_the_list_has_the_focus(app):
    terms = opened(app, houses())
    click(app, "spare")
    terms.list.setFocus()
    app.key("Ctrl+Z")
    assert app.experiment == houses()
