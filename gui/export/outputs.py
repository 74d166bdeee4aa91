"""Exports that show views, for the window and the command line alike.

Each is made in two parts: steps on the GUI thread, which alone can paint widgets, and then a writer that any
thread may run.
"""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize

from engine.data.atomic import replacing
from engine.export.kinds import GIF
from gui.export.gif import encoded_gif
from gui.export.offscreen import Source, Steps, animation, still
from gui.export.picture import Picture
from gui.export.recording import Drawing
from gui.export.stills import encoded
from gui.state.export import Writer


def picture_file(path: Path, source: Source, picture: Picture) -> Steps[Writer]:
    if path.suffix.lower() == GIF:
        return partial(_write_gif, path, (yield from animation(source, picture)), picture.size)
    return partial(_write_still, path, (yield from still(source, picture)), picture.size)


def _write_still(path: Path, drawing: Drawing, size: QSize) -> None:
    _write(path, encoded(drawing, size, path.suffix.lower()))


def _write_gif(path: Path, drawings: list[Drawing], size: QSize) -> Iterator[float]:
    _write(path, (yield from encoded_gif(drawings, size)))


def _write(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)
