"""Which of a table's columns are worth a place on an axis."""

from engine.data import blank_canvas
from engine.model.dataset import Column
from engine.model.experiment import Experiment

_MOST_LEVELS = 30  # more are names, not categories


def plottable_columns(experiment: Experiment) -> list[Column]:
    """The target and the features come first. A blank canvas's other columns are only placeholders."""
    data, used = experiment.data, dict.fromkeys([experiment.roles.target, *experiment.roles.features])
    others = (
        [] if data.names == blank_canvas.COLUMNS else [each for each in data.columns if each.name not in used]
    )
    others = [each for each in others if not each.invalid_texts and len(each.levels or ()) <= _MOST_LEVELS]
    return [*(data[name] for name in used), *others]
