"""What can be exported, and which file names will do. Light to import, so that a slip is refused at once."""

import sys
from pathlib import Path

from engine.text import Refusal, tr

SCRIPT, KERAS, CSV, GIF = ".py", ".keras", ".csv", ".gif"
STILLS = (".png", ".svg", ".pdf")
SUFFIXES = (SCRIPT, KERAS, CSV, *STILLS, GIF)
TABLES = ("points", "predictions", "history")

_MODULES = sys.stdlib_module_names | {"tensorflow", "numpy", "keras"}


def check_name(path: Path, suffixes: tuple[str, ...] = SUFFIXES) -> str:
    """The kind of export, as its suffix. Raises `Refusal`."""
    suffix = path.suffix.lower()
    if suffix not in suffixes or (suffix == KERAS != path.suffix):  # Keras loads no other spelling
        raise Refusal(
            tr("“{name}” must end in one of: {suffixes}.", name=path.name, suffixes=", ".join(suffixes))
        )
    if suffix == SCRIPT and path.stem in _MODULES:
        raise Refusal(
            tr(
                "A script called “{name}” would hide Python's module of that name. Choose another.",
                name=path.name,
            )
        )
    return suffix
