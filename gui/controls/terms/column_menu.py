"""The menu of ways in which one column can enter the model."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu, QWidget

from engine.model import editing
from engine.model.experiment import Experiment
from engine.text.i18n import tr
from engine.text.names import shortened
from gui import widgets
from gui.state.document import Document

_MOST_ITEMS = 40  # in a submenu; the formula can name any others


class ColumnMenu(QMenu):
    def __init__(self, parent: QWidget, document: Document, name: str) -> None:
        super().__init__(parent)
        self._document, self._name = document, name
        self._experiment = document.experiment
        self._use = editing.column_use(document.experiment, name)
        self.aboutToHide.connect(self.deleteLater)
        document.replaced.connect(self.close)  # by a file that was still being read
        if name == document.experiment.roles.target:
            self._add_target_items()
        else:
            self._add_feature_items()

    def _add_target_items(self) -> None:
        experiment, roles = self._experiment, self._experiment.roles
        if not roles.family.classifies:
            self._add_transforms()
            return
        levels = () if experiment.transformed else experiment.target.levels or ()
        classes = self.addMenu(tr("Positive class"))
        classes.setEnabled(bool(levels))
        if len(levels) > 2:
            self._add(classes, tr("None: model every class"), not roles.positive, _with_roles, positive=None)
        positive = roles.positive or (levels[-1] if len(levels) == 2 else None)
        for level in levels[:_MOST_ITEMS]:
            self._add(classes, shortened(level), level == positive, _with_roles, positive=level)

    def _add_feature_items(self) -> None:
        experiment, name, use = self._experiment, self._name, self._use
        roles = experiment.roles
        if use.can_be_number:
            self._toggle(self, tr("As a category"), use.category, editing.as_category, name=name)
        if levels := experiment.data[name].levels:
            menu = self.addMenu(tr("Reference level"))
            for level in levels[:_MOST_ITEMS]:
                chosen = level == (use.reference or levels[0])
                self._add(menu, shortened(level), chosen, editing.set_reference, name=name, level=level)
        else:
            self.addSeparator()
            self._add_transforms()
            self._toggle(self, tr("Add its square"), use.squared, editing.set_square, name=name)
        names = dict.fromkeys((*roles.features, *experiment.data.names))
        others = [each for each in names if each not in (name, roles.target, roles.test_rows)]
        menu = self.addMenu(tr("Times another"))
        for other in others[:_MOST_ITEMS]:
            self._toggle(
                menu, shortened(other), other in use.times, editing.set_interaction, name=name, other=other
            )
        menu.setEnabled(not menu.isEmpty())
        if use.can_be_number:
            self.addSeparator()
            self._toggle(
                self, tr("Use as row weights"), roles.weights == name, editing.set_weights, name=name
            )
            self._toggle(
                self, tr("Use as number of trials"), roles.trials == name, editing.set_trials, name=name
            )

    def _add_transforms(self) -> None:
        for transform, text in (("log", tr("Logarithm")), ("sqrt", tr("Square root"))):
            on = self._use.transform == transform
            self._add(
                self, text, on, editing.set_transform, name=self._name, transform=None if on else transform
            )

    def _toggle(
        self, menu: QMenu, text: str, on: bool, change: Callable[..., Experiment], /, **values: Any
    ) -> None:
        self._add(menu, text, on, change, on=not on, **values)

    def _add(
        self, menu: QMenu, text: str, checked: bool, change: Callable[..., Experiment], /, **values: Any
    ) -> None:
        edit = partial(self._document.try_edit, partial(change, **values), tr("Change the terms"))
        widgets.add_check(menu, widgets.literal(text), checked, edit)


def _with_roles(experiment: Experiment, **changes: Any) -> Experiment:
    return experiment.with_roles(replace(experiment.roles, **changes))
