"""The driver, with what it takes to work the Surface panel."""

from engine.model.experiment import Project
from tests.gui.driver import Driver


class Surfer(Driver):
    @property
    def surface(self):
        return self.first_view

    @property
    def sight(self):
        return self.surface.plot.drawing.sight

    @property
    def canvas(self):
        """The widget that the present view is painted on."""
        return self.surface.solids.get(self.surface.bar.view) or self.surface.plot.viewport()

    def begin_loading(self, experiment):
        self.document.load(Project(experiment), "", "Load")

    def settle(self):
        """Until the picture is sharp too."""
        for _ in range(2):
            super().settle()
            self.wait(lambda: self.surface.controller.idle and self.session.idle)
