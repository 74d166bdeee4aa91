"""The dialog that chooses what a picture shows, its format and its size, with a preview."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal, Slot
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QSpinBox, QWidget

from engine.export.kinds import GIF, MIN_SIDE, max_side
from engine.text.i18n import tr
from gui import widgets
from gui.export.offscreen import Source, still
from gui.export.picture import LAYOUT, TRAINING, Picture, title_of, usual_size
from gui.export.recording import Drawing
from gui.export.stills import to_image
from gui.state.layouts import EDITOR
from gui.views.registry import VIEWS
from gui.workers.job import Job
from gui.workers.rendering import Rendering

_PREVIEW = QSize(600, 380)
_SIZES = (1920, 1080), (1280, 720), (1024, 768), (1200, 1200), (1200, 1600)


class PictureDialog(QDialog):
    saved = Signal(object, str)  # a Picture, and the suffix
    copied = Signal(object)

    def __init__(
        self, window: QWidget, source: Source, formats: Mapping[str, str], views: tuple[str, ...], suffix: str
    ) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Export picture"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._source = source
        names = dict.fromkeys((EDITOR, *source.view.shown, *VIEWS))
        self._subjects = [LAYOUT, TRAINING, *((name,) for name in names)]
        self.subject = widgets.combo(tr("Show"), dict(enumerate(map(title_of, self._subjects))), letters=16)
        self.subject.setMaxVisibleItems(len(self._subjects))
        self.subject.setCurrentIndex(self._subjects.index(views))
        self.format = widgets.combo(tr("Format"), formats)
        self.format.show_choice(suffix)
        sizes = {place: f"{width} × {height}" for place, (width, height) in enumerate(_SIZES)}
        self.preset = widgets.combo(tr("Size"), {"usual": tr("Automatic"), **sizes, "own": tr("Custom")})
        self.sides = _side(tr("Width in pixels")), _side(tr("Height in pixels"))
        self.key = widgets.check_box(tr("Key"), tr("Say what the colours and the lines stand for."))
        self.key.setChecked(True)
        self.preview = widgets.label(role="muted", wrap=True)
        self.preview.setAccessibleName(tr("Preview"))
        self.preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.preview.setFixedSize(_PREVIEW)
        self.note = widgets.label(role="note", wrap=True)

        form = QFormLayout()
        for control in (self.subject, self.format, self.preset):
            form.addRow(control.accessibleName(), control)
        form.addRow("", widgets.row(self.sides[0], widgets.label("×"), self.sides[1], None))
        form.addRow("", self.key)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.copy = buttons.addButton(tr("Copy"), QDialogButtonBox.ButtonRole.ActionRole)
        self.save = buttons.addButton(tr("Save…"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.save.setDefault(True)
        choices = widgets.column(form, self.note, None, buttons)
        self.setLayout(widgets.row(self.preview, choices, spacing=14, margin=12))

        self._previewed: Picture | None = None
        self._rendering, self._painting = Rendering(self, self._paint), Job(self, self._show_preview)
        self._rendering.refused.connect(self.preview.setText)
        for combo in (self.subject, self.format, self.preset):
            combo.currentIndexChanged.connect(self._update)
        for side in self.sides:
            side.valueChanged.connect(self._take_own_size)
        self.key.toggled.connect(self._update)
        buttons.rejected.connect(self.reject)
        buttons.accepted.connect(self._save)
        self.copy.clicked.connect(self._copy)
        self.finished.connect(self._rendering.cancel)
        self._update()

    @property
    def picture(self) -> Picture:
        size = QSize(*(side.value() for side in self.sides))
        return Picture(self._subjects[self.subject.currentIndex()], size, self.key.isChecked())

    @Slot()
    def _update(self) -> None:
        suffix, preset, size = self.format.currentData(), self.preset.currentData(), self.picture.size
        if preset != "own":
            size = usual_size(self.picture.views, suffix) if preset == "usual" else QSize(*_SIZES[preset])
        for side, length in zip(self.sides, (size.width(), size.height()), strict=True):
            side.blockSignals(True)
            side.setRange(MIN_SIDE, max_side(suffix))
            side.setValue(length)
            side.blockSignals(False)
        self.copy.setEnabled(suffix != GIF)
        self.note.setText(
            tr("The GIF plays the whole run. The preview is of the playhead.") if suffix == GIF else ""
        )
        if self.picture != self._previewed:
            self._previewed = self.picture
            self._painting.cancel()
            self.preview.setText(tr("Drawing…"))
            self._rendering.start(still(self._source, self.picture))

    @Slot()
    def _take_own_size(self) -> None:
        self.preset.show_choice("own")
        self._update()

    def _paint(self, drawing: Drawing) -> None:
        size = drawing.size.scaled(_PREVIEW, Qt.AspectRatioMode.KeepAspectRatio)
        self._painting.submit(partial(to_image, drawing, size * self.devicePixelRatioF()))

    def _show_preview(self, image: QImage) -> None:
        image.setDevicePixelRatio(self.devicePixelRatioF())
        self.preview.setPixmap(QPixmap.fromImage(image))

    def accept(self) -> None:
        for side in self.sides:  # on macOS a button does not take the focus, which would enter what is typed
            side.interpretText()
        super().accept()

    @Slot()
    def _save(self) -> None:
        self.accept()
        self.saved.emit(self.picture, self.format.currentData())

    @Slot()
    def _copy(self) -> None:
        self.accept()
        self.copied.emit(self.picture)


def _side(name: str) -> QSpinBox:
    box = QSpinBox(singleStep=100)
    box.setKeyboardTracking(False)
    widgets.describe(box, name)
    return box
