"""A teacher builds homework in the window, students do it, and it is marked."""

import threading
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit

from engine.data.generators import GENERATORS
from engine.lessons.files import read_lesson
from gui.workers.job import Job
from tests.gui.driver import LEFT
from tests.gui.filing import back_to, give_name, save_as, shown


def fill(app, **fields):
    form = app.window.learn.editor.form
    for name, text in fields.items():
        field = form.fields[name]
        assert field.isVisible(), name
        if isinstance(field, QComboBox):
            app.pick(field, text)
        else:
            field.selectAll()
            QTest.keyClicks(field, text)


@pytest.fixture
def homework(app, tmp_path):
    """The teacher's file and the students' copy."""
    app.load(GENERATORS["line"].make(20).with_settings(learning_rate=0.001))
    app.menu("Learn", "New lesson…")
    give_name(app, tmp_path / "week")
    editor = app.window.learn.editor
    for fields in (
        {"ask": "Look at <b>these</b>."},
        {"kind": "Choice", "ask": "Up or down?"},
        {"kind": "Number", "ask": "The slope?", "quantity": "Exact weight", "tolerance": "0.01"},
        {"kind": "Goal", "ask": "Be quick.", "quantity": "Loss", "below": "0.5", "within": "20"},
        {"kind": "Written answer", "ask": "Why?"},
    ):
        app.press(editor.add)
        fill(app, **fields)
        if fields.get("kind") == "Choice":
            for (_, choice, _), text in zip(editor.form.choices, ("Down", "Up"), strict=False):
                QTest.keyClicks(choice, text)
            app.press(editor.form.choices[1][0])
    app.press(editor.tools["delete-outline"])
    app.press(editor.tools["undo"])
    app.press(editor.copy)
    give_name(app, tmp_path / "handout")
    app.wait(lambda: "holds no answers" in editor.status.text())
    editor.close()
    back_to(app)
    return tmp_path / "week.fitlesson", tmp_path / "handout.fitlesson"


def begin(app, path, name):
    app.window.files.open(path)
    app.wait(lambda: app.workspace.lesson and not app.window.lessons.attempt.name)
    app.settle()
    panel = app.workspace.lesson
    QTest.keyClicks(panel.name, name)
    return panel


def answer(app, panel, choice, number, rate, words):
    assert panel.page.ask.text() == "Look at <b>these</b>."
    app.press(panel.main)
    app.press(panel.page.box.options[choice].button)
    assert panel.main.text() == "Next" and not panel.page.explanation.isVisible()
    app.press(panel.main)
    QTest.keyClicks(panel.page.box.field, number)
    app.press(panel.main)
    app.type(app.field("learning_rate").findChild(QLineEdit), rate)
    app.settle()
    app.press(panel.main)
    QTest.keyClicks(panel.page.box.field, words)
    app.press(panel.main)


def test_homework_goes_from_the_teacher_to_three_students_and_back(app, homework, tmp_path):
    teachers, handout = homework
    slope = np.polyfit(*(app.experiment.data[name].values for name in app.experiment.data.names), 1)[0]
    (folder := tmp_path / "class").mkdir()
    for name, answers in (
        ("Right", (1, f"{slope:.2f}", "0.3", "So it is")),
        ("Wrong", (0, "9", "0.002", "No")),
    ):
        panel = begin(app, handout, name)
        answer(app, panel, *answers)
        assert panel.page.verdict.text() == ("Ready to hand in" if name == "Right" else "Not finished yet")
        app.press(panel.main)
        give_name(app, folder / name)
        app.wait(lambda: not app.document.modified)
    panel = begin(app, handout, "Half")
    app.press(panel.main)
    app.press(panel.page.box.options[1].button)
    save_as(app, folder / "Half")
    (folder / "broken.fitscope").write_text("{")

    app.menu("Learn", "Mark homework…")
    give_name(app, teachers)
    marks = app.window.learn.marks
    app.press(marks.add_folder)
    give_name(app, folder, marks)
    app.wait(lambda: marks.table.rowCount() == 4)
    cells = [[marks.table.item(row, column).text() for column in (0, 1, 2, 5)] for row in range(4)]
    assert cells == [
        ["Half", "1 / 3", "✓ Up", ""],
        ["Right", "3 / 3", "✓ Up", "So it is"],
        ["Wrong", "0 / 3", "✗ Down", "No"],
        ["broken.fitscope", "", "", ""],
    ]
    place = marks.table.visualItemRect(marks.table.item(2, 4)).center()
    QTest.mouseClick(marks.table.viewport(), LEFT, pos=place)
    QTest.keyClick(marks.table, Qt.Key.Key_Return)
    app.wait(lambda: app.window.lessons.attempt.name == "Wrong")
    assert (app.window.lessons.index, app.experiment.settings.learning_rate) == (3, 0.002)
    assert app.document.origin.file is None  # so that Save cannot change the student's file

    app.settle()
    app.press(marks.export)
    dialog, disk_is_free = shown(app, QFileDialog, marks), threading.Event()
    Job(app.window, uses="files").submit(partial(disk_is_free.wait, 30))
    app.type(dialog.findChild(QLineEdit, "fileNameEdit"), str(tmp_path / "marks.csv"))
    assert not app.window.close()
    app.redraw()
    assert app.message == "Fitscope will close when the export is done."
    disk_is_free.set()
    app.wait(app.window.isHidden)
    assert "Right" in (tmp_path / "marks.csv").read_text("utf-8")


