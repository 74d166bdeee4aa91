"""What the tests of files share: dialogs, drops and a small experiment."""

import numpy as np
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment
from engine.model.roles import Roles
from gui.workers.job_queue import job_queue
from tests.gui.driver import LEFT, PLAIN


def houses():
    data = Dataset.of(
        Column("area", np.array([50.0, 60, 70, 80, 90, 100])),
        Column("rooms", np.array([1.0, 2, 2, np.nan, 3, 5])),
        Column("town", np.array([0.0, 1, 0, 1, 1, 0]), ("Ayr", "Bath")),
        Column("price", np.array([11.0, 15, 14, 19, 22, 21])),
        Column("spare", np.arange(6.0)),
    )
    return Experiment(data, Roles("linear", "price", ("area", "rooms", "town")))


def untrained(open_window):
    """A window without TensorFlow, for tests that need no run. It has settled once its lanes have."""
    app = open_window(tensorflow=False)

    def settle():
        for _ in range(3):
            app.wait(lambda: job_queue().idle)

    app.settle = settle
    return app


def values(app, name):
    return app.experiment.data[name].values.tolist()


def shown(app, kind, parent=None):
    """The one window of this kind that is open, or None."""
    app.settle()
    found = [each for each in (parent or app.window).findChildren(kind) if each.isVisible()]
    assert len(found) <= 1
    return found[0] if found else None


def back_to(app):
    """A window manager would do this when a dialog closes."""
    app.window.activateWindow()
    app.wait(app.window.isActiveWindow)
    app.settle()


def give_name(app, path, parent=None):
    dialog = shown(app, QFileDialog, parent)
    dialog.activateWindow()
    app.wait(dialog.isActiveWindow)
    app.type(dialog.findChild(QLineEdit, "fileNameEdit"), str(path))
    back_to(app)


def save_as(app, path):
    app.key("Ctrl+Shift+S")
    give_name(app, path)


def answer(app, text):
    (button,) = [each for each in shown(app, QMessageBox).buttons() if each.text() == text]
    QTest.mouseClick(button, LEFT)
    app.settle()


def drop(app, *paths):
    """On the canvas, by way of the native window, which finds the widget that takes drops."""
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    place = QPointF(app.plot.mapTo(app.window, app.plot.rect().center()))
    actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    QApplication.sendEvent(app.window.windowHandle(), QDragEnterEvent(place, actions, data, LEFT, PLAIN))
    QApplication.sendEvent(app.window.windowHandle(), QDropEvent(place, actions, data, LEFT, PLAIN))
    app.settle()


def listed(app, title):
    """The entries of a submenu of File."""
    (action,) = [each for each in app.window.menuBar().actions()[0].menu().actions() if each.text() == title]
    action.menu().aboutToShow.emit()
    return [each.text() for each in action.menu().actions() if each.isEnabled() and each.text()][:-1]
