"""What can be exported, and which file names will do. Light to import, so that a slip is refused at once."""

import sys
from contextlib import suppress
from pathlib import Path

from engine.text.i18n import Refusal, listed, tr

SCRIPT, NOTEBOOK, KERAS, CSV, GIF, REPORT = ".py", ".ipynb", ".keras", ".csv", ".gif", ".html"
STILLS = (".png", ".svg", ".pdf")
SUFFIXES = (SCRIPT, NOTEBOOK, KERAS, CSV, *STILLS, GIF, REPORT)
TABLES = ("points", "predictions", "history")
MIN_SIDE = 100  # pixels

_MODULES = sys.stdlib_module_names | {"tensorflow", "numpy", "keras"}


def max_side(suffix: str) -> int:
    """The limit on a picture's width and height. All of a GIF's frames are held in memory."""
    return 2000 if suffix == GIF else 8000


def check_name(path: Path, source: Path | None, suffixes: tuple[str, ...] = SUFFIXES) -> None:
    """`source` is the file that the experiment was read from. Raises `Refusal`."""
    suffix = path.suffix.lower()
    if suffix not in suffixes or (suffix == KERAS != path.suffix):  # Keras loads no other spelling
        raise Refusal(
            tr("“{name}” must end in one of: {suffixes}.", name=path.name, suffixes=listed(suffixes))
        )
    if suffix == SCRIPT and path.stem in _MODULES:
        raise Refusal(
            tr(
                "A script called “{name}” would hide Python's module of that name. Choose another.",
                name=path.name,
            )
        )
    with suppress(OSError):  # one of the two does not exist
        if source and path.samefile(source):
            raise Refusal(
                tr("“{name}” is the file that the data came from. Choose another name.", name=path.name)
            )
