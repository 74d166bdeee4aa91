"""The Surface panel: the loss for every choice of weights, and the run's path over it."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QStackedWidget

from engine.analysis.plane_choice import tame
from engine.problem import Problem
from engine.text import number, tr
from gui import theme, widgets
from gui.live import Live
from gui.panels.surface import words
from gui.panels.surface.bar import Bar
from gui.panels.surface.caption import Caption
from gui.panels.surface.drawing import Sight
from gui.panels.surface.picture import Picture, same_axes
from gui.panels.surface.plot import SurfacePlot
from gui.panels.surface.surveyor import Surveyor
from gui.panels.surface.trails import OtherTrails, own_trail
from gui.plots.plot import Pointer
from gui.session import Session
from gui.state import Ghost


class SurfacePanel(Live):
    def __init__(self, session: Session) -> None:
        player = session.player
        shared = session.view.changed, session.marks.changed, session.findings.solved
        super().__init__(session, player.moved, player.prepared, player.changed, *shared)
        self.surveyor = Surveyor(session, self)
        self.bar, self.plot, self.caption = Bar(session), SurfacePlot(session, self.surveyor), Caption()
        self.hint = widgets.label(
            tr("Add two or more points to see the loss for every possible fit."), "muted", wrap=True
        )
        self.hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hint.setMargin(24)
        self._views = QStackedWidget()
        self._views.addWidget(self.plot)
        self._others = OtherTrails()
        self._pointer: Pointer | None = None
        self._probed: tuple[object, ...] = ()
        self._drawn: tuple[object, ...] = ()
        self._reading = ""
        self._body = widgets.holding(
            widgets.column(self.bar, self._views, self.caption, spacing=2, stretch=self._views)
        )
        self._body.hide()
        self.setLayout(widgets.column(self.hint, self._body, spacing=0))

        self.surveyor.changed.connect(self.invalidate)
        self.plot.box.sigResized.connect(self.invalidate)
        self.plot.hovered.connect(self._hover)
        self.bar.reframe.clicked.connect(self.surveyor.reframe)

    def refresh(self) -> None:
        problem = self.session.player.problem
        if problem is None:
            self.surveyor.clear()
            self._hover(None)
            self.plot.drawing.sight, self._drawn = None, ()
        else:
            self.bar.show_problem(problem)
        if self._body.isHidden() != (problem is None):
            self.hint.setVisible(problem is None)
            self._body.setVisible(problem is not None)
        if problem is None:
            return
        bar = self.bar
        self.caption.set_lines(2 + (problem.shape[0] * problem.shape[1] > 2))
        self.surveyor.follow(problem, bar.pair, bar.ellipse.isChecked(), self.plot.picture_size())
        if self.surveyor.picture:
            with np.errstate(all="ignore"):
                self._draw(self.surveyor.picture, problem)

    def hideEvent(self, event: QHideEvent) -> None:
        self.surveyor.pause()
        self._hover(None)
        self.invalidate()

    def _draw(self, picture: Picture, problem: Problem) -> None:
        session, window = self.session, self.surveyor.window
        frame, runs, optimum = session.player.frame, session.marks.now.runs, session.view.now.optimum
        inputs = picture, window, frame, runs, optimum, self.bar.view
        if inputs == self._drawn or not window or not same_axes(picture.problem, problem):
            return
        self._drawn = inputs
        trail = own_trail(picture, frame, theme.current().accent)
        sight = Sight(picture, trail, self._others.of(picture, runs), optimum)
        self.plot.show_sight(sight, window)
        if frame and not window.holds(trail.spots[-1]) and tame(frame.history, np.array(frame.index)):
            self.surveyor.catch()
        self._hover(self._pointer)

    @Slot(object)
    def _hover(self, pointer: Pointer | None) -> None:
        """The fit at the spot under the mouse appears on the data."""
        sight = self.plot.drawing.sight
        self._pointer = pointer
        if not (pointer and sight) or self.plot.placing:
            self.session.drawing.cancel(self._take_loss)
            self.session.show_ghosts("surface", ())
            self._probed, self._reading = (), ""
        elif (probed := (sight.picture, pointer.pixel, self.plot.ranges())) != self._probed:
            self._probed = probed
            picture, spot = sight.picture, self.plot.pointer_at(pointer.pixel)
            weights = picture.plane.weights((spot.x, spot.y))
            self.session.show_ghosts(
                "surface", [Ghost(picture.problem, weights, theme.current().validation, 2)]
            )
            self.session.drawing.submit(self._take_loss, partial(picture.problem.objective, weights))
        self._tell()

    def _take_loss(self, loss: float) -> None:
        self._reading = tr("The loss here is {value}. Click to start from here.", value=number(loss))
        self._tell()

    def _tell(self) -> None:
        if sight := self.plot.drawing.sight:
            picture = sight.picture
            notes = [words.projection(picture), *words.caveats(picture, self.surveyor.window)]
            self.caption.tell(self._reading, notes, tr("Click or drag to move the start."))
