"""The files that were last opened or saved."""

import json
from pathlib import Path

from gui.state import preferences

_COUNT = 10


def paths() -> list[Path]:
    """The paths, with the newest first."""
    try:
        return [Path(name) for name in json.loads(preferences.get("recent"))]
    except (ValueError, TypeError):
        return []


def add(path: Path) -> None:
    newest = [*dict.fromkeys([path, *paths()])][:_COUNT]
    preferences.put("recent", json.dumps([*map(str, newest)]))


def clear() -> None:
    preferences.put("recent", "")


def folder() -> Path:
    """The folder in which a file dialog starts."""
    return next((path.parent for path in paths()), Path.cwd())
