"""Reads a table from a file or from pasted text."""

import codecs
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from engine.data.files import read_bytes
from engine.data.table.builder import Builder
from engine.data.table.delimited import guess_encoding, read_delimited
from engine.data.table.options import DECIMALS, ENCODINGS, Progress, ReadOptions, Table
from engine.data.table.workbook import SIGNATURES, read_workbook
from engine.limits import MAX_FILE_BYTES
from engine.text import Refusal, tr

_GUESS = ReadOptions()
_GATHERING = 0.9  # share of the progress; the rest is for interpreting the cells


def read_table(
    source: Path | str, options: ReadOptions = _GUESS, progress: Progress = lambda done: None
) -> Table:
    """A `str` is pasted text. Raises `Refusal`, or whatever `progress` raises to cancel."""
    options = _checked(options)

    def gathering(done: float) -> None:
        progress(done * _GATHERING)

    progress(0)
    sheets: tuple[str, ...] = ()
    content = (
        source.encode(errors="replace") if isinstance(source, str) else read_bytes(source, MAX_FILE_BYTES)
    )
    if isinstance(source, Path) and content.startswith(SIGNATURES):
        builder, sheets = read_workbook(source, options, gathering)
    else:
        builder = _read_text(
            content, "utf-8" if isinstance(source, str) else options.encoding, options, gathering
        )
    del content
    table = builder.finish(lambda done: progress(_GATHERING + done * (1 - _GATHERING)))
    progress(1)
    return replace(table, sheets=sheets, notes=(*_guess_notes(options, table.options, sheets), *table.notes))


def _read_text(content: bytes, named: str | None, options: ReadOptions, progress: Progress) -> Builder:
    if encoding := named or guess_encoding(content):
        with suppress(UnicodeError):
            return read_delimited(content, replace(options, sheet=None, encoding=encoding), progress)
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
