"""Sheets of xlsx, xls and ods files, which `sheet_process` reads."""

import zipfile
from collections.abc import Generator
from contextlib import closing
from pathlib import Path

from engine.data.table.options import Progress
from engine.data.table.sheet import Sheet
from engine.data.table.sheet_messages import sheet_messages
from engine.model.limits import MAX_FILE_BYTES, MAX_SHEET_CELLS, MAX_SHEET_SECONDS
from engine.text.i18n import Refusal, listed, tr

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip archive, and the container of xls


def read_sheets(path: Path, wanted: str | None, progress: Progress) -> Generator[Sheet, None, None]:
    """The wanted sheet, or else each visible one in turn."""
    if _unpacked_size(path) > MAX_FILE_BYTES:
        raise _refusal("too large")
    sheet, height, done = Sheet(), 1, 0.0
    messages = sheet_messages(lambda _: progress(done), "workbook", path, wanted or "", MAX_SHEET_CELLS)
    with closing(messages):
        for kind, *details in messages:
            if kind == "sheet":
                names, name, height = details
                sheet = Sheet(name, tuple(names))
            elif kind == "rows":
                sheet.add_rows(details[0])
                done = max(done, min(sheet.height / height, 1))
            elif kind == "end of sheet":
                yield sheet
            elif kind == "end":
                return
            elif kind == "no such sheet":
                names = listed(details[0])
                raise Refusal(
                    tr("There is no sheet “{name}”. The sheets are: {names}.", name=wanted, names=names)
                )
            else:
                raise _refusal(kind, *details)


def _unpacked_size(path: Path) -> int:
    try:
        with zipfile.ZipFile(path) as archive:
            return sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):  # xls, or damaged: calamine will say
        return 0


def _refusal(kind: str, cause: str = "") -> Refusal:
    if kind == "died":
        return Refusal(
            tr("The program that reads workbooks stopped ({cause}). Save the sheet as CSV.", cause=cause)
        )
    if kind == "too slow":
        return Refusal(
            tr("This workbook did not open in {count} s. Save the sheet as CSV.", count=MAX_SHEET_SECONDS)
        )
    if kind == "locked":
        return Refusal(tr("This workbook has a password. Save a copy without one."))
    if kind == "too large":
        return Refusal(
            tr(
                "This workbook is too large: a sheet may span {cells} cells, and the file unpack to "
                "{size} MB. Delete any cells far from the table, or save the sheet as CSV.",
                cells=f"{MAX_SHEET_CELLS:,}",
                size=f"{MAX_FILE_BYTES // 2**20:,}",
            )
        )
    return Refusal(tr("This file is damaged, or is not a workbook in xlsx, xls or ods format."))
