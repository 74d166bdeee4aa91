import gc

import pytest
from PySide6.QtCore import QEvent, QSettings, QStandardPaths
from PySide6.QtWidgets import QMenu

from gui.shell.window import Window
from gui.state import preferences
from gui.state.session import Session
from gui.workers.job_queue import job_queue
from tests.gui.driver import Driver


@pytest.fixture(autouse=True)
def own_preferences(tmp_path_factory, monkeypatch):
    """Each test is a first launch, and none touches the real user's files."""
    home = tmp_path_factory.mktemp("home")
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(home))
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(home))
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(home))  # only Linux heeds those
    preferences.put("language", "en")


@pytest.fixture(scope="session")
def qapp(qapp):
    qapp.setStyle("Fusion")
    return qapp


@pytest.fixture
def open_window(qtbot, qapp):
    """Makes windows, and checks at the end that their threads stop."""
    drivers = []

    def make(tensorflow=True):
        driver = Driver(Window(Session()))
        drivers.append(driver)
        driver.window.resize(1280, 720)
        driver.window.show()
        driver.window.activateWindow()
        driver.wait(driver.window.isActiveWindow)
        if tensorflow:
            driver.session.tensorflow.load()
            driver.wait(lambda: driver.session.tensorflow.ready)
        return driver

    gc.disable()  # as in the app: a worker must not be the one to destroy Qt objects
    yield make
    for driver in drivers:
        assert driver.session.close(patience_ms=60_000)
        driver.window.hide()
        driver.window.deleteLater()
        driver.session.deleteLater()
    # Each plot has menus with no parent. Left behind, they would be styled again for every later window.
    for widget in qapp.topLevelWidgets():
        if isinstance(widget, QMenu):
            widget.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    if drivers:
        drivers[0].wait(lambda: job_queue().idle, seconds=60)
    drivers.clear()
    gc.collect()
    gc.freeze()  # what survives is libraries, which would make every later collection slow
    gc.enable()


@pytest.fixture
def app(open_window):
    return open_window()
