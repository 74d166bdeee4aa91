"""A block of a sheet becomes a `Table`: its columns, less its summary rows, and notes on it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from engine.data.table.column_cells import ColumnCells, TableContext
from engine.data.table.label_column import read_labels
from engine.data.table.layout import Block, BlockLayout
from engine.data.table.like import read_like
from engine.data.table.names import column_names
from engine.data.table.number_column import number_units, read_numbers
from engine.data.table.numbers import decimal_votes
from engine.data.table.options import NO_HEADER, SPACES, Progress, ReadOptions, Table, column_letters
from engine.data.table.roles import find_name
from engine.data.table.sheet import EMPTY, NUMBER, PREVIEW_ROWS, WORD, Sheet
from engine.data.table.summaries import summary_rows
from engine.data.table.time_column import coded_dates, read_times, time_texts
from engine.model.dataset import Column, Dataset, Indices
from engine.model.limits import check_table
from engine.text.i18n import Refusal, tr
from engine.text.names import shortened

_NOTED_ROWS = 8


def build_table(layout: BlockLayout, block: Block, options: ReadOptions, progress: Progress) -> Table:
    sheet, rows = layout.sheet, block.rows
    check_table(len(rows), len(block.columns))
    if sheet.separator and not options.range:
        _check_lengths(layout, block)
    names = column_names(block.names, block.header is not None)
    alike = {each.name.casefold(): each for each in options.like if each.name not in names}
    names = [alike.pop(name.casefold()).name if name.casefold() in alike else name for name in names]
    originals = {each.name: each for each in options.like}
    missing = _missing_codes(sheet, names, options.missing)
    for name in originals.keys() & missing:
        missing[name] += originals[name].missing_codes

    def read_columns(rows: Indices, tick: Progress) -> tuple[list[Column], TableContext]:
        cells = [
            ColumnCells(name, sheet.columns[index], rows, missing[name])
            for name, index in zip(names, block.columns, strict=True)
        ]
        votes = sum((decimal_votes([*each.sample][:200]) for each in cells), Counter())
        columns: list[Column] = []
        mark = max(".,", key=votes.__getitem__) if votes else None
        context = TableContext(options, sheet.separator, mark, lambda: tick(len(columns) / len(names)))
        while cells:
            one = cells.pop(0)
            column = _read_column(context, one, originals.get(one.name))
            columns.append(replace(column, missing_codes=tuple(one.missing)))
        return columns, context

    columns, context = read_columns(rows, progress)
    found = [] if options.keep_summaries else summary_rows(columns, rows)
    summaries = [index for index in found if rows[index] + 1 not in options.keep_rows]
    if summaries:  # their words and decimals must not count
        columns, context = read_columns(np.delete(rows, summaries), lambda _: progress(1))
    left_out, skipped = rows[summaries].tolist(), _skipped_rows(layout, block)
    summary_notes = [_skipped_note(sheet, row, options.transpose, summary=True) for row in left_out]
    notes = [_skipped_note(sheet, row, options.transpose) for row in skipped[:_NOTED_ROWS].tolist()]
    notes += summary_notes[:_NOTED_ROWS]
    notes += _other_notes(layout, block, len(skipped) + len(left_out) - len(notes), options.transpose)
    marks = context.marks or {options.decimal or context.usual_mark or "."}
    resolved = replace(
        options,
        sheet=sheet.name,
        encoding=sheet.encoding,
        separator=sheet.separator,
        header_row=NO_HEADER if block.header is None else block.header + 1,
        decimal=marks.pop() if len(marks) == 1 else None,
    )
    return Table(
        Dataset.of(*columns),
        resolved,
        sheet.sheet_names,
        notes=(*notes, *context.notes),
        summary_rows=tuple(row + 1 for row in left_out),
        summary_notes=tuple(summary_notes),
        skipped_rows=frozenset((skipped[:PREVIEW_ROWS] + 1).tolist()),
        questions=tuple(context.questions),
        as_written=_as_written(sheet, block, names, np.delete(rows, summaries)) if options.like else None,
    )


def _as_written(sheet: Sheet, block: Block, names: list[str], rows: Indices) -> Dataset:
    cells = (sheet.columns[index] for index in block.columns)
    columns = (
        Column(name, each.take(rows), invalid_texts=tuple(each.texts))
        for name, each in zip(names, cells, strict=True)
    )
    return Dataset(tuple(columns), rows + 1)


def _read_column(context: TableContext, cells: ColumnCells, original: Column | None) -> Column:
    context.tick()
    if original:
        return read_like(context, cells, original)
    if times := time_texts(cells):
        return read_times(context, cells, times)
    if units := number_units(cells):
        return coded_dates(read_numbers(context, cells, units))
    return read_labels(context, cells)


def _missing_codes(sheet: Sheet, names: list[str], given: tuple[str, ...]) -> dict[str, list[str]]:
    """Each column's own spellings of a missing value, from entries TEXT and COLUMN=TEXT."""
    codes: dict[str, list[str]] = {name: [] for name in names}
    for entry in given:
        column, _, text = entry.rpartition("=")
        if column and not any(entry in cells.codes for cells in sheet.columns):
            codes[find_name(names, column)].append(text)
        else:
            for each in codes.values():
                each.append(entry)
    return codes


