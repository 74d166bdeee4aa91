"""A script that reads one sheet of a workbook and writes it to standard output as marshalled messages.

It has a process of its own because calamine allocates whatever rectangle a file claims, aborts when it
cannot, and cannot be interrupted. It imports nothing of Fitscope, so as to start quickly.
"""

import contextlib
import marshal
import sys
from datetime import date, time, timedelta
from itertools import islice
from typing import Any

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

_CELLS_PER_MESSAGE = 20_000


def send(*message: Any) -> None:
    content = marshal.dumps(message)
    sys.stdout.buffer.write(len(content).to_bytes(8, "little") + content)
    sys.stdout.buffer.flush()


def plain(cell: Any) -> str | float:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, CellError):
        return cell.value
    if isinstance(cell, date | time | timedelta):
        return str(cell)
    return cell if isinstance(cell, str) else float(cell)


def table_rows(sheet: CalamineSheet) -> int:
    """How many of the first rows look like data."""
    rows = sheet.to_python(nrows=60) if sheet.height else []
    return sum(
        sum(cell != "" for cell in row) > 1 and any(str(cell).lstrip("-$")[:1].isdigit() for cell in row)
        for row in rows
    )


def main(path: str, wanted: str, most_cells: int) -> None:
    with open(path, "rb") as file:  # noqa: PTH123 (given a path, calamine would trust its extension)
        book = CalamineWorkbook.from_filelike(file)
    listed = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    names = [each.name for each in listed]
    if wanted and wanted not in names:
        places = {str(place): name for place, name in enumerate(names, 1)}
        wanted = places.get(wanted) or {name.casefold(): name for name in names}.get(wanted.casefold(), "")
        if not wanted:
            return send("no such sheet", names)
    visible = [each.name for each in listed if each.visible == SheetVisibleEnum.Visible]
    best, most = None, (-1, False)
    for name in [wanted] if wanted else visible or names:  # past cover sheets, to the first real table
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        if sheet.height * sheet.width > most_cells:
            return send("too large")
        if (merit := (table_rows(sheet), sheet.height > 0)) > most:
            best, most = sheet, merit
        if most[0] >= 5:
            break
    if best is None:
        return send("damaged")
    send("sheet", names, best.name, best.end[0] + 1 if best.end else 0, best.width)
    rows: Any = best.iter_rows(preserve_errors=True) if best.height else iter(())
    while some := list(islice(rows, 1 + _CELLS_PER_MESSAGE // (best.width or 1))):
        send("rows", [[cell if type(cell) is float else plain(cell) for cell in row] for row in some])
    return send("end")


if __name__ == "__main__":
    with contextlib.suppress(ImportError, ValueError, OSError):  # not every system has such a limit
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (int(sys.argv[4]), int(sys.argv[4])))
    try:
        main(sys.argv[1], sys.argv[2], int(sys.argv[3]))
    except PasswordError:
        send("locked")
    except MemoryError:
        send("too large")
    except BaseException as error:  # a panic in calamine is no Exception
        send("too large" if "limit exceeded" in str(error).lower() else "damaged")
