"""The fitted equation above the canvas. A long one folds to a line that opens."""

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from engine.analysis.equation import equation_terms
from engine.run.frame import Frame
from engine.text.i18n import tr
from gui import widgets
from gui.state.view_state import SharedView
from gui.style import theme
from gui.style.icons import icon

OPEN = "equation.open"
_SIZES = 15, 12  # of the type, for a short equation and for a longer one
_MOST_CLASSES = 3  # whose lines are shown unfolded


class Equation(QWidget):
    def __init__(self, view: SharedView) -> None:
        super().__init__()
        self._view = view
        self.lines = widgets.Readout(tr("Fitted equation"), size=_SIZES[0], tint=theme.current().accent)
        self.opener = widgets.tool_button(tr("Show the whole equation"), icon=icon("chevron-down"))
        self.opener.setStyleSheet("padding: 0; border: 0")
        self.opener.clicked.connect(self._toggle)
        self.opener.hide()
        self._icons = {False: self.opener.icon(), True: icon("chevron-up")}
        layout = widgets.row(self.lines, self.opener, spacing=2, stretch=self.lines)
        layout.setAlignment(self.opener, Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)
        self._model: object = None
        self._shown: object = None
        self._small = self._long = False
        self._room, self._text = 1, ""

    def text(self) -> str:
        """The whole equation, also while it is folded."""
        return self._text

    def show_fit(self, frame: Frame | None) -> None:
        """While the model stays, the room only grows, so the canvas does not jump as digits come and go."""
        opened = self._view.now.options.get(OPEN) is True or widgets.is_exported(self)
        if (inputs := (frame, opened, self.width(), self.window().height())) == self._shown:
            return
        self._shown = inputs
        problem = frame.problem if frame else None
        model = problem and (problem.terms, problem.outputs, problem.settings, self.width(), opened)
        sums = equation_terms(frame.problem, frame.weights) if frame else []
        lines = [" ".join(terms) for terms in sums]
        self._text = "\n".join(lines)
        if model != self._model:
            self._model, self._room, self._small, self._long = model, 1, False, len(sums) > _MOST_CLASSES
            self.lines.set_size(_SIZES[0])
            self.opener.setIcon(self._icons[opened])
        if not self._small and (len(sums) > 1 or not all(map(self._fits, lines))):
            self._small = True
            self.lines.set_size(_SIZES[1])
        self._long = (self._long and (opened or len(sums) > 1)) or not all(map(self._fits, lines))
        if self._long and opened:
            lines = [line for terms in sums for line in self._wrapped(terms)]
        elif self._long and sums:
            first, *others = self._wrapped(sums[0], ending=" + …")
            lines = [first + (" + …" if others else "   …" if len(sums) > 1 else "")]
        most = max(self.window().height() // 3 // self.lines.fontMetrics().height(), _MOST_CLASSES)
        self._room = max(min(len(lines), most), self._room)
        self.lines.set_lines(self._room)
        self.lines.setText("\n".join(lines))
        self.opener.setVisible(self._long)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._long:
            self._toggle()
        else:
            event.ignore()

    def _fits(self, line: str) -> bool:
        return self.lines.fontMetrics().horizontalAdvance(line[:400]) <= self.width() - theme.scaled(24)

    def _wrapped(self, terms: list[str], ending: str = "") -> list[str]:
        """With an `ending`, only the first line matters."""
        lines = terms[:1]
        for term in terms[1:]:
            if not self._fits(f"{lines[-1]} {term}{ending}"):
                if ending:
                    return [*lines, term]
                lines.append("   ")
            lines[-1] += " " + term
        return lines

    @Slot()
    def _toggle(self) -> None:
        self._view.set_option(OPEN, self._view.now.options.get(OPEN) is not True)
