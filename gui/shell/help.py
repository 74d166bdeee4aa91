"""The shortcut sheet and the About box."""

from collections.abc import Iterator

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QLayout, QWidget

from engine.text.i18n import tr
from gui import widgets
from gui.shell.actions.action import Items


class _Sheet(QDialog):
    def __init__(self, parent: QWidget, title: str, body: QLayout) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        page = widgets.scrolling(body)
        page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.setLayout(widgets.column(page, buttons, margin=18, spacing=12))
        wanted = body.sizeHint() + QSize(48, 52 + buttons.sizeHint().height())
        self.resize(wanted.boundedTo(parent.screen().availableSize() * 0.92))


class ShortcutSheet(_Sheet):
    def __init__(self, parent: QWidget, menus: Items) -> None:
        canvas = [
            (tr("Arrows"), tr("Move the cross (finely with Ctrl)")),
            ("Enter", tr("Use the tool at the cross")),
            (tr("Shift+Arrows"), tr("Move the selection, or the point there")),
            ("Delete", tr("Remove the selection, or the point there")),
            ("Esc", tr("Cancel the drag or the selection")),
            ("1 … 9, 0", tr("Choose a class")),
            (tr("Right-click"), tr("Remove a point")),
            (tr("Wheel"), tr("Zoom")),
            (tr("Middle drag"), tr("Pan")),
        ]
        panes = [
            (widgets.key_text("Ctrl+0"), tr("Maximize the editor")),
            (widgets.key_text("Ctrl+1") + " … 4", tr("Maximize a pane")),
            ("Esc", tr("Stop presenting, or restore the layout")),
        ]
        groups = [(tr("On the canvas"), canvas), (tr("Panes"), panes)]
        groups += [
            (menu.text.split("(")[0].replace("&", ""), list(_shortcuts(menu.items))) for menu in menus if menu
        ]
        groups = [(title, rows) for title, rows in groups if rows]
        height = sum(len(rows) + 1 for _, rows in groups) / 3 + 2  # of each of three columns, in lines
        grid, line, column = QGridLayout(), 0, 0
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(3)
        for title, rows in groups:
            if line + len(rows) / 2 > height and column < 4:
                line, column = 0, column + 2
            grid.addWidget(widgets.label(title, "heading"), line, column, 1, 2)
            for place, (keys, text) in enumerate(rows, line + 1):
                grid.addWidget(widgets.label(keys, "muted"), place, column)
                grid.addWidget(widgets.label(text + "    "), place, column + 1)
            line += len(rows) + 2
            grid.setRowMinimumHeight(line - 1, 10)  # a row that is empty in every column would close up
        super().__init__(parent, tr("Keyboard and mouse"), grid)


def _shortcuts(items: Items) -> Iterator[tuple[str, str]]:
    for action in filter(None, items):
        yield from _shortcuts(action.items)
        if action.keys and action.text:
            yield widgets.key_text(action.keys[0]), action.text.removesuffix("…")


class About(_Sheet):
    def __init__(self, parent: QWidget) -> None:
        lines = (
            tr("See how linear and logistic regression learn."),
            tr("Free software under the MIT licence. Built on TensorFlow, Qt, pyqtgraph and NumPy."),
        )
        body = widgets.column(widgets.label("Fitscope", "title"), *(widgets.label(line) for line in lines))
        super().__init__(parent, tr("About Fitscope"), body)
