import errno
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox

from engine.data import draft
from engine.data.saved import Saved, read
from engine.model.dataset import Column, invalid_cells
from engine.model.experiment import Pin, Project
from engine.text.i18n import Refusal
from gui.files import store
from tests.gui.filing import answer, drop, houses, listed, save_as, shown, untrained, values

# A window that adds a point and then drags it to and fro for ever, never letting go.
DRAGGER = """
import os
from gui.startup.application import start
from tests.gui.driver import Driver
from PySide6.QtCore import QStandardPaths
QStandardPaths.writableLocation = lambda _: os.environ["XDG_DATA_HOME"]
application, window = start()
window.show()
window.files.start(None)
app = Driver(window)
app.wait(lambda: not window.files.recovery._taking.busy)
app.click(2, 2)
app.mouse("press", 2, 2)
while True:
    for y in (7, 7.1):
        app.mouse("move", 6, y)
"""


@pytest.fixture
def launch(open_window):
    def make():
        app = untrained(open_window)
        app.window.files.start(None)
        app.settle()
        return app

    return make


def copies(app):
    return sorted(app.window.files.recovery.store.root.glob("*/manifest.json"))


def sketch(app, *places):
    for x in places:
        app.click(x, 5)
    return app.document.project


def test_untitled_work_comes_back_with_no_question(launch):
    first = launch()
    work = sketch(first, 2, 4, 7)
    first.session.view.set(residuals="segments")
    first.player.seek(3)
    assert first.window.close()
    second = launch()
    assert second.document.project == work and second.window.isWindowModified()
    assert (second.player.playhead, second.session.view.now.residuals) == (3, "segments")
    assert second.window.close()
    assert launch().document.project == work and len(copies(second)) == 1


def test_two_windows_each_get_their_own_and_none_is_taken_from_a_live_one(launch):
    first = launch()
    works = [sketch(first, 2)]
    first.wait(lambda: copies(first))
    second = launch()
    assert not len(second.experiment.data) and not listed(second, "Recover")
    works.append(sketch(second, 3, 6))
    assert first.window.close() and second.window.close()
    assert [launch().document.project for _ in works] == works[::-1]
    assert not len(launch().experiment.data)


def test_a_process_killed_in_the_middle_of_a_drag_is_recovered(launch):
    alive = launch()
    process = subprocess.Popen([sys.executable, "-c", DRAGGER], cwd=Path(__file__).parents[3])

    def dragged():
        assert process.poll() is None
        try:
            return any(
                draft.read(each.parent).project.experiment.target.values[0] > 6 for each in copies(alive)
            )
        except Refusal:  # it was being replaced
            return False

    try:
        alive.wait(dragged)
        assert not listed(alive, "Recover")
    finally:
        process.kill()
        process.wait()
    after = launch()
    assert values(after, "x") == pytest.approx([6], abs=0.1) and values(after, "y") == pytest.approx(
        [7], abs=0.2
    )


def test_changes_to_a_named_file_come_back_with_its_name(launch, open_window, tmp_path):
    first, path = launch(), tmp_path / "mine.fitscope"
    sketch(first, 2, 4)
    save_as(first, path)
    first.wait(lambda: not copies(first))
    work = sketch(first, 6)
    first.wait(lambda: copies(first))
    first.window.files.recovery.close()  # as a kill leaves it
    second = untrained(open_window)
    second.window.files.start(path)
    second.settle()
    assert len(second.experiment.data) == 2 and "never saved" in second.message
    second.press(second.workspace.messages.button)
    second.settle()
    assert second.document.project == work and second.document.origin.path == path
    second.key("Ctrl+S")
    second.settle()
    assert read(path).project == work and second.window.close() and not copies(second)


def test_replaced_work_outlives_quitting_and_untouched_things_are_not_work(launch, tmp_path):
    first = launch()
    work = sketch(first, 2, 4)
    first.load(houses())
    first.key("Ctrl+Z")
    first.wait(lambda: not listed(first, "Recover"))
    first.key("Ctrl+Y")
    (tmp_path / "t.csv").write_text("x,y\n1,2\n2,4\n3,7\n")
    drop(first, tmp_path / "t.csv")
    assert first.window.close()
    second = launch()
    (entry,) = listed(second, "Recover")
    assert not len(second.experiment.data) and entry.startswith("Untitled, 2 points")
    second.menu("File", "Recover", entry)
    second.settle()
    assert second.document.project == work
    second.key("Ctrl+N")
    second.settle()
    second.menu("File", "Recover", "Delete all of these", "Delete them for good")
    second.settle()
    assert not copies(second)


def test_recovering_can_be_undone_to_the_work_that_came_back_at_launch(launch):
    first = launch()
    older = sketch(first, 2, 4)
    first.key("Ctrl+N")
    newer = sketch(first, 7)
    assert first.window.close()
    second = launch()
    second.menu("File", "Recover", *listed(second, "Recover"))
    second.settle()
    assert second.document.project == older
    second.key("Ctrl+Z")
    assert second.document.project == newer


