"""Copying a picture of some views."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication, QImage

from engine.text.i18n import tr
from gui.export.offscreen import Source, still
from gui.export.picture import Picture
from gui.export.recording import Drawing
from gui.export.stills import to_image
from gui.state.notices import Notices
from gui.workers.job import Job
from gui.workers.rendering import Rendering


class Copying(QObject):
    """This puts a picture on the clipboard."""

    def __init__(self, owner: QObject, notices: Notices, name: str, source: Source, picture: Picture) -> None:
        super().__init__(owner)
        self._notices, self._name, self._size = notices, name, picture.size
        notices.inform(tr("Drawing…"))
        Rendering(self, self._paint).start(still(source, picture))

    def _paint(self, drawing: Drawing) -> None:
        Job(self, self._take).submit(partial(to_image, drawing, self._size))

    def _take(self, image: QImage) -> None:
        QGuiApplication.clipboard().setImage(image)
        self._notices.inform(tr("“{name}” is copied as a picture.", name=self._name))
        self.deleteLater()
