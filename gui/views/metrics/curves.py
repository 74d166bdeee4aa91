"""A classifier's ROC, precision-recall and calibration curves."""

from dataclasses import replace

import numpy as np
from PySide6.QtWidgets import QWidget

from engine.model.split import Split
from engine.text.i18n import isolated, phrase, tr
from engine.text.numbers import number
from gui import widgets
from gui.plots.items import Dots, Line, marker_style
from gui.plots.legend import LINE, Legend, LegendEntry
from gui.plots.small_plot import SmallPlot
from gui.style import theme
from gui.views.metrics.report import Report

_RATES = (-0.04, 1.04)
_TEXTS = {  # the figure's name, the titles of its axes, and the name of its area
    "roc": (phrase("ROC curve"), phrase("false positive rate"), phrase("true positive rate"), phrase("AUC")),
    "precision-recall": (
        phrase("Precision-recall curve"),
        phrase("recall"),
        phrase("precision"),
        phrase("AP"),
    ),
    "calibration": (
        phrase("Calibration curve"),
        phrase("predicted probability"),
        phrase("observed share"),
        "",
    ),
}


class ClassCurves(QWidget):
    """There is one curve for the second class, or one for each class against the rest.

    A class's symbol marks the present decisions, which for two classes is the threshold's place on the curve.
    """

    def __init__(self, kind: str) -> None:
        super().__init__()
        name, x, y, self._area = (tr(text) if text else "" for text in _TEXTS[kind])
        self._kind, self.plot, self.legend = kind, SmallPlot(name), Legend()
        self.plot.fit_titles((x,), (y, tr("recall")) if kind == "roc" else (y,))
        self.plot.set_ranges(_RATES, _RATES)
        self.reference = self.plot.add_line(theme.pen(theme.current().muted, 1, 0.6, dashed=True))
        self.curves: dict[int, tuple[Line, Dots]] = {}  # by the class's level
        self.legend.setFixedWidth(theme.scaled(116))
        self.setLayout(
            widgets.row(self.plot, widgets.column(self.legend, None), spacing=0, stretch=self.plot)
        )

    @np.errstate(invalid="ignore")
    def draw(self, report: Report) -> None:
        problem, look = report.problem, theme.current()
        scored, hollow = report.metrics[report.pictured or Split.TRAIN], report.pictured != Split.TRAIN
        counts, entries, unused = scored.confusion, [], set(self.curves)
        assert counts is not None
        for output, curves in scored.curves.items():
            place, curve = output - problem.outputs, curves[self._kind]
            level, name = problem.classes[place], isolated(problem.class_names[place])
            unused.discard(level)
            right, members, predicted = counts[place, place], counts[place].sum(), counts[:, place].sum()
            x, y = marked = np.array([curve.x, curve.y])
            if self._kind == "roc":
                marked = np.array([[(predicted - right) / (counts.sum() - members)], [right / members]])
            elif self._kind == "precision-recall":
                x, y = x.repeat(2)[:-1], y.repeat(2)[1:]  # steps, whose area is the average precision
                marked = np.array([[right / members], [right / predicted if predicted else 1]])
            line, dots = self._curve(level)
            line.draw(x, y)
            style = marker_style(theme.class_colour(level), hollow, edge=look.ink)
            size = theme.scaled(11 if self._area else 8)
            dots.draw(marked[0], marked[1], symbol=theme.class_symbol(level), size=size, **style)
            area = f"{self._area} {number(curve.area, 3, zeros=True)}" if self._area else ""
            entry = LegendEntry.of_class(f"{name}: {area}" if area else name, level)
            if problem.outputs == 1 and area:
                text = tr("threshold {value}", value=number(report.threshold))
                entries += [
                    LegendEntry(area, entry.colour, LINE),
                    replace(entry, text=text, hollow=hollow),
                ]
            else:
                entries.append(entry)
        for level in unused:
            for item in self.curves.pop(level):
                self.plot.box.removeItem(item)
        self.legend.show_entries(entries)
        if self._kind != "precision-recall":
            self.reference.draw((0, 1), (0, 1))
        elif problem.outputs == 1:  # guessing has a precision of the class's share
            self.reference.draw((0, 1), [counts[1].sum() / counts.sum()] * 2)
        else:
            self.reference.draw()

    def _curve(self, level: int) -> tuple[Line, Dots]:
        if level not in self.curves:
            line = self.plot.add_line(theme.pen(theme.class_colour(level), 2), 5)
            self.curves[level] = line, self.plot.add(Dots(), 10)
        return self.curves[level]
