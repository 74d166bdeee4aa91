"""The widget for both three-dimensional views. It paints with Qt alone, so it needs no OpenGL."""

from typing import Protocol

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.text.i18n import tr
from gui.plots.camera import Camera
from gui.plots.keys import ARROWS, claims
from gui.style import theme

_DEGREES_A_PIXEL, _DEGREES_A_KEY = 0.5, 6


class Scene3D(Protocol):
    angles: tuple[float, float]  # the turn and the tilt to see it from at first

    def paint(self, painter: QPainter, camera: Camera) -> None: ...


class View3D(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.scene: Scene3D | None = None
        self._angles = 0.0, 90.0
        self._held = QPointF()
        self.setAccessibleName(name)
        self.setAccessibleDescription(tr("Drag, or use the arrow keys, to turn it."))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    @property
    def camera(self) -> Camera:
        return Camera(*self._angles, (self.width(), self.height()))

    @property
    def viewpoint(self) -> tuple[float, float]:
        return self._angles

    @viewpoint.setter
    def viewpoint(self, angles: tuple[float, float]) -> None:
        self._angles = angles
        self.update()

    def show_scene(self, scene: Scene3D | None) -> None:
        first, self.scene = self.scene is None, scene
        self.turn_back() if first else self.update()

    def turn_back(self) -> None:
        self._angles = self.scene.angles if self.scene else self._angles
        self.update()

    def _turn(self, right: float, down: float) -> None:
        turn, tilt = self._angles
        self._angles = (turn - right) % 360, min(max(tilt + down, 2), 90)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        moved, self._held = (event.position() - self._held) * _DEGREES_A_PIXEL, event.position()
        self._turn(moved.x(), moved.y())

    def event(self, event: QEvent) -> bool:
        return (event.type() == QEvent.Type.ShortcutOverride and claims(event)) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := ARROWS.get(Qt.Key(event.key())):
            self._turn(way[0] * _DEGREES_A_KEY, -way[1] * _DEGREES_A_KEY)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, np.errstate(all="ignore"):
            painter.fillRect(self.rect(), theme.colour(theme.current().paper))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.scene:
                self.scene.paint(painter, self.camera)
