"""From a table and the user's choice of columns to an experiment, or to why there is none."""

from dataclasses import dataclass, replace

import numpy as np

from engine.data.table.numbers import is_formula
from engine.data.table.roles import choose, left_out
from engine.data.table.unused import unused_columns
from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment
from engine.model.families import Model
from engine.model.split import Split, split
from engine.model.times import match_time
from engine.model.validation import check_roles
from engine.text.i18n import Refusal, listed, tr
from engine.text.names import shortened
from engine.text.numbers import match_number


@dataclass(frozen=True)
class ColumnChoice:
    """The user's choice of columns. None is guessed, and names that the table lacks are ignored."""

    model: Model | None = None
    target: str | None = None
    features: tuple[str, ...] | None = None
    categories: frozenset[str] = frozenset()  # to treat as categories
    numbers: frozenset[str] = frozenset()  # categories to treat as the numbers that they spell
    invalid_as_missing: frozenset[str] = frozenset()  # whose invalid cells count as missing


@dataclass(frozen=True)
class ColumnSummary:
    """What the user is shown of a column."""

    name: str
    holds: str
    remark: str
    faulty: bool
    categories: bool
    may_be_numbers: bool


@dataclass(frozen=True)
class Outcome:
    """What comes of a choice of columns."""

    choice: ColumnChoice
    experiment: Experiment | None
    error: str = ""  # why it cannot be fitted
    invalid_column: str | None = None  # the column whose invalid cells are the error
    left_out: str = ""
    summaries: tuple[ColumnSummary, ...] = ()


def resolve(data: Dataset, choice: ColumnChoice, with_summaries: bool = True) -> Outcome:
    names = set(data.names)
    for name in choice.invalid_as_missing & names:
        data = data.with_column(data[name].invalid_as_missing())
    for name in choice.numbers & names:
        data = data.with_column(data[name].as_numbers() or data[name])
    features = choice.features if names >= set(choice.features or ()) else None
    try:
        experiment = choose(
            data,
            model=choice.model if choice.target in (*names, None) else None,
            target=choice.target if choice.target in names else None,
            features=features,
            categorical=sorted(choice.categories & names),
        )
    except Refusal as refusal:
        outcome = Outcome(choice, None, str(refusal))
    else:
        data = experiment.data
        outcome = Outcome(choice, experiment, *_find_error(experiment), left_out(experiment))
    if not with_summaries:
        return outcome
    unused = unused_columns(data, choice.target if choice.target in names else None)
    return replace(
        outcome, summaries=tuple(_summarize(each, unused.get(each.name, "")) for each in data.columns)
    )


def _find_error(experiment: Experiment) -> tuple[str, str | None]:
    try:
        check_roles(experiment, split(experiment) != Split.DROPPED.value)
    except Refusal as refusal:
        faulty = next((each for each in (experiment.target, *experiment.features) if each.fault), None)
        return str(refusal), faulty.name if faulty and not _needs_rereading(faulty) else None
    return "", None


def _needs_rereading(column: Column) -> bool:
    """Whether the fault is a doubt on how to read the cells, which no edit to them should settle."""
    words = column.invalid_texts[:20]
    if column.time:
        return any(map(match_time, words))
    return any(is_formula(word) or ((parsed := match_number(word)) and parsed.ambiguous) for word in words)


def renumbered(experiment: Experiment) -> Experiment:
    """A fault names a row of the file. Once loaded, it must name the row that the table panel shows."""
    data = experiment.data
    for column in data.columns:
        if column.file_fault and not _needs_rereading(column):
            data = data.with_column(replace(column, file_fault=""))
    return experiment.with_data(data)


def _summarize(column: Column, why_unused: str) -> ColumnSummary:
    missing = int(np.count_nonzero(np.isnan(column.values)))
    if column.fault:
        holds = tr("numbers, and text such as “{word}”", word=shortened(next(iter(column.invalid_texts), "")))
    elif column.levels is not None:
        some = listed([*map(shortened, column.levels[:5])], 4)
        count = len(column.levels)
        holds = tr("{count} kinds: {some}", count=f"{count:,}", some=some) if count > 1 else some
    elif missing < len(column.values):
        low, high = np.fmin.reduce(column.values), np.fmax.reduce(column.values)
        holds = tr("{low} to {high}", low=column.short_text(low), high=column.short_text(high))
    else:
        holds = tr("nothing")
    if 0 < missing < len(column.values) and not column.fault:
        holds = tr("{missing} missing; {holds}", holds=holds, missing=f"{missing:,}")
    numeric = column.levels is None or replace(column, values=column.values[:0]).as_numbers() is not None
    remark = column.fault or why_unused
    return ColumnSummary(column.name, holds, remark, bool(column.fault), column.levels is not None, numeric)


def adopted(current: Experiment, chosen: Experiment) -> Experiment:
    """The chosen table and roles, with those of the current settings that still apply."""
    data, other = chosen.data, current.other_roles
    if data != current.data:
        kept = other if other and set(other.columns) <= set(data.names) else None
        current = replace(current.with_settings(start=None), data=data, other_roles=kept)
    return current.with_roles(chosen.roles)
