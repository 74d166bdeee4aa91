from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from gui.widgets.grid import Grid


def shown_grid(qtbot, rows):
    grid = Grid("Metrics", pickable=True)
    qtbot.addWidget(grid)
    grid.resize(300, 120)
    grid.show()
    grid.show_rows(["Split", "Loss"], rows, ["", "Lower is better."])
    return grid


def spoken(grid, wanted=lambda child: True):
    table = QAccessible.queryAccessibleInterface(grid)
    children = [table.child(index) for index in range(table.childCount())]
    roles = QAccessible.Role.Cell, QAccessible.Role.ColumnHeader
    return [each.text(QAccessible.Text.Name) for each in children if each.role() in roles and wanted(each)]


def test_a_screen_reader_gets_the_cells_as_they_change(qtbot):
    grid = shown_grid(qtbot, [["Training", 0.25], ["Test", None]])
    table = QAccessible.queryAccessibleInterface(grid)
    assert (table.role(), table.text(QAccessible.Text.Name)) == (QAccessible.Role.Table, "Metrics")
    assert spoken(grid) == ["Split", "Loss", "Training", "0.2500", "Test", "undefined"]
    grid.show_rows(["Split", "Loss"], [["Training", -2.0], ["Test", 1e-7]])
    assert spoken(grid)[2:] == ["Training", "−2", "Test", "1e−7"]


def test_the_picked_row_is_selected_and_in_sight(qtbot):
    grid, picked = shown_grid(qtbot, [[f"row {row}", row] for row in range(40)]), []
    grid.picked.connect(picked.append)
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=grid.cell_rect(1, 1).center())
    for _ in range(20):
        QTest.keyClick(grid, Qt.Key.Key_Down)
    assert picked == [*range(1, 22)]
    assert spoken(grid, lambda cell: cell.state().selected) == ["row 21", "21"]
    assert grid.viewport().rect().contains(grid.cell_rect(21, 1))
    grid.show_current(-1)
    assert spoken(grid, lambda cell: cell.state().selected) == []


def test_a_long_table_formats_only_the_rows_in_sight(qtbot):
    class Unseen(float):
        def __abs__(self):
            raise AssertionError("formatted")

    rows = [["term", 0.5 if row < 20 else Unseen()] for row in range(3000)]
    grid = shown_grid(qtbot, rows)
    grid.show_rows(grid.header, [["first", 1.5], *rows[1:]])
    grid.grab()
    assert grid.model().index(0, 1).data() == "1.500"
