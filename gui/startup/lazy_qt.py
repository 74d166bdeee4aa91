"""Importing this first brings pyqtgraph in without setting up every class of Qt, which takes 0.1 s.

PySide sets a class up on its first use, but pyqtgraph copies all that `dir` lists into modules of its own.
So it is given PySide's modules in their place, and nothing to copy.
"""

import sys
from importlib import import_module

from PySide6 import QtCore, QtGui, QtWidgets


def _import_pyqtgraph() -> None:
    listings = {module: module.__dir__ for module in (QtCore, QtGui, QtWidgets)}
    for module in listings:
        sys.modules.setdefault(module.__name__.replace("PySide6", "pyqtgraph.Qt"), module)
        vars(module)["__dir__"] = list
    import_module("pyqtgraph")
    for module, listing in listings.items():
        vars(module)["__dir__"] = listing


_import_pyqtgraph()
