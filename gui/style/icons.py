"""Icons, in the colours and the size of the present look."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPixmap

from gui.style import theme


def icon(name: str, tint: str | None = None) -> QIcon:
    """A Material Design icon."""
    font, codes = _icon_font()
    result = QIcon()
    for mode, shade in (
        (QIcon.Mode.Normal, tint or theme.current().ink),
        (QIcon.Mode.Disabled, theme.current().rule),
    ):
        for size in (theme.scaled(18), 2 * theme.scaled(18)):
            pixmap = QPixmap(size, size)
            pixmap.fill(Qt.GlobalColor.transparent)
            font.setPixelSize(size)
            with QPainter(pixmap) as painter:
                painter.setFont(font)
                painter.setPen(QColor(shade))
                painter.drawText(pixmap.rect(), Qt.AlignmentFlag.AlignCenter, chr(int(codes[name], 16)))
            result.addPixmap(pixmap, mode)
    return result


@cache
def _icon_font() -> tuple[QFont, dict[str, str]]:
    """Just this one of QtAwesome's fonts: importing the package loads twelve, which takes 0.1 s."""
    spec = find_spec("qtawesome")
    assert spec and spec.origin
    files = {path.suffix: path for path in Path(spec.origin).parent.glob("fonts/materialdesignicons6-*")}
    font = QFont(QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(files[".ttf"]))))
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font, json.loads(files[".json"].read_bytes())


def class_icon(level: int) -> QIcon:
    pixmap = QPixmap(56, 56)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(28, 28)
        brush = pg.mkBrush(theme.class_colour(level))
        pg.graphicsItems.ScatterPlotItem.drawSymbol(
            painter, theme.class_symbol(level), 44, pg.mkPen(None), brush
        )
    return QIcon(pixmap)
