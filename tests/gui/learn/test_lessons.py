"""Going through lessons in the window."""

import numpy as np
import pytest
from PySide6.QtTest import QTest

from engine.lessons.changes import changed
from engine.lessons.files import built_in
from gui.learn.race import Race


def begin(app, number):
    title = [*built_in().values()][number - 1]
    app.menu("Learn", f"{number}. {title}")
    app.wait(lambda: app.workspace.lesson)
    app.settle()
    return app.workspace.lesson


@pytest.mark.parametrize("number", range(1, 9))
def test_a_student_can_go_through_each_lesson(app, number):
    panel = begin(app, number)
    lesson = app.window.lessons.lesson
    for step, experiment in ((each.question, each.project.experiment) for each in lesson.steps):
        assert app.experiment == experiment
        assert not panel.page.do.isVisible() and not panel.page.explanation.isVisible()
        for name in step.change:
            control = app.workspace.toolbar.model if name == "model" else None
            fields = [each.body.fields.get(name) for each in app.workspace.controls.sections.values()]
            assert (control or next(filter(None, fields))).isVisible()
        app.press(panel.page.box.options[step.answer - 1].button)
        assert panel.page.do.text() == step.do
        if step.line != "drag":
            app.press(panel.plain)
            assert app.player.playing
            assert app.experiment == changed(experiment, step.change)
        app.press(panel.main)
        assert (panel.page.verdict.text(), panel.page.explanation.text()) == ("You were right", step.explain)
        assert not panel.isAncestorOf(app.window.focusWidget())  # so Space still trains
        app.press(panel.main)
        app.settle()
    assert panel.page.verdict.text().startswith("Well done.")
    app.press(panel.leave)
    assert app.workspace.lesson is None
    assert app.field("optimizer").isVisible()


def test_a_line_is_dragged_by_hand_and_then_raced(app):
    panel = begin(app, 1)
    assert not app.field("learning_rate").isVisible()
    app.drag((5, 4), (5, 5))
    app.settle()
    app.drag((8.5, 5), (8.5, 7))
    app.settle()
    b, w = app.experiment.settings.start.weights
    assert b + 8.5 * w == pytest.approx(7)
    yours = np.mean((b + w * app.experiment.features[0].values - app.experiment.target.values) ** 2)
    assert app.curves.figures[0].text() == f"training {yours:.4g}"

    app.press(panel.page.box.options[0].button)
    app.press(panel.main)
    assert panel.page.verdict.text() == "The answer: It becomes four times as large"
    app.press(panel.main)
    app.press(panel.page.box.options[0].button)
    losses = app.train().history.metrics[:, 0]
    assert panel.findChild(Race).score.text().splitlines() == [
        f"You {yours:.4g}, the machine {losses[-1]:.4g}",
        f"It passed you at epoch {np.argmax(losses < yours)}.",
    ]


def test_a_lesson_that_hides_an_unknown_control_is_refused(app, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(
        [*built_in()][1].read_text(encoding="utf-8").replace('"epochs",', '"epoch",'), encoding="utf-8"
    )
    app.window.lessons.open(path)
    app.wait(lambda: "“epoch” is unknown" in app.message)
    assert app.workspace.lesson is None


def test_a_lessons_view_is_checked_as_a_saved_one_is(app, tmp_path):
    path = tmp_path / "mine.toml"
    text = next(iter(built_in())).read_text(encoding="utf-8")
    path.write_text(text.replace("view.optimum = false", "view.threshold = 50"), encoding="utf-8")
    app.window.lessons.open(path)
    app.wait(lambda: app.workspace.lesson)
    assert (app.session.view.now.threshold, app.session.view.now.residuals) == (0.5, "squares")


def finish_step(app):
    panel = app.workspace.lesson
    for button in (panel.page.box.options[0].button, panel.main, panel.main):
        app.press(button)


def test_the_end_of_a_lesson_offers_the_next(app):
    begin(app, 7)
    for _ in range(3):
        finish_step(app)
    panel = app.workspace.lesson
    assert panel.page.verdict.text() == "1 of 3 right."
    assert panel.page.details.text() == "Steps to look at again: 1, 3. The next lesson is “Outliers”."
    app.press(panel.main)
    app.wait(lambda: app.workspace.lesson and app.workspace.lesson.title.text() == "Outliers")


def test_the_step_follows_undo_and_other_data_ends_the_lesson(app):
    panel = begin(app, 2)
    finish_step(app)
    assert (panel.place.currentText()[:11], app.experiment.settings.epochs) == ("Step 2 of 4", 10)
    app.key("Ctrl+Z", "B")
    assert (panel.place.currentText()[:11], app.experiment.settings.epochs) == ("Step 1 of 4", 100)
    assert app.session.tool_state.now.tool == "add"  # the tools are put away
    app.menu("Data", "Examples", "Moons")
    assert app.workspace.lesson is None
    assert app.field("optimizer").isVisible() and app.workspace.toolbar.tools.isVisible()


def test_a_lesson_can_be_taken_from_the_keyboard(app):
    panel = begin(app, 2)
    panel.page.box.options[0].button.setFocus()
    for keys, reached in (
        (["Space"], panel.page.do.isVisible),
        (["Tab", "Tab", "Space"], panel.page.explanation.isVisible),
        (["Space"], lambda: panel.place.currentText()[:11] == "Step 2 of 4"),
        (["Space"], lambda: app.window.lessons.answer.choice == 1),
    ):
        app.key(*keys)
        app.wait(reached)


def test_notes_follow_the_student_through_steps_and_lessons(app):
    panel = begin(app, 2)
    app.key("Ctrl+Shift+N")
    notes = app.window.files.notes.text
    QTest.keyClicks(notes, "Too fast")
    app.press(panel.page.box.options[0].button)
    app.press(panel.main)
    app.press(panel.main)
    assert (app.window.lessons.index, notes.toPlainText()) == (1, "Too fast")
    assert app.window.isWindowModified()
    QTest.keyClicks(notes, " diverges")
    app.press(panel.back)
    begin(app, 3)
    assert app.document.project.notes == "Too fast diverges"
    app.wait(lambda: len([*app.window.files.recovery.store.waiting()]) == 1)
    assert not any(entry.about.authored for entry in app.window.files.recovery.store.waiting())


def test_a_prediction_is_locked_once_its_result_is_seen_and_is_remembered(app, open_window):
    panel = begin(app, 2)
    for option in (1, 0):
        app.press(panel.page.box.options[option].button)
    app.key("Space")
    app.wait(lambda: not panel.page.box.options[1].button.isEnabled())
    for button in (panel.main, panel.main, panel.back):
        app.press(button)
    app.key("Ctrl+Z", "Ctrl+Z")
    first, second = (each.button for each in panel.page.box.options[:2])
    assert first.isChecked() and not second.isEnabled() and panel.page.explanation.isVisible()
    app.press(panel.main)

    later = open_window()
    panel = begin(later, 2)
    assert panel.place.currentText() == "Step 2 of 4"
    later.press(panel.back)
    assert panel.page.box.options[0].button.isChecked()
