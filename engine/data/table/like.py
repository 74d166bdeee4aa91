"""A second table's column, read as the column of that name was in the table that the model was fitted to."""

from dataclasses import replace

from engine.data.table.column_cells import ColumnCells, TableContext
from engine.data.table.label_column import label_key, read_labels
from engine.data.table.number_column import number_units, read_numbers
from engine.data.table.time_column import coded_dates, read_times, time_texts
from engine.model.dataset import Column


def read_like(context: TableContext, cells: ColumnCells, original: Column) -> Column:
    """The kind of column is not guessed again, since a few rows may suggest another."""
    if original.levels is not None and replace(original, values=original.values[:0]).as_numbers() is None:
        column = read_labels(context, cells, known=original.levels)
        spellings = {label_key(level): level for level in original.levels}
        return replace(
            column, levels=tuple(spellings.get(label_key(each), each) for each in column.levels or ())
        )
    times = time_texts(cells)
    if original.time and times:
        return read_times(context, cells, times, original.time)
    column = read_numbers(context, cells, number_units(cells) or {""})
    if original.time:
        column = coded_dates(column, original.time.origin)
        return column if column.time else read_times(context, cells, [], original.time)
    return column if original.levels is None else column.invalid_as_categories()
