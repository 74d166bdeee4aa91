"""The notebook's Matplotlib code: the loss by epoch, and the fit on the data."""

import unicodedata

import numpy as np

from engine.model.problem import Problem
from engine.model.split import Split
from engine.run.frame import Frame

_CHINESE_FONTS = ["Microsoft YaHei", "PingFang SC", "Arial Unicode MS", "Noto Sans CJK SC", "DejaVu Sans"]


def plot_settings(problem: Problem) -> list[str]:
    """Matplotlib would read a name with dollar signs as a formula, and its own font has no Chinese."""
    experiment = problem.experiment
    names = "".join((*experiment.roles.features, experiment.roles.target, *problem.class_names))
    lines = ['plt.rcParams["text.parse_math"] = False'] if "$" in names else []
    if any(unicodedata.east_asian_width(letter) == "W" for letter in names):
        lines.append(f'plt.rcParams["font.sans-serif"] = {_CHINESE_FONTS}')
    return lines


def loss_plot(problem: Problem, passes_per_epoch: int) -> list[str]:
    epochs = f"{passes_per_epoch} * np.array(history.epoch)" if passes_per_epoch > 1 else "history.epoch"
    curves = {"loss": "training"}
    if (problem.splits == Split.VALIDATION).any():
        curves["val_loss"] = "validation"
    loss = "loss + penalty" if problem.settings.has_penalty else "loss"
    lines = [
        f'plt.plot({epochs}, history.history.get("{key}", []), label="{label}")'
        for key, label in curves.items()
    ]
    return [*lines, *_labelled('"epoch"', f'"{loss}"')]


def fit_plot(frame: Frame, terms: str) -> list[str]:
    """`terms` names the model's input. The plot is the data's own where that has one or two features."""
    problem, features = frame.problem, frame.problem.experiment.features
    numeric = len(features) if all(each.levels is None for each in features) else 0
    target = repr(problem.response.name)
    lines = [f"predictions = np.array(model({terms}))"]
    if problem.classes and problem.outputs == 1:
        target = repr(f"P({problem.class_names[1]})")
    if numeric == 1 and problem.outputs == 1:
        return [
            *lines,
            "order = np.argsort(data[:, 0])",
            'plt.scatter(data[:, 0], targets, s=14, label="data")',
            'plt.plot(data[order, 0], predictions[order], color="C1", label="fit")',
            *_labelled("columns[0]", target),
        ]
    if not problem.classes:
        return [
            *lines,
            'plt.scatter(predictions, targets, s=14, label="data")',
            'plt.plot(*[[targets.min(), targets.max()]] * 2, color="C1", label="a perfect fit")',
            *_labelled('"predicted"', target),
        ]
    own_class = "targets.argmax(axis=1)" if problem.outputs > 1 else "targets[:, 0].round()"
    lines += [f"classes = {own_class}", f"for place, name in enumerate({[*problem.class_names]!r}):"]
    if numeric == 2 and problem.outputs == 1 and _spans_plane(frame):
        return [
            *lines,
            "    plt.scatter(*data[classes == place, :2].T, s=14, label=name)",
            "p = predictions[:, 0].clip(1e-15, 1 - 1e-15)",
            "# The decision boundary, where the log-odds are 0, traced between the points.",
            'plt.tricontour(*data[:, :2].T, np.log(p / (1 - p)), levels=[0], colors="black")',
            "plt.gca().use_sticky_edges = False",
            *_labelled("columns[0]", "columns[1]"),
        ]
    shown, title = ("place", '"probability of its own class"') if problem.outputs > 1 else ("0", target)
    return [
        *lines,
        f"    plt.hist(predictions[classes == place, {shown}], np.linspace(0, 1, 21), alpha=0.6, label=name)",
        *_labelled(title, '"points"'),
    ]


def _spans_plane(frame: Frame) -> bool:
    """Whether Matplotlib can triangulate the points, and has numbers to draw between them."""
    rows = frame.problem.rows(Split.TRAIN)
    points = np.column_stack([each.values[rows] for each in frame.problem.features])
    return frame.history.status != "diverged" and np.linalg.matrix_rank(points - points[0]) == 2


def _labelled(x: str, y: str) -> list[str]:
    return [f"plt.xlabel({x})", f"plt.ylabel({y})", "plt.legend()", "plt.show()"]
