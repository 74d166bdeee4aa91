"""A drawing as PNG, SVG or PDF, of a given size in pixels. Any thread may do this."""

import re

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRect, QSize, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from gui.export.recording import Drawing

_SCREEN_DPI = 96


def encoded(drawing: Drawing, size: QSize, suffix: str) -> bytes:
    """A file's content is made in memory, since Qt's writers do not all report a full disk."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    {".png": _png, ".svg": _svg, ".pdf": _pdf}[suffix](buffer, drawing, size)
    content = bytes(buffer.data().data())
    if suffix == ".svg":  # a computer that lacks the font would fall back on one with serifs
        content = re.sub(rb'( font-family="[^"<>]*)(" font-size=)', rb"\1, sans-serif\2", content)
    return content


def to_image(drawing: Drawing, size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        drawing.play(painter, size)
    # So that it is pasted with text as large as the screen's.
    dots = round(size.width() / drawing.size.width() * _SCREEN_DPI / 0.0254)
    image.setDotsPerMeterX(dots)
    image.setDotsPerMeterY(dots)
    return image


def _png(buffer: QBuffer, drawing: Drawing, size: QSize) -> None:
    to_image(drawing, size).save(buffer, "PNG")  # type: ignore[call-overload]


def _svg(buffer: QBuffer, drawing: Drawing, size: QSize) -> None:
    svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the default version cannot clip
    svg.setOutputDevice(buffer)
    svg.setResolution(_SCREEN_DPI)
    svg.setSize(size)
    svg.setViewBox(QRect(0, 0, drawing.size.width(), drawing.size.height()))
    svg.setTitle("Fitscope")
    with QPainter(svg) as painter:
        drawing.play(painter, drawing.size)


def _pdf(buffer: QBuffer, drawing: Drawing, size: QSize) -> None:
    pdf = QPdfWriter(buffer)
    pdf.setCreator("Fitscope")
    pdf.setResolution(72)  # a pixel becomes a point, the unit to which a page's size is rounded
    pdf.setPageSize(QPageSize(QSizeF(size), QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch))
    pdf.setPageMargins(QMarginsF())
    with QPainter(pdf) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        drawing.play(painter, size)
