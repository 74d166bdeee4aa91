import threading

import numpy as np
import openpyxl
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.data.table import read
from engine.model.experiment import Roles
from gui.files.columns import CATEGORIES, FEATURE
from gui.files.dialogs import ColumnsDialog, ImportDialog
from tests.gui.driver import LEFT
from tests.gui.filing import back_to, drop, give_name, houses, listed, shown, untrained, values


@pytest.fixture
def app(open_window):
    return untrained(open_window)


@pytest.fixture
def opened(app, tmp_path):
    def open_text(text, encoding="utf-8"):
        path = tmp_path / "table.csv"
        path.write_bytes(text.encode(encoding))
        drop(app, path)
        return shown(app, ImportDialog)

    return open_text


def tick(app, dialog, row, column):
    table = dialog.chooser.list
    box = table.visualItemRect(table.item(row, column))
    QTest.mouseClick(table.viewport(), LEFT, pos=QPoint(box.left() + 10, box.center().y()))
    app.settle()


def use(app, dialog):
    app.settle()
    app.press(dialog.ok)
    back_to(app)


def test_a_clean_file_goes_straight_to_the_canvas(app, tmp_path):
    path = tmp_path / "sizes.csv"
    path.write_text("size;other;price\n1,5;;10\n2,5;1;20\n;2;30\n4,5;3;40\n")
    app.key("Ctrl+O")
    give_name(app, path)
    assert shown(app, ImportDialog) is None
    assert np.array_equal(values(app, "size"), [1.5, 2.5, np.nan, 4.5], equal_nan=True)
    for part in ("4 rows", "semicolon", "decimal comma", "2 of 4 rows are left out", "“size” (1)"):
        assert part in app.message
    assert app.document.origin.path == path and not app.window.isWindowModified()
    assert listed(app, "Open recent") == ["sizes.csv"]

    app.press(app.workspace.messages.button)
    dialog = shown(app, ImportDialog)
    assert dialog.preview.item(1, 0).text() == "1,5"
    tick(app, dialog, 1, FEATURE)
    assert "1 of 4 rows" in dialog.verdict.text()
    use(app, dialog)
    assert app.experiment.roles == Roles("linear", "price", ("size",))
    app.key("Ctrl+Z")
    assert app.experiment.roles.features == ("size", "other")


def test_pasted_cells_are_a_table_and_unsaved_work(app):
    QApplication.clipboard().setText("hours\tpassed\n1\tno\n2\tNo \n3\tyes\n4\tyes\n")
    app.key("Ctrl+V")
    app.settle()
    assert app.experiment.roles == Roles("logistic", "passed", ("hours",))
    assert values(app, "passed") == [0, 0, 1, 1] and app.window.isWindowModified()
    for junk in ("hello", ""):
        QApplication.clipboard().setText(junk)
        app.key("Ctrl+V")
        assert shown(app, ImportDialog) is None
        assert "no table" in app.message and len(app.experiment.data) == 4


@pytest.mark.parametrize("way", ["as_missing", "as_categories", "typed", "as_it_is"])
def test_a_stray_word_opens_the_preview_and_has_ways_out(app, opened, way):
    dialog = opened("x,y\n1,2\n2,4\noops,5\n4,8\n5,9\n")
    assert "row 4" in dialog.verdict.text() and "“oops”" in dialog.verdict.text()
    assert not len(app.experiment.data)
    if way == "typed":
        app.type(dialog.options.missing, "oops")
    elif way != "as_it_is":
        app.press(getattr(dialog, way))
    use(app, dialog)
    column = app.experiment.data["x"]
    assert bool(column.fault) == ("row 3 has “oops”" in app.message) == (way == "as_it_is")
    if way == "as_categories":
        assert column.levels == ("1", "2", "4", "5", "oops")
    else:
        assert np.array_equal(column.values, [1, 2, np.nan, 4, 5], equal_nan=True)


@pytest.mark.parametrize(("mark", "first"), [("Point  1,234.5", 1234), ("Comma  1.234,5", 1.234)])
def test_an_ambiguous_number_asks_for_the_decimal_mark(app, opened, mark, first):
    dialog = opened("x;y\n1,234;1\n2,345;2\n3,456;4\n")
    assert "“1,234” in row 2" in dialog.verdict.text() and not dialog.as_missing.isVisible()
    app.pick(dialog.options.lists["decimal"], mark)
    use(app, dialog)
    assert values(app, "x")[0] == first


