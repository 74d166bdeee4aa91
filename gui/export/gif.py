"""Which epochs an animation shows, and its frames as a small GIF."""

import io
from collections.abc import Generator, Sequence

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor

from engine.run.history import History
from gui.export.recording import Drawing
from gui.export.stills import to_image
from gui.state.pins import COLOURS
from gui.style import theme

_MOST_FRAMES = 72
_PLAY_MS, _FIRST_MS, _LAST_MS = 4300, 500, 1800
_COLOURS = 127  # and one more that stands for "as in the frame before"
_EXACT = 36  # the theme's colours, and then the commonest, are kept as they are

Pixels = NDArray[np.uint32]  # 0xRRGGBB


def animation_epochs(histories: Sequence[History]) -> list[int]:
    """The epochs run to the end of the longest history, ever further apart, as most movement is early."""
    history = max(histories, key=lambda each: each.last)
    wanted = np.arange(history.last + 1)[: _MOST_FRAMES + 1]
    if history.last > _MOST_FRAMES:
        wanted = np.round(np.geomspace(8, history.last + 8, _MOST_FRAMES) - 8)
    return sorted({int(history.epochs[history.index(epoch)]) for epoch in wanted.tolist()})


def encoded_gif(drawings: Sequence[Drawing], size: QSize) -> Generator[float, None, bytes]:
    """The GIF, after each share that is done. With one palette and no dithering, only motion is stored."""
    from PIL import Image

    palette = _palette([_pixels(each, size) for each in (*drawings[:: len(drawings) // 4 + 1], drawings[-1])])
    nearest = np.full(2**24, _COLOURS, np.uint8)
    frames = []
    for drawing in drawings:
        pixels = _pixels(drawing, size)
        new = np.unique(pixels[nearest[pixels] == _COLOURS])
        nearest[new] = ((palette**2).sum(axis=1) - 2 * _channels(new) @ palette.T).argmin(axis=1)
        frames.append(Image.fromarray(nearest[pixels]))
        frames[-1].putpalette(palette.astype(np.uint8).tobytes())
        yield len(frames) / len(drawings)
    durations = [min(round(_PLAY_MS / len(frames), -1), _FIRST_MS)] * len(frames)
    durations[0], durations[-1] = _FIRST_MS, _LAST_MS
    frames[0].save(
        content := io.BytesIO(),
        "GIF",
        save_all=True,
        append_images=frames[1:],
        duration=durations,
        loop=0,
        palette=palette.astype(np.uint8).tobytes(),
        optimize=True,
    )
    return content.getvalue()


def _pixels(drawing: Drawing, size: QSize) -> Pixels:
    image = to_image(drawing, size)
    return np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1) & np.uint32(0xFFFFFF)


def _channels(colours: Pixels) -> NDArray[np.float32]:
    return (colours[:, None] >> np.array([16, 8, 0]) & 255).astype(np.float32)


def _palette(samples: list[Pixels]) -> NDArray[np.float32]:
    from PIL import Image

    colours, counts = np.unique(samples, return_counts=True)
    look = theme.current()
    names = look.paper, look.ink, look.muted, look.accent, look.point, look.validation, *look.classes
    named = [QColor(name).rgb() & 0xFFFFFF for name in (*names, *COLOURS)]
    ranked = np.lexsort((-counts, ~np.isin(colours, named)))
    # By the root of their counts, so that thin lines and text get colours beside the wide shading.
    weighted = np.repeat(_channels(colours), np.sqrt(counts).astype(int), axis=0).astype(np.uint8)
    chosen = Image.fromarray(weighted[None]).quantize(_COLOURS - _EXACT).getpalette() or []
    both = np.concatenate(
        [_channels(colours[ranked[:_EXACT]]), np.reshape(chosen, (-1, 3))[: _COLOURS - _EXACT]]
    )
    return np.unique(both, axis=0).astype(np.float32)
