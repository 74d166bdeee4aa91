"""Imports pyqtgraph 0.13 s sooner.

It copies every Qt class into modules of its own, which makes PySide build hundreds that nobody uses.
Handing it PySide's own modules, with nothing listed to copy, leaves each to be built when first used.
"""

import sys

from PySide6 import QtCore, QtGui, QtWidgets

if "pyqtgraph" not in sys.modules:
    _modules = {"QtCore": QtCore, "QtGui": QtGui, "QtWidgets": QtWidgets}
    for _name, _module in _modules.items():
        sys.modules[f"pyqtgraph.Qt.{_name}"] = _module
        vars(_module)["__dir__"] = list
    import pyqtgraph  # noqa: F401

    for _module in _modules.values():
        del vars(_module)["__dir__"]
