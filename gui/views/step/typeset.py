"""Typeset formulas. They are outlines, so they are sharp at any scale."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from xml.etree.ElementTree import Element, fromstring

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.text.i18n import Refusal, tr
from gui.style import theme
from gui.workers.job import Job

Group = tuple[str, Sequence[str]]  # a caption, which may be empty, and formulas in LaTeX
_MACRO = re.compile(r"\\(def|let|(re)?new|Declare)")
# Brackets would stretch to such a length, piece by piece.
_LONG_LENGTH = re.compile(r"(?<![\d.])\d\d(\d|[.\d\s]*(in|cm|pc))|\d_|\d[eE]\W?\d|^\W*inf(?!ix)")
_VIEW_BOX = re.compile(r'viewBox="\S+ \S+ (\S+) (\S+)"')
_LAID_OUT_ONCE = {"mfrac", "msub", "msup", "msubsup", "mover", "munder", "munderover", "mtable", "mtr"}
_MOST_LAYOUTS, _MOST_LINES = 20_000, 40


@lru_cache(maxsize=256)
def svg(latex: str, size: int, colour: str) -> bytes:
    """Raises `Refusal`, since a lesson's LaTeX can be anything."""
    import ziamath

    ziamath.config.svg2 = False  # Qt cannot read <symbol>
    ziamath.config.math.color = colour
    # Full-size fractions and a small sum sign read best in little room.
    latex = latex.replace(r"\frac", r"\dfrac").replace(r"\sum", r"\,\Sigma\,")
    latex = latex.replace(r"\epsilon", r"\varepsilon")  # the ε of the settings
    with suppress(Exception):  # the parser's errors have no common class
        # A macro could grow without bound.
        if not _MACRO.search(latex) and _layouts(fromstring(ziamath.tex.tex2mml(latex))) <= _MOST_LAYOUTS:
            picture = str(ziamath.Latex(latex, size=size, inline=True).svg())
            width, height = map(float, _VIEW_BOX.findall(picture)[0])
            if width > 0 and 0 < height < _MOST_LINES * size:
                return picture.encode()
    raise Refusal(tr("The formula cannot be typeset. Check its LaTeX."))


def _layouts(element: Element) -> float:
    """How many layouts a MathML element takes. A row lays out its items twice, so nesting doubles them."""
    if any(_LONG_LENGTH.search(value) for name, value in element.items() if "color" not in name):
        return math.inf
    times = 1 if element.tag.rpartition("}")[2] in _LAID_OUT_ONCE else 2
    return 1 + times * sum(map(_layouts, element))


def _typeset(groups: Sequence[Group], size: int, colour: str) -> list[tuple[str, list[bytes]]]:
    return [(caption, [svg(each, size, colour) for each in formulas]) for caption, formulas in groups]


@dataclass
class _Placed:
    picture: QSvgRenderer
    box: QRectF


class Formulas(QWidget):
    """Each group flows from left to right beside its caption, on as many lines as it needs."""

    def __init__(self) -> None:
        super().__init__()
        self._job = Job(self, self._take)
        self.groups: Sequence[Group] = ()
        self.placed: list[_Placed] = []
        self._pictures: list[tuple[str, list[QSvgRenderer]]] = []
        self._captions: list[tuple[str, float]] = []  # each with the height of its middle
        self.setAccessibleName(tr("Formulas"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(0)

    def show_groups(self, groups: Sequence[Group]) -> None:
        if groups != self.groups:
            self.groups = groups
            self.setAccessibleDescription("; ".join(each for _, formulas in groups for each in formulas))
            self._job.submit(partial(_typeset, groups, theme.scaled(15), theme.current().ink))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.colour(theme.current().muted))
            for caption, middle in self._captions:
                painter.drawText(QRectF(3, middle - 50, 500, 100), Qt.AlignmentFlag.AlignVCenter, caption)
            for each in self.placed:
                each.picture.render(painter, each.box)

    def _take(self, groups: list[tuple[str, list[bytes]]]) -> None:
        self._pictures = [
            (caption, [QSvgRenderer(QByteArray(each)) for each in svgs]) for caption, svgs in groups
        ]
        self._arrange()

    def _arrange(self) -> None:
        widest = max((self.fontMetrics().horizontalAdvance(text) for text, _ in self._pictures), default=0)
        left = 3 + widest + theme.scaled(12) if widest else 3
        room, gap, top = max(self.width() - left, 50), theme.scaled(20), 2.0
        self.placed, self._captions = [], []
        for caption, pictures in self._pictures:
            lines: list[list[_Placed]] = []
            for picture in pictures:
                view = picture.viewBoxF()  # the baseline is at 0
                scale = min(1, room / view.width())
                box = QRectF(left, view.top() * scale, view.width() * scale, view.height() * scale)
                if lines and lines[-1][-1].box.right() + gap + box.width() <= left + room:
                    box.moveLeft(lines[-1][-1].box.right() + gap)
                else:
                    lines.append([])
                lines[-1].append(_Placed(picture, box))
            for line in lines:
                baseline = round(top - min(each.box.top() for each in line))
                for each in line:
                    each.box.translate(0, baseline)
                if line is lines[0]:
                    self._captions.append((caption, baseline - theme.scaled(4)))
                self.placed += line
                top = max(each.box.bottom() for each in line) + 2
            if caption:
                top += theme.scaled(7)
        self.setFixedHeight(round(top))
        self.update()
