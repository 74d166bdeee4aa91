"""Version 1 had one panel of tabs above the loss curve. Its names map onto today's views here."""

from collections.abc import Iterable, Mapping
from typing import Any

from engine.model.experiment import Experiment
from engine.model.rows import typical_value

_BOOTSTRAP = {"kind": "bootstrap", "count": 100, "plot": "table", "playhead": False}
# For each panel that had parts: the view, and its options, that each part became. The first is the default.
_PARTS: dict[str, dict[str, tuple[str, dict[str, Any]]]] = {
    "weights": {
        "table": ("summary", {}),
        "bars": ("summary", {"summary.plot_only": True}),
        "predict": ("predict", {}),
    },
    "compare": {
        "runs": ("runs", {}),
        "sweep": ("sweep", {"sweep.axis": "learning_rate"}),
        "film": ("filmstrip", {}),
    },
    "explore": {
        "influence": ("residuals", {"residuals.plot": "leverage"}),
        "bootstrap": ("samples", {f"samples.{name}": value for name, value in _BOOTSTRAP.items()}),
        "degree": ("sweep", {"sweep.axis": "degree"}),
    },
}
_PLOTTED = {"weights": ("bars",), "compare": ("sweep", "film"), "explore": ("degree",)}  # parts with a plot
_RENAMED = {"compare": {"compare.epochs": "sweep.epochs"}}  # options, by the panel that had them
OLD_PLOTS = ("curves", *_PLOTTED)


def upgraded(view: Mapping[str, Any]) -> dict[str, Any]:
    """A saved view's or a lesson's `panel` becomes the pane above the loss curve."""
    new, options = dict(view), view.get("options", {})
    if isinstance(panel := new.pop("panel", None), str) and isinstance(options, dict):
        name, more = _part(panel, options, _PARTS[panel]) if panel in _PARTS else (panel, {})
        new = {"panes": [list(dict.fromkeys([name, "curve"]))], **new, "options": options | more}
    return new


def upgraded_canvas(view: Mapping[str, Any], experiment: Experiment) -> dict[str, Any]:
    """Version 1 saved no picture. It drew a slice, on the first measurements unless axes were chosen."""
    features, held, options = experiment.features, view.get("held"), view.get("options")
    if "picture" in view or not (isinstance(held, dict) and isinstance(options, dict) and len(features) > 1):
        return dict(view)
    if len(features) > 2:
        coarse = {
            each.name: 2 if each.levels else len(set(each.values[:60].tolist())) < 10 for each in features
        }
        axes = view.get("axes") or sorted(coarse, key=coarse.__getitem__)[:2]
    else:
        axes = experiment.roles.features
    levels = {each.name: typical_value(each) for each in features if each.levels and len(features) > 2}
    solid = len(features) == 2 and options.get("surface.view") == "fit"
    return {**view, "picture": "3d" if solid else "slice", "axes": axes, "held": levels | held}


def upgraded_controls(names: Iterable[str]) -> set[str]:
    """In a lesson's `show` and `hide`, a panel stands for all the views that came of it."""
    return {view for name in names for view, _ in _PARTS.get(name, {"": (name, {})}).values()}


def upgraded_plot(name: str, options: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    """The view that `--plot NAME` stands for, and the options to draw it with."""
    if name in _PLOTTED:
        name, more = _part(name, options, _PLOTTED[name])
        return name, {**options, **more}
    return "curve" if name == "curves" else name, dict(options)


def _part(panel: str, options: Mapping[str, Any], parts: Iterable[str]) -> tuple[str, dict[str, Any]]:
    name, more = _PARTS[panel][max(parts, key=lambda part: part == options.get(f"{panel}.part"))]
    return name, more | {new: options[old] for old, new in _RENAMED.get(panel, {}).items() if old in options}