@pytest.mark.parametrize(
    ("text", "answer", "expected"),
    [
        ("x,y\n1,2\n2,5\n4,6\n\nx,z\n7,1\n8,3\n6,2\n", "A6:B9 (x, z)", [7, 8, 6]),
        ("x,y\n01/01/2020,2\n01/02/2020,5\n01/03/2020,6\n", "2020-02-01", [0, 31, 60]),
    ],
)
def test_a_question_is_asked_in_the_preview(app, opened, text, answer, expected):
    dialog = opened(text)
    assert "Choose" in dialog.verdict.text() and not dialog.as_missing.isVisible()
    app.pick(dialog.options.answers, answer)
    use(app, dialog)
    assert values(app, "x") == expected


def test_a_wrong_separator_shows_the_lines_and_can_be_put_right(app, opened):
    dialog = opened("x:y\n1:2\n2:4\n3:7\n")
    assert not dialog.ok.isEnabled()
    app.pick(dialog.options.lists["separator"], "Colon")
    use(app, dialog)
    assert values(app, "y") == [2, 4, 7]
    dialog = opened("a,b\n" + "1,2\n" * 300 + "1,2,3\n" + "1,2\n" * 50)
    assert "Row 302" in dialog.verdict.text() and dialog.preview.item(0, 0).text() == "a,b"
    app.press(dialog.cancel)
    assert values(app, "y") == [2, 4, 7]


def test_encoding_and_header_row_can_be_changed(app, opened):
    if opened("рост,вес\n1,2\n2,4\n3,7\n4,9\n", "cp1251") is None:  # however wrong the guess is
        app.press(app.workspace.messages.button)
    dialog = shown(app, ImportDialog)
    app.pick(dialog.options.lists["encoding"], "Windows-1251")
    app.settle()
    assert dialog.chooser.target.currentText() == "вес"
    app.type(dialog.options.header, "2")
    assert shown(app, ImportDialog) is dialog
    use(app, dialog)
    assert [column.values.tolist() for column in app.experiment.data.columns] == [[2, 3, 4], [4, 7, 9]]


def test_only_looking_at_the_preview_keeps_later_edits(app, opened):
    opened("x,y\n1,2\n2,4\n3,7\n")
    app.key("A")
    app.click(2.5, 3)
    app.menu("Data", "How the table was read…")
    use(app, shown(app, ImportDialog))
    assert len(app.experiment.data) == 4


def test_a_review_starts_from_the_present_columns_and_keeps_edits(app, opened):
    opened("a,b,y\n1,5,2\n2,-9,4\n3,6,7\n4,2,8\n")
    edited = app.experiment.with_data(app.experiment.data.changed([0], {"y": 3}))
    app.document.edit(edited.with_roles(Roles("linear", "y", ("a",))), "Edit")
    app.menu("Data", "How the table was read…")
    dialog = shown(app, ImportDialog)
    assert dialog.outcome.experiment.roles.features == ("a",)
    tick(app, dialog, 1, FEATURE)
    use(app, dialog)
    assert (app.experiment.roles.features, values(app, "y")) == (("a", "b"), [3, 4, 7, 8])

    app.menu("Data", "How the table was read…")
    app.type(shown(app, ImportDialog).options.missing, "-9")
    use(app, shown(app, ImportDialog))
    assert values(app, "y")[0] == 2 and np.isnan(values(app, "b")[1]) and "Undo" in app.message
    assert not app.workspace.toolbar.changes.count.text()
    app.key("Ctrl+Z")
    app.wait(lambda: app.workspace.toolbar.changes.count.text() == "Rows: 1 changed")
    app.menu("Data", "How the table was read…")
    assert values(app, "y")[0] == 3 and shown(app, ImportDialog).options.missing.text() == ""


def test_the_summary_is_joined_in_the_users_language(app, opened, monkeypatch):
    joins = {"{first}, {second}": "{first}、{second}", "{first} {second}": "{first}{second}"}
    monkeypatch.setattr("engine.text.i18n._translate", lambda text: joins.get(text, text))
    opened("x;y\n1,5;2\n2,5;4\n3,5;7\n")
    assert "semicolon、decimal comma).Predicting" in app.message


