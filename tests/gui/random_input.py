"""Random mouse and key events for any widget, chosen by its Qt class, so that new controls need no rule."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QScrollArea,
    QScrollBar,
    QWidget,
)

from tests.gui.driver import LEFT, NONE, PLAIN, RIGHT

USUAL = "0 1 1 2 3 5 8 40 0.01 0.1 0.3 0.5 0.95 -1".split()  # noqa: SIM905
AWKWARD = ["", "", "x", "1e30", "1e-30", "nan", "1, 2", "1e200, 0, 0", "<b>&=\\{0}", "数", "2 + x", "log(x)"]
_Key, _Type = Qt.Key, QEvent.Type


def controls_in(*roots):
    """The widgets that can be used now, without the containers, labels and parts of other controls."""
    found = []
    for each in roots:
        children = [child for child in each.children() if isinstance(child, QWidget) and not child.isWindow()]
        if not (each.isVisible() and each.isEnabled()) or isinstance(each, (QLabel, QScrollBar)):
            continue
        whole = isinstance(each, (QAbstractScrollArea, QComboBox)) and not isinstance(each, QScrollArea)
        if whole or type(each) is QLineEdit or (not each.layout() and not children):
            found.append(each)
        if not whole or isinstance(each, QAbstractItemView):
            found += controls_in(*(c for c in children if not whole or isinstance(c, QHeaderView)))
    return found


class RandomInput:
    def __init__(self, app, random, note):
        """`note` is given a few words on each action."""
        self.app, self.random, self.note = app, random, note

    def use_one(self, *roots):
        if controls := controls_in(*roots):
            self.use(self.random.choice(controls))

    def use(self, control):
        random, name = self.random, f"{type(control).__name__} {control.accessibleName()!r}"
        if isinstance(control, QAbstractButton) and getattr(control, "menu", lambda: None)():
            control.menu().popup(QPoint())  # a click would wait for the menu in an event loop of its own
        elif isinstance(control, QAbstractButton):
            self.note(f"press {name} {control.text()!r}")
            QTest.mouseClick(control, LEFT, pos=QPoint(min(8, control.width() // 2), control.height() // 2))
        elif isinstance(control, QComboBox):
            self.choose_in(control, random.randrange(control.count() or 1))
        elif isinstance(control, (QLineEdit, QPlainTextEdit)):
            self.type(control, self.text())
        else:
            self.point(control.viewport() if isinstance(control, QAbstractScrollArea) else control, name)
            if isinstance(control, QAbstractItemView) and control.isVisible() and random.random() < 0.6:
                control.setFocus()
                self.keys(random.choice(["Down", "Right", "Del", "Return", "Ctrl+C", "Ctrl+V", "4", "4"]))
                self.keys("Return")
        if isinstance(popup := QApplication.activePopupWidget(), QMenu):
            self.choose_from(popup)

    def text(self):
        return self.random.choice(USUAL if self.random.random() < 0.75 else AWKWARD)

    def choose_in(self, box, index):
        """The list is opened, so that the items on the way are not chosen too."""
        self.note(f"choose {box.itemText(index)!r} in {box.accessibleName()!r}")
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(index, 0))
        QTest.keyClick(box.view(), _Key.Key_Return)
        box.hidePopup()

    def choose_from(self, menu):
        """An item is clicked, in the menu or any below it."""
        path = []
        while menu:
            usable = [
                each
                for each in menu.actions()
                if each.isEnabled() and each.text() and each.shortcut() != QKeySequence("Ctrl+Q")
            ]
            if not usable:
                break
            action = self.random.choice(usable)
            path.append(action.text())
            if action.menu():
                action.menu().popup(QPoint())
            else:
                self.note(f"menu {path}")
                QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
                break
            menu = action.menu()
        while popup := QApplication.activePopupWidget():
            popup.close()

    def type(self, field, text):
        self.note(f"type {text!r} in {field.accessibleName()!r}")
        field.setFocus()
        field.selectAll()
        QTest.keyClick(field, _Key.Key_Delete)
        QApplication.sendEvent(field, QKeyEvent(_Type.KeyPress, 0, PLAIN, text))  # as an input method would
        if self.random.random() < 0.9:  # else it is left half typed
            QTest.keyClick(field, _Key.Key_Return)

    def keys(self, *keys):
        for key in keys:
            self.note(f"key {key}")
            combination, target = QKeySequence(key)[0], QApplication.focusWidget() or self.app.window
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())

    def place_in(self, widget):
        return QPointF(self.random.random() * widget.width(), self.random.random() * widget.height())

    def point(self, widget, name):
        random, start = self.random, self.place_in(widget)
        kind = random.choice(["hover", "click", "click", "drag", "drag", "wheel", "double click"])
        self.note(f"{kind} {name}")
        self.mouse(widget, _Type.MouseMove, start, NONE)
        if kind == "wheel":
            turn, phase = QPoint(0, random.choice([-240, 120])), Qt.ScrollPhase.NoScrollPhase
            QApplication.sendEvent(
                widget, QWheelEvent(start, start, QPoint(), turn, NONE, PLAIN, phase, False)
            )
        elif kind != "hover":
            self.drag(widget, start, moves=2 * (kind == "drag"))
        if kind == "double click" and widget.isVisible():
            self.mouse(widget, _Type.MouseButtonDblClick, start)
            self.mouse(widget, _Type.MouseButtonRelease, start)

    def drag(self, widget, place, moves, key=None):
        """With no moves it is a click. `key` is pressed on the way."""
        button = RIGHT if self.random.random() < 0.15 else LEFT
        self.mouse(widget, _Type.MouseButtonPress, place, button)
        for move in range(moves):
            if move and key:
                self.keys(key)
            self.mouse(widget, _Type.MouseMove, place := self.place_in(widget), button)
        self.mouse(widget, _Type.MouseButtonRelease, place, button)

    def mouse(self, widget, kind, place, button=LEFT):
        changed = NONE if kind == _Type.MouseMove else button
        held = NONE if kind == _Type.MouseButtonRelease else button
        QApplication.sendEvent(
            widget, QMouseEvent(kind, place, widget.mapToGlobal(place), changed, held, PLAIN)
        )
