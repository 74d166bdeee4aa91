"""What a picture shows, and how large it is."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QSize

from engine.text.i18n import tr
from gui.state.layouts import EDITOR
from gui.views.registry import VIEWS

LAYOUT = ("layout",)  # in place of views: the editor and the panes, as they are arranged
TRAINING = EDITOR, "curve"  # the usual animation

# The size at which the views are laid out with the screen's own text, and the least at which they work.
_ONE_VIEW = QSize(720, 450), QSize(320, 200)
_TWO_VIEWS = QSize(900, 450), QSize(600, 260)
_WHOLE_LAYOUT = QSize(1200, 675), QSize(960, 480)
_SHARP_WIDTH = 2400  # pixels: enough across a whole slide


@dataclass(frozen=True)
class Picture:
    views: tuple[str, ...]  # side by side, or `LAYOUT`
    size: QSize  # in pixels
    key: bool = True

    @property
    def page_size(self) -> QSize:
        """The size at which the views are laid out. A larger picture is sharper, and its text grows."""
        (usual, least), width, height = _sizes(self.views), self.size.width(), self.size.height()
        by_area = math.sqrt(width * height / (usual.width() * usual.height()))
        return self.size / min(max(by_area, 1), width / least.width(), height / least.height())


def title_of(views: tuple[str, ...]) -> str:
    own = {(EDITOR,): tr("Data and fit"), TRAINING: tr("Data and loss curve"), LAYOUT: tr("Whole layout")}
    return own.get(views) or tr(VIEWS[views[0]].title)


def usual_size(views: tuple[str, ...], suffix: str) -> QSize:
    usual, _ = _sizes(views)
    return usual * (_SHARP_WIDTH / usual.width()) if suffix == ".png" else usual


def _sizes(views: tuple[str, ...]) -> tuple[QSize, QSize]:
    return _WHOLE_LAYOUT if views == LAYOUT else _ONE_VIEW if len(views) == 1 else _TWO_VIEWS