def test_answers_outlast_back_undo_saving_and_a_crash(app, homework, open_window, tmp_path):
    panel = begin(app, homework[1], "Student")
    answer(app, panel, 1, "1.5", "0.3", "Because")
    for _ in range(2):
        app.press(panel.back)
    assert app.experiment.settings.learning_rate == 0.3
    app.wait(lambda: panel.page.box.status.text().startswith("Goal reached."))
    save_as(app, tmp_path / "mine")
    app.wait(lambda: not app.document.modified)
    app.key("Ctrl+Z")
    assert panel.page.box.field.toPlainText() == "Because"
    QTest.keyClicks(panel.page.box.field, "Only ")
    app.document.stack.redo()
    assert app.document.modified
    attempt, store = app.window.lessons.attempt, app.window.files.recovery.store
    app.window.files.recovery.flush(discarding=False)
    store.release()  # as the end of the process would

    later = open_window()
    later.window.files.start(None)
    later.wait(lambda: later.workspace.lesson)
    back = later.window.lessons.attempt
    assert (back.name, back.seed, back.answers) == ("Student", attempt.seed, attempt.answers)
    assert "Only Because" in [each.text for each in back.answers.values()]
    assert (later.window.lessons.index, later.experiment.settings.learning_rate) == (3, 0.3)


def test_a_hand_ins_report_has_its_answers_as_text_and_the_work_as_a_figure(
    app, homework, tmp_path, monkeypatch
):
    monkeypatch.setattr("gui.export.gif._MOST_FRAMES", 2)  # the animation has tests of its own
    answer(app, begin(app, homework[1], "<i>Student"), 1, "1.5", "0.3", "<script>Because")
    app.train()
    app.menu("File", "Export", "HTML report…")
    give_name(app, tmp_path / "report.html")
    app.wait((tmp_path / "report.html").exists, seconds=90)
    text = (tmp_path / "report.html").read_text("utf-8")
    for part in ("Name: &lt;i&gt;Student", "Answer: Up", "Answer: 1.5", "Answer: &lt;script&gt;Because"):
        assert part in text
    goal = text[text.index("Step 4") : text.index("Step 5")]
    assert "Goal reached." in goal and "<img" in goal


def test_a_new_lesson_with_a_dot_in_its_name_does_not_replace_the_old_one_unasked(app, tmp_path):
    (old := tmp_path / "Week 3.1.fitlesson").write_text("old")
    app.menu("Learn", "New lesson…")
    dialog = shown(app, QFileDialog)
    dialog.activateWindow()
    app.wait(dialog.isActiveWindow)
    app.type(dialog.findChild(QLineEdit, "fileNameEdit"), str(tmp_path / "Week 3.1"))
    again = shown(app, QFileDialog)
    assert old.read_text() == "old" and [*map(Path, again.selectedFiles())] == [old]
    again.reject()


def test_quitting_waits_for_the_last_edit_of_a_lesson(app, tmp_path):
    app.menu("Learn", "New lesson…")
    give_name(app, tmp_path / "week")
    disk_is_free = threading.Event()
    Job(app.window, uses="files").submit(partial(disk_is_free.wait, 10))
    QTest.keyClicks(app.window.learn.editor.title, " 2")
    app.key("Ctrl+Q")
    assert app.window.isVisible()
    disk_is_free.set()
    app.wait(app.window.isHidden)
    assert read_lesson(tmp_path / "week.fitlesson", unfinished=True).title == "week 2"