def test_the_list_is_bounded_and_tried_settings_go_first(launch, monkeypatch):
    app = launch()
    monkeypatch.setattr(store, "MAX_ENTRIES", 3)
    sketch(app, 2)
    for seed in range(1, 6):
        app.document.load(Project(houses()), f"Step {seed}", "Load")
        app.session.document.change_settings(seed=seed)
        app.settle()
    assert [entry.split(",")[0] for entry in listed(app, "Recover")] == ["Step 4", "Step 3", "Untitled"]


def test_a_full_disk_is_reported_and_quitting_asks(launch, monkeypatch):
    app = launch()

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        work = sketch(app, 2, 4)
        app.wait(lambda: "No space left" in app.message)
        app.load(houses())
        assert not app.window.close()
        assert "No space left" in shown(app, QMessageBox).text()
        answer(app, "Cancel")
    assert app.window.close()
    assert [draft.read(each.parent).project for each in copies(app)] == [work]


def test_with_a_full_disk_quitting_saves_the_work_that_was_replaced(launch, monkeypatch, tmp_path):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(draft.Writer, "write", full)
    app, works = launch(), {}
    for name, places in (("first", (2, 4)), ("second", (3, 5, 7))):
        works[name] = sketch(app, *places)
        app.key("Ctrl+N")
        app.settle()
        assert "No space left" in app.message
    app.key("Ctrl+Q")
    for name in ("second", "first"):
        app.wait(lambda: shown(app, QMessageBox))
        answer(app, "Save…")
        app.type(shown(app, QFileDialog).findChild(QLineEdit, "fileNameEdit"), str(tmp_path / name))
        app.settle()
        assert read(tmp_path / f"{name}.fitscope").project == works[name]
    app.wait(lambda: not app.window.isVisible())


@pytest.mark.skipif(os.name != "posix", reason="Windows does not let a lock that is held be rewritten")
def test_another_computers_lock_hides_work_only_while_it_is_held(launch):
    first = launch()
    work = sketch(first, 2, 4)
    first.wait(lambda: copies(first))
    (lock,) = first.window.files.recovery.store.root.glob("*.lock")
    foreign = "4242\npython\nlab-pc-07\nanother-machine\nanother-boot\n"
    lock.write_text(foreign)
    assert not len(launch().experiment.data)
    first.window.files.recovery.close()
    lock.write_text(foreign)  # as a power cut leaves it
    assert launch().document.project == work and not lock.exists()


def test_with_nowhere_to_keep_it_the_user_may_quit_anyway(launch):
    Path(os.environ["XDG_DATA_HOME"], "Fitscope").mkdir(exist_ok=True)
    Path(os.environ["XDG_DATA_HOME"], "Fitscope", "recovery").touch()
    app = launch()
    sketch(app, 2)
    assert not app.window.close()
    answer(app, "Quit and lose it")
    assert not app.window.isVisible()


def test_a_damaged_copy_is_reported_once_and_kept(launch):
    first = launch()
    sketch(first, 2)
    first.window.close()
    (archive,) = copies(first)[0].parent.glob("*.npz")
    archive.write_bytes(archive.read_bytes()[:100])
    assert "could not be brought back" in launch().message
    assert "could not" not in launch().message and len(copies(first)) == 1


@pytest.mark.skipif(os.name != "posix", reason="permission bits")
def test_copies_are_private(launch):
    app = launch()
    sketch(app, 2)
    app.window.close()
    root = app.window.files.recovery.store.root
    assert copies(app) and not any(path.stat().st_mode & 0o077 for path in (root, *root.rglob("*")))


def test_a_draft_keeps_everything_and_rewrites_only_what_changed(tmp_path):
    odd = Column("spare", np.append(invalid_cells([0]), np.arange(5.0)), None, "fault", ("oops",))
    pinned = houses().with_data(houses().data.with_column(odd).without([1]))
    project = Project(pinned, (Pin("before", houses()), Pin("same", pinned)), "notes")
    writer, about = draft.Writer(tmp_path), draft.DraftInfo("\udcff", None, None, True, 5)
    sizes = []
    for experiment in (
        pinned,
        pinned.with_settings(seed=3),
        pinned.with_data(pinned.data.changed([0], {"area": 1})),
    ):
        work = Saved(replace(project, experiment=experiment), 4, {"panel": "table"})
        writer.write(about, work)
        assert draft.read(tmp_path) == work and draft.describe(tmp_path)[0] == about
        sizes.append(sorted(len(dict(np.load(each))) for each in tmp_path.glob("*.npz")))
    assert sizes == [[12], [12], [1, 12]]
