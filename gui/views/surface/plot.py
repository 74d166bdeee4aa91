"""The flat view: filled contours on which the mouse and the keys place the start."""

import numpy as np
from PySide6.QtCore import QEvent, Qt, Slot
from PySide6.QtGui import QHideEvent, QKeyEvent, QWheelEvent

from engine.analysis.surface.viewport import Viewport
from engine.model.dataset import Floats
from engine.model.settings import Start
from engine.text.i18n import tr
from gui import widgets
from gui.plots.axes import Range
from gui.plots.keys import ARROWS, claims
from gui.plots.plot import Gesture, Plot, Pointer
from gui.state.document import Document
from gui.state.notices import Notices
from gui.style import theme
from gui.views.surface import labels
from gui.views.surface.controller import SurfaceController
from gui.views.surface.drawing import ContourItem
from gui.views.surface.paths import SurfaceScene
from gui.views.surface.picture import SurfacePicture
from gui.widgets.labels import Title, fitting

Key = Qt.Key
_ZOOMS = {Key.Key_Plus: 1.4, Key.Key_Equal: 1.4, Key.Key_Minus: 1 / 1.4}
_STEP, _FINE_STEP = 10, 2  # pixels


class SurfacePlot(Plot):
    def __init__(self, document: Document, notices: Notices, controller: SurfaceController) -> None:
        super().__init__(tr("Loss surface"), grid=False)
        self.setAccessibleDescription(tr("Arrow keys move the start. Plus and minus zoom."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setCursor(Qt.CursorShape.CrossCursor)
        self.plotItem.setContentsMargins(2, 2, theme.scaled(12), 0)
        self.drawing = ContourItem(self)
        self.placing = False
        self._document, self._notices, self._controller = document, notices, controller
        self._labelled: object = None
        self._plane: object = None
        self._last_placed: tuple[Start | None, Floats] = None, np.zeros(2)
        self.clear_scene()
        document.changed.connect(self.interrupt)  # an undo in the middle of a drag ends it

    def picture_size(self) -> tuple[int, int]:
        area, ratio = self.box.rect(), self.devicePixelRatioF()
        return max(round(area.width() * ratio), 16), max(round(area.height() * ratio), 16)

    def show_scene(self, scene: SurfaceScene, window: Viewport) -> None:
        picture = scene.picture
        if picture.plane is not self._plane:
            self._plane, self._last_placed = picture.plane, (None, picture.plane.anchor)
        across, up = window.ranges
        if picture.plane.is_line:
            up = _loss_range(picture)
        self.set_ranges(across, up)
        self.drawing.shown = scene
        self.drawing.update()
        labelled = labels.axis_titles(picture, scene.notation)[:2], up, picture.request.size
        if labelled != self._labelled:  # it makes the axes lay out their ticks again
            self._labelled = labelled
            self._label(labelled[0], up)

    def _label(self, titles: tuple[Title, ...], up: Range) -> None:
        metrics, sides = self.fontMetrics(), (self.box.width(), self.box.height())
        for axis, title, side in zip((self.bottom, self.left), titles, sides, strict=True):
            axis.set_title(fitting(title, metrics, side + 8))
            axis.setToolTip(widgets.tip(title[0]))
        # Only ever wider: each change of width changes the view, and with it the ticks.
        for step, values in self.left.tickValues(*up, sides[1]):
            widest = max(map(metrics.horizontalAdvance, self.left.tickStrings(values, 1, step)), default=0)
            if (width := min(widest + theme.scaled(26), theme.scaled(90))) > self.left.fixedWidth:
                self.left.setWidth(width)

    def clear_scene(self) -> None:
        self.drawing.shown = self._labelled = self._plane = None
        self.drawing.update()
        self.left.setWidth(theme.scaled(52))

    def gesture(self, press: Pointer) -> Gesture | None:
        self.setFocus(Qt.FocusReason.MouseFocusReason)
        if not (self.drawing.shown and self._controller.window):
            return None
        if press.button == Qt.MouseButton.LeftButton and not self.drawing.shown.picture.shows_penalty:
            return self._place(self.drawing.shown.picture, press)
        return self._pan(self._controller.window, press)

    @Slot()
    def interrupt(self) -> None:
        super().interrupt()

    def _place(self, picture: SurfacePicture, pointer: Pointer | None) -> Gesture:
        self.placing = True
        self._controller.set_dragging(True)
        try:
            while pointer:
                self._preview(picture, np.array([pointer.x, pointer.y]))
                pointer = yield
            self._document.commit(tr("Move the start"))
        finally:
            self.placing = False
            self._controller.set_dragging(False)

    def _preview(self, picture: SurfacePicture, position: Floats) -> None:
        document, edges = self._document, np.array(self.ranges())
        inset = np.multiply(self.pixel_size(), 2)
        position = np.clip(position, edges[:, 0] + inset, edges[:, 1] - inset)
        weights = picture.plane.weights(position)
        start = picture.problem.as_start(weights, fitted=picture.plane.kind != "whole")
        self._last_placed = start, weights
        with self._notices.warning_if_refused():
            document.preview(document.experiment.with_settings(start=start))

    def _pan(self, window: Viewport, press: Pointer) -> Gesture:
        width, height = self.pixel_size()
        while pointer := (yield):
            moved = pointer.pixel - press.pixel
            centre = np.add(window.centre, (-moved.x() * width, moved.y() * height))
            self._controller.look_at(Viewport.of(centre, np.array(window.half)))

    def _zoom(self, factor: float, about: Floats) -> None:
        window = self._controller.window
        if window and not self._gesture:
            centre, half = about + (window.centre - about) / factor, np.divide(window.half, factor)
            if (np.maximum(1e-11 * np.abs(centre), 1e-120) < half).all() and half.max() < 1e120:
                self._controller.look_at(Viewport.of(centre, half))

    def wheelEvent(self, event: QWheelEvent) -> None:
        pointer = self.pointer_at(event.position())
        lone = self.drawing.shown and self.drawing.shown.picture.plane.is_line
        self._zoom(1.0015 ** event.angleDelta().y(), np.array([pointer.x, 0 if lone else pointer.y]))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and claims(event, *_ZOOMS, Key.Key_Escape):
            return True
        return bool(super().event(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, scene, document = Key(event.key()), self.drawing.shown, self._document
        if key == Key.Key_Escape:
            self._abandon()
        elif scene and key in _ZOOMS:
            self._zoom(_ZOOMS[key], scene.picture.plane.centre)
        elif scene and key in ARROWS and not (self._gesture or scene.picture.shows_penalty):
            # The run on show may not have caught up with the last key.
            given, weights = self._last_placed
            ours = given and given is document.experiment.settings.start
            position = scene.picture.plane.project(weights) if ours else scene.path.positions[0]
            length = _FINE_STEP if event.modifiers() & Qt.KeyboardModifier.ControlModifier else _STEP
            self._controller.set_dragging(True)
            self._preview(scene.picture, position + np.multiply(ARROWS[key], self.pixel_size()) * length)
            document.commit(tr("Move the start"))
            self._controller.set_dragging(False)
        else:
            event.ignore()

    def hideEvent(self, event: QHideEvent) -> None:
        self._abandon()

    def _abandon(self) -> None:
        placing = self.placing
        self.interrupt()
        if placing:
            self._document.cancel()


def _loss_range(picture: SurfacePicture) -> Range:
    """The range holds the whole run, so that it stays still while the curve moves with the playhead."""
    curve, losses = picture.surface.values[0], picture.known.trajectory.losses
    low = min(curve.min(), losses.min())
    rise = max(1.4 * (losses.max() - low), 0.2 * (curve[[0, -1]].min() - curve.min())) or low or 1
    return (low - 0.16 * rise, low + rise) if np.isfinite(rise) else (0, 1)
