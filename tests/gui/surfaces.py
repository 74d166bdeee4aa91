"""The driver, with what it takes to work the Surface panel."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from engine.model.experiment import Project
from tests.gui.driver import LEFT, Driver


class Surfer(Driver):
    @property
    def surface(self):
        return self.first_view

    @property
    def scene(self):
        return self.surface.scene

    @property
    def canvas(self):
        """The widget that the present view is painted on."""
        return self.surface.view_3d if self.surface.bar.shown == "3d" else self.surface.plot.viewport()

    def choose(self, *path):
        """Clicks through the view's own menu."""
        menu = self.surface.bar.menu
        for text in path:
            menu.popup(QPoint(0, 0))
            (action,) = [each for each in menu.actions() if each.text() == text]
            if not action.menu():
                QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
            menu = action.menu()
        self.surface.bar.menu.close()
        self.window.activateWindow()
        self.settle()

    def begin_loading(self, experiment):
        self.document.load(Project(experiment), "", "Load")

    def settle(self):
        """Until the picture is sharp too."""
        for _ in range(2):
            super().settle()
            self.wait(lambda: self.surface.controller.idle and self.session.idle)
