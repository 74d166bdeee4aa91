"""Works the window as a person would, with real mouse and key events."""

import time
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.model.experiment import Experiment, Project
from engine.text.i18n import tr
from gui.style import theme
from gui.views.registry import VIEWS
from gui.workers.job_queue import job_queue

LEFT, RIGHT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.NoButton
PLAIN = Qt.KeyboardModifier.NoModifier


class Driver:
    def __init__(self, window):
        self.window, self.session = window, window.session
        self.document, self.player = self.session.document, self.session.player

    @property
    def workspace(self):
        return self.window.workspace

    @property
    def panes(self):
        return self.workspace.panes

    @property
    def first_view(self):
        return self.panes.shown[self.session.view.now.shown[0]]

    @property
    def curves(self):
        return self.panes.shown["curve"]

    @property
    def plot(self):
        return self.workspace.editor.plot

    @property
    def experiment(self):
        return self.document.experiment

    @property
    def message(self):
        return self.workspace.messages.text.text()

    def layer(self, kind):
        return self.workspace.editor.layers[kind]

    def wait(self, condition, seconds=30):
        """Unlike QTest.qWait, this lets the worker threads have the interpreter."""
        deadline = time.monotonic() + seconds
        while True:
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if condition():
                return
            assert time.monotonic() < deadline, "timed out"
            time.sleep(0.001)

    def redraw(self):
        """Until the views show the last input, though perhaps not yet all that follows from it."""
        for _ in range(2):
            self.wait(lambda: not self.session.repaint_barrier.holding)

    def settle(self):
        """Until every thread has delivered and every view has redrawn."""
        pause = self.session.analysis._timer  # it only keeps diagnoses readable, so it is cut short

        def settled():
            if pause.isActive() and self.player.current and not self.player.playing:
                pause.stop()
                pause.timeout.emit()
            return self.session.idle and job_queue().idle

        for _ in range(3):
            self.wait(settled)

    def load(self, experiment):
        self.document.load(
            Project(experiment) if isinstance(experiment, Experiment) else experiment, "", "Load"
        )
        self.settle()

    def train(self):
        """To the end of the run; returns the last frame."""
        self.plot.setFocus()
        self.key("End")
        self.wait(lambda: self.player.frame and self.player.frame.ended)
        self.settle()
        return self.player.frame

    def key(self, *keys):
        """To the widget that has the focus, by way of the shortcuts."""
        for combination in (QKeySequence(each)[0] for each in keys):
            target = QApplication.focusWidget() or self.window
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
        self.redraw()

    def press(self, button):
        assert button.isVisible() and button.isEnabled()
        QTest.mouseClick(button, LEFT, pos=QPoint(min(8, button.width() // 2), button.height() // 2))
        self.redraw()

    def type(self, entry, text):
        entry.setFocus()
        entry.selectAll()
        QTest.keyClick(entry, Qt.Key.Key_Delete)
        QTest.keyClicks(entry, text)
        QTest.keyClick(entry, Qt.Key.Key_Return)
        self.redraw()

    def pick(self, combo, text):
        """Steps to an item of a list with the arrow keys."""
        wanted = combo.findText(text)
        assert wanted >= 0, text
        for _ in range(abs(wanted - combo.currentIndex())):
            QTest.keyClick(combo, Qt.Key.Key_Down if wanted > combo.currentIndex() else Qt.Key.Key_Up)
        self.redraw()

    def field(self, setting):
        field = self.workspace.controls.field(setting)
        self.redraw()
        return field

    def menu(self, *path, start=None, window=None):
        """Clicks through the menus, as in menu("View", "Appearance", "Dark")."""
        menu, window = start or self.window.menuBar(), window or self.window
        for text in path:
            (action,) = [each for each in menu.actions() if each.text().replace("&", "") == text]
            if action.menu():
                menu = action.menu()
                menu.popup(QPoint(0, 0))
            else:
                assert action.isEnabled(), text
                QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        while popup := QApplication.activePopupWidget():
            popup.close()
        window.activateWindow()
        self.redraw()

    def choose(self, button, *path):
        """Opens a button's menu and clicks through it."""
        button.menu().popup(QPoint(0, 0))
        self.menu(*path, start=button.menu(), window=button.window())

    def present(self, screen):
        """Presses F5, as if on a screen of this size."""
        with patch.object(theme, "presenting_scale", return_value=theme.presenting_scale(screen)):
            self.key("F5")
            self.wait(lambda: self.workspace.presenting)
        assert self.window.isFullScreen()
        self.window.showNormal()
        self.window.resize(screen)
        self.settle()

    def view(self, name):
        """Shows a view in the first pane, unless a pane has it already, and returns its widget."""
        shown = self.session.view.now.shown
        if name not in shown:
            self.choose(self.panes.panes[shown[0]].chooser, tr(VIEWS[name].title))
        widget = self.panes.shown[name]
        self.settle()
        return widget

    def mouse(self, kind, x, y, button=LEFT, plot=None, modifiers=PLAIN):
        """One event at a place in a plot's units. `kind`: press, move (button held), hover or release."""
        self.send(kind, x, y, button, plot, modifiers)
        self.redraw()

    def send(self, kind, x, y, button=LEFT, plot=None, modifiers=PLAIN):
        plot = plot or self.plot
        kinds = {"press": QEvent.Type.MouseButtonPress, "release": QEvent.Type.MouseButtonRelease}
        pixel = plot.to_pixel(x, y)
        event = QMouseEvent(
            kinds.get(kind, QEvent.Type.MouseMove),
            pixel,
            QPointF(plot.viewport().mapToGlobal(pixel)),
            button if kind in kinds else NONE,
            button if kind in ("press", "move") else NONE,
            modifiers,
        )
        QApplication.sendEvent(plot.viewport(), event)

    def click(self, x, y, button=LEFT, plot=None):
        self.redraw()
        plot = plot or self.plot
        QTest.mouseClick(plot.viewport(), button, pos=plot.to_pixel(x, y).toPoint())
        self.redraw()

    def drag(self, start, end, button=LEFT, plot=None, steps=6, modifiers=PLAIN):
        self.mouse("press", *start, button, plot, modifiers)
        for place in np.linspace(start, end, steps + 1)[1:]:
            self.mouse("move", *place, button, plot, modifiers)
        self.mouse("release", *end, button, plot, modifiers)

    def wheel(self, x, y, notches, plot=None):
        plot = plot or self.plot
        pixel = plot.to_pixel(x, y)
        turn = QPoint(0, 120 * notches)
        event = QWheelEvent(pixel, pixel, QPoint(), turn, NONE, PLAIN, Qt.ScrollPhase.NoScrollPhase, False)
        QApplication.sendEvent(plot.viewport(), event)
        self.redraw()

    def colour_at(self, x, y, plot=None):
        """Red, green and blue of the pixel on screen at a place in a plot's units."""
        plot = plot or self.plot
        image = plot.viewport().grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
        column, row = map(int, plot.to_pixel(x, y).toTuple())  # rounding would give the next pixel
        return np.array(image.pixelColor(column, row).getRgb()[:3])
