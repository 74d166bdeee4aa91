"""Reads a table from a file or from pasted text."""

import codecs
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from engine.data.files import read_bytes
from engine.data.table.delimited import guess_encoding, read_delimited
from engine.data.table.options import DECIMALS, ENCODINGS, SPACES, Progress, Range, ReadOptions, Table
from engine.data.table.search import best_table
from engine.data.table.sheet import Sheet
from engine.data.table.statistical import in_file_order, read_statistical, statistical_format
from engine.data.table.workbook import SIGNATURES, read_sheets
from engine.model.dataset import Dataset
from engine.model.limits import MAX_FILE_BYTES
from engine.text.i18n import Refusal, tr

_GUESS = ReadOptions()
_LOADING = 0.9  # share of the progress; the rest is for interpreting the cells
_COMPARED_BYTES = 2**21  # a larger workbook is read only as far as its first table


def read_table(
    source: Path | str, options: ReadOptions = _GUESS, progress: Progress = lambda done: None
) -> Table:
    """The table in a file, or in a `str` of pasted text. See `Table.open_question` before fitting it.

    Raises `Refusal`, or whatever `progress` raises to cancel.
    """
    options = _checked(options)

    def loading(done: float) -> None:
        progress(done * _LOADING)

    def interpreting(done: float) -> None:
        progress(_LOADING + done * (1 - _LOADING))

    progress(0)
    content = (
        source.encode(errors="replace") if isinstance(source, str) else read_bytes(source, MAX_FILE_BYTES)
    )
    if isinstance(source, Path) and content.startswith(SIGNATURES):
        with closing(read_sheets(source, options.sheet, loading)) as sheets:
            compare = len(content) < _COMPARED_BYTES and not options.range
            table = best_table(
                (_split_lines(each, options) for each in sheets), options, interpreting, compare
            )
    elif (kind := statistical_format(content)) and (isinstance(source, Path) or kind == "ARFF"):
        sheet, levels = read_statistical(source, content, kind, loading)
        whole = Range(0, 0, sheet.height, len(sheet.columns))
        known = replace(options, range=options.range or whole, header_row=1, keep_summaries=True)
        table = best_table([sheet], known, interpreting)
        table = replace(table, data=Dataset.of(*(in_file_order(each, levels) for each in table.data.columns)))
    else:
        sheet = _read_text(
            content, "utf-8" if isinstance(source, str) else options.encoding, options, loading
        )
        del content
        table = best_table([sheet], options, interpreting)
    progress(1)
    return replace(table, notes=(*_guess_notes(options, table.options, table.sheets), *table.notes))


def _split_lines(sheet: Sheet, options: ReadOptions) -> Sheet:
    """A sheet whose only column holds the lines of a CSV file, as that file; any other as it is."""
    filled = [cells for cells in sheet.columns if any(cells.codes) or not np.isnan(cells.values()).all()]
    if len(filled) != 1:
        return sheet
    lines = "\n".join(map(filled[0].text, range(sheet.height)))
    with suppress(Refusal):
        split = _read_text(lines.encode(), "utf-8", options, lambda _: None)
        if split.separator != SPACES or options.separator:
            split.name, split.sheet_names, split.encoding = sheet.name, sheet.sheet_names, None
            return split
    return sheet


def _read_text(content: bytes, named: str | None, options: ReadOptions, progress: Progress) -> Sheet:
    if encoding := named or guess_encoding(content):
        with suppress(UnicodeError):
            return read_delimited(content, replace(options, encoding=encoding), progress)
    if named:
        raise Refusal(tr("This file is not text in the encoding {encoding}.", encoding=named))
    raise Refusal(
        tr(
            "This is not a table: it holds binary data or control characters, or its encoding is "
            "unusual. Save it as CSV in UTF-8, or as xlsx."
        )
    )


def _guess_notes(asked: ReadOptions, used: ReadOptions, sheets: tuple[str, ...]) -> Iterator[str]:
    if len(sheets) > 1 and not asked.sheet:
        yield tr("Of {count} sheets, “{name}” is read.", count=len(sheets), name=used.sheet)
    if used.encoding and not asked.encoding and not used.encoding.startswith(("utf", "ascii")):
        guess = ENCODINGS[used.encoding]
        yield tr("The text is read as {guess}. If it looks wrong, choose the encoding.", guess=guess)


def _checked(options: ReadOptions) -> ReadOptions:
    separator = {"\\t": "\t", "tab": "\t", "space": " "}.get(options.separator or "", options.separator)
    if separator and (len(separator) > 1 or separator in '"\r\n\0'):
        raise Refusal(tr("The separator must be one character, and not a quotation mark or a line end."))
    if options.decimal and options.decimal not in DECIMALS:
        raise Refusal(tr("The decimal mark must be a point or a comma."))
    encoding = _codec_name(options.encoding) if options.encoding else None
    return replace(options, encoding=encoding, separator=separator or None, decimal=options.decimal or None)


def _codec_name(encoding: str) -> str:
    try:
        "text".encode(encoding)  # not every codec is for text
    except (LookupError, ValueError):
        raise Refusal(tr("There is no encoding “{name}”.", name=encoding)) from None
    return codecs.lookup(encoding).name
