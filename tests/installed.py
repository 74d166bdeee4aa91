"""The `fitscope` package, laid out as the wheel does it."""

import importlib
import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def install(folder):
    """The package is put in the folder, and imported from there."""
    package = shutil.copytree(ROOT / "resources" / "package", folder / "fitscope")
    shutil.copy(ROOT / "main.py", package)
    for name in ("engine", "gui", "resources"):
        shutil.copytree(ROOT / name, package / name)
    sys.path.insert(0, str(folder))
    try:
        return importlib.import_module("fitscope")
    finally:
        sys.path.remove(str(folder))
