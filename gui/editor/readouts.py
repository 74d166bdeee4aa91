"""The two texts above the canvas: the fitted equation, and the prediction under the pointer."""

import numpy as np

from engine.analysis.equation import equation_terms
from engine.run.frame import Frame
from engine.text.i18n import isolated, tr
from engine.text.numbers import number, probability_text
from gui import widgets
from gui.editor.canvas import Canvas
from gui.plots.plot import Pointer
from gui.style import theme

_MOST_LINES = 4
_SIZES = 15, 12, 11  # of the type, for longer and longer equations


class Equation(widgets.Readout):
    def __init__(self) -> None:
        super().__init__(tr("Fitted equation"), size=_SIZES[0], tint=theme.current().accent)
        self._model: object = None
        self._room = 1  # the most lines that this model's equation has needed
        self._shrunk = 0  # and the furthest place in _SIZES

    def show_fit(self, frame: Frame | None) -> None:
        """While the model stays, the room only grows, so the canvas does not jump as digits come and go."""
        model = frame and (frame.problem.terms, frame.problem.outputs, self.width())
        if model != self._model:
            self._model, self._room, self._shrunk = model, 1, 0
            self.set_size(_SIZES[0])
        sums = equation_terms(frame.problem, frame.weights) if frame else []
        lines = self._lines(sums)
        while self._shrunk + 1 < len(_SIZES) and self._crowded(lines):
            self._shrunk += 1
            self.set_size(_SIZES[self._shrunk])
            lines = self._lines(sums)
        self._room = max(min(len(lines), _MOST_LINES), self._room)
        self.set_lines(self._room)
        self.setText("\n".join(lines))

    def _lines(self, sums: list[list[str]]) -> list[str]:
        return self._wrapped(sums[0]) if len(sums) == 1 else [" ".join(terms) for terms in sums]

    def _crowded(self, lines: list[str]) -> bool:
        widest = max(map(self.fontMetrics().horizontalAdvance, lines[:_MOST_LINES]), default=0)
        return widest > self.width() or (len(lines) > 2 and not self._shrunk)

    def _wrapped(self, terms: list[str]) -> list[str]:
        """The last line takes the rest, which the tooltip shows."""
        lines, width = terms[:1], self.fontMetrics().horizontalAdvance
        for term in terms[1:]:
            if len(lines) < _MOST_LINES and width(f"{lines[-1]} {term}") > self.width() - 8:
                lines.append("   ")
            lines[-1] += " " + term
        return lines


class Prediction(widgets.Readout):
    def __init__(self) -> None:
        super().__init__(tr("Prediction under the pointer"), tint=theme.current().muted)

    def show_at(self, pointer: Pointer | None, canvas: Canvas, frame: Frame | None) -> None:
        if pointer is None:
            untrained = frame and frame.epoch == 0 and not frame.ended
            self.setText(tr("This is the starting guess, before any training.") if untrained else "")
        elif frame is None:
            self.setText(_place(canvas, canvas.cells(pointer.x, pointer.y)))
        else:
            features = canvas.features_at(pointer.x, pointer.y)
            place = _place(canvas, {column.name: features[column.name] for column in canvas.axes})
            with np.errstate(all="ignore"):
                self.setText(f"{place}   →   {_predicted(frame, features)}")


def _place(canvas: Canvas, cells: dict[str, float]) -> str:
    data = canvas.experiment.data
    return ",  ".join(
        f"{isolated(name)} = {isolated(data[name].text(value)) if data[name].levels else number(value)}"
        for name, value in cells.items()
    )


def _predicted(frame: Frame, features: dict[str, float]) -> str:
    problem = frame.problem
    values = problem.inverse_link(problem.scores(features, frame.weights))[0]
    if not problem.classes:
        return tr("predicted {name} = {value}", name=problem.experiment.roles.target, value=number(values[0]))
    probabilities = values if problem.outputs > 1 else (1 - values[0], values[0])
    return ",  ".join(
        f"P({isolated(name)}) = {probability_text(probability)}"
        for name, probability in zip(problem.class_names, probabilities, strict=True)
    )
