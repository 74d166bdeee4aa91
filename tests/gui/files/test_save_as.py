"""Save As, where the dialog itself adds no suffix."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QLineEdit

from tests.gui.filing import shown, untrained


def test_a_dotted_name_asks_again_before_replacing_and_can_be_cancelled(open_window, tmp_path):
    app, outcomes = untrained(open_window), []
    (old := tmp_path / "Week 3.1.fitscope").write_text("old")
    app.window.files.saver.finished.connect(outcomes.append)
    app.key("Ctrl+S")
    app.type(shown(app, QFileDialog).findChild(QLineEdit, "fileNameEdit"), str(tmp_path / "Week 3.1"))
    again = shown(app, QFileDialog)
    assert [*map(Path, again.selectedFiles())] == [old] and not outcomes
    again.reject()
    assert outcomes == [False] and old.read_text() == "old"