def test_another_sheet_can_be_chosen(app, tmp_path):
    book = openpyxl.Workbook()
    for sheet, name in ((book.active, "a"), (book.create_sheet("Second"), "b")):
        for row in ((name, "y"), (1, 2), (2, 5), (3, 7)):
            sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    drop(app, tmp_path / "book.xlsx")
    app.press(app.workspace.messages.button)
    dialog = shown(app, ImportDialog)
    assert not dialog.options.lists["separator"].isVisible()
    app.pick(dialog.options.lists["sheet"], "Second")
    app.press(dialog.ok)  # before the sheet has been read
    back_to(app)
    assert app.experiment.roles.features == ("b",)


def test_columns_change_later_in_one_step(app):
    app.load(houses().with_settings(l2=0.5))
    app.session.view.set(axes=("area",), held={"rooms": 2.5, "town": 1})
    app.key("Ctrl+K")
    dialog = shown(app, ColumnsDialog)
    tick(app, dialog, 1, CATEGORIES)
    tick(app, dialog, 4, FEATURE)
    use(app, dialog)
    assert app.experiment.data["rooms"].levels == ("1", "2", "3", "5")
    assert app.experiment.roles.features == ("area", "rooms", "town", "spare")
    assert app.session.view.now.held == {"town": 1} and app.experiment.settings.l2 == 0.5

    app.key("Ctrl+K")
    dialog = shown(app, ColumnsDialog)
    tick(app, dialog, 1, CATEGORIES)
    app.pick(dialog.chooser.target, "town")
    app.settle()
    app.pick(dialog.chooser.model, "Regression")
    app.settle()
    assert "holds words" in dialog.verdict.text() and not dialog.ok.isEnabled()
    app.pick(dialog.chooser.model, "Classification")
    use(app, dialog)
    assert app.experiment.roles == Roles("logistic", "town", ("area", "rooms", "price", "spare"))
    assert app.experiment.data["rooms"] == houses().data["rooms"]
    app.key("Ctrl+Z")
    app.key("Ctrl+Z")
    assert app.experiment == houses().with_settings(l2=0.5)


def test_a_long_read_shows_progress_and_can_be_cancelled(app, tmp_path, monkeypatch):
    stopped = threading.Event()

    def endless(source, options, progress):
        try:
            while not stopped.wait(0.002):
                progress(0.4)
        finally:
            stopped.set()

    monkeypatch.setattr(read, "read_table", endless)
    app.window.files.open(tmp_path / "long.csv")
    app.wait(lambda: "40%" in app.message)
    app.click(3, 3)  # the window is alive meanwhile
    app.wait(lambda: "40%" in app.message)
    app.press(app.workspace.messages.button)
    app.wait(stopped.is_set)
    app.settle()
    assert len(app.experiment.data) == 1 and "Reading" not in app.message


def test_what_is_no_table_gets_a_message_and_changes_nothing(app, tmp_path):
    app.click(3, 3)
    (tmp_path / "photo.png").write_bytes(b"\x89PNG" + bytes(range(256)) * 9)
    for names, cause in (
        (["photo.png"], "not a table"),
        (["gone.csv"], "no file"),
        ([""], "folder"),
        (["a.csv", "b.csv"], "one file"),
    ):
        drop(app, *(tmp_path / name for name in names))
        assert cause in app.message and shown(app, ImportDialog) is None
    assert len(app.experiment.data) == 1


def test_a_lesson_goes_to_the_lessons(app, tmp_path):
    given = []
    app.window.lessons.open = given.append
    drop(app, tmp_path / "mine.toml")
    assert given == [tmp_path / "mine.toml"]


@pytest.mark.parametrize(("name", "rows"), [("t.csv", 3), ("gone.csv", 0), (None, 0)])
def test_launch_is_told_once_when_its_file_is_out_of_the_way(app, tmp_path, name, rows):
    (tmp_path / "t.csv").write_text("x,y\n1,2\n2,4\n3,7\n")
    seen = []
    app.window.files.started.connect(lambda: seen.append(len(app.experiment.data)))
    app.window.files.start(name and tmp_path / name)
    app.wait(lambda: seen)
    assert seen == [rows]
