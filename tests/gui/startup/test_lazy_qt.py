from tests.gui.startup.test_launch import python

CHECK = """
import gui.startup.application
import pyqtgraph
from PySide6 import QtCore
assert "QXmlStreamReader" not in vars(QtCore) and "QXmlStreamReader" in dir(QtCore)
assert pyqtgraph.QtCore.QXmlStreamReader is QtCore.QXmlStreamReader
"""


def test_qts_classes_are_set_up_only_when_they_are_used():
    ended = python("-c", CHECK)
    assert ended.returncode == 0, ended.stderr
