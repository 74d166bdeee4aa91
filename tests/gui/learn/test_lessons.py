"""Going through lessons in the window."""

from pathlib import Path

import numpy as np
import pytest
from PySide6.QtTest import QTest

from engine.lessons.changes import changed
from engine.lessons.files import built_in
from engine.model.settings import SPECS
from gui.learn.progress import progress_in
from gui.learn.race import Race
from tests.gui.filing import drop, save_as

RELEASED = Path(__file__).parents[4] / "shared" / "reference" / "released" / "lesson.toml"


def begin(app, number):
    path, title = [*built_in().items()][number - 1]
    app.window.lessons.open(path)
    app.wait(lambda: app.workspace.lesson and app.workspace.lesson.title.text() == title)
    app.settle()
    return app.workspace.lesson


def control(app, name):
    controls = app.workspace.controls
    return (
        controls.terms.formula
        if name == "formula"
        else controls.sections[SPECS[name].group].body.fields[name]
    )


def test_a_student_can_go_through_the_whole_course(app):
    app.menu("Learn", "Next lesson: 1. Least squares by hand")
    for title in built_in().values():
        app.wait(lambda title=title: app.workspace.lesson and app.workspace.lesson.title.text() == title)
        panel, lessons = app.workspace.lesson, app.window.lessons
        for step in lessons.lesson.steps:
            question, experiment, opening = step.question, step.project.experiment, app.session.view.now
            assert app.experiment == experiment
            assert not panel.page.do.isVisible() and not panel.page.explanation.isVisible()
            for name in question.change:
                assert not control(app, name).visibleRegion().isEmpty(), (title, name)
            if question.choices:
                app.press(panel.page.box.options[question.answer - 1].button)
                assert app.session.view.now == opening
            elif question.number:
                QTest.keyClicks(panel.page.box.field, "1")
                app.redraw()
            if panel.plain.isVisible():
                app.press(panel.plain)
                assert app.experiment == changed(experiment, question.change)
            app.press(panel.main)
            assert panel.page.explanation.text() == question.explain
            assert not question.choices or panel.page.verdict.text() == "You were right"
            assert (app.session.view.now != opening) == bool(question.reveal), (title, step.id)
            app.press(panel.main)
        perfect = all(step.question.choices for step in lessons.lesson.steps)
        assert panel.page.verdict.text().startswith("Well done.") == perfect
        assert panel.page.recap.isVisible()
        app.press(panel.main)
    assert app.workspace.lesson is None
    assert app.field("optimizer").isVisible()
    app.menu("Learn", "Classification\t4/4", "9. Thresholds and ROC\t✓")
    app.wait(lambda: app.window.lessons.lesson)


def test_a_line_is_dragged_by_hand_and_then_raced(app):
    panel = begin(app, 1)
    finish_step(app)
    assert not app.field("learning_rate").isVisible()
    app.drag((5, 4), (5, 5))
    app.settle()
    app.drag((8.5, 5), (8.5, 8))
    app.settle()
    b, w = app.experiment.settings.start.weights
    assert b + 8.5 * w == pytest.approx(8)
    yours = np.mean((b + w * app.experiment.features[0].values - app.experiment.target.values) ** 2)
    assert panel.page.box.status.text().endswith(f"Loss at epoch 0: {yours:.4g}")

    app.window.lessons.go(2)
    app.settle()
    app.press(panel.page.box.options[0].button)
    losses = app.train().history.metrics[:, 0]
    assert panel.findChild(Race).score.text().splitlines() == [
        f"You {yours:.4g}, the machine {losses[-1]:.4g}",
        f"It passed you at epoch {np.argmax(losses < yours)}.",
    ]


def test_a_revealed_view_waits_for_the_trial_and_is_there_on_the_way_back(app):
    panel = begin(app, 9)
    app.press(panel.page.box.options[0].button)
    app.session.view.set(threshold=0.3)
    assert (app.window.lessons.answer.locked, app.session.view.now.threshold) == (True, 0.3)
    for button in (panel.main, panel.main, panel.back):
        app.press(button)
    assert app.session.view.now.threshold == 0.1
    assert panel.page.reply.text() == "Most of those who are newly flagged are healthy."
    assert panel.page.wrong.isVisible()


@pytest.mark.skipif(not RELEASED.exists(), reason="needs the reference files")
def test_a_lesson_written_for_the_last_release_opens(app):
    app.window.lessons.open(RELEASED)
    app.wait(lambda: app.workspace.lesson)
    app.settle()
    assert app.workspace.lesson.page.box.options


