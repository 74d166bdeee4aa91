"""A drawing as PNG, SVG or PDF. Any thread may do this."""

import re
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRect, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from engine.data.atomic import replacing
from gui.export.recording import Drawing

_LONG_SIDE = 2400  # pixels: sharp across a whole slide
_SCREEN_DPI = 96


def write_still(path: Path, drawing: Drawing) -> None:
    """Made in memory, since Qt's writers do not all report a full disk."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    suffix = path.suffix.lower()
    {".png": _png, ".svg": _svg, ".pdf": _pdf}[suffix](buffer, drawing)
    content = bytes(buffer.data().data())
    if suffix == ".svg":  # a computer that lacks the font would fall back on one with serifs
        content = re.sub(rb'( font-family="[^"<>]*)(" font-size=)', rb"\1, sans-serif\2", content)
    with replacing(path) as draft:
        draft.write_bytes(content)


def to_image(drawing: Drawing) -> QImage:
    scale = max(_LONG_SIDE // max(drawing.size.width(), drawing.size.height()) + 1, 2)
    image = QImage(drawing.size * scale, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        drawing.play(painter)
    dots = round(scale * _SCREEN_DPI / 0.0254)  # so that it is pasted at the size that it had on screen
    image.setDotsPerMeterX(dots)
    image.setDotsPerMeterY(dots)
    return image


def _png(buffer: QBuffer, drawing: Drawing) -> None:
    to_image(drawing).save(buffer, "PNG")  # type: ignore[call-overload]


def _svg(buffer: QBuffer, drawing: Drawing) -> None:
    svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the default version cannot clip
    svg.setOutputDevice(buffer)
    svg.setResolution(_SCREEN_DPI)
    svg.setSize(drawing.size)
    svg.setViewBox(QRect(0, 0, drawing.size.width(), drawing.size.height()))
    svg.setTitle("Fitscope")
    with QPainter(svg) as painter:
        drawing.play(painter)


def _pdf(buffer: QBuffer, drawing: Drawing) -> None:
    pdf = QPdfWriter(buffer)
    pdf.setCreator("Fitscope")
    pdf.setResolution(72)  # a pixel becomes a point, the unit to which a page's size is rounded
    exact = QPageSize.SizeMatchPolicy.ExactMatch
    pdf.setPageSize(QPageSize(QSizeF(drawing.size), QPageSize.Unit.Point, "", exact))
    pdf.setPageMargins(QMarginsF())
    with QPainter(pdf) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        drawing.play(painter)
