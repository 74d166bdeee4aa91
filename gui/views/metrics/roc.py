"""ROC curves: what is caught against what is falsely flagged, over every threshold."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PySide6.QtWidgets import QWidget

from engine.model.split import Split
from engine.text.i18n import isolated, tr
from engine.text.numbers import number
from gui import widgets
from gui.plots.items import Dots, Line, paint
from gui.plots.legend import Legend, LegendEntry
from gui.plots.small_plot import SmallPlot
from gui.style import theme
from gui.views.metrics.report import Report

_RATES = (-0.04, 1.04)


class RocPlot(QWidget):
    """One curve for the second class, or one for each class against the rest. A class's symbol marks the
    rates that the present decisions give it, which for two classes is the threshold's place on the curve."""

    def __init__(self) -> None:
        super().__init__()
        self.plot, self.legend = SmallPlot(tr("ROC curve")), Legend()
        self.plot.fit_titles((tr("false positive rate"),), (tr("true positive rate"), tr("recall")))
        self.plot.set_ranges(_RATES, _RATES)
        self.plot.add_line(theme.pen(theme.current().muted, 1, 0.6, dashed=True)).draw((0, 1), (0, 1))
        self.curves: dict[int, tuple[Line, Dots]] = {}  # by the class's level
        self.legend.setFixedWidth(theme.scaled(116))
        side = widgets.column(widgets.label(tr("Area (AUC)"), "muted"), self.legend, None, spacing=0)
        self.setLayout(widgets.row(self.plot, side, spacing=0, stretch=self.plot))

    def draw(self, report: Report, parts: Sequence[Split]) -> None:
        problem, scored, look = report.problem, report.parts[parts[0]], theme.current()
        counts, entries, unused = scored.metrics.confusion, [], set(self.curves)
        assert counts is not None
        curves = zip(scored.metrics.rocs, scored.areas, strict=True)
        for place, (roc, area) in enumerate(curves, len(problem.classes) - problem.outputs):
            level, name = problem.classes[place], problem.class_names[place]
            entry = LegendEntry.of_class(f"{isolated(name)} {number(area, 3)}", level)
            if problem.outputs > 1:
                entries.append(entry)
            else:
                entries.append(LegendEntry(number(area, 3), entry.colour, "_", hollow=True))
                text = tr("threshold {value}", value=number(report.threshold, 3))
                entries += [replace(entry, text=text, hollow=parts[0] != Split.TRAIN)] if roc else []
            if roc:
                line, dot = self._curve(level)
                unused.discard(level)
                line.draw(roc.false_rates, roc.true_rates)
                right, members = counts[place, place], counts[place].sum()
                false = (counts[:, place].sum() - right) / (counts.sum() - members)
                style = paint(theme.class_colour(level), parts[0] != Split.TRAIN, look, look.ink)
                size, symbol = theme.scaled(11), theme.class_symbol(level)
                dot.draw(np.array([false]), np.array([right / members]), symbol=symbol, size=size, **style)
        for level in unused:
            for item in self.curves.pop(level):
                self.plot.box.removeItem(item)
        self.legend.show_entries(entries)

    def _curve(self, level: int) -> tuple[Line, Dots]:
        if level not in self.curves:
            line = self.plot.add_line(theme.pen(theme.class_colour(level), 2), 5)
            self.curves[level] = line, self.plot.add(Dots(), 10)
        return self.curves[level]