def _check_lengths(layout: BlockLayout, block: Block) -> None:
    """Refuses a row whose cells may have slipped into other columns. Words after the last number have not."""
    sheet, rows, last = layout.sheet, block.rows, block.columns[-1]
    if not len(rows):
        return
    lengths, spaces = sheet.lengths(), sheet.separator == SPACES
    width = int(np.bincount(lengths[rows[:200]]).argmax())
    if block.header is not None:
        named = int(lengths[block.header]) + (block.names[0] == "row")
        width = named if named < width - 1 or not spaces else width
        width = max(width, last + 1) if named >= last else width
    faulty = lengths[rows] < width if spaces else np.zeros(len(rows), bool)
    if width < len(layout.types) and last + 1 >= width:
        spare = layout.types[width, rows]
        faulty |= (spare != EMPTY) & ((spare != WORD) | (layout.types[width - 1, rows] != NUMBER))
    if faulty.any():
        row = int(rows[np.argmax(faulty)])
        raise Refusal(
            tr(
                "Row {row} has {count} cells where the table has {width} columns: “{text}”. "
                "Correct that row, or choose another separator or header row.",
                row=row + 1,
                count=lengths[row],
                width=width,
                text=_quoted(sheet, row),
            )
        )


def _quoted(sheet: Sheet, row: int) -> str:
    return shortened((sheet.separator or " ").join(filter(None, sheet.row(row))))


def _skipped_note(sheet: Sheet, row: int, transposed: bool | None, summary: bool = False) -> str:
    values = {"row": column_letters(row) if transposed else row + 1, "text": _quoted(sheet, row)}
    if transposed and summary:
        return tr("Column {row} is skipped as a summary of other columns: “{text}”.", **values)
    if transposed:
        return tr("Column {row} is skipped: “{text}”.", **values)
    if summary:
        return tr("Row {row} is skipped as a summary of other rows: “{text}”.", **values)
    return tr("Row {row} is skipped: “{text}”.", **values)


def _skipped_rows(layout: BlockLayout, block: Block) -> Indices:
    """The rows of the sheet that hold something, and are neither the block's header nor its data."""
    skipped = layout.filled.copy()
    skipped[block.rows] = skipped[[] if block.header is None else block.header] = False
    return np.flatnonzero(skipped)


def _other_notes(layout: BlockLayout, block: Block, unnoted: int, transposed: bool | None) -> Iterator[str]:
    """A sentence on each kind of cell that is not read and has no note of its own."""
    area = block.range
    if unnoted:
        yield tr("Other rows skipped as not data: {count}.", count=unnoted)
    if empty := np.count_nonzero(~layout.filled[area.top : area.bottom]):
        yield tr("Empty rows skipped: {count}.", count=f"{empty:,}")
    if np.delete(layout.types[:, area.top : area.bottom], block.columns, 0).any():
        shown = area.transposed() if transposed else area
        yield tr("The table is in {range}; the cells beside it are skipped.", range=str(shown))
