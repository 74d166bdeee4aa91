"""A second table, to predict or to test on. Its columns are matched by name and read as the first's were."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from engine.data.table.names import free_name
from engine.data.table.options import Progress, ReadOptions, ReadQuestion, Table
from engine.model.dataset import Column, Dataset, invalid_cells, invalid_codes, looked_up
from engine.model.experiment import Experiment
from engine.model.limits import check_table
from engine.text.i18n import Refusal, listed, plain, tr
from engine.text.names import shortened


def options_like(experiment: Experiment, asked: ReadOptions, is_test_set: bool = False) -> ReadOptions:
    """The options for a second table. Every row of one to predict is kept, even if it looks like a total."""
    roles = experiment.roles
    needed = tuple(name for name in roles.columns if name != roles.test_rows)
    return replace(
        asked,
        like=tuple(replace(each, values=each.values[:0]) for each in experiment.data.columns),
        columns=needed if is_test_set else roles.features,
        keep_summaries=asked.keep_summaries or not is_test_set,
    )


def read_second_table(path: Path, options: ReadOptions, progress: Progress = lambda done: None) -> Table:
    """The table has all of `options.columns`, or else an open question. Raises `Refusal`."""
    from engine.data.table.read import read_table

    table = read_table(path, options, progress)
    lacking = [f"“{shortened(name)}”" for name in options.columns if name not in table.data.names]
    if lacking and not table.open_question():
        raise Refusal(
            tr(
                "“{file}” lacks what the model needs: {names}. Its columns are: {columns}.",
                file=path.name,
                names=listed(lacking, 8),
                columns=listed([*map(shortened, table.data.names)], 12),
            )
        )
    if not len(table.data):
        raise Refusal(tr("“{file}” has no rows of data.", file=path.name))
    return table


def open_question(table: Table) -> ReadQuestion | None:
    """The first question that must be answered before the needed columns can be used."""
    return table.sheet_question or table.open_question(table.options.columns)


def with_test_set(experiment: Experiment, test: Dataset) -> Experiment:
    """The rows of `test` are appended as test rows, in place of any earlier one. A column marks them."""
    experiment = without_test_set(experiment)
    data = experiment.data
    check_table(len(data) + len(test), len(data.columns) + 1)
    for name in experiment.roles.columns:
        if fault := test[name].fault:
            raise Refusal(fault)
    longer = data.added(len(test), {})
    for column in data.columns:
        if column.name in test.names:
            longer = longer.with_column(_joined(column, test[column.name]))
    name = free_name(plain(tr("set")), data)
    marks = np.repeat([0.0, 1.0], [len(data), len(test)])
    marker = Column(name, marks, (plain(tr("training")), plain(tr("test"))))
    marked = experiment.with_data(longer.with_column(marker)).with_settings(test=0.0)
    return marked.with_roles(replace(marked.roles, test_rows=name))


def without_test_set(experiment: Experiment) -> Experiment:
    """The experiment without the rows that a second table brought."""
    name = experiment.roles.test_rows
    if name is None:
        return experiment
    data = experiment.data.without(np.flatnonzero(experiment.data[name].values > 0))
    data = replace(data, columns=tuple(each for each in data.columns if each.name != name))
    unmarked = experiment.with_roles(replace(experiment.roles, test_rows=None))
    return replace(unmarked, data=data, other_roles=None)


def _joined(column: Column, more: Column) -> Column:
    """One column after the other, with the categories and invalid texts of both."""
    values = more.values.copy()
    if column.levels is not None and more.levels is not None:
        column = replace(column, levels=tuple(dict.fromkeys((*column.levels, *more.levels))))
        places = {level: place for place, level in enumerate(column.levels or ())}
        values = looked_up(values, [places[level] for level in more.levels])
    rows = more.invalid_rows
    values[rows] = invalid_cells(invalid_codes(more.values[rows]) + len(column.invalid_texts))
    joined = replace(column, invalid_texts=(*column.invalid_texts, *more.invalid_texts))
    return joined.with_values(np.append(column.values, values))
