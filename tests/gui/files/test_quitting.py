"""Quitting waits for a file that a view is saving."""

import threading
from functools import partial

import pandas as pd
from PySide6.QtWidgets import QFileDialog, QLineEdit

from gui.workers.job import Job
from tests.gui.filing import give_name, shown
from tests.gui.statistics_data import cloud


def test_quitting_waits_for_the_predictions_to_be_saved(app, tmp_path):
    app.load(cloud()[0])
    (tmp_path / "new.csv").write_text("x1\n4\n7.5\n")
    app.press(app.view("predict").typed.choose_file)
    give_name(app, tmp_path / "new.csv")
    app.press(app.view("predict").file.save)
    dialog, disk_is_free = shown(app, QFileDialog), threading.Event()
    Job(app.window, uses="files").submit(partial(disk_is_free.wait, 30))
    app.type(dialog.findChild(QLineEdit, "fileNameEdit"), str(tmp_path / "out.csv"))
    app.menu("File", "Quit")
    assert app.window.isVisible() and app.message == "Fitscope will close when the export is done."
    disk_is_free.set()
    app.wait(app.window.isHidden)
    assert pd.read_csv(tmp_path / "out.csv")["x1"].tolist() == [4, 7.5]
