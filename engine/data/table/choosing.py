"""The experiment that the window makes of a table, and what it shows of each column."""

from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from engine.data.table.numbers import is_formula
from engine.data.table.roles import choose
from engine.data.table.unused import unused_columns
from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment
from engine.model.split import Split, split
from engine.model.validation import check_roles
from engine.text.i18n import Refusal, listed, tr
from engine.text.names import shortened
from engine.text.numbers import match_number


@dataclass(frozen=True)
class ColumnChoice:
    """The user's wishes, by the names of columns. Names that the table lacks are ignored."""

    current: Experiment | None = None  # whose model and settings stay, as far as its columns do
    as_missing: frozenset[str] = frozenset()  # these three are the ways out for a column with invalid cells
    as_categories: frozenset[str] = frozenset()
    unused: frozenset[str] = frozenset()


@dataclass(frozen=True)
class ColumnSummary:
    name: str
    holds: str
    remark: str  # its fault, or why it is not used by default
    faulty: bool


def experiment_of(data: Dataset, choice: ColumnChoice) -> Experiment:
    """The current model on this table if it can stay, or else the default one. Raises `Refusal`."""
    current, names = choice.current, set(data.names)
    for name in choice.as_missing & names:
        data = data.with_column(data[name].invalid_as_missing())
    for name in choice.as_categories & names:
        data = data.with_column(data[name].invalid_as_categories())
    usable = names - choice.unused
    if current and current.roles.target in usable and usable.intersection(current.roles.features):
        with suppress(Refusal):
            return _kept(current, data, usable)
    chosen = choose(replace(data, columns=tuple(each for each in data.columns if each.name in usable)))
    data = data.with_column(chosen.target)
    if not current:
        return chosen.with_data(data)
    afresh = replace(current.with_settings(start=None), data=data).with_roles(chosen.roles)
    return replace(afresh.with_data(data), other_roles=None)


def _kept(current: Experiment, data: Dataset, usable: set[str]) -> Experiment:
    for column in current.data.columns:
        if column.name in usable and column.spells_numbers:
            data = data.with_column(data[column.name].as_categories())
    roles = current.roles.with_features([name for name in current.roles.features if name in usable])
    weights, trials, test_rows = (
        name if name in usable else None for name in (roles.weights, roles.trials, roles.test_rows)
    )
    kept = Experiment.of(
        data, replace(roles, weights=weights, trials=trials, test_rows=test_rows), current.settings
    )
    if not usable.issuperset(kept.roles.columns):
        raise Refusal
    unchanged = (kept.data, kept.roles) == (current.data, current.roles)
    return current if unchanged else kept.with_settings(start=None)


def find_error(experiment: Experiment) -> tuple[str, str | None]:
    """Why the experiment cannot be fitted, if so; and the column, if its invalid cells are the cause."""
    try:
        check_roles(experiment, split(experiment) != Split.DROPPED.value)
    except Refusal as refusal:
        faulty = (each for name in experiment.roles.columns if (each := experiment.data[name]).fault)
        column = next(faulty, None)
        return str(refusal), column.name if column and _has_words(column) else None
    return "", None


def _has_words(column: Column) -> bool:
    """Whether a column's fault is a word, which can be left out. A doubtful number must be settled."""
    word = column.text(column.values[column.invalid_rows[0]])
    parsed = match_number(word)
    return not (is_formula(word) or (parsed and parsed.ambiguous))


def renumbered(experiment: Experiment) -> Experiment:
    """The experiment with faults that count rows as the Table does, and not as the file did."""
    data = experiment.data
    for column in data.columns:
        if column.file_fault and not column.time and _has_words(column):
            data = data.with_column(column.with_values(column.values))
    return experiment.with_data(data)


def summarize_columns(data: Dataset) -> tuple[ColumnSummary, ...]:
    unused = unused_columns(data)
    return tuple(
        ColumnSummary(each.name, _holds(each), each.fault or unused.get(each.name, ""), bool(each.fault))
        for each in data.columns
    )


def _holds(column: Column) -> str:
    missing = int(np.count_nonzero(np.isnan(column.values)))
    if column.fault:
        return tr("numbers, and text such as “{word}”", word=shortened(next(iter(column.invalid_texts), "")))
    if missing == len(column.values):
        return tr("nothing")
    if column.levels is not None:
        count, some = len(column.levels), listed([*map(shortened, column.levels[:4])], 3)
        holds = tr("{count} kinds: {some}", count=f"{count:,}", some=some) if count > 1 else some
    else:
        low, high = np.fmin.reduce(column.values), np.fmax.reduce(column.values)
        holds = tr("{low} to {high}", low=column.short_text(low), high=column.short_text(high))
    return tr("{missing} missing; {holds}", holds=holds, missing=f"{missing:,}") if missing else holds
