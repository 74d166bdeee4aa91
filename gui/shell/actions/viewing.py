"""The View menu."""

from collections.abc import Callable
from functools import partial

from engine.text.i18n import tr
from gui.editor.editor import Editor
from gui.shell.actions.action import Action, Items
from gui.state import preferences
from gui.state.view_state import SharedView


def canvas_actions(view: SharedView, editor: Editor) -> Items:
    def option(text: str, name: str, *keys: str, on: object = True, off: object = False) -> Action:
        def checked() -> bool:
            return bool(getattr(view.now, name) == on)

        return Action(text, lambda: view.set(**{name: off if checked() else on}), keys, checked)

    return (
        Action(tr("Fit to data"), editor.fit_view, ("F",)),
        Action(tr("Zoom in"), partial(editor.zoom, 1.25), ("+", "=")),
        Action(tr("Zoom out"), partial(editor.zoom, 0.8), ("-",)),
        None,
        option(tr("Residuals as segments"), "residuals", "D", on="segments", off="none"),
        option(tr("Residuals as squares"), "residuals", "Q", on="squares", off="none"),
        option(tr("Exact optimum, dashed"), "optimum", "O"),
        option(tr("True function"), "truth"),
        option(tr("Confidence band"), "confidence_band"),
        option(tr("Prediction band"), "prediction_band"),
        option(tr("Noise bells and likelihood"), "noise_bells"),
        option(tr("Binned proportions"), "binned_proportions"),
        Action(
            tr("Axes"),
            items=(
                option(tr("Logarithmic x axis"), "log_x"),
                option(tr("Logarithmic y axis"), "log_y"),
                option(tr("Log-odds axis"), "log_odds"),
                option(tr("Model's score"), "picture", on="score", off="auto"),
                option(tr("3D"), "picture", on="3d", off="auto"),
            ),
        ),
    )


def preference_actions(rebuild: Callable[[], None]) -> Items:
    def choose(name: str, value: str) -> None:
        preferences.put(name, value)
        rebuild()

    def choice(name: str, value: str, text: str) -> Action:
        return Action(text, partial(choose, name, value), checked=lambda: preferences.get(name) == value)

    def submenu(text: str, name: str, **texts: str) -> Action:
        choices = {"": tr("As the system"), **texts}
        return Action(text, items=tuple(choice(name, *each) for each in choices.items()))

    return (
        submenu(tr("Appearance"), "appearance", light=tr("Light"), dark=tr("Dark")),
        submenu(tr("Language"), "language", en="English", zh_CN="简体中文"),
    )
