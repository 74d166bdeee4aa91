import threading

import numpy as np
import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from engine.data.table import read
from engine.data.table.formula import with_formula
from engine.data.table.options import Range
from engine.model.editing import formula_text
from engine.model.roles import Roles
from gui.files.importing.columns import MISSING
from gui.files.importing.dialog import ImportDialog
from gui.style import theme
from tests.gui.driver import LEFT
from tests.gui.filing import back_to, drop, give_name, listed, shown, untrained, values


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


def cell(dialog, row, column):
    return dialog.preview.cells.index(row, column).data()


def give_answer(app, dialog, text):
    (button,) = [each for each in dialog.answers if each.isVisible() and each.text() == text]
    app.press(button)
    app.settle()


def point_at(dialog, name):
    row, column, *_ = Range.parse(f"{name}:{name}")
    return dialog.preview.visualRect(dialog.preview.cells.index(row, column)).center()


def drag_over(app, dialog, start, end=None):
    port = dialog.preview.viewport()
    QTest.mousePress(port, LEFT, pos=point_at(dialog, start))
    QTest.mouseMove(port, point_at(dialog, end or start))
    QTest.mouseRelease(port, LEFT, pos=point_at(dialog, end or start))
    app.settle()


def review(app):
    app.menu("Data", "How the table was read…")
    return shown(app, ImportDialog)


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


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
    for part in ("4 rows", "Semicolon", "decimal comma", "2 of 4 rows are left out", "“size” (1)"):
        assert part in app.message
    assert app.document.origin.path == path and not app.window.isWindowModified()
    assert listed(app, "Open recent") == ["sizes.csv"]

    app.press(app.workspace.messages.button)
    dialog = shown(app, ImportDialog)
    assert cell(dialog, 1, 0) == "1,5"
    assert "2 of 4 rows" in dialog.message.text()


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


@pytest.mark.parametrize("way", ["Leave those rows out", "Treat as categories", "typed", "as_it_is"])
def test_a_stray_word_opens_the_preview_and_has_ways_out(app, opened, way):
    dialog = opened("x,y\n1,2\n2,4\noops,5\n4,8\n5,9\n" + "1,3\n" * 5)
    assert "row 4" in dialog.message.text() and "“oops”" in dialog.message.text()
    assert not len(app.experiment.data)
    if way == "typed":
        app.type(dialog.options.missing, "oops")
    elif way != "as_it_is":
        give_answer(app, dialog, way)
    use(app, dialog)
    column = app.experiment.data["x"]
    assert bool(column.fault) == ("row 3 has “oops”" in app.message) == (way == "as_it_is")
    if way == "Treat as categories":
        assert column.levels == ("1", "2", "4", "5", "oops")
    else:
        assert np.array_equal(column.values[:5], [1, 2, np.nan, 4, 5], equal_nan=True)


@pytest.mark.parametrize(("mark", "first"), [("Point  1,234.5", 1234), ("Comma  1.234,5", 1.234)])
def test_an_ambiguous_number_asks_for_the_decimal_mark(app, opened, mark, first):
    dialog = opened("x;y\n1,234;1\n2,345;2\n3,456;4\n")
    assert "“1,234” in row 2" in dialog.message.text()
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
    assert "Choose" in dialog.message.text()
    assert not dialog.ok.isEnabled()
    give_answer(app, dialog, answer)
    use(app, dialog)
    assert values(app, "x") == expected


def test_a_wrong_separator_shows_the_lines_and_can_be_put_right(app, opened):
    dialog = opened("x:y\n1:2\n2:4\n3:7\n")
    assert not dialog.ok.isEnabled()
    app.pick(dialog.options.lists["separator"], "Colon")
    use(app, dialog)
    assert values(app, "y") == [2, 4, 7]
    dialog = opened("a,b\n" + "1,2\n" * 300 + "1,2,3\n" + "1,2\n" * 50)
    assert "Row 302" in dialog.message.text() and cell(dialog, 0, 0) == "a,b"
    app.press(dialog.cancel)
    assert values(app, "y") == [2, 4, 7]


