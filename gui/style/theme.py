"""The look: colours, class symbols and sizes, light and dark."""

import re
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from string import Template

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QPalette, QPen
from PySide6.QtWidgets import QApplication


@dataclass(frozen=True)
class Theme:
    dark: bool
    window: str
    paper: str  # behind plots and fields
    ink: str
    muted: str
    rule: str  # borders and axes
    grid: str
    accent: str  # the fit
    wash: str  # a tint of the accent, behind what is chosen
    warning: str
    warning_wash: str
    point: str  # a point with no class
    validation: str
    classes: tuple[str, ...]  # Okabe and Ito's colour-blind-safe set first


# fmt: off
LIGHT = Theme(
    False, "#f4f4f7", "#ffffff", "#1f2330", "#646b7d", "#d3d6df", "#eef0f4", "#5b45e0", "#e7e3fc",
    "#a34a00", "#fdf0dc", "#3f5873", "#d9730d",
    ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9",
     "#999933", "#882255", "#555555", "#332288"),
)
DARK = Theme(
    True, "#1d1f27", "#14151b", "#e6e8ef", "#9aa1b3", "#3a3e4c", "#22242d", "#a799ff", "#353058",
    "#ffb866", "#3b2d19", "#a9bfd6", "#ffa94d",
    ("#4aa8e8", "#f0ad2b", "#2cc39a", "#e08fbf", "#f2793a", "#9fdcff",
     "#c4c45a", "#d0548f", "#b5b5b5", "#8577e6"),
)
# fmt: on
_STRONG = {  # for presenting, by whether the theme is dark
    False: replace(
        LIGHT,
        ink="#000000",
        muted="#2b3040",
        rule="#8a90a2",
        grid="#e0e3ea",
        accent="#4527d9",
        point="#1d3550",
    ),
    True: replace(
        DARK,
        ink="#ffffff",
        muted="#d5d9e4",
        rule="#747b90",
        grid="#2c2f3b",
        accent="#b9aeff",
        point="#cfe0f2",
    ),
}
_THICKER = 1.35
SYMBOLS = ("o", "s", "t1", "d", "t", "p", "star", "h", "t2", "t3")
_STYLE = Path(__file__).parents[2] / "resources" / "style"

_current = LIGHT
_scale = 1.0


def current() -> Theme:
    return _current


def presenting() -> bool:
    return _scale > 1


def scaled(size: float) -> int:
    """A size in pixels, larger while presenting."""
    return round(size * _scale)


def class_colour(level: int) -> str:
    return _current.classes[level % len(_current.classes)]


def class_symbol(level: int) -> str:
    return SYMBOLS[level % len(SYMBOLS)]


def colour(name: str, opacity: float = 1.0) -> QColor:
    result = QColor(name)
    result.setAlphaF(opacity)
    return result


def channels(name: str) -> np.ndarray:
    """A colour's red, green and blue, from 0 to 255."""
    return np.array(list(bytes.fromhex(name[1:])), float)


def blend(first: str, second: str, share: float) -> str:
    """The colour that lies `share` of the way from the first to the second."""
    start, end = channels(first), channels(second)
    return QColor(*(start + share * (end - start)).astype(int).tolist()).name()


def pen(name: str, width: float = 1.0, opacity: float = 1.0, dashed: bool = False) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    if presenting():  # a projector loses thin and faint lines
        width, opacity = width * _scale * _THICKER, opacity**0.75
    result: QPen = pg.mkPen(colour(name, opacity), width=width, style=style)
    result.setCapStyle(Qt.PenCapStyle.FlatCap if dashed else Qt.PenCapStyle.RoundCap)
    return result


@cache
def value_colours() -> np.ndarray:
    """The colour map for values, as (256, 3) bytes from low to high."""
    return np.asarray(pg.colormap.get("viridis").getLookupTable(nPts=256, alpha=False))


def heat_colour(share: float) -> str:
    """A colour from a quiet grey at 0 to a strong red at 1."""
    return blend("#7d8291" if _current.dark else "#d6dae2", "#e11e2d", share)


def presenting_scale(screen: QSize) -> float:
    """Type takes the same share of any screen, but on the smallest it must still grow."""
    return max(1.15, min(screen.width() / 960, screen.height() / 540))


def apply(dark: bool, scale: float = 1.0) -> None:
    """A scale above 1 is for presenting. Widgets take their look when they are built, so build them after."""
    global _current, _scale
    _current, _scale = _STRONG[dark] if scale > 1 else DARK if dark else LIGHT, scale
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    font = application.font()
    font.setPixelSize(scaled(12))
    font.setFeature(QFont.Tag("tnum"), 1)  # digits of one width do not jitter
    application.setFont(font)
    application.setPalette(_palette(_current))
    sheet = Template((_STYLE / "window.qss").read_text("utf-8"))
    tick = (_STYLE / ("tick-dark.svg" if dark else "tick-light.svg")).as_posix()
    application.setStyleSheet(
        re.sub(r"(radius: )?(\d+)px", _scale_size, sheet.substitute(vars(_current), tick=tick))
    )


def _scale_size(size: re.Match[str]) -> str:
    """A radius is rounded well down, since Qt ignores one that is more than half its box."""
    pixels = int(size[2])
    return f"radius: {max(pixels, int(pixels * _scale - 1))}px" if size[1] else f"{scaled(pixels)}px"


def _palette(theme: Theme) -> QPalette:
    palette = QPalette(QColor(theme.window), QColor(theme.window))
    role = QPalette.ColorRole
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for roles, name in (
        (texts, theme.ink),
        ((role.Base, role.Button, role.ToolTipBase, role.HighlightedText), theme.paper),
        ((role.AlternateBase,), theme.window),
        ((role.Highlight, role.Accent, role.Link), theme.accent),
        ((role.PlaceholderText,), theme.muted),
    ):
        for each in roles:
            palette.setColor(each, QColor(name))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, colour(theme.muted, 0.6))
    return palette
