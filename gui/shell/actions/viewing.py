"""The View and Help menus."""

from typing import TYPE_CHECKING, Any

from engine.text.i18n import phrase
from gui.shell.actions.action import Action, Items
from gui.state import preferences

if TYPE_CHECKING:
    from gui.shell.window import Window


def _option(text: str, name: str, on: Any = True, off: Any = False, keys: tuple[str, ...] = ()) -> Action:
    def checked(window: "Window") -> bool:
        return bool(getattr(window.session.view.now, name) == on)

    return Action(text, lambda w: w.session.view.set(**{name: off if checked(w) else on}), keys, checked)


def _preference(text: str, name: str, on: str, off: str | None = None, keys: tuple[str, ...] = ()) -> Action:
    def checked(window: "Window") -> bool:
        return preferences.get(name) == on

    def choose(window: "Window") -> None:
        preferences.put(name, off if off is not None and checked(window) else on)
        window.rebuild()

    return Action(text, choose, keys, checked)


def _show_shortcuts(window: "Window") -> None:
    from gui.shell.help import ShortcutSheet

    ShortcutSheet(window).show()


def _show_about(window: "Window") -> None:
    from gui.shell.help import About

    About(window).show()


VIEW: Items = (
    Action(phrase("Fit to data"), lambda w: w.workspace.editor.plot.fit_view(), ("F",)),
    Action(phrase("Zoom in"), lambda w: w.workspace.editor.plot.zoom(1.25), ("+", "=")),
    Action(phrase("Zoom out"), lambda w: w.workspace.editor.plot.zoom(0.8), ("-",)),
    None,
    _option(phrase("Residuals as segments"), "residuals", "segments", "none", ("D",)),
    _option(phrase("Residuals as squares"), "residuals", "squares", "none", ("Q",)),
    _option(phrase("Exact optimum, dashed"), "optimum", keys=("O",)),
    _option(phrase("Confidence band"), "confidence_band"),
    _option(phrase("Prediction band"), "prediction_band"),
    None,
    _preference(phrase("Large type for presenting"), "type", "large", "", ("F5",)),
    Action(
        phrase("Appearance"),
        items=(
            _preference(phrase("As the system"), "appearance", ""),
            _preference(phrase("Light"), "appearance", "light"),
            _preference(phrase("Dark"), "appearance", "dark"),
        ),
    ),
    Action(
        phrase("Language"),
        items=(
            _preference(phrase("As the system"), "language", ""),
            _preference("English", "language", "en"),
            _preference("简体中文", "language", "zh_CN"),
        ),
    ),
)

HELP: Items = (
    Action(phrase("Keyboard and mouse"), _show_shortcuts, ("F1", "?")),
    Action(phrase("About Fitscope"), _show_about),
)