def test_encoding_and_header_row_can_be_changed(app, opened):
    if opened("рост,вес\n1,2\n2,4\n3,7\n4,9\n", "cp1251") is None:  # however wrong the guess is
        app.press(app.workspace.messages.button)
    dialog = shown(app, ImportDialog)
    app.pick(dialog.options.lists["encoding"], "Windows-1251")
    app.settle()
    assert "“вес” from" in dialog.message.text()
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
    app.document.edit(with_formula(edited, "log(y) ~ C(a)"), "Edit")
    app.menu("Data", "How the table was read…")
    dialog = shown(app, ImportDialog)
    use(app, dialog)
    assert (formula_text(app.experiment), values(app, "y")) == ("log(y) ~ C(a)", [3, 4, 7, 8])

    app.menu("Data", "How the table was read…")
    app.type(shown(app, ImportDialog).options.missing, "-9")
    use(app, shown(app, ImportDialog))
    assert values(app, "y")[0] == 2 and np.isnan(values(app, "b")[1]) and "Undo" in app.message
    assert not app.workspace.toolbar.changes.count.text() and formula_text(app.experiment) == "log(y) ~ C(a)"
    app.key("Ctrl+Z")
    app.wait(lambda: app.workspace.toolbar.changes.count.text() == "Rows: 1 changed")
    app.menu("Data", "How the table was read…")
    assert values(app, "y")[0] == 3 and shown(app, ImportDialog).options.missing.text() == ""


def test_the_summary_is_joined_in_the_users_language(app, opened, monkeypatch):
    joins = {"{first}, {second}": "{first}、{second}", "{first} {second}": "{first}{second}"}
    monkeypatch.setattr("engine.text.i18n._translate", lambda text: joins.get(text, text))
    opened("x;y\n1,5;2\n2,5;4\n3,5;7\n")
    assert "Semicolon、decimal comma).Predicting" in app.message


def test_another_sheet_can_be_chosen(app, tmp_path):
    rows = [(1, 2), (2, 5), (3, 7), (5, 8), (6, 6)]
    drop(app, workbook(tmp_path / "book.xlsx", First=[("a", "y"), *rows], Second=[("b", "y"), *rows[:3]]))
    app.press(app.workspace.messages.button)
    dialog = shown(app, ImportDialog)
    assert not dialog.options.lists["separator"].isVisible()
    app.pick(dialog.options.lists["sheet"], "Second")
    app.press(dialog.ok)  # before the sheet has been read
    back_to(app)
    assert app.experiment.roles.features == ("b",)


def test_two_likely_sheets_are_a_question(app, tmp_path):
    rows = [(1, 2), (2, 5), (3, 7), (5, 8), (6, 6)]
    drop(app, workbook(tmp_path / "book.xlsx", May=[("a", "y"), *rows], June=[("b", "y"), *rows]))
    dialog = shown(app, ImportDialog)
    assert "Several sheets" in dialog.message.text() and not dialog.ok.isEnabled()
    give_answer(app, dialog, "June (b, y)")
    assert cell(dialog, 0, 0) == "b"
    use(app, dialog)
    assert app.experiment.roles.features == ("b",)


BLOCKS = "Lab,,,,\nx,y,,u,v\n1,2,,7,1\n2,5,,9,4\n4,6,,8,8\n5,9,,,\n7,8,,,\n9,13,,,\n"


def test_the_preview_is_the_sheet_with_its_blocks_outlined(app, opened):
    assert opened(BLOCKS) is None
    dialog = review(app)
    preview = dialog.preview
    assert (cell(dialog, 0, 0), preview.cells.headerData(3, Qt.Orientation.Horizontal)) == ("Lab", "D")

    def is_outlined(row, column):
        box = preview.visualRect(preview.cells.index(row, column))
        pixel = preview.viewport().grab().toImage().pixelColor(box.center().x(), box.top() + 1)
        return pixel.name() == theme.current().accent

    assert [is_outlined(1, 0), is_outlined(1, 3)] == [True, False]
    drag_over(app, dialog, "E4")
    assert [is_outlined(1, 0), is_outlined(1, 3)] == [False, True]
    assert dialog.options.range.text() == "D2:E5"
    use(app, dialog)
    assert (app.experiment.data.names, values(app, "u")) == (("u", "v"), [7, 9, 8])
    assert app.plot.ranges()[0][0] > 5


@pytest.mark.parametrize("way", ["mouse", "keys", "typed"])
def test_any_cells_can_be_chosen(app, opened, way):
    opened(BLOCKS)
    dialog = review(app)
    drag_over(app, dialog, "D7", "E8")
    assert "D7:E8 is empty" in dialog.message.text() and cell(dialog, 0, 0) == "Lab"
    if way == "mouse":
        drag_over(app, dialog, "B5", "A2")
    elif way == "keys":
        for key in ("Ctrl+Home", "Down", "Shift+Right", "Shift+Down", "Shift+Down", "Shift+Down", "Return"):
            combination = QKeySequence(key)[0]
            QTest.keyClick(dialog.preview, combination.key(), combination.keyboardModifiers())
    else:
        app.type(dialog.options.range, "nonsense")
        assert "not a range" in dialog.message.text()
        app.type(dialog.options.range, "a2:b5")
    use(app, dialog)
    assert values(app, "y") == [2, 5, 6]


