"""A script that reads a workbook, or a Stata or SPSS file, to standard output as marshalled messages.

It has a process of its own because calamine and ReadStat allocate whatever a file claims, crash on some
damaged files, and cannot be interrupted. It imports nothing of Fitscope, so as to start quickly.
"""

import contextlib
import marshal
import os
import re
import sys
import zipfile
from datetime import date, time, timedelta
from html import unescape
from typing import Any
from xml.etree.ElementTree import fromstring

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

_CELLS_PER_MESSAGE = 20_000
_UNSTORED = re.compile(
    rb'<c r="([A-Z]+)(\d+)"(?![^>]*t="str")[^>]*><f[^>]*>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>'
)


def send(*message: Any) -> None:
    content = marshal.dumps(message)
    sys.stdout.buffer.write(len(content).to_bytes(8, "little") + content)
    sys.stdout.buffer.flush()


def plain(cell: Any) -> str | float:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, CellError):
        return cell.value
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(abs(cell.total_seconds()), 60)
        sign = "-" if cell.days < 0 else ""
        return f"{sign}{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}".removesuffix(".000")
    if isinstance(cell, date | time):
        return str(cell)
    return cell if isinstance(cell, str) else float(cell)


def unstored_formulas(path: str, name: str) -> dict[tuple[int, int], str]:
    """The cells of an xlsx sheet whose formula has no stored value, which calamine takes for empty."""
    try:
        with zipfile.ZipFile(path) as archive:
            sheets = fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
            ids = next(each.attrib.values() for each in sheets if each.get("name") == name)
            links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
            target = next(each.attrib["Target"] for each in links if each.get("Id") in ids)
            content = archive.read("xl/" + target.removeprefix("/xl/"))
    except (zipfile.BadZipFile, KeyError, StopIteration):  # another format
        return {}
    cells = {}
    for letters, row, formula in _UNSTORED.findall(content) if b"</f>" in content else ():
        if not re.search(rb"\(%b\d+:%b\d+\)" % (letters, letters), formula):  # a total is no loss
            column = sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters)))
            cells[int(row) - 1, column - 1] = "=" + unescape(formula.decode())
    return cells


def send_rows(sheet: CalamineSheet, formulas: dict[tuple[int, int], str]) -> None:
    """Sends the cells from A1 on, with unstored formulas as text and merged cells repeated downward."""
    rows: Any = sheet.to_python(skip_empty_area=False, preserve_errors=True) if sheet.height else []
    for (row, column), formula in formulas.items():
        rows += [[] for _ in range(row + 1 - len(rows))]
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = formula
    with contextlib.suppress(MergedCellsNotSupported):
        for (top, left), (bottom, right) in sheet.merged_cell_ranges:
            for cells in rows[top + 1 : bottom + 1] if left == right else ():
                cells[left : left + 1] = rows[top][left : left + 1]
    step = 1 + _CELLS_PER_MESSAGE // (sheet.width or 1)
    for start in range(0, len(rows), step):
        some = rows[start : start + step]
        send("rows", [[cell if type(cell) is float else plain(cell) for cell in row] for row in some])


def send_sheets(path: str, wanted: str, most_cells: int) -> None:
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
    for name in [wanted] if wanted else visible or names:
        try:
            sheet = book.get_sheet_by_name(name, load_merged_cells=True)
        except MergedCellsNotSupported:  # ods
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        height, width = (end + 1 for end in sheet.end or (0, 0))
        if height * width > most_cells:
            return send("too large")
        send("sheet", names, name, height)
        send_rows(sheet, unstored_formulas(path, name))
        send("end of sheet")
    return send("end" if names else "damaged")


def send_variables(path: str, kind: str) -> None:
    """Sends each variable's name, its values and their labels."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy's buffers for many cores would pass the cap on memory
    import pyreadstat

    with open(path, "rb") as file:  # noqa: PTH123
        read = pyreadstat.read_dta if kind == "Stata" else pyreadstat.read_sav
        columns, about = read(file, output_format="dict")
    for name, values in columns.items():
        cells = [str(each) if isinstance(each, date | time) else each for each in values]
        send("variable", name, cells, about.variable_value_labels.get(name))
    send("end")


if __name__ == "__main__":
    memory, kind, path, *options = sys.argv[1:]
    with contextlib.suppress(ImportError, ValueError, OSError):  # not every system has such a limit
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (int(memory), int(memory)))
    try:
        if kind == "workbook":
            send_sheets(path, options[0], int(options[1]))
        else:
            send_variables(path, kind)
    except PasswordError:
        send("locked")
    except MemoryError:
        send("too large")
    except BaseException as error:  # a panic in calamine is no Exception
        send("too large" if "limit exceeded" in str(error).lower() else "damaged", str(error)[:200])
