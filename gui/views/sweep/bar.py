"""The Sweep view's controls. They write to `view.options`."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from engine.resampling.axes import AXES
from engine.text.i18n import tr
from gui import widgets
from gui.state.view_state import SharedView
from gui.style import theme
from gui.style.icons import icon
from gui.views.option_menu import add_choices
from gui.views.sweep import options
from gui.views.sweep.options import Options, scheme_name


class SweepBar(QWidget):
    def __init__(self, view: SharedView) -> None:
        super().__init__()
        self._view, self._options = view, Options.of(view, None)
        axes = {name: tr(axis.label) for name, axis in AXES.items()}
        plots = {name: tr(title) for name, title in options.PLOTS.items()}
        self.axis = widgets.combo(tr("What varies"), axes, tr("The setting to try many values of."), 7)
        self.plot = widgets.combo(
            tr("Plot"), plots, tr("The error, the coefficient paths, or bias and variance."), 4
        )
        self.folds = widgets.tool_button(
            tr("Next fold"),
            tr("Show the next fold's held-out points and its fit."),
            icon("view-week-outline"),
        )
        self.folds.setCheckable(True)
        self.more = widgets.tool_button(
            tr("How to sweep"),
            tr("Which points are held out, and how far each fit is trained."),
            icon("tune"),
            menu=widgets.filled(QMenu(self), self._fill_menu),
        )
        self._row = widgets.row(
            self.axis, self.plot, None, self.folds, self.more, spacing=2, margin=(4, 2, 4, 0)
        )
        for combo, option in ((self.axis, options.AXIS), (self.plot, options.PLOT)):
            combo.setMinimumWidth(theme.scaled(50))
            combo.setMaximumWidth(theme.scaled(130))
            combo.view().setMinimumWidth(theme.scaled(130))
            combo.chosen.connect(partial(view.set_option, option))
        self.setLayout(self._row)
        self.setProperty("controls", True)

    def show_options(self, chosen: Options) -> None:
        self._options = chosen
        for combo, value in ((self.axis, chosen.axis), (self.plot, chosen.plot)):
            combo.show_choice(value)
            width = self.fontMetrics().horizontalAdvance(combo.currentText()) + theme.scaled(28)
            self._row.setStretchFactor(combo, width)  # a narrow pane is shared by need

    def resizeEvent(self, event: QResizeEvent) -> None:
        styles, wide = Qt.ToolButtonStyle, self.width() > theme.scaled(380)
        self.folds.setToolButtonStyle(styles.ToolButtonTextBesideIcon if wide else styles.ToolButtonIconOnly)

    def _fill_menu(self, menu: QMenu) -> None:
        chosen, offer = self._options, partial(add_choices, menu, self._view)
        schemes = {each: scheme_name(each) for each in (*options.SCHEMES, chosen.scheme)}
        offer(options.SCHEME, chosen.scheme, schemes)
        if chosen.plot == "bias-variance":
            offer(options.KIND, chosen.kind, {kind: tr(text) for kind, text in options.KINDS.items()})
        if AXES[chosen.axis].exact:
            offer(
                options.PLAYHEAD, chosen.playhead, {False: tr("At the optimum"), True: tr("At the playhead")}
            )
        else:
            for epochs in options.LENGTHS:
                text = tr("{count} epochs", count=f"{epochs:,}") if epochs else tr("Automatic length")
                checked = epochs == chosen.epochs and not chosen.playhead
                widgets.add_check(menu, text, checked, partial(self._set_length, epochs))
            if chosen.axis != "epochs":
                offer(options.PLAYHEAD, chosen.playhead, {True: tr("At the playhead")})
        if self.folds.isChecked():
            menu.addAction(tr("Hide the fold"), partial(self._view.set_option, options.FOLD, 0))

    def _set_length(self, epochs: int) -> None:
        self._view.set_options({options.EPOCHS: epochs, options.PLAYHEAD: False})
