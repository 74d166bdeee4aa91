"""Version 1 had one panel of tabs above the loss curve. Its names map onto today's views here."""

from collections.abc import Iterable, Mapping
from typing import Any

# For each panel that had parts: the view, and its options, that each part became. The first is the default.
_PARTS: dict[str, dict[str, tuple[str, dict[str, Any]]]] = {
    "weights": {
        "table": ("summary", {}),
        "bars": ("summary", {"summary.plot_only": True}),
        "predict": ("predict", {}),
    },
    "compare": {
        "runs": ("runs", {}),
        "sweep": ("sweep", {"sweep.part": "rates"}),
        "film": ("filmstrip", {}),
    },
    "explore": {
        "influence": ("residuals", {"residuals.plot": "leverage"}),
        "bootstrap": ("samples", {}),
        "degree": ("sweep", {"sweep.part": "degree"}),
    },
}
_PLOTTED = {"weights": ("bars",), "compare": ("sweep", "film"), "explore": ("degree",)}  # parts with a plot
OLD_PLOTS = ("curves", *_PLOTTED)


def upgraded(view: Mapping[str, Any]) -> dict[str, Any]:
    """A saved view's or a lesson's `panel` becomes the pane above the loss curve."""
    new, options = dict(view), view.get("options", {})
    if isinstance(panel := new.pop("panel", None), str) and isinstance(options, dict):
        name, more = _part(panel, options, _PARTS[panel]) if panel in _PARTS else (panel, {})
        new = {"panes": [list(dict.fromkeys([name, "curve"]))], **new, "options": options | more}
    return new


def upgraded_controls(names: Iterable[str]) -> set[str]:
    """In a lesson's `show` and `hide`, a panel stands for all the views that came of it."""
    return {view for name in names for view, _ in _PARTS.get(name, {"": (name, {})}).values()}


def upgraded_plot(name: str, options: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    """The result is the view that `--plot NAME` stands for, and the options to draw it with."""
    if name in _PLOTTED:
        name, more = _part(name, options, _PLOTTED[name])
        return name, {**options, **more}
    return "curve" if name == "curves" else name, dict(options)


def _part(panel: str, options: Mapping[str, Any], parts: Iterable[str]) -> tuple[str, dict[str, Any]]:
    return _PARTS[panel][max(parts, key=lambda part: part == options.get(f"{panel}.part"))]
