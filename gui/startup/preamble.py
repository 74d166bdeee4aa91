"""What must be done before NumPy and pyqtgraph are first imported."""

import builtins
import os
import sys

_import = builtins.__import__
from PySide6 import QtCore, QtGui, QtWidgets  # noqa: E402

# For `from __feature__ import ...`, which we do not use, PySide reads the source of every module imported.
builtins.__import__ = _import

# After each product, OpenBLAS's helper threads spin for 100 ms, on the core that training or drawing needs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# pyqtgraph copies every Qt class into modules of its own, which makes PySide spend 0.1 s building hundreds
# that nobody uses. Given PySide's own modules, with nothing listed to copy, each is built when first used.
if "pyqtgraph" not in sys.modules:
    _modules = {"QtCore": QtCore, "QtGui": QtGui, "QtWidgets": QtWidgets}
    for _name, _module in _modules.items():
        sys.modules[f"pyqtgraph.Qt.{_name}"] = _module
        vars(_module)["__dir__"] = list
    import pyqtgraph  # noqa: F401

    for _module in _modules.values():
        del vars(_module)["__dir__"]