def test_a_lesson_that_hides_an_unknown_control_is_refused(app, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(
        [*built_in()][4].read_text(encoding="utf-8").replace('["batch_size"]', '["epoch"]'), encoding="utf-8"
    )
    app.window.lessons.open(path)
    app.wait(lambda: "“epoch” is unknown" in app.message)
    assert app.workspace.lesson is None


def test_a_lessons_view_is_checked_as_a_saved_one_is(app, tmp_path):
    path = tmp_path / "mine.toml"
    text = next(iter(built_in())).read_text(encoding="utf-8")
    path.write_text(text.replace("optimum = false", "threshold = 50"), encoding="utf-8")
    app.window.lessons.open(path)
    app.wait(lambda: app.workspace.lesson)
    assert (app.session.view.now.threshold, app.session.view.now.residuals) == (0.5, "segments")


def test_a_copy_of_a_lesson_does_not_pass_for_the_course(app, tmp_path):
    (path := tmp_path / "mine.toml").write_bytes(next(iter(built_in())).read_bytes())
    app.window.lessons.open(path)
    app.wait(lambda: app.workspace.lesson)
    app.settle()
    finish_step(app)
    assert app.window.isWindowModified()
    assert not progress_in(app.window.lessons.lesson.title).answers


def test_a_goal_is_reached_by_dragging_a_point(app):
    panel = begin(app, 11)
    app.window.lessons.go(3)
    app.settle()
    app.drag((10, 9), (10, 3))
    app.wait(panel.page.explanation.isVisible)
    assert panel.page.box.status.text().startswith("Goal reached.")


def test_enter_checks_a_number(app):
    panel = begin(app, 5)
    app.type(panel.page.box.field, "15")
    app.wait(lambda: panel.page.verdict.text() == "You were right")
    app.key(">")
    app.wait(lambda: app.player.frame.update)


def finish_step(app):
    panel = app.workspace.lesson
    for button in (panel.page.box.options[0].button, panel.main, panel.main):
        app.press(button)


def test_the_end_of_a_lesson_offers_the_next(app):
    begin(app, 7)
    for _ in range(4):
        finish_step(app)
    panel = app.workspace.lesson
    assert panel.page.verdict.text() == "1 of 4 right."
    assert (
        panel.page.details.text()
        == "Steps to look at again: 1, 3, 4. The next lesson is “Decision boundaries”."
    )
    app.press(panel.main)
    app.wait(lambda: app.workspace.lesson and app.workspace.lesson.title.text() == "Decision boundaries")


def test_the_step_follows_undo_and_other_data_ends_the_lesson(app):
    panel = begin(app, 3)
    finish_step(app)
    assert (panel.place.currentText()[:11], app.experiment.settings.epochs) == ("Step 2 of 5", 40)
    app.key("Ctrl+Z", "B")
    assert (panel.place.currentText()[:11], app.experiment.settings.epochs) == ("Step 1 of 5", 100)
    assert app.session.tool_state.now.tool == "pan"  # the tools are put away
    app.menu("Data", "Examples", "Two classes", "Moons: a curved boundary")
    assert app.workspace.lesson is None
    assert app.field("optimizer").isVisible() and app.workspace.toolbar.tools.isVisible()


def test_a_lesson_can_be_taken_from_the_keyboard(app):
    panel = begin(app, 3)
    panel.page.box.options[0].button.setFocus()
    for keys, reached in (
        (["Space"], panel.page.do.isVisible),
        (["Tab", "Tab", "Space"], panel.page.explanation.isVisible),
        (["Space"], lambda: panel.place.currentText()[:11] == "Step 2 of 5"),
        (["Space"], lambda: app.window.lessons.answer.choice == 1),
    ):
        app.key(*keys)
        app.wait(reached)


def test_notes_follow_the_student_through_steps_and_lessons(app):
    panel = begin(app, 3)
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
    begin(app, 4)
    assert app.document.project.notes == "Too fast diverges"
    app.wait(lambda: len([*app.window.files.recovery.store.waiting()]) == 1)
    assert not any(entry.about.authored for entry in app.window.files.recovery.store.waiting())


def test_a_prediction_is_locked_once_its_result_is_seen_and_is_remembered(app, open_window):
    panel = begin(app, 3)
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
    panel = begin(later, 3)
    assert panel.place.currentText() == "Step 2 of 5"
    later.press(panel.back)
    assert panel.page.box.options[0].button.isChecked()


def test_opening_a_saved_prediction_does_not_count_as_trying_it(app, tmp_path):
    panel = begin(app, 3)
    app.player.seek(2)
    app.press(panel.page.box.options[1].button)
    save_as(app, tmp_path / "mine.fitscope")
    drop(app, tmp_path / "mine.fitscope")
    first = app.workspace.lesson.page.box.options[0].button
    assert app.player.epoch == 2 and first.isEnabled()
    app.key("Space")
    app.wait(lambda: not app.workspace.lesson.page.box.options[0].button.isEnabled())
