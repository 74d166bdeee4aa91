"""The texts above the canvas: the prediction under the pointer, and the legend."""

from dataclasses import replace

import numpy as np

from engine.model.dataset import Floats
from engine.model.limits import MAX_CLASSES
from engine.model.problem import Problem
from engine.run.frame import Frame
from engine.text.i18n import isolated, tr
from engine.text.numbers import number, probability_text
from gui import widgets
from gui.editor.canvas import Canvas
from gui.editor.many_features import Margins
from gui.editor.scene import Scene
from gui.plots.legend import LINE, LegendEntry
from gui.plots.plot import Pointer
from gui.style import theme


class Prediction(widgets.Readout):
    def __init__(self) -> None:
        super().__init__(tr("Prediction under the pointer"), tint=theme.current().muted)

    def show_at(self, pointer: Pointer | None, canvas: Canvas, frame: Frame | None) -> None:
        if pointer is None:
            untrained = frame and frame.epoch == 0 and not frame.ended
            self.setText(tr("This is the starting guess, before any training.") if untrained else "")
            return
        scales = (canvas.x, canvas.y) if canvas.planar or not frame else (canvas.x,)
        text = ",  ".join(
            f"{isolated(scale.title)} = {isolated(scale.text(at))}"
            for scale, at in zip(scales, (pointer.x, pointer.y), strict=False)
            if not scale.ends
        )
        if frame and not isinstance(canvas, Margins):
            y = np.array([pointer.y]) if canvas.planar else canvas.group_levels
            with np.errstate(all="ignore"):
                scores = canvas.design(frame.problem, np.full(len(y), pointer.x), y) @ frame.weights
                predicted = _predicted(canvas, frame.problem, frame.problem.inverse_link(scores))
            text = predicted if canvas.projected else f"{text}   →   {predicted}"
        self.setText(text)


def _predicted(canvas: Canvas, problem: Problem, predictions: Floats) -> str:
    """The predictions have a row for each line on the canvas."""
    levels = [f" ({isolated(name)})" for name in canvas.group.levels or ()] if canvas.group else [""]
    if not problem.classes:
        values = map(canvas.target.column.short_text, canvas.target.plotted(problem, predictions[:, 0]))
        text = ",  ".join(value + level for value, level in zip(values, levels, strict=True))
        return tr("predicted {name} = {value}", name=canvas.target.column.name, value=text)
    every = np.hstack([1 - predictions, predictions]) if problem.outputs == 1 else predictions
    return ",  ".join(
        f"P({isolated(name)}) = {probability_text(probability)}{level}"
        for level, row in zip(levels, every, strict=True)
        for name, probability in list(zip(problem.class_names, row, strict=True))[bool(canvas.group) :]
    )


def legend_entries(scene: Scene) -> list[LegendEntry]:
    """The legend names the classes, the levels that have lines, the threshold and the pinned runs."""
    canvas, problem, look = scene.canvas, scene.frame and scene.frame.problem, theme.current()
    names, entries = canvas.target.column.levels or (), []
    for level in (
        problem.classes if problem and len(names) > MAX_CLASSES else range(min(len(names), MAX_CLASSES))
    ):
        entry = LegendEntry.of_class(names[level], level)
        entries.append(replace(entry, colour=look.muted) if canvas.group else entry)
    if problem and canvas.target.proportions and canvas.planar:
        entries += map(LegendEntry, problem.class_names, canvas.region_colours(problem))
    if canvas.group:
        for level, name in enumerate(canvas.group.levels or ()):
            symbol = LINE if canvas.classifies else theme.class_symbol(level)
            text = f"{isolated(canvas.group.name)} = {isolated(name)}"
            entries.append(LegendEntry(text, canvas.group_colour(level), symbol))
    if problem and problem.classes and problem.outputs == 1:
        text = tr("threshold {value}", value=number(canvas.threshold, 3))
        entries.append(LegendEntry(text, look.muted if canvas.group else look.accent, LINE))
    return entries + [LegendEntry(run.name, run.colour, LINE) for run in scene.overlays.runs]
