"""What is said above an exported figure. In the window it is on the controls around the plot."""

from PySide6.QtWidgets import QWidget

from engine.analysis.equation import equation_terms
from engine.text.i18n import isolated, tr
from engine.text.names import shortened
from engine.text.numbers import number
from gui.editor.editor import Editor
from gui.editor.scene import Scene
from gui.export.heading import Words, wrapped
from gui.plots.legend import Legend, LegendEntry
from gui.state.view_state import Overlays
from gui.style import theme
from gui.views.curves import Curves
from gui.views.metrics.roc import RocPlot
from gui.views.surface.labels import notes
from gui.views.surface.panel import SurfacePanel


def caption(figure: QWidget) -> list[list[Words]]:
    if isinstance(editor := figure.parentWidget(), Editor) and editor.scene:
        return _of_data(editor.scene)
    if isinstance(curves := figure.parentWidget(), Curves):
        return _of_curves(curves)
    return [[Words(figure.accessibleName(), theme.current().ink, 13)], _key(figure), *_of_surface(figure)]


def _key(figure: QWidget) -> list[Words]:
    """The one that is beside the figure in its panel."""
    parent = figure.parentWidget()
    keys = [each for each in parent.children() if isinstance(each, Legend)] if parent else []
    title = [Words(tr("Area (AUC)"), theme.current().muted)] * isinstance(parent, RocPlot)
    return title + [_entry(mark) for key in keys for mark in key.entries]


def _entry(mark: LegendEntry) -> Words:
    return Words(shortened(mark.text), theme.current().ink, mark=mark)


def _of_surface(figure: QWidget) -> list[list[Words]]:
    """What is held fixed, and whose the other paths are."""
    panel: QWidget | None = figure
    while panel and not isinstance(panel, SurfacePanel):
        panel = panel.parentWidget()
    if not (isinstance(panel, SurfacePanel) and panel.controller.picture):
        return []
    return [wrapped(" ".join(notes(panel.controller.picture)), figure), _pinned(panel.overlays.now)]


def _of_data(scene: Scene) -> list[list[Words]]:
    """The equation, the key to the classes and the pinned runs, and where other features are held."""
    look, frame, canvas = theme.current(), scene.frame, scene.canvas
    sums = equation_terms(frame.problem, frame.weights) if frame else []
    size = 15 if len(sums) == 1 else 13
    lines = [[Words(" ".join(term.split()), look.accent, size, gap=5) for term in terms] for terms in sums]
    classes = [
        _entry(LegendEntry.of_class(canvas.experiment.target.text(level), level))
        for level in (frame.problem.classes if frame else ())
    ]
    held = [
        f"{_name(name)} = {_name(column.text(value)) if column.levels else number(value)}"
        for name, value in canvas.held.items()
        for column in [canvas.experiment.data[name]]
    ]
    notes = [Words(text, look.muted) for text in (tr("The others are held at:"), *held)] if held else []
    return [*lines, classes + _pinned(scene.overlays), notes]


def _of_curves(curves: Curves) -> list[list[Words]]:
    look = theme.current()
    title = curves.kind.buttons[curves.view.now.curve].text()
    if frame := curves.player.frame:
        title += " " + tr("at epoch {epoch}", epoch=f"{frame.epoch:,}")
    tints = look.accent, look.validation, look.ink, look.muted
    texts = [each.text() for each in (*curves.figures, curves.objective)]
    values = [Words(text, tint) for text, tint in zip(texts, tints, strict=True) if text]
    return [[Words(title, look.ink, 13)], values, _pinned(curves.overlays.now)]


def _name(text: str) -> str:
    return isolated(shortened(text))


def _pinned(overlays: Overlays) -> list[Words]:
    return [Words("— " + _name(run.name), run.colour) for run in overlays.runs]
