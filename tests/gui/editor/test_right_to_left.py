import re

from PySide6.QtGui import QTextLayout

from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment
from engine.model.roles import Roles
from tests.gui.statistics_data import cloud


def test_right_to_left_names_leave_the_equation_in_order(app):
    _, x, y = cloud(features=2)
    data = Dataset.of(Column("גובה", x[:, 0].copy()), Column("وزن", x[:, 1].copy()), Column("תוצאה", y))
    app.load(Experiment(data, Roles("linear", "תוצאה", data.names[:2])))
    text = app.workspace.editor.equation.text()
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = [line.cursorToX(word.start() + 1)[0] for word in re.finditer(r"[\w.]{2,}", text)]
    assert len(places) == 6 and places == sorted(places)
