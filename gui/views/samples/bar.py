"""The Samples view's controls. They write to `view.options`."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from engine.text.i18n import tr
from engine.text.names import shortened
from engine.text.numbers import percent
from gui import widgets
from gui.state.view_state import SharedView
from gui.style import theme
from gui.style.icons import icon
from gui.views.option_menu import add_choices
from gui.views.samples import options
from gui.views.samples.options import Options, plots_of

_ONE_ROW = 540  # pixels; in a narrower pane, the plot's choices go below the samples'


class SamplesBar(QWidget):
    def __init__(self, view: SharedView) -> None:
        super().__init__()
        self._view, self._options = view, Options.of(view, None)
        kinds = tr(
            "Fresh samples are new points from the true function; fresh noise keeps your points' features. "
            "The bootstrap resamples your points, and a permutation shuffles their targets."
        )
        self.count = self._combo(options.COUNT, tr("How many samples"), "", 62, 70)
        self.kind = self._combo(options.KIND, tr("Kind of sample"), kinds, 60, 130)
        self.plot = self._combo(options.PLOT, tr("Plot"), "", 60, 150)
        self.weight = self._combo(options.WEIGHT, tr("Which weight"), "", 50, 120)
        self.count.show_items({each: f"{each:,}" for each in options.COUNTS})
        self.kind.show_items({name: tr(title) for name, title in options.KINDS.items()})
        self.again = widgets.tool_button(
            tr("Draw again"), tr("Draw other samples."), icon("dice-multiple-outline")
        )
        self.again.clicked.connect(lambda: view.set_option(options.SEED, self._options.seed + 1))
        self.more = widgets.tool_button(
            tr("How to fit"),
            tr("At the optimum or at the playhead, and the intervals' level."),
            icon("tune"),
            menu=widgets.filled(QMenu(self), self._fill_menu),
        )
        shares = dict.fromkeys((self.count, self.kind, self.plot, self.weight), 100)
        self._rows = widgets.column(
            widgets.row(self.count, self.kind, self.again, None, spacing=2, stretch=shares),
            widgets.row(self.plot, self.weight, None, self.more, spacing=2, stretch=shares),
            spacing=2,
            margin=(4, 2, 4, 0),
        )
        self.setLayout(self._rows)
        self.setProperty("controls", True)

    def show_options(self, chosen: Options) -> None:
        self._options = chosen
        self.plot.show_items({name: tr(options.PLOTS[name]) for name in plots_of(chosen.kind)})
        self.count.show_choice(chosen.count)
        self.kind.show_choice(chosen.kind)
        self.plot.show_choice(chosen.plot)
        self.weight.show_choice(min(chosen.weight, self.weight.count() - 1))
        self.weight.setVisible(self.weight.count() > 0 and chosen.plot in ("histogram", "intervals"))

    def show_weights(self, names: list[str]) -> None:
        self.weight.show_items(dict(enumerate(map(shortened, names))))
        self.show_options(self._options)

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways = self._rows.Direction
        self._rows.setDirection(
            ways.LeftToRight if self.width() > theme.scaled(_ONE_ROW) else ways.TopToBottom
        )

    def _combo(self, option: str, name: str, help: str, least: int, most: int) -> widgets.Combo:
        combo = widgets.combo(name, {}, help)
        combo.setMinimumWidth(theme.scaled(least))
        combo.setMaximumWidth(theme.scaled(most))
        combo.view().setMinimumWidth(theme.scaled(most))
        combo.chosen.connect(partial(self._view.set_option, option))
        return combo

    def _fill_menu(self, menu: QMenu) -> None:
        chosen = self._options
        levels = {each: tr("{level} intervals", level=percent(each)) for each in options.LEVELS}
        fits = {True: tr("At the playhead"), False: tr("At the optimum")}
        add_choices(menu, self._view, options.PLAYHEAD, chosen.playhead, fits)
        add_choices(menu, self._view, options.LEVEL, chosen.level, levels)