def test_a_selection_to_the_end_of_the_preview_takes_the_rest_of_the_sheet(app, opened):
    opened("a,b,y\n" + "".join(f"{row},{row % 7},{row % 11}\n" for row in range(1500)))
    dialog = review(app)
    drag_over(app, dialog, "B1")
    QTest.keyClick(dialog.preview, Qt.Key.Key_End, Qt.ControlModifier | Qt.ShiftModifier)
    QTest.keyClick(dialog.preview, Qt.Key.Key_Return)
    use(app, dialog)
    assert (app.experiment.data.names, len(app.experiment.data)) == (("b", "y"), 1500)


def test_transpose_is_a_switch(app, opened):
    dialog = opened("x,1,2,4,5,7,8\ny,2,5,6,9,8,12\n")
    app.press(dialog.options.transpose)
    app.settle()
    assert cell(dialog, 1, 0) == "y" and dialog.options.range.text() == "A1:G2"
    use(app, dialog)
    assert values(app, "y") == [2, 5, 6, 9, 8, 12]


SUMMED = "who,x,y\nAl,1,2\nBo,2,5\nCy,4,6\nDi,5,9\nEd,7,8\nTotal,19,30\n"


def test_one_click_brings_a_summary_row_back(app, opened):
    opened(SUMMED)
    bar = app.workspace.prompts
    assert "Row 7" in bar.note.text() and len(app.experiment.data) == 5 and not bar.target.box.isVisible()
    app.press(bar.restore)
    app.settle()
    assert values(app, "y")[-1] == 30 and not bar.isVisible()
    app.key("Ctrl+Z")
    assert len(app.experiment.data) == 5 and bar.isVisible()
    dialog = review(app)
    for rows in (6, 5, 6):
        drag_over(app, dialog, "B7")
        assert f"All {rows} rows" in dialog.message.text()
    app.press(dialog.options.summaries)
    app.settle()
    assert "All 5 rows" in dialog.message.text()


def test_a_missing_code_is_given_for_one_column(app, opened):
    opened("x,y\n1,9\n9,5\n4,6\n5,3\n")
    dialog = review(app)
    table = dialog.columns
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualItemRect(table.item(0, MISSING)).center())
    editor = table.findChild(QLineEdit)
    QTest.keyClicks(editor, "9")
    QTest.keyClick(editor, Qt.Key.Key_Return)
    app.wait(lambda: "1 of 4 rows" in dialog.message.text())
    use(app, dialog)
    assert np.isnan(values(app, "x")[1]) and values(app, "y")[0] == 9


def test_a_guessed_target_is_asked_about_inline(app, opened):
    rows = "1,20,5,no\n2,31,3,no\n3,38,9,yes\n4,52,4,yes\n"
    assert opened("id,price,area,sold\n" + rows) is None
    bar = app.workspace.prompts
    assert [bar.target.box.itemText(place) for place in range(bar.target.box.count())] == [
        "price",
        "area",
        "sold",
    ]
    assert bar.isVisible() and bar.target.box.currentText() == "sold"
    app.pick(bar.target.box, "price")
    app.settle()
    roles = app.experiment.roles
    assert (roles.model, roles.target, {*roles.features}) == ("linear", "price", {"area", "sold"})
    opened("id,y,area,sold\n" + rows)
    assert not bar.isVisible()
    app.key("Ctrl+Z")
    assert bar.isVisible() and bar.target.box.currentText() == "price"
    app.press(bar.dismiss)
    app.key("Ctrl+Z")
    assert not bar.isVisible()


def test_a_column_with_words_can_go_unused_and_a_doubtful_one_is_reviewed_once_included(app, opened):
    dialog = opened("day,a,b,y\n01/02/2020,1,5,2\n01/03/2020,2,oops,4\n01/04/2020,4,6,7\n01/05/2020,3,2,9\n")
    assert [each.text() for each in dialog.answers if each.isVisible()] == [
        "Leave those rows out",
        "Do not use the column",
    ]
    give_answer(app, dialog, "Do not use the column")
    use(app, dialog)
    assert app.experiment.roles.features == ("a",) and "b" in app.experiment.data.names
    app.document.edit(with_formula(app.experiment, "y ~ day"), "Edit")
    app.redraw()
    app.press(app.workspace.messages.button)
    dialog = shown(app, ImportDialog)
    give_answer(app, dialog, "2020-01-02")
    use(app, dialog)
    assert values(app, "day") == [0, 1, 2, 3] and app.experiment.roles.features == ("day",)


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
