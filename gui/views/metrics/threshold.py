"""The slider for the probability above which the second class is predicted."""

from PySide6.QtCore import Slot

from engine.text.i18n import Refusal, tr
from engine.text.numbers import number, typed_number
from gui import widgets
from gui.state.notices import Notices
from gui.state.view_state import SharedView
from gui.widgets.reactive import ReactiveView

_STEPS = 100


class Threshold(ReactiveView):
    def __init__(self, view: SharedView, notices: Notices) -> None:
        super().__init__(view.changed)
        self._view, self._notices = view, notices
        name = tr("Threshold")
        help = tr("The second class is predicted above this probability. Lower it to miss fewer of them.")
        self.slider, self.entry = widgets.Slider(), widgets.Entry(name, help, width=52)
        self.slider.setRange(0, _STEPS)
        widgets.describe(self.slider, name, help)
        self.slider.actionTriggered.connect(self._slide)
        self.entry.entered.connect(self._type)
        self.setLayout(widgets.row(widgets.label(name), self.slider, self.entry, spacing=8))

    def refresh(self) -> None:
        threshold = self._view.now.threshold
        self.slider.setValue(round(threshold * _STEPS))
        self.entry.show_text(number(threshold))

    @Slot()
    def _slide(self) -> None:
        self._view.set(threshold=self.slider.sliderPosition() / _STEPS)

    @Slot(str)
    def _type(self, text: str) -> None:
        with self._notices.warning_if_refused():
            threshold = typed_number(text)
            if not 0 <= threshold <= 1:
                raise Refusal(tr("The threshold is a probability, from 0 to 1."))
            self._view.set(threshold=threshold)
